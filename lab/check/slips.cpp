#include "slips.h"

#include <algorithm>

const std::vector<SlipInfo> &slips() {
    static const char *const wrongSide =
        "The matrix of $normal acts as its transpose: it stands on the wrong side of the *, or "
        "it was inverted and not transposed.";
    static const char *const lightPerVertex =
        "L, towards $light, is normalised per vertex. Pass the position on, and work L out in "
        "the fragment shader.";
    static const char *const viewerPerVertex =
        "V, towards $eye, is normalised per vertex. Pass the position on, and work V out in the "
        "fragment shader.";
    static const std::vector<SlipInfo> all = {
        {Slip::FlippedLight, Row::Diffuse,
         "The side away from $light is the lit one, so L or N is flipped. L runs from the surface "
         "to the light."},
        {Slip::AbsoluteFacing, Row::Diffuse,
         "Both sides are lit, as with abs(dot(N, L)). A negative dot(N, L) must give 0."},
        {Slip::HalfLambert, Row::Diffuse,
         "The shading is 0.5 * dot(N, L) + 0.5, which wraps the light round to the unlit side."},
        {Slip::UnclampedFacing, Row::UnlitSide,
         "dot(N, L) is not clamped, so the unlit side loses light. Use max(dot(N, L), 0.0)."},
        {Slip::Leak, Row::UnlitSide,
         "The highlight also shows where $light is behind the surface. Make it 0 where dot(N, L) "
         "is negative."},
        {Slip::ObjectNormal, Row::NormalMatrix,
         "$normal stays in object space, so the light turns with the model. Multiply it by the "
         "normal matrix."},
        {Slip::NormalAsPosition, Row::NormalMatrix,
         "$normal goes through the same matrix as a position, which bends it under an uneven "
         "scale. Use that matrix's inverse transpose."},
        {Slip::NormalAsPoint, Row::NormalMatrix,
         "$normal is transformed with w = 1, so moving the model bends it. A normal is a "
         "direction, and goes through the normal matrix."},
        {Slip::NormalOnWrongSide, Row::NormalMatrix, wrongSide},
        {Slip::NormalTransposed, Row::NormalMatrix, wrongSide},
        {Slip::NormalInOtherSpace, Row::NormalMatrix,
         "Mixed spaces: of $normal and $light, one ends up in eye space and the other in world "
         "space, so the light moves with the camera."},
        {Slip::LitPerVertex, Row::PerPixel,
         "The light is worked out at the vertices, and interpolated. Pass $normal on, and light "
         "each fragment."},
        {Slip::FlatNormal, Row::PerPixel, "Each triangle has one normal: it is not interpolated."},
        {Slip::ShortNormalInRay, Row::Renormalize,
         "R is reflected about a normal that interpolation has shortened. Normalising R afterwards "
         "does not mend its direction."},
        {Slip::LongDirection, Row::Directional, "The direction in $light is not normalised."},
        {Slip::DirectionTransformed, Row::Directional,
         "$light goes through the model's matrix, so it turns with the model. It is in the "
         "normal's space already."},
        {Slip::LongLight, Row::Point,
         "L, towards $light, is not normalised, so the surface gets brighter with distance."},
        {Slip::ObjectPosition, Row::Point,
         "Mixed spaces: L starts from $position in object space, which $light is not in."},
        {Slip::PositionInOtherSpace, Row::Point,
         "Mixed spaces: of $position and $light, one ends up in eye space and the other in world "
         "space."},
        {Slip::ClipPosition, Row::Point,
         "Mixed spaces: L starts from $position after the projection. Light it before that."},
        {Slip::PointTransformed, Row::Point,
         "$light goes through the model's matrix, so it moves with the model."},
        {Slip::LightPerVertex, Row::Point, lightPerVertex},
        {Slip::ShortLight, Row::Point, lightPerVertex},
        {Slip::FlippedRay, Row::Specular,
         "R is flipped: reflect, at $reflect, takes the direction from the light, which is the "
         "opposite of L."},
        {Slip::FlippedViewer, Row::Specular,
         "The highlight is on the far side: V is flipped, or a minus sign stands in its dot "
         "product. V runs from the surface to $eye."},
        {Slip::AbsoluteAim, Row::Specular,
         "There is a second highlight where the cosine is negative, as with abs or an even "
         "power. Clamp it to 0."},
        {Slip::LongViewer, Row::Specular, "V, towards $eye, is not normalised."},
        {Slip::LongHalfway, Row::Specular,
         "H is not normalised: L + V, or half of it, is not of unit length."},
        {Slip::HalfVector, Row::Specular,
         "halfVector is the same for every pixel, which suits only a directional light. For a "
         "point, H is normalize(L + V)."},
        {Slip::RayAgainstNormal, Row::Specular,
         "The highlight is a power of N.L, so it does not move with $eye. Use R.V or N.H."},
        {Slip::RayAgainstLight, Row::Specular,
         "The highlight is a power of R.L, so it does not move with $eye. Use R.V."},
        {Slip::ScaledByFacing, Row::Specular,
         "The highlight is multiplied by dot(N, L), which dims it. That should only switch it on "
         "or off."},
        {Slip::ViewerInOtherSpace, Row::Specular,
         "Mixed spaces: V does not point at $eye once the camera moves. The eye is at the origin "
         "in eye space only."},
        {Slip::ViewerPerVertex, Row::Specular, viewerPerVertex},
        {Slip::ShortViewer, Row::Specular, viewerPerVertex},
        {Slip::HalfwayPerVertex, Row::Specular,
         "H is worked out per vertex. Work it out in the fragment shader, from L and V."},
        {Slip::RayPerVertex, Row::Specular,
         "R is worked out per vertex. Work it out in the fragment shader, from L and N."},
    };
    return all;
}

const SlipInfo &infoOf(Slip slip) {
    return *std::find_if(slips().begin(), slips().end(),
                         [&](const SlipInfo &info) { return info.slip == slip; });
}
