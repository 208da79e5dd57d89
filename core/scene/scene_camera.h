#pragma once

#include "core/scene/format_data.h"
#include "core/scene/math.h"

namespace keyloom {

/// Which number of a perspective lens is keyed. Their curves differ between keys, so each stays as it was authored.
/// The numbers are stored in projects: add to the end only.
enum class LensMeasure : std::uint8_t { VerticalAngle, HorizontalAngle, FocalLength };

/// Looks down its node's -Z, with +Y up. Lengths are in the node's units.
struct SceneCamera {
    static constexpr ObjectKind objectKind = ObjectKind::Camera;

    NodeId node = NodeId::None;
    QString name;
    bool isOrthographic = false;
    double height = pi / 4; ///< Of the view: an angle in radians, or a length if orthographic.
    double aspect = 0;      ///< Width over height; 0 leaves it to the window.
    double nearest = 0.1;
    double furthest = 0; ///< 0 for no limit.
    FormatData formatData;
    ObjectId id = ObjectId::None;
    LensMeasure lensMeasure = LensMeasure::VerticalAngle;
    double filmHeight = 24; ///< Millimetres. It relates the focal length to the view.
    bool keysWidth = false; ///< An orthographic view's width is keyed, instead of its aspect.

    /// The perspective view in the terms of `lensMeasure`: radians or millimetres.
    double lens() const {
        const double slope = std::tan(height / 2);
        if (lensMeasure == LensMeasure::FocalLength)
            return filmHeight / (2 * slope);
        return lensMeasure == LensMeasure::HorizontalAngle && aspect > 0 ? 2 * std::atan(slope * aspect) : height;
    }
    void setLens(double value) {
        if (lensMeasure == LensMeasure::FocalLength)
            height = 2 * std::atan2(filmHeight, 2 * value);
        else
            height = lensMeasure == LensMeasure::HorizontalAngle && aspect > 0
                         ? 2 * std::atan(std::tan(value / 2) / aspect)
                         : value;
    }
    bool operator==(const SceneCamera&) const = default;
};

} // namespace keyloom
