#pragma once

#include <QString>

/// The numbers of the enumerators here are stored in projects: add to the end only.
namespace keyloom {

enum class AlphaMode : std::uint8_t { Opaque, Cutout, Blend };

/// Lets a control set how brightly the night texture glows.
struct LightLevel {
    QString control; ///< Empty to leave it to the time of day.
    double from = 0; ///< The control's value for no glow; beyond either end the glow holds.
    double to = 1;

    bool operator==(const LightLevel&) const = default;
};

struct DrawState {
    AlphaMode alpha = AlphaMode::Opaque;
    double alphaCutoff = 0.5;
    bool isTwoSided = false;
    bool isDrawn = true; ///< A surface that is not drawn can still be clicked, or stood on.
    bool testsDepth = true;
    double polygonOffset = 0; ///< Above 0, pulls a decal in front of the surface that it lies on.
    bool castsShadow = true;
    bool blocksCamera = false;
    double gloss = 0;
    LightLevel lightLevel;
    bool operator==(const DrawState&) const = default;
};

} // namespace keyloom
