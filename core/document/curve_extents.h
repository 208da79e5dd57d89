#pragma once

#include "core/scene/clip.h"

namespace keyloom {

/// The lowest and highest value of curves. Finding them reads every key, and a view asks at every resize, so they
/// are kept for as long as a track has the same curve. A copy is cheap.
class CurveExtents {
public:
    /// Computes, on all cores, those of these tracks that are not known, and forgets all others.
    void follow(const Clip& clip, QList<TrackId> tracks);
    /// The clip must have had this track, and it must have been among those followed.
    Range valuesOf(TrackId id) const;

private:
    struct Extent {
        TrackId id;
        Shared<Curve> curve;
        Range values;
    };

    Shared<std::vector<Extent>> m_extents; ///< In order of id.
};

} // namespace keyloom
