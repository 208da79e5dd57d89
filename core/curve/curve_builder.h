#pragma once

#include "core/curve/curve.h"

#include <vector>

namespace keyloom {

/// Scales points about a pivot and then moves them. A coordinate that it leaves alone is not rounded.
struct KeyMap {
    Point offset;
    Point scale{1, 1};
    Point pivot;

    double inputOf(double input) const {
        return (scale.input == 1 ? input : pivot.input + (input - pivot.input) * scale.input) + offset.input;
    }
    double valueOf(double value) const {
        return (scale.value == 1 ? value : pivot.value + (value - pivot.value) * scale.value) + offset.value;
    }
    Point operator()(Point point) const { return {inputOf(point.input), valueOf(point.value)}; }

    bool changesInput() const { return offset.input != 0 || scale.input != 1; }
    KeyMap withoutValue() const { return {{offset.input, 0}, {scale.input, 1}, pivot}; }
};

/// The inputs outside which a curve keeps its shape, when a builder moves its keys about between `first` and
/// `last`. Either may be infinite.
std::pair<double, double> reachOfEdit(const Curve& curve, double first, double last);

/// Puts an edited curve together, in order of input, from runs of the old one's keys and from new keys. Computed
/// handles are placed again only near the joins, and the others are shared with the old curve.
class CurveBuilder {
public:
    /// `source` must outlive the builder.
    explicit CurveBuilder(const Curve& source);

    std::size_t size() const { return m_arrays.inputs.size(); }
    /// Appends the source's keys from `first` up to `end`.
    void copy(std::size_t first, std::size_t end);
    /// The same through a map, which must keep their order.
    void copyMapped(std::size_t first, std::size_t end, const KeyMap& map);
    void add(const Key& key);

    /// Leaves the builder empty.
    Curve finish();

private:
    void markJoin();
    /// All but the handles.
    void copyKeys(std::size_t first, std::size_t end);
    void storeHandles();
    void keepSeamClosed();
    void placeHandlesAtJoins();
    void placeHandlesBetween(std::size_t first, std::size_t last);
    std::size_t reachOf(std::size_t join, Side side) const;

    const Curve& m_source;
    Curve::Arrays m_arrays; ///< But for the handles.
    PieceTable<Curve::Handles>::Builder m_handles;
    bool m_hasHandles;
    std::vector<std::size_t> m_joins; ///< Keys that have, or stand beside, a new neighbour; in order.
    std::size_t m_nextInSource = 0;   ///< Where a run must start to carry on the last one.
};

} // namespace keyloom
