#include "trial_renderer.h"

#include "reference.h"

#include <stdexcept>

namespace {

// Everything that decides a reference. The pose does not.
std::vector<float> keyOf(const Trial &trial) {
    const Lighting &lighting = trial.lighting;
    const Material &m = lighting.material;
    std::vector<float> key = {float(trial.surface),
                              float(trial.sunHighlight),
                              float(trial.nearHighlight),
                              float(trial.renormalize),
                              float(trial.litSideOnly),
                              float(trial.ignoredLight),
                              m.shininess,
                              m.alpha};
    const auto add = [&](std::initializer_list<glm::vec3> vectors) {
        for (const glm::vec3 &v : vectors) key.insert(key.end(), {v.x, v.y, v.z});
    };
    add({m.ambient, m.diffuse, m.specular, m.emission, lighting.sceneAmbient});
    for (const Light &l : lighting.lights) {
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

Pixel pixelOf(const glm::vec4 &color) {
    return 255.0F * glm::clamp(color, 0.0F, 1.0F) + 0.5F;
}

Scene sceneOf(const Trial &trial) {
    Scene scene;
    scene.viewport = scene.visible = {0, 0, glm::ivec2(pictureSide(trial.surface))};
    scene.projection = stageProjection();
    scene.lighting = trial.lighting;
    scene.lighting.enabled = int(scene.lighting.lights.size());
    scene.centre = stageCentre;
    return scene;
}

// Shows the normal if glColor is black, and otherwise the position.
const char *const geometryVert = R"(varying vec3 value;
void main() {
    value = gl_Color.r == 0.0 ? gl_Normal : gl_Vertex.xyz;
    gl_Position = ftransform();
})";
const char *const geometryFrag =
    "varying vec3 value; void main() { gl_FragColor = vec4(value, 1.0); }";

} // namespace

TrialRenderer::TrialRenderer()
    : geometry_(
          {{GL_VERTEX_SHADER, "check", geometryVert}, {GL_FRAGMENT_SHADER, "check", geometryFrag}}),
      white_(whiteImage(), GL_NEAREST) {
    if (!GLEW_ARB_texture_float)
        throw std::runtime_error("check needs a driver with GL_ARB_texture_float");
}

const MeshBuffer &TrialRenderer::meshFor(const Trial &trial) {
    const std::tuple key(trial.surface, trial.pose, trial.interpolated);
    if (meshes_.count(key) > 0) return meshes_.at(key);
    Mesh mesh;
    if (trial.interpolated) {
        mesh = surfaceMesh(trial.surface);
    } else {
        mesh.primitive = Mesh::Points;
        for (const SurfacePoint &point : points(trial.surface)) {
            if (!point.inside) continue;
            mesh.indices.push_back(uint32_t(mesh.vertices.size()));
            mesh.vertices.push_back({point.position, glm::normalize(point.normal), {}});
        }
    }
    return meshes_.try_emplace(key, posed(mesh, trial.pose)).first->second;
}

// GL_LIGHTING stays off, so fixed function can never stand in for the shader.
std::vector<glm::vec4> TrialRenderer::colors(const PairProgram &shader, const Trial &trial,
                                             std::vector<float> *depths) {
    const MeshBuffer &mesh = meshFor(trial);
    const int side = pictureSide(trial.surface);
    const Framebuffer::Use target(framebuffers_.try_emplace(side, GL_RGBA32F).first->second,
                                  {side, side});
    clearTo(glm::vec4(0));
    white_.bind();
    Scene scene = sceneOf(trial);
    scene.shaders.uniforms = uniforms;
    Feed(scene, poseMatrix(trial.pose), shader).draw(mesh);
    if (depths != nullptr) *depths = target.readDepths();
    return target.readFloats();
}

TrialPicture TrialRenderer::draw(const PairProgram &shader, const Trial &trial) {
    TrialPicture picture{Image(glm::ivec2(pictureSide(trial.surface))), {}};
    for (const glm::vec4 &color : colors(shader, trial)) {
        const bool isNan = glm::any(glm::isnan(glm::vec3(color)));
        const glm::vec4 numbers = glm::mix(color, glm::vec4(0), glm::isnan(color));
        picture.image.pixels[picture.undefined.size()] = pixelOf(numbers);
        picture.undefined.push_back(isNan);
    }
    return picture;
}

std::vector<float> TrialRenderer::depths(const PairProgram &shader, const Trial &trial) {
    std::vector<float> result;
    colors(shader, trial, &result);
    return result;
}

const TrialPicture &TrialRenderer::reference(const Trial &trial) {
    if (references_.size() > 4000) references_.clear();
    TrialPicture &picture = references_[keyOf(trial)];
    if (!picture.undefined.empty()) return picture;
    picture.image.resize(glm::ivec2(pictureSide(trial.surface)));
    for (const SurfacePoint &point : points(trial.surface)) {
        const std::optional<glm::vec3> color =
            point.inside ? referenceColor(point, trial) : std::nullopt;
        if (color)
            picture.image.pixels[picture.undefined.size()] =
                pixelOf({*color, trial.lighting.material.alpha});
        picture.undefined.push_back(!color);
    }
    return picture;
}

const std::vector<SurfacePoint> &TrialRenderer::points(Surface surface) {
    std::vector<SurfacePoint> &points = points_[surface];
    if (!points.empty()) return points;
    Trial trial{surface, Pose::None, true, {}};
    const PairProgram shader = geometry_.with(&geometry_.perPixel());
    std::vector<float> depths;
    const std::vector<glm::vec4> normals = colors(shader, trial, &depths);
    trial.lighting.color = glm::vec3(1);
    const std::vector<glm::vec4> positions = colors(shader, trial);

    const int side = pictureSide(surface);
    const auto covered = [&](int x, int y) {
        return std::min(x, y) >= 0 && std::max(x, y) < side && depths[y * side + x] < 1;
    };
    for (int i = 0; i < side * side; ++i) {
        const int x = i % side, y = i / side;
        const bool inside =
            covered(x - 1, y) && covered(x + 1, y) && covered(x, y - 1) && covered(x, y + 1);
        points.push_back({inside, positions[i], normals[i], depths[i]});
    }
    return points;
}
