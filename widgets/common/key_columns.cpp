#include "widgets/common/key_columns.h"

#include <algorithm>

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
        if (key < inputs.size() && isBefore(inputs[key]))
            key = std::ranges::partition_point(inputs.subspan(key), isBefore) - inputs.begin();
        if (mask)
            key = std::find(mask->begin() + std::ptrdiff_t(key), mask->end(), true) - mask->begin();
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
    for (const TrackId id : tracks) {
        const Curve* curve = state.curve(id);
        if (!curve)
            continue;
        if (const auto mask = state.keys.find(id); mask != state.keys.end())
            mark(columns, &KeyColumn::isSelected, *curve, &*mask, axis);
        mark(columns, &KeyColumn::hasKey, *curve, nullptr, axis);
    }
    return columns;
}

} // namespace keyloom
