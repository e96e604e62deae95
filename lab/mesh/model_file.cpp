#include "model_file.h"

#include "finishing.h"
#include "formats.h"
#include "lab/base/text.h"

namespace {

ModelFile modelIn(const fs::path &path) {
    std::ifstream file = openFile(path, maxModelMebibytes);
    const std::string extension = lowerCase(path.extension().string());
    ModelFile model;
    Faces faces;
    if (extension == ".obj")
        readObj(file, faces);
    else if (extension == ".ply")
        readPly(readFile(path, maxModelMebibytes), faces);
    else if (extension == ".stl")
        readStl(readFile(path, maxModelMebibytes), faces);
    else if (extension == ".gltf" || extension == ".glb")
        model.filesRead = readGltf(path, faces);
    else
        throw std::runtime_error(
            "not a model: the name must end in .obj, .ply, .stl, .gltf or .glb");
    model.filesRead.push_back(path);

    const std::string ignored = joined({faces.ignored.begin(), faces.ignored.end()}, ", ");
    if (faces.corners.empty() && !ignored.empty())
        throw std::runtime_error("it has no faces, only " + ignored);
    if (!ignored.empty())
        model.notes.push_back(path.string() + ": note: the lab ignores its " + ignored);
    if (const std::string note = mendInsideOut(faces.corners); !note.empty())
        model.notes.push_back(path.string() + ": note: " + note);
    model.mesh = finishedMesh(std::move(faces.corners));
    return model;
}

} // namespace

ModelFile readModel(const fs::path &path) {
    try {
        return modelIn(path);
    } catch (const FileError &) {
        throw;
    } catch (const std::exception &error) {
        throw FileError(path, error.what());
    }
}
