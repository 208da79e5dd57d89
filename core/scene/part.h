#pragma once

#include "core/base/shared.h"
#include "core/scene/mesh.h"

#include <QByteArray>
#include <QStringList>

/// What is drawn, and how. The numbers of the enumerators here are stored in projects: add to the end only.
namespace keyloom {

struct Image {
    QString path; ///< As the source file wrote it; a name only, for an embedded image.
    /// The image file itself, so that a project needs nothing beside it. Empty if it was missing.
    QByteArray bytes;
    bool isEmbedded = false;
    Vec2 size{0};       ///< In pixels. Only the images of sprites need it.
    QString sourceFile; ///< Where the user imported it from, for reloading changed art.
    FormatData formatData;
    bool operator==(const Image&) const = default;
};

/// Colours are linear; images are indices into Scene::images, or -1.
struct Material {
    QString name;
    Vec4 colour{0.6, 0.6, 0.6, 1}; ///< Multiplies the image.
    Vec3 emission{0};              ///< Multiplies the emission image.
    int image = -1;
    int emissionImage = -1;
    int normalImage = -1;
    bool glowsOnlyAtNight = false;
    bool isUnlit = false;
    FormatData formatData;
    bool operator==(const Material&) const = default;
};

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

/// What clicking or dragging a part does in a simulator. manipulator_kinds.h lists the kinds and their values.
struct Manipulator {
    QString kind; ///< Empty if the part has none.
    QStringList values;
    QString tooltip;
    QStringList extras;         ///< Whole directives that refine it, such as a detent.
    bool followsMotion = false; ///< Its axis, pivot and range are derived from the part's motion at every export.
    bool operator==(const Manipulator&) const = default;
};

/// A mesh on a node.
struct Part {
    NodeId node = NodeId::None;
    Shared<Mesh> mesh;
    Shared<Skin> skin;
    int material = -1; ///< Into Scene::materials.
    DrawState state;
    int sourceLine = 0;
    FormatData formatData;
    int level = 0; ///< Into Scene::levels, if there are any.
    /// For a part whose manipulator repeats its motion in numbers of its own: Rig::motionStamp() when they agreed.
    QByteArray manipulatorStamp;
    bool isSprite = false; ///< Made by refreshSprites(), from its node's sprite.
    QString name;          ///< The mesh's own, in formats that name meshes.
    Manipulator manipulator;
    bool operator==(const Part&) const = default;
};

/// A marker gives no light. It is any other directed point, such as a particle emitter.
enum class LightKind : std::uint8_t { Point, Spot, Directional, Marker };

/// Position and direction are in the node's space.
struct Light {
    NodeId node = NodeId::None;
    LightKind kind = LightKind::Point;
    Vec3 position{0};
    Vec3 direction{0, 0, -1};
    Vec3 colour{1};
    double intensity = 1;      ///< In the source's unit.
    double coneAngle = pi / 4; ///< Radians from a spot's axis to its edge.
    int sourceLine = 0;
    FormatData formatData;
    int level = 0; ///< As Part::level.
    bool operator==(const Light&) const = default;
};

/// Looks down its node's -Z, with +Y up. Lengths are in the node's units.
struct SceneCamera {
    NodeId node = NodeId::None;
    QString name;
    bool isOrthographic = false;
    double height = pi / 4; ///< Of the view: an angle in radians, or a length if orthographic.
    double aspect = 0;      ///< Width over height; 0 leaves it to the window.
    double nearest = 0.1;
    double furthest = 0; ///< 0 for no limit.
    FormatData formatData;
    bool operator==(const SceneCamera&) const = default;
};

} // namespace keyloom
