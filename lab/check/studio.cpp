#include "studio.h"

#include "lab/draw/light_state.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace {

Image whitePixel() {
    Image image({1, 1});
    image.at(0, 0) = Pixel(255);
    return image;
}

// Everything that decides a reference. The pose does not.
std::vector<float> keyOf(const Trial &trial) {
    const Lighting &lighting = trial.lighting;
    const Material &m = lighting.material;
    std::vector<float> key = {float(trial.surface), float(trial.highlight),
                              float(trial.renormalize), m.shininess, m.alpha};
    const auto add = [&](std::initializer_list<glm::vec3> vectors) {
        for (const glm::vec3 &v : vectors) key.insert(key.end(), {v.x, v.y, v.z});
    };
    add({m.ambient, m.diffuse, m.specular, m.emission, lighting.sceneAmbient});
    for (int i = 0; i < lighting.enabled; ++i) {
        const Light &l = lighting.lights.at(i);
        add({l.position,
             {l.position.w, l.spotExponent, l.spotCutoff},
             l.ambient,
             l.diffuse,
             l.specular,
             l.spotDirection,
             l.attenuation});
    }
    return key;
}

// Fixed function has no reflected ray. But given normals for which N.H is what R.V was, it draws
// Phong's highlight, and still does the exponent, colours, cone and attenuation itself.
Mesh withPhongNormals(Mesh mesh, const Light &light, bool localViewer) {
    for (Vertex &vertex : mesh.vertices) {
        const Site site{true, vertex.position, glm::normalize(vertex.normal)};
        const glm::vec3 toLight = site.toLight(light), axis(0, 0, 1);
        const glm::vec3 toEye = localViewer ? glm::normalize(-site.position) : axis;
        const float aim = glm::dot(glm::reflect(-toLight, site.normal), toEye);
        const float cosine = site.facing(light) > 0 ? glm::clamp(aim, 0.0F, 1.0F) : 0;
        // Leaning towards the light keeps the new normal on its lit side.
        const glm::vec3 halfway = glm::normalize(toLight + axis);
        const glm::vec3 sideways =
            toLight == axis ? glm::vec3(1, 0, 0) : glm::normalize(toLight - axis);
        vertex.normal = cosine * halfway + std::sqrt(1 - cosine * cosine) * sideways;
    }
    return mesh;
}

} // namespace

glm::vec3 Site::toLight(const Light &light) const {
    return glm::normalize(glm::vec3(light.position) - position * light.position.w);
}

Studio::Studio() : white_(whitePixel(), GL_NEAREST) {
    glViewport(0, 0, pictureSide, pictureSide);
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf(glm::value_ptr(stageProjection()));
    glMatrixMode(GL_MODELVIEW);
}

Image Studio::drawMesh(const MeshBuffer &mesh, const Lighting &lighting, Pose pose) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    applyLighting(lighting);
    glLoadMatrixf(glm::value_ptr(poseMatrix(pose)));
    mesh.draw();
    return target_.read();
}

// GL_LIGHTING stays off, so fixed function can never stand in for the shader.
Image Studio::draw(const Program &program, const Trial &trial) {
    const std::pair key(trial.surface, trial.pose);
    if (posed_.count(key) == 0) posed_.try_emplace(key, posedMesh(trial.surface, trial.pose));
    white_.bind();
    program.bind();
    Lighting lighting = trial.lighting;
    std::swap(lighting.lights[1], lighting.lights.at(trial.secondLightAt));
    Image image = drawMesh(posed_.at(key), lighting, trial.pose);
    program.unbind();
    return image;
}

Image Studio::drawFixed(const MeshBuffer &mesh, const Lighting &lighting, bool renormalize) {
    const SavedState saved(GL_ENABLE_BIT);
    glEnable(GL_LIGHTING);
    if (renormalize) glEnable(GL_NORMALIZE);
    return drawMesh(mesh, lighting, Pose::None);
}

const Mesh &Studio::subdivided(Surface surface) {
    if (subdivided_.count(surface) == 0) subdivided_[surface] = subdividedMesh(surface);
    return subdivided_.at(surface);
}

Image Studio::drawReference(const Trial &trial) {
    const Mesh &mesh = subdivided(trial.surface);
    const bool phong =
        trial.highlight == Highlight::Phong || trial.highlight == Highlight::PhongLocal;
    Lighting lighting = trial.lighting;
    lighting.localViewer = trial.highlight == Highlight::BlinnLocal;
    if (phong) lighting.material.specular = glm::vec3(0);
    Image sum = drawFixed(MeshBuffer(mesh), lighting, trial.renormalize);

    for (int i = 0; phong && i < lighting.enabled; ++i) {
        Lighting alone;
        alone.lights[0] = lighting.lights.at(i);
        alone.material.specular = trial.lighting.material.specular;
        alone.material.shininess = trial.lighting.material.shininess;
        if (alone.lights[0].specular * alone.material.specular == glm::vec3(0)) continue;
        const MeshBuffer bent(
            withPhongNormals(mesh, alone.lights[0], trial.highlight == Highlight::PhongLocal));
        const Image shine = drawFixed(bent, alone, true);
        for (size_t p = 0; p < sum.pixels.size(); ++p)
            sum.pixels[p] =
                Pixel(glm::min(glm::ivec3(sum.pixels[p]) + glm::ivec3(shine.pixels[p]), 255),
                      sum.pixels[p].a);
    }
    return sum;
}

const Image &Studio::reference(const Trial &trial) {
    Image &image = references_[keyOf(trial)];
    if (image.pixels.empty()) image = drawReference(trial);
    return image;
}

const std::vector<Site> &Studio::sites(Surface surface) {
    std::vector<Site> &sites = sites_[surface];
    if (!sites.empty()) return sites;

    // Normals drawn as colours are exact enough to choose pixels by.
    const Mesh mesh = posedMesh(surface, Pose::None);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    glBegin(GL_TRIANGLES);
    for (const uint32_t index : mesh.indices) {
        glColor3fv(glm::value_ptr(mesh.vertices[index].normal * 0.5F + 0.5F));
        glVertex3fv(glm::value_ptr(mesh.vertices[index].position));
    }
    glEnd();
    const Image normals = target_.read();
    const std::vector<float> depths = target_.readDepths();

    const glm::mat4 unproject = glm::inverse(stageProjection());
    const auto covered = [&](int x, int y) {
        return std::min(x, y) >= 0 && std::max(x, y) < pictureSide &&
               depths[y * pictureSide + x] < 1;
    };
    for (int y = 0; y < pictureSide; ++y)
        for (int x = 0; x < pictureSide; ++x) {
            const float depth = depths[y * pictureSide + x];
            const glm::vec3 window((glm::vec2(x, y) + 0.5F) / float(pictureSide), depth);
            const glm::vec4 eye = unproject * glm::vec4(2.0F * window - 1.0F, 1);
            const bool inside =
                covered(x - 1, y) && covered(x + 1, y) && covered(x, y - 1) && covered(x, y + 1);
            sites.push_back({inside, glm::vec3(eye) / eye.w,
                             glm::normalize(glm::vec3(normals.at(x, y)) - 127.5F), depth});
        }
    return sites;
}
