#include "core/curve/curve.h"

#include "core/curve/finite.h"
#include "core/curve/loop_keys.h"

#include <algorithm>
#include <cmath>

namespace keyloom {

Curve::Curve(std::span<const Key> keys, const CurveRules& rules) : m_rules(rules) {
    const bool hasHandles =
        std::ranges::any_of(keys, [](const Key& key) { return key.left.at != key.at || key.right.at != key.at; });
    std::vector<Handles> handles;
    m_inputs.reserve(keys.size());
    m_values.reserve(keys.size());
    m_styles.reserve(keys.size());
    handles.reserve(hasHandles ? keys.size() : 0);
    for (const Key& key : keys) {
        m_inputs.push_back(key.at.input);
        m_values.push_back(key.at.value);
        m_styles.push_back({key.toNext, key.left.type, key.right.type});
        if (hasHandles)
            handles.push_back({key.left.at, key.right.at});
        if (key.isBreakdown) {
            m_breakdowns.resize(size());
            m_breakdowns.back() = 1;
        }
    }
    m_handles = PieceTable(std::move(handles));
}

Curve::Curve(Arrays arrays, const CurveRules& rules)
    : m_inputs(std::move(arrays.inputs)),
      m_values(std::move(arrays.values)),
      m_styles(std::move(arrays.styles)),
      m_handles(std::move(arrays.handles)),
      m_rules(rules),
      m_breakdowns(std::move(arrays.breakdowns)) {}

Curve Curve::underRules(const CurveRules& rules) const {
    Curve curve = *this;
    curve.m_rules = rules;
    return curve;
}

Curve Curve::linear(std::vector<double> inputs, std::vector<double> values, const CurveRules& rules) {
    std::vector<Style> styles(inputs.size());
    return {Arrays{std::move(inputs), std::move(values), std::move(styles), {}}, rules};
}

bool Curve::operator==(const Curve& other) const {
    const auto differs = [&](std::size_t key) {
        return key < std::min({size(), values().size(), other.size(), other.values().size()}) &&
               point(key) != other.point(key);
    };
    return !differs(m_editedKey) && !differs(other.m_editedKey) && m_rules == other.m_rules &&
           m_inputs == other.m_inputs && m_values == other.m_values && m_styles == other.m_styles &&
           m_handles == other.m_handles && m_breakdowns == other.m_breakdowns;
}

Point Curve::handle(std::size_t index, Side side) const {
    if (m_handles.empty())
        return point(index);
    return side == Side::Left ? m_handles[index].left : m_handles[index].right;
}

Key Curve::key(std::size_t index) const {
    const Style style = m_styles[index];
    return {point(index),
            style.toNext,
            {handle(index, Side::Left), style.left},
            {handle(index, Side::Right), style.right},
            isBreakdown(index)};
}

std::vector<Key> Curve::keys() const {
    std::vector<Key> all;
    all.reserve(size());
    for (std::size_t index = 0; index < size(); ++index)
        all.push_back(key(index));
    return all;
}

bool Curve::usesHandle(std::size_t index, Side side) const {
    const bool isOuter = side == Side::Left ? index == 0 : index + 1 == size();
    if (isOuter && size() > 1 && fitsLap(*this)) {
        const bool isClosed = hasClosingKey(*this);
        return interpolation(!isClosed ? size() - 1 : (side == Side::Left ? size() - 2 : 0)) ==
               Interpolation::Bezier;
    }
    if (isOuter)
        return m_rules.extrapolation == Extrapolation::Extend && interpolation(index) == Interpolation::Bezier;
    return interpolation(side == Side::Left ? index - 1 : index) == Interpolation::Bezier;
}

bool Curve::isConstant() const {
    for (std::size_t index = 0; index < size(); ++index) {
        if (values()[index] != values()[0])
            return false;
        for (const Side side : {Side::Left, Side::Right}) {
            if (usesHandle(index, side) && handle(index, side).value != values()[0])
                return false;
        }
    }
    return true;
}

bool Curve::isWellFormed() const {
    const auto isFinite = [](double number) { return std::isfinite(number); };
    // With no branch, this takes several keys at a time.
    const auto isSorted = [](std::span<const double> numbers) {
        std::size_t falls = 0;
        for (std::size_t key = 1; key < numbers.size(); ++key)
            falls += numbers[key] < numbers[key - 1] ? 1 : 0;
        return falls == 0;
    };
    for (std::size_t key = 0; key < m_handles.size(); ++key) {
        const auto [left, right] = m_handles[key];
        if (!isFinite(left.input) || !isFinite(left.value) || !isFinite(right.input) || !isFinite(right.value))
            return false;
    }
    const auto isKnown = [](Style style) {
        return style.toNext <= Interpolation::ConstantNext &&
               std::max(style.left, style.right) <= HandleType::AutoClamped;
    };
    const bool hasKnownRules = m_rules.input <= InputKind::Control &&
                               m_rules.extrapolation <= Extrapolation::Extend &&
                               std::max(m_rules.before.mode, m_rules.after.mode) <= CycleMode::Mirror &&
                               m_rules.smoothing <= Smoothing::ContinuousAcceleration &&
                               isFinite(m_rules.loopPeriod) && isFinite(m_rules.wrapLength);
    return hasKnownRules && m_values.size() == size() && m_styles.size() == size() &&
           (m_handles.empty() || m_handles.size() == size()) && allFinite(inputs()) && allFinite(values()) &&
           isSorted(inputs()) && std::ranges::all_of(m_styles, isKnown);
}

} // namespace keyloom
