#include "widgets/common/key_columns.h"

#include "core/curve/key_mask.h"
#include "core/curve/key_transform.h"

#include <algorithm>
#include <cstring>

namespace keyloom {
namespace {

/// Sets `flag` in each column that has a key of the curve, or of its `mask`, leaping over those that have it
/// already.
void mark(std::vector<KeyColumn>& columns, bool KeyColumn::*flag, const Curve& curve, const KeyMask* mask,
          const Axis& axis) {
    const std::span<const double> inputs = curve.inputs();
    std::size_t key = 0;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (columns[column].*flag)
            continue;
        const auto isBefore = [&](double input) { return axis.toPixel(input) < double(column); };
        // Galloping, since the key is seldom far, and a search from the middle would miss the cache.
        std::size_t leap = 1;
        for (; key + leap <= inputs.size() && isBefore(inputs[key + leap - 1]); leap *= 2)
            key += leap;
        key = std::ranges::partition_point(inputs.subspan(key, std::min(leap - 1, inputs.size() - key)), isBefore) -
              inputs.begin();
        if (mask)
            key = findFlag(*mask, true, key);
        if (key == inputs.size() || !(axis.toPixel(inputs[key]) < double(columns.size())))
            return;
        column = std::size_t(axis.toPixel(inputs[key]));
        if (!(columns[column].*flag))
            columns[column] = {true, mask != nullptr, curve.isBreakdown(key), curve.arrays().styles[key]};
        ++key;
    }
}

} // namespace

std::vector<KeyColumn> keyColumns(const EditState& state, const QList<TrackId>& tracks, const Axis& axis,
                                  int width) {
    std::vector<KeyColumn> columns(std::size_t(std::max(width, 0)));
    const Curve* last = nullptr;
    const KeyMask* lastMask = nullptr;
    for (const TrackId id : tracks) {
        const Curve* curve = state.curve(id);
        if (!curve)
            continue;
        // Imported curves mostly share their times, and one that does adds nothing.
        const bool isKnown =
            last && last->size() == curve->size() && curve->size() <= columns.size() &&
            std::memcmp(last->inputs().data(), curve->inputs().data(), curve->inputs().size_bytes()) == 0;
        const auto found = state.keys.find(id);
        const KeyMask* mask = found == state.keys.end() ? nullptr : &*found;
        if (mask && !(isKnown && lastMask && runsOf(*mask) == runsOf(*lastMask)))
            mark(columns, &KeyColumn::isSelected, *curve, mask, axis);
        if (!isKnown)
            mark(columns, &KeyColumn::hasKey, *curve, nullptr, axis);
        last = curve;
        lastMask = mask;
    }
    return columns;
}

} // namespace keyloom
