#pragma once

#include "verdict.h"

// The common mistakes. The reference can make each of them, so they are told apart by the picture.
enum class Slip {
    None,
    FlippedLight,
    AbsoluteFacing,
    HalfLambert,
    UnclampedFacing,
    Leak,
    ObjectNormal,
    NormalAsPosition,
    NormalAsPoint,
    NormalOnWrongSide,
    NormalTransposed,
    NormalInOtherSpace,
    LitPerVertex,
    FlatNormal,
    ShortNormalInRay,
    LongDirection,
    DirectionTransformed,
    LongLight,
    ObjectPosition,
    PositionInOtherSpace,
    ClipPosition,
    PointTransformed,
    LightPerVertex,
    ShortLight,
    FlippedRay,
    FlippedViewer,
    AbsoluteAim,
    LongViewer,
    LongHalfway,
    HalfVector,
    RayAgainstNormal,
    RayAgainstLight,
    ScaledByFacing,
    ViewerInOtherSpace,
    ViewerPerVertex,
    ShortViewer,
    HalfwayPerVertex,
    RayPerVertex,
};

inline bool mixesSpaces(Slip slip) {
    return slip == Slip::NormalInOtherSpace || slip == Slip::ObjectPosition ||
           slip == Slip::PositionInOtherSpace || slip == Slip::ClipPosition ||
           slip == Slip::ViewerInOtherSpace;
}

struct SlipInfo {
    Slip slip;
    Row row;
    // $normal, $position, $light and $eye stand for the author's names, and $reflect for a line.
    const char *advice;
};

// The likelier of two that could look alike comes first.
const std::vector<SlipInfo> &slips();
const SlipInfo &infoOf(Slip slip);
