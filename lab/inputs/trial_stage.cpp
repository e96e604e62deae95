#include "trial_stage.h"

#include "lab/mesh/shapes.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <numeric>

namespace {

constexpr int side = 24;
constexpr float radius = 2;
constexpr glm::vec3 centre{0, 0, -5};

Mesh sphereAtCentre() {
    Mesh mesh = shapeMesh("sphere", 16);
    for (Vertex &vertex : mesh.vertices) vertex.position += centre;
    return mesh;
}

// Where the ray through a pixel meets a sphere, if it does so at least `inset` inside its outline.
std::optional<glm::vec3> hit(int pixel, const glm::vec3 &middle, float inset) {
    const glm::vec2 square = (glm::vec2(pixel % side, pixel / side) + 0.5F) / (side / 2.0F) - 1.0F;
    const glm::vec3 ray = glm::normalize(glm::vec3(square * std::tan(glm::radians(30.0F)), -1));
    const float along = glm::dot(ray, middle), miss = glm::distance(along * ray, middle);
    if (miss > radius - inset) return std::nullopt;
    return ray * (along - std::sqrt(radius * radius - miss * miss));
}

} // namespace

double meanDifference(const Shades &a, const Shades &b) {
    double sum = 0;
    for (size_t i = 0; i < a.size(); ++i) sum += std::abs(a[i] - b[i]);
    return sum / double(a.size());
}

double likeness(const Shades &a, const Shades &b) {
    const auto count = double(a.size());
    const double meanA = std::accumulate(a.begin(), a.end(), 0.0) / count,
                 meanB = std::accumulate(b.begin(), b.end(), 0.0) / count;
    const auto covariance = [&](const Shades &x, const Shades &y, double means) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0) / count - means;
    };
    const double spreads = covariance(a, a, meanA * meanA) * covariance(b, b, meanB * meanB);
    return spreads < 1e-8 ? 0 : std::max(covariance(a, b, meanA * meanB) / std::sqrt(spreads), 0.0);
}

double contrastOf(const Shades &shades) {
    const auto [least, most] = std::minmax_element(shades.begin(), shades.end());
    return *most - *least;
}

TrialStage::TrialStage(const Pair &pair, UniformValues switches)
    : pair_(pair), switches_(std::move(switches)), sphere_(sphereAtCentre()),
      white_(whiteImage(), GL_LINEAR_MIPMAP_LINEAR), target_(framebuffer_, {side, side}) {
    for (int pixel = 0; pixel < side * side; ++pixel)
        if (const std::optional<glm::vec3> point = hit(pixel, centre, 0.2F))
            points_.emplace_back(pixel, *point);
}

Scene TrialStage::scene(LightKind kind) const {
    Scene scene;
    scene.viewport = scene.visible = {0, 0, side, side};
    scene.projection = glm::perspective(glm::radians(60.0F), 1.0F, 1.0F, 100.0F);
    scene.centre = centre;
    scene.shaders.uniforms = switches_;
    scene.termStrengths = {0.1, 1, 0.25};
    const glm::vec3 grey(0.7), toLight(-2.4, 1.8, 3.2); // no colour could pass for this direction
    scene.lighting.color = grey;
    scene.lighting.material = {grey, grey, glm::vec3(scene.termStrengths.z), {}, 8};
    Light &light = scene.lighting.lights[0];
    light = {{centre + toLight, 1}, grey * scene.termStrengths.x, grey, grey, -toLight};
    if (kind == LightKind::Directional) light.position = {toLight, 0};
    if (kind == LightKind::Spot) light.spotCutoff = 17;
    return scene;
}

Scene TrialStage::fromElsewhere(Scene scene) {
    scene.view = glm::rotate(glm::translate(glm::mat4(1), {1, -2, -4}), 1.9F, {0.3, -0.9, 0.2});
    const glm::mat4 toWorld = glm::inverse(scene.view);
    Light &light = scene.lighting.lights[0];
    light.position = toWorld * light.position;
    light.spotDirection = glm::mat3(toWorld) * light.spotDirection;
    scene.centre = toWorld * glm::vec4(scene.centre, 1);
    return scene;
}

void TrialStage::draw(const Reading &reading, const Scene &scene, const glm::mat4 &model) {
    ++draws;
    clearTo(glm::vec4(0));
    white_.bind();
    Feed(scene, model, {reading, textures_, &pair_.perPixel()}).draw(sphere_);
}

Shades TrialStage::shades(const Reading &reading, const Scene &scene) {
    draw(reading, scene, glm::inverse(scene.view));
    const Image image = target_.read();
    Shades shades;
    for (const auto &[pixel, point] : points_) {
        const glm::vec3 color = image.pixels[pixel];
        shades.push_back((color.r + color.g + color.b) / (3 * 255));
    }
    return shades;
}

Shades TrialStage::diffuseTerm(const Scene &scene) const {
    const Light &light = scene.lighting.lights[0];
    Shades shades;
    for (const auto &[pixel, point] : points_) {
        const glm::vec3 toLight =
            glm::normalize(glm::vec3(light.position) - point * light.position.w);
        const bool inCone = glm::dot(-toLight, glm::normalize(light.spotDirection)) >=
                            std::cos(glm::radians(light.spotCutoff));
        shades.push_back(inCone ? std::max(glm::dot((point - centre) / radius, toLight), 0.0F) : 0);
    }
    return shades;
}

double TrialStage::misplacement(const Reading &reading) {
    const glm::vec3 shift(1.6, 1.1, -2);
    const Scene moved = fromElsewhere(scene(LightKind::Point));
    draw(reading, moved, glm::inverse(moved.view) * glm::translate(glm::mat4(1), shift));
    const std::vector<float> depths = target_.readDepths();
    int inside = 0, wrong = 0;
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const bool isWellInside = hit(pixel, centre + shift, 0.2F).has_value();
        inside += isWellInside ? 1 : 0;
        wrong += depths[pixel] < 1 ? int(!hit(pixel, centre + shift, 0)) : int(isWellInside);
    }
    return std::min(double(wrong) / inside, 1.0);
}
