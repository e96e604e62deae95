#include "measuring.h"

#include "lab/base/text.h"
#include "lab/mesh/shapes.h"
#include "tests/lab/styled_pair.h"

#include <cmath>
#include <fstream>

namespace {

void writeObj(std::ostream &file, const Mesh &mesh, bool complete) {
    for (const Vertex &v : mesh.vertices) {
        file << "v " << v.position.x << ' ' << v.position.y << ' ' << v.position.z << '\n';
        if (complete)
            file << "vn " << v.normal.x << ' ' << v.normal.y << ' ' << v.normal.z << "\nvt "
                 << v.uv.x << ' ' << v.uv.y << '\n';
    }
    for (size_t i = 0; i < mesh.indices.size(); ++i) {
        const std::string index = std::to_string(mesh.indices[i] + 1);
        file << (i % 3 == 0 ? "f " : "") << (complete ? joined({index, index, index}, "/") : index)
             << (i % 3 == 2 ? '\n' : ' ');
    }
}

void writePly(std::ostream &file, const Mesh &mesh) {
    const auto put = [&](const void *data) { file.write(static_cast<const char *>(data), 12); };
    file << "ply\nformat binary_little_endian 1.0\nelement vertex " << mesh.vertices.size()
         << "\nproperty float x\nproperty float y\nproperty float z\nelement face "
         << mesh.indices.size() / 3 << "\nproperty list uchar int vertex_indices\nend_header\n";
    for (const Vertex &vertex : mesh.vertices) put(&vertex.position);
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        file.put(3);
        put(&mesh.indices[i]);
    }
}

// "bare.obj" has only positions, and "full.obj" normals and texture coordinates too.
std::string writeTorus(const Folder &folder, const std::string &name, int triangles) {
    const Mesh mesh = shapeMesh("torus", int(std::sqrt(triangles)));
    std::ofstream file(folder / name, std::ios::binary);
    if (name == "bare.ply")
        writePly(file, mesh);
    else
        writeObj(file, mesh, name == "full.obj");
    return folder / name;
}

void besideF3d(const std::string &work, const std::string &model, const std::string &size) {
    const Folder folder;
    long peak = 0, theirPeak = 0;
    const auto times =
        medians(5, {secondsToRun(lab("render " + folder / "ours.png" + " --samples 1 --model " +
                                     model + " --size " + size),
                                 &peak),
                    secondsToRun({"f3d", model, "--output", folder / "theirs.png", "--resolution",
                                  replaced(size, "x", ","), "--dry-run", "--geometry-only"},
                                 &theirPeak)});
    const auto kibibytes = [&](const char *name) {
        return double(fs::file_size(folder / name)) / 1024;
    };
    row(work + ", " + size, times[0], "s", times[1], "f3d");
    row("  peak memory", double(peak) / 1024, "MiB", double(theirPeak) / 1024, "f3d");
    row("  the PNG", kibibytes("ours.png"), "KiB", kibibytes("theirs.png"), "f3d");
}

} // namespace

void benchModels() {
    const Folder folder;
    for (const int triangles : {100'000, 1'000'000})
        for (const std::string name : {"bare.obj", "full.obj", "bare.ply"}) {
            const std::string model = writeTorus(folder, name, triangles);
            for (const std::string size : {"1920x1080", "3840x2160"})
                besideF3d(std::to_string(triangles) + " triangles, " + name, model, size);
        }
}

void benchCommands() {
    const Folder folder;
    const std::string render = "render " + folder / "a.png";
    row("render, 500x500", 1000 * medians(7, {secondsToRun(lab(render))})[0], "ms");
    row("render, 500x500, no display",
        1000 * medians(7, {secondsToRun(words("env -u DISPLAY") + lab(render))})[0], "ms");
    row("render, 3840x2160",
        1000 * medians(3, {secondsToRun(lab(render + " --size 3840x2160"))})[0], "ms");
    // The second run has every role given, so it tries nothing.
    const std::string modern = StyledPair().writeIn(folder);
    std::string bound;
    for (const std::string &line : split(run(lab("inputs " + folder.path().string())).out, '\n'))
        if (const Words fields = words(line);
            fields.size() > 4 && (fields[1] == "uniform" || fields[1] == "attribute"))
            bound += " --bind " + fields[0] + "=" + fields[3];
    const auto loads = medians(
        11, {secondsToRun(lab(render + modern)), secondsToRun(lab(render + modern + bound))});
    row("render, a GLSL 330 pair of one's own", 1000 * loads[0], "ms", 1000 * loads[1],
        "roles given");
    row("probe", 1000 * medians(7, {secondsToRun(lab("probe 250,250"))})[0], "ms");
    row("inputs", 1000 * medians(7, {secondsToRun(lab("inputs " + folder.path().string()))})[0],
        "ms");
    row("render --show, a GLSL 330 pair",
        1000 * medians(7, {secondsToRun(lab(render + modern + "--show lambert"))})[0], "ms");
    row("render, the materials lesson at 1920x1080",
        1000 * medians(3, {secondsToRun(lab(render + " --lesson materials --size 1920x1080"))})[0],
        "ms");
    for (const std::string name : {"a.png", "a.mp4", "a.gif"}) {
        const Words command = lab("render " + folder / name + " --frames 60 --size 1280x720");
        row("render --frames 60, 1280x720: " + name, 60 / medians(3, {secondsToRun(command)})[0],
            "/s");
    }
}
