#include "cosines.h"

#include <glm/matrix.hpp>

namespace {

using glm::vec3, glm::vec4, glm::mat3, glm::mat4;

// A shader that works in world space gets the same cosines as we do in eye space. So a slip is made
// in the shader's own space, and the result is brought to eye space.
struct Spaces {
    explicit Spaces(const Expectation &expected)
        : camera(cameraMatrix(expected.pose)), modelView(poseMatrix(expected.pose)),
          toEye(expected.worksInWorld ? camera : mat4(1)), model(glm::inverse(toEye) * modelView),
          confused(expected.worksInWorld ? camera : glm::inverse(camera)) {}

    mat4 camera, modelView;
    mat4 toEye, model; // from the shader's space, and to it
    mat4 confused;     // what taking world space for eye space does, or the other way round
};

const Spaces &spacesOf(const Expectation &expected) {
    static std::map<std::pair<Pose, bool>, Spaces> known;
    return known.try_emplace({expected.pose, expected.worksInWorld}, expected).first->second;
}

vec3 normalAt(const SurfacePoint &point, const Expectation &expected) {
    if (expected.slip == Slip::FlatNormal && point.weights != vec3(0))
        return point.corners[2].normal;
    if (expected.slip == Slip::None || infoOf(expected.slip).row != Row::NormalMatrix)
        return point.normal;
    const Spaces &spaces = spacesOf(expected);
    const vec3 given = point.normal * mat3(spaces.modelView);
    const mat3 toEye(spaces.toEye), model(spaces.model);
    switch (expected.slip) {
    case Slip::ObjectNormal: return toEye * given;
    case Slip::NormalAsPosition: return toEye * model * given;
    case Slip::NormalAsPoint: return toEye * vec3(spaces.model * vec4(given, 1));
    case Slip::NormalOnWrongSide: return toEye * glm::inverse(model) * given;
    case Slip::NormalTransposed: return toEye * (given * model);
    default: return mat3(spaces.confused) * point.normal;
    }
}

vec3 positionAt(const SurfacePoint &point, const Expectation &expected) {
    const vec4 position(point.position, 1);
    switch (expected.slip) {
    case Slip::ObjectPosition:
        return spacesOf(expected).toEye * glm::inverse(spacesOf(expected).modelView) * position;
    case Slip::PositionInOtherSpace: return spacesOf(expected).confused * position;
    case Slip::ClipPosition: return spacesOf(expected).toEye * stageProjection() * position;
    default: return position;
    }
}

vec4 placeOf(const Light &light, const Expectation &expected) {
    const Slip moves = light.position.w == 0 ? Slip::DirectionTransformed : Slip::PointTransformed;
    if (expected.slip != moves) return light.position;
    const Spaces &spaces = spacesOf(expected);
    return spaces.modelView * glm::inverse(spaces.toEye) * light.position;
}

template <class Function>
vec3 interpolated(const SurfacePoint &point, const Function &atCorner) {
    if (point.weights == vec3(0)) return atCorner(Vertex{point.position, point.normal, {}});
    return mat3(atCorner(point.corners[0]), atCorner(point.corners[1]),
                atCorner(point.corners[2])) *
           point.weights;
}

vec3 viewerFrom(const vec3 &position, const LitLight &light, const Expectation &expected) {
    vec4 eye = hasLocalViewer(light.highlight) ? vec4(0, 0, 0, 1) : vec4(0, 0, 1, 0);
    if (expected.slip == Slip::ViewerInOtherSpace) eye = spacesOf(expected).confused * eye;
    const vec3 toEye = vec3(eye) - position * eye.w;
    return expected.slip == Slip::LongViewer ? toEye : glm::normalize(toEye);
}

float aimAt(const SurfacePoint &point, const LitLight &light, const Expectation &expected,
            const vec3 &normal, const vec3 &toLight) {
    const auto lightOf = [&](const Vertex &at) {
        return SurfacePoint{true, at.position}.toLight(light);
    };
    const auto viewerOf = [&](const Vertex &at) {
        return viewerFrom(at.position, light, expected);
    };
    const Slip slip = expected.slip;
    vec3 toEye = viewerFrom(positionAt(point, expected), light, expected);
    if (slip == Slip::ViewerPerVertex) toEye = glm::normalize(interpolated(point, viewerOf));
    if (slip == Slip::ShortViewer) toEye = interpolated(point, viewerOf);
    if (slip == Slip::FlippedViewer) toEye = -toEye;

    if (isPhong(light.highlight)) {
        vec3 ray = glm::reflect(slip == Slip::FlippedRay ? toLight : -toLight, normal);
        if (slip == Slip::ShortNormalInRay)
            ray = glm::normalize(glm::reflect(-toLight, point.normal));
        if (slip == Slip::RayPerVertex)
            ray = glm::normalize(interpolated(
                point, [&](const Vertex &at) { return glm::reflect(-lightOf(at), at.normal); }));
        if (slip == Slip::RayAgainstNormal) return glm::dot(ray, normal);
        return glm::dot(ray, slip == Slip::RayAgainstLight ? toLight : toEye);
    }
    vec3 halfway = toLight + toEye;
    if (slip == Slip::LongHalfway) return glm::dot(normal, halfway);
    if (slip == Slip::HalfVector) halfway = glm::normalize(vec3(light.position)) + vec3(0, 0, 1);
    if (slip == Slip::HalfwayPerVertex)
        halfway = interpolated(
            point, [&](const Vertex &at) { return glm::normalize(lightOf(at) + viewerOf(at)); });
    return glm::dot(normal, glm::normalize(halfway));
}

} // namespace

Cosines::Cosines(const SurfacePoint &point, const LitLight &light, const Expectation &expected) {
    const Slip slip = expected.slip;
    vec3 normal = normalAt(point, expected);
    if (expected.renormalize) normal = glm::normalize(normal);

    const vec4 place = placeOf(light, expected);
    toLight = vec3(place) - positionAt(point, expected) * place.w;
    range = glm::length(toLight);
    if (slip != (place.w == 0 ? Slip::LongDirection : Slip::LongLight)) toLight /= range;
    if (slip == Slip::LightPerVertex || slip == Slip::ShortLight)
        toLight = interpolated(point, [&](const Vertex &at) {
            return SurfacePoint{true, at.position}.toLight(light);
        });
    if (slip == Slip::LightPerVertex) toLight = glm::normalize(toLight);
    if (slip == Slip::FlippedLight) toLight = -toLight;

    facing = glm::dot(normal, toLight);
    if (slip == Slip::AbsoluteFacing) facing = std::abs(facing);
    if (light.specular != vec3(0)) aim = aimAt(point, light, expected, normal, toLight);
    if (slip == Slip::AbsoluteAim) aim = std::abs(aim);
}
