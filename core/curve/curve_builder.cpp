#include "core/curve/curve_builder.h"

#include "core/curve/evaluate.h"
#include "core/curve/handles.h"
#include "core/curve/loop_keys.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

namespace keyloom {
namespace {

constexpr std::size_t nowhere = std::numeric_limits<std::size_t>::max();
/// A key's pull on the spline at least halves from each key to the next, and usually falls to a quarter.
constexpr std::size_t splineReach = 40;

/// The two ends of such a curve are neighbours.
bool isCyclic(const CurveRules& rules) {
    return (rules.before.mode != CycleMode::None && rules.after.mode != CycleMode::None) || rules.wrapLength != 0;
}

template <typename T>
void appendRun(std::vector<T>& to, const std::vector<T>& from, std::size_t first, std::size_t end) {
    to.insert(to.end(), from.begin() + std::ptrdiff_t(first), from.begin() + std::ptrdiff_t(end));
}

bool leadsToBezier(Curve::Style style) {
    return style.toNext == Interpolation::Bezier;
}

/// Whether a key's handles are the same whatever happens two keys away.
bool stopsTheSpline(const Curve::Arrays& arrays, std::size_t key) {
    const Curve::Style style = arrays.styles[key];
    if (!isAutomatic(style.left) && !isAutomatic(style.right))
        return true;
    const std::vector<double>& values = arrays.values;
    return (style.left == HandleType::AutoClamped || style.right == HandleType::AutoClamped) &&
           (values[key] - values[key - 1]) * (values[key + 1] - values[key]) <= 0;
}

} // namespace

std::pair<double, double> reachOfEdit(const Curve& curve, double first, double last) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    const CurveRules& rules = curve.rules();
    const std::span<const double> inputs = curve.inputs();
    if (rules.before.mode != CycleMode::None || rules.after.mode != CycleMode::None || rules.loopPeriod != 0 ||
        rules.wrapLength != 0)
        return {-endless, endless};
    // A curve with no handles gets all of them at its first edit, if it has a use for them.
    if (curve.handles().empty() && std::ranges::any_of(curve.styles(), leadsToBezier))
        return {-endless, endless};
    // Keys that are replaced, the join beside them, its reach, and the segment that follows.
    const std::size_t margin = curve.handles().empty() ? 3 : splineReach + 3;
    const auto before =
        std::size_t(std::ranges::lower_bound(inputs, first - keyMergeDistance(rules)) - inputs.begin());
    const auto after =
        std::size_t(std::ranges::upper_bound(inputs, last + keyMergeDistance(rules)) - inputs.begin());
    return {before > margin ? inputs[before - margin] : -endless,
            after + margin < inputs.size() ? inputs[after + margin - 1] : endless};
}

CurveBuilder::CurveBuilder(const Curve& source)
    : m_source(source), m_handles(source.handles()), m_hasHandles(!source.handles().empty()) {
    const std::size_t room = source.size() + 1;
    m_arrays.inputs.reserve(room);
    m_arrays.values.reserve(room);
    m_arrays.styles.reserve(room);
    m_joins.reserve(8);
}

void CurveBuilder::markJoin() {
    if (size() > 0 && (m_joins.empty() || m_joins.back() < size() - 1))
        m_joins.push_back(size() - 1);
    m_joins.push_back(size());
}

void CurveBuilder::storeHandles() {
    m_hasHandles = true;
    for (std::size_t key = m_handles.size(); key < size(); ++key) {
        const Point point{m_arrays.inputs[key], m_arrays.values[key]};
        m_handles.add({point, point});
    }
}

void CurveBuilder::copyKeys(std::size_t first, std::size_t end) {
    if (first != m_nextInSource)
        markJoin();
    m_nextInSource = end;
    if (const auto& tags = m_source.m_breakdowns; first < tags.size()) {
        m_arrays.breakdowns.resize(size());
        appendRun(m_arrays.breakdowns, tags, first, std::min(end, tags.size()));
    }
    appendRun(m_arrays.inputs, m_source.m_inputs, first, end);
    appendRun(m_arrays.values, m_source.m_values, first, end);
    // The standard algorithms would copy them three bytes at a time.
    m_arrays.styles.resize(size());
    std::memcpy(&m_arrays.styles[size() - (end - first)], &m_source.m_styles[first],
                (end - first) * sizeof(Curve::Style));
    if (m_hasHandles && m_source.handles().empty())
        storeHandles();
}

void CurveBuilder::copy(std::size_t first, std::size_t end) {
    if (first >= end)
        return;
    copyKeys(first, end);
    if (m_source.handles().empty())
        return;
    // A join at either end of the run may place this many again.
    constexpr std::size_t margin = splineReach + 1;
    if (isCyclic(m_source.rules()) || end - first <= 2 * margin)
        return m_handles.copy(first, end);
    m_handles.copy(first, first + margin);
    m_handles.share(first + margin, end - margin);
    m_handles.copy(end - margin, end);
}

void CurveBuilder::copyMapped(std::size_t first, std::size_t end, const KeyMap& map) {
    if (first >= end)
        return;
    // Computed handles follow such a map exactly, so a whole curve has no joins.
    const bool isWhole = size() == 0 && first == 0 && end == m_source.size();
    m_nextInSource = isWhole ? 0 : nowhere;
    const std::size_t start = size();
    copyKeys(first, end);
    if (!m_source.handles().empty())
        m_handles.copy(first, end);
    m_nextInSource = isWhole ? end : nowhere;
    const KeyMap own = map; // Which the stores below cannot alias.
    for (std::size_t key = start; key < size(); ++key) {
        m_arrays.inputs[key] = own.inputOf(m_arrays.inputs[key]);
        m_arrays.values[key] = own.valueOf(m_arrays.values[key]);
    }
    for (Curve::Handles& pair : m_hasHandles ? m_handles.edit(start, size()) : std::span<Curve::Handles>())
        pair = {own(pair.left), own(pair.right)};
}

void CurveBuilder::add(const Key& key) {
    markJoin();
    m_nextInSource = nowhere;
    if (!m_hasHandles && (key.left.at != key.at || key.right.at != key.at))
        storeHandles();
    m_arrays.inputs.push_back(key.at.input);
    m_arrays.values.push_back(key.at.value);
    m_arrays.styles.push_back({key.toNext, key.left.type, key.right.type});
    if (m_hasHandles)
        m_handles.add({key.left.at, key.right.at});
    if (key.isBreakdown) {
        m_arrays.breakdowns.resize(size());
        m_arrays.breakdowns.back() = 1;
    }
}

/// The nearest key on one side of a join whose handles the join cannot move, or the curve's end.
std::size_t CurveBuilder::reachOf(std::size_t join, Side side) const {
    const std::size_t room = side == Side::Left ? join : size() - 1 - join;
    const auto keyAt = [&](std::size_t steps) { return side == Side::Left ? join - steps : join + steps; };
    std::size_t steps = 2;
    while (steps < std::min(room, splineReach) && !stopsTheSpline(m_arrays, keyAt(steps)))
        ++steps;
    return keyAt(std::min(steps, room));
}

void CurveBuilder::placeHandlesBetween(std::size_t first, std::size_t last) {
    const std::span<Curve::Handles> handles = m_handles.edit(first, last + 1);
    std::vector<Key> keys;
    keys.reserve(last - first + 1);
    for (std::size_t key = first; key <= last; ++key) {
        const auto [toNext, left, right] = m_arrays.styles[key];
        keys.push_back({{m_arrays.inputs[key], m_arrays.values[key]},
                        toNext,
                        {handles[key - first].left, left},
                        {handles[key - first].right, right}});
    }
    // Where the stretch ends inside the curve, the handles that stand there hold it.
    if (first > 0)
        keys.front().left.type = keys.front().right.type = HandleType::Free;
    if (last + 1 < size())
        keys.back().left.type = keys.back().right.type = HandleType::Free;
    placeHandles(keys, m_source.rules());
    for (std::size_t key = 0; key < keys.size(); ++key)
        handles[key] = {keys[key].left.at, keys[key].right.at};
}

/// The two ends of a closed loop are one key, so what was done to only one of them is done to the other.
void CurveBuilder::keepSeamClosed() {
    if (size() < 2 || !isClosedLoop(m_source) || m_arrays.inputs.front() != m_source.inputs().front() ||
        m_arrays.inputs.back() != m_source.inputs().back())
        return;
    const std::span<Curve::Handles> handles = m_handles.edit(0, m_handles.size());
    const auto reachOfHandle = [&](std::size_t key, Side side) {
        if (handles.empty())
            return Point();
        const Curve::Handles& pair = handles[key];
        return (side == Side::Left ? pair.left : pair.right) - Point{m_arrays.inputs[key], m_arrays.values[key]};
    };
    const auto isEdited = [&](std::size_t key, const Key& old) {
        return m_arrays.values[key] != old.at.value || m_arrays.styles[key].left != old.left.type ||
               m_arrays.styles[key].right != old.right.type ||
               reachOfHandle(key, Side::Left) != old.left.at - old.at ||
               reachOfHandle(key, Side::Right) != old.right.at - old.at;
    };
    const bool isFirst = isEdited(0, m_source.key(0));
    if (isFirst == isEdited(size() - 1, m_source.key(m_source.size() - 1)))
        return;
    const std::size_t edited = isFirst ? 0 : size() - 1;
    const std::size_t twin = size() - 1 - edited;
    const Side outer = isFirst ? Side::Left : Side::Right;
    const Key old = m_source.key(isFirst ? 0 : m_source.size() - 1);
    const Point reach = reachOfHandle(edited, outer);
    const Point turn = reach - (old.handle(outer).at - old.at);
    Point inner = reachOfHandle(twin, outer);
    if (std::hypot(turn.input, turn.value) > 1e-9 && reach.input != 0)
        inner.value = reach.value * inner.input / reach.input;
    const Point unused = reachOfHandle(twin, opposite(outer));
    const Point at{m_arrays.inputs[twin], m_arrays.values[twin] = m_arrays.values[edited]};
    m_arrays.styles[twin].left = m_arrays.styles[edited].left;
    m_arrays.styles[twin].right = m_arrays.styles[edited].right;
    if (!handles.empty())
        handles[twin] = {at + (isFirst ? inner : unused), at + (isFirst ? unused : inner)};
}

void CurveBuilder::placeHandlesAtJoins() {
    std::vector<std::pair<std::size_t, std::size_t>> stretches;
    for (const std::size_t join : m_joins) {
        const std::size_t first = reachOf(join, Side::Left);
        if (stretches.empty() || first > stretches.back().second)
            stretches.emplace_back(first, first);
        stretches.back().second = std::max(stretches.back().second, reachOf(join, Side::Right));
    }
    if (isCyclic(m_source.rules()) && !stretches.empty() &&
        (stretches.front().first == 0 || stretches.back().second + 1 == size()))
        stretches = {{0, size() - 1}};
    for (const auto& [first, last] : stretches)
        placeHandlesBetween(first, last);
}

Curve CurveBuilder::finish() {
    keepSeamClosed();
    if (size() > 0 && m_nextInSource != m_source.size())
        m_joins.push_back(size() - 1);
    while (!m_arrays.breakdowns.empty() && m_arrays.breakdowns.back() == 0)
        m_arrays.breakdowns.pop_back();

    if (!m_source.handles().empty()) {
        placeHandlesAtJoins();
    } else if (m_hasHandles || std::ranges::any_of(m_arrays.styles, leadsToBezier)) {
        // A curve with no Bezier key stores no handles until it gets one.
        storeHandles();
        placeHandlesBetween(0, size() - 1);
    }
    Curve curve(std::move(m_arrays), m_source.rules());
    curve.m_handles = std::move(m_handles).finish();
    // The first join has the last key that was copied, and then the first that was not.
    curve.m_editedKey = m_joins.size() > 1 ? m_joins[1] : 0;
    return curve;
}

} // namespace keyloom
