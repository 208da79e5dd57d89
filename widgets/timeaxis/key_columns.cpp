#include "widgets/timeaxis/key_columns.h"

#include "core/curve/key_mask.h"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace keyloom {
namespace {

/// The columns that do not have some flag yet. Among hundreds of curves, the first few leave hardly any.
class OpenColumns {
public:
    explicit OpenColumns(std::size_t count) : m_next(count + 1) { std::iota(m_next.begin(), m_next.end(), 0); }

    /// The first at or after `column`, or their count.
    std::size_t from(std::size_t column) {
        while (m_next[column] != column)
            column = m_next[column] = m_next[m_next[column]];
        return column;
    }
    /// Returns whether it was open.
    bool close(std::size_t column) {
        const bool wasOpen = m_next[column] == column;
        m_next[column] += wasOpen ? 1 : 0;
        return wasOpen;
    }

private:
    std::vector<std::size_t> m_next;
};

/// Fills each open column that has a key of the curve, or of its `mask`. Returns how many searches that took.
std::size_t mark(std::vector<KeyColumn>& columns, OpenColumns& open, const Curve& curve, const KeyMask* mask,
                 const Axis& axis) {
    const std::span<const double> inputs = curve.inputs();
    std::size_t key = 0;
    std::size_t searches = 0;
    for (std::size_t column = open.from(0); column < columns.size(); column = open.from(column + 1)) {
        ++searches;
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
            break;
        column = std::size_t(axis.toPixel(inputs[key]));
        if (open.close(column) && (mask || !columns[column].hasKey))
            columns[column] = {true, mask != nullptr, curve.isBreakdown(key), curve.styles()[key]};
        ++key;
    }
    return searches;
}

/// Whether two curves of the same size have their keys at the same inputs, as far as `shown` goes. It says no
/// where comparing would take longer than the searches that it could save.
bool shareInputs(const Curve& a, const Curve& b, Range shown, std::size_t searches) {
    constexpr std::size_t keysPerSearch = 16;
    const std::span<const double> inputs = a.inputs();
    const std::size_t first =
        std::max<std::ptrdiff_t>(std::ranges::lower_bound(inputs, shown.first) - inputs.begin(), 1) - 1;
    const std::size_t end =
        std::min<std::size_t>(std::ranges::upper_bound(inputs, shown.last) - inputs.begin() + 1, a.size());
    return end - first <= keysPerSearch * searches &&
           std::memcmp(&inputs[first], &b.inputs()[first], (end - first) * sizeof(double)) == 0;
}

} // namespace

std::vector<KeyColumn> keyColumns(const EditState& state, const QList<TrackId>& tracks, const Axis& axis,
                                  int width) {
    std::vector<KeyColumn> columns(std::size_t(std::max(width, 0)));
    OpenColumns unselected(columns.size());
    OpenColumns unkeyed(columns.size());
    const Range shown{axis.fromPixel(-1), axis.fromPixel(width + 1)};
    std::size_t searches = 0;
    const Curve* last = nullptr;
    const KeyMask* lastMask = nullptr;
    for (const TrackId id : tracks) {
        const Curve* curve = state.curve(id);
        if (!curve)
            continue;
        // Imported curves mostly share their times, and one that does adds nothing.
        const bool isKnown = last && last->size() == curve->size() && shareInputs(*last, *curve, shown, searches);
        const auto found = state.keys.find(id);
        const KeyMask* mask = found == state.keys.end() ? nullptr : &*found;
        searches = isKnown ? searches : 0;
        if (mask && !(isKnown && lastMask && haveSameFlags(*mask, *lastMask)))
            searches += mark(columns, unselected, *curve, mask, axis);
        if (!isKnown)
            searches += mark(columns, unkeyed, *curve, nullptr, axis);
        last = curve;
        lastMask = mask;
    }
    return columns;
}

} // namespace keyloom
