#pragma once

#include "core/document/curve_extents.h"
#include "widgets/curves/editor_context.h"
#include "widgets/curves/graph.h"

/// Finds the view that holds some keys. It works on copies, so that a worker can.
namespace keyloom {

enum class KeyFraming : std::uint8_t { Opening, All, SelectedKeys, Range };

struct FramingRequest {
    EditState state;
    QList<TrackId> tracks;
    QRect plot;
    /// Without one, time stays where it is, and the values are fitted as for an opening.
    std::optional<KeyFraming> framing;
    /// Without one, the canvas has no values to fit.
    std::optional<ValueView> valueView;
    CurveExtents extents;
};

struct FramedView {
    std::optional<Axis> input;
    std::optional<Axis> value;
    CurveExtents extents; ///< For the next request.
};

FramedView framedView(const FramingRequest& request);

/// Empty for the absolute view.
ValueScales valueScales(const EditState& state, const QList<TrackId>& tracks, ValueView view,
                        CurveExtents& extents);

} // namespace keyloom
