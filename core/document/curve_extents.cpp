#include "core/document/curve_extents.h"

#include "core/base/parallel.h"
#include "core/curve/evaluate.h"

#include <algorithm>

namespace keyloom {

void CurveExtents::follow(const Clip& clip, QList<TrackId> tracks) {
    std::ranges::sort(tracks);
    const std::vector<Extent>& before = *m_extents;
    std::vector<Extent> extents;
    std::vector<std::size_t> unknown;
    auto old = before.begin();
    for (const TrackId id : std::as_const(tracks)) {
        const Track* track = clip.find(id);
        if (!track)
            continue;
        old = std::find_if(old, before.end(), [&](const Extent& extent) { return extent.id >= id; });
        const bool isKnown = old != before.end() && old->curve.get() == track->curve.get();
        if (!isKnown)
            unknown.push_back(extents.size());
        extents.push_back({id, track->curve, isKnown ? old->values : Range()});
    }
    forEachInParallel(unknown.size(), [&](std::size_t index) {
        Extent& extent = extents[unknown[index]];
        std::tie(extent.values.first, extent.values.last) = valueRange(*extent.curve);
    });
    m_extents = std::move(extents);
}

Range CurveExtents::valuesOf(TrackId id) const {
    return std::ranges::lower_bound(*m_extents, id, {}, &Extent::id)->values;
}

} // namespace keyloom
