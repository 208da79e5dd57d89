#pragma once

#include "core/scene/sprite.h"
#include "core/scene/transform.h"

#include <QList>
#include <QString>

#include <optional>
#include <vector>

namespace keyloom {

/// Names a node for as long as it exists, whatever is renamed or reordered.
enum class NodeId : std::uint32_t { None = 0 };

/// Hides or shows a node, and all below it, while a control lies in a range. Of the rules that apply, from the root
/// down, the last one wins.
struct VisibilityRule {
    bool shows = false;
    QString control;
    double from = 0; ///< Both ends count as inside.
    double to = 0;
    double loopPeriod = 0; ///< As CurveRules::loopPeriod.
    bool operator==(const VisibilityRule&) const = default;
};

/// Its matrix in its parent is offset * T * R * S.
struct Node {
    NodeId id = NodeId::None;
    NodeId parent = NodeId::None;
    QString name; ///< May repeat.
    RotationForm rotationForm = RotationForm::EulerXYZ;
    Transform rest; ///< Used for each channel that no curve drives.
    Mat4 offset{1};
    bool isBone = false;
    Vec3 boneTail{0}; ///< Where a bone ends, in its own space.
    QList<VisibilityRule> visibility;
    int sourceLine = 0;
    FormatData formatData;
    QString guid; ///< What its file calls it whatever its name, in formats that have such a thing.
    std::optional<Sprite> sprite;
    std::vector<double> weights; ///< At rest, of the morph targets of its parts.

    bool operator==(const Node&) const = default;
};

} // namespace keyloom
