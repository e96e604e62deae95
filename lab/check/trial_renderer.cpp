#include "trial_renderer.h"

#include <glm/matrix.hpp>

#include <stdexcept>

namespace {

// Whole numbers, as a NaN among floats would equal every other key.
std::vector<int> keyOf(Surface surface, const Expectation &expected) {
    std::vector<int> key;
    // Measured constants differ in their last digits from one pair to the next.
    const auto add = [&](std::initializer_list<glm::vec3> vectors) {
        for (const glm::vec3 &vector : vectors)
            for (int i = 0; i < 3; ++i) {
                int exponent = 0;
                const float digits = std::round(std::frexp(vector[i], &exponent) * 16384);
                key.push_back(std::isfinite(digits) ? int(digits) * 512 + exponent : -1);
            }
    };
    const bool slips = expected.slip != Slip::None;
    add({{surface, expected.renormalize, expected.litSideOnly},
         {expected.slip, slips ? expected.pose : Pose::None, expected.worksInWorld},
         expected.glow});
    for (const LitLight &l : expected.lights)
        if (isOn(l))
            add({l.position,
                 {l.position.w, l.spotExponent, l.spotCutoff},
                 {l.highlight, l.shininess, l.hasSoftRim},
                 l.ambient,
                 l.diffuse,
                 l.specular,
                 l.spotDirection,
                 l.attenuation,
                 l.highlightFallOff.value_or(glm::vec3(0))});
    return key;
}

// The triangle that the eye's ray through the point passes through.
void findCorners(SurfacePoint &point, const Mesh &mesh) {
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const std::array corners = {mesh.vertices[mesh.indices[i]],
                                    mesh.vertices[mesh.indices[i + 1]],
                                    mesh.vertices[mesh.indices[i + 2]]};
        const glm::vec3 weights =
            glm::inverse(glm::mat3(corners[0].position, corners[1].position, corners[2].position)) *
            point.position;
        if (std::min({weights.x, weights.y, weights.z}) < -1e-4F) continue;
        point.corners = corners;
        point.weights = weights;
        return;
    }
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

TrialPicture pictureOf(Surface surface, const Colors &colors) {
    Image image{glm::ivec2(pictureSide(surface))};
    std::vector<bool> undefined(colors.size());
    for (size_t i = 0; i < colors.size(); ++i) {
        const glm::bvec4 isNan = glm::isnan(colors[i]);
        image.pixels[i] =
            255.0F * glm::clamp(glm::mix(colors[i], glm::vec4(0), isNan), 0.0F, 1.0F) + 0.5F;
        undefined[i] = glm::any(glm::bvec3(isNan));
    }
    return {image, undefined};
}

glm::mat4 modelMatrix(Pose pose) {
    return glm::inverse(cameraMatrix(pose)) * poseMatrix(pose);
}

Scene sceneOf(const Trial &trial) {
    Scene scene;
    scene.viewport = scene.visible = {0, 0, glm::ivec2(pictureSide(trial.surface))};
    if (const int side = scene.viewport.z; trial.onlyPixel >= 0)
        scene.visible = {trial.onlyPixel % side, trial.onlyPixel / side, 1, 1};
    scene.view = cameraMatrix(trial.pose);
    scene.projection = stageProjection();
    scene.lighting = trial.lighting;
    scene.shaders.uniforms = trial.uniforms;
    scene.termStrengths = {trial.lighting.lights[0].ambient.r, 1,
                           trial.lighting.material.specular.r};
    const glm::mat4 toWorld = glm::inverse(scene.view);
    scene.centre = toWorld * glm::vec4(stageCentre, 1);
    for (int i = 0; i < int(scene.lighting.lights.size()); ++i) {
        Light &light = scene.lighting.lights.at(i);
        light.position = toWorld * light.position;
        light.spotDirection = glm::mat3(toWorld) * light.spotDirection;
        if (isOn(light)) scene.lighting.enabled = i + 1;
    }
    return scene;
}

TrialRenderer::TrialRenderer()
    : geometry_(
          {{GL_VERTEX_SHADER, "check", geometryVert}, {GL_FRAGMENT_SHADER, "check", geometryFrag}}),
      white_(whiteImage(), GL_NEAREST) {
    if (!GLEW_ARB_texture_float)
        throw std::runtime_error("check needs a driver with GL_ARB_texture_float");
}

const MeshBuffer &TrialRenderer::meshFor(const Trial &trial) {
    const std::tuple key(trial.surface, trial.pose, trial.interpolated, trial.withoutNormals);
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
    mesh = posed(mesh, trial.pose);
    // Not quite 0, which some shaders take to mean "do not light this".
    for (Vertex &vertex : mesh.vertices) vertex.normal *= trial.withoutNormals ? 1e-30F : 1;
    return meshes_.try_emplace(key, mesh).first->second;
}

// GL_LIGHTING stays off, so fixed function can never stand in for the shader.
Colors TrialRenderer::draw(const PairProgram &shader, const Trial &trial, const Scene &scene,
                           std::vector<float> *depths) {
    const MeshBuffer &mesh = meshFor(trial);
    const int side = pictureSide(trial.surface);
    const Framebuffer::Use target(framebuffers_.try_emplace(side, GL_RGBA32F).first->second,
                                  {side, side});
    clearTo(glm::vec4(0));
    white_.bind();
    Feed(scene, modelMatrix(trial.pose), shader).draw(mesh);
    if (depths != nullptr) *depths = target.readDepths();
    return target.readFloats();
}

const TrialPicture &TrialRenderer::reference(Surface surface, const Expectation &expected) {
    if (references_.size() > 4000) references_.clear();
    TrialPicture &picture = references_[keyOf(surface, expected)];
    if (!picture.undefined.empty()) return picture;
    Colors colors;
    for (const SurfacePoint &point : points(surface)) {
        const auto color = point.inside ? referenceColor(point, expected) : std::nullopt;
        colors.emplace_back(color.value_or(glm::vec3(NAN)), 1);
    }
    return picture = pictureOf(surface, colors);
}

const std::vector<SurfacePoint> &TrialRenderer::points(Surface surface) {
    std::vector<SurfacePoint> &points = points_[surface];
    if (!points.empty()) return points;
    Trial trial{surface, Pose::None, true, {}};
    const PairProgram shader = geometry_.with(&geometry_.perPixel());
    std::vector<float> depths;
    const Colors normals = draw(shader, trial, sceneOf(trial), &depths);
    trial.lighting.color = glm::vec3(1);
    const Colors positions = draw(shader, trial, sceneOf(trial));

    const Mesh mesh = surfaceMesh(surface);
    const bool isCoarse = mesh.vertices.size() < 100;
    const int side = pictureSide(surface);
    const auto covered = [&](int x, int y) {
        return std::min(x, y) >= 0 && std::max(x, y) < side && depths[y * side + x] < 1;
    };
    for (int i = 0; i < side * side; ++i) {
        const int x = i % side, y = i / side;
        const bool inside =
            covered(x - 1, y) && covered(x + 1, y) && covered(x, y - 1) && covered(x, y + 1);
        points.push_back({inside, positions[i], normals[i], depths[i]});
        if (inside && isCoarse) findCorners(points.back(), mesh);
    }
    return points;
}
