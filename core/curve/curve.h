#pragma once

#include "core/curve/curve_rules.h"
#include "core/curve/key.h"
#include "core/curve/piece_table.h"

#include <cstddef>
#include <span>
#include <vector>

namespace keyloom {

/// Keys in order of input, held as arrays. A curve never changes: an edit makes a new one.
class Curve {
public:
    struct Handles {
        Point left;
        Point right;
        bool operator==(const Handles&) const = default;
    };
    struct Style {
        Interpolation toNext = Interpolation::Linear;
        HandleType left = HandleType::AutoClamped;
        HandleType right = HandleType::AutoClamped;
        bool operator==(const Style&) const = default;
    };
    /// One entry per key in each array, except that `handles` is empty while every handle lies on its key.
    struct Arrays {
        std::vector<double> inputs;
        std::vector<double> values;
        std::vector<Style> styles;
        std::vector<Handles> handles;
        std::vector<std::uint8_t> breakdowns; ///< 1 for a tagged key. Keys past its end are not tagged.
        bool operator==(const Arrays&) const = default;
    };

    Curve() = default;
    /// The keys must be in order of input. Handles are taken as they are.
    explicit Curve(std::span<const Key> keys, const CurveRules& rules = {});
    /// For arrays from outside, check isWellFormed() before use.
    Curve(Arrays arrays, const CurveRules& rules);
    static Curve linear(std::vector<double> inputs, std::vector<double> values, const CurveRules& rules = {});

    /// The same keys and handles.
    Curve underRules(const CurveRules& rules) const;

    std::size_t size() const { return m_inputs.size(); }
    bool empty() const { return m_inputs.empty(); }
    std::span<const double> inputs() const { return m_inputs; }
    std::span<const double> values() const { return m_values; }
    std::span<const Style> styles() const { return m_styles; }
    /// Empty while every handle lies on its key. They are most of a curve's memory, so an edit shares those that
    /// it leaves alone.
    const PieceTable<Handles>& handles() const { return m_handles; }
    const CurveRules& rules() const { return m_rules; }
    Arrays toArrays() const { return {m_inputs, m_values, m_styles, m_handles.toVector(), m_breakdowns}; }

    Point point(std::size_t index) const { return {m_inputs[index], m_values[index]}; }
    Interpolation interpolation(std::size_t index) const { return m_styles[index].toNext; }
    bool isBreakdown(std::size_t index) const { return index < m_breakdowns.size() && m_breakdowns[index]; }
    Point handle(std::size_t index, Side side) const;
    Key key(std::size_t index) const;
    std::vector<Key> keys() const;

    /// Whether this handle has any effect on the curve's values.
    bool usesHandle(std::size_t index, Side side) const;
    /// Whether the value is the same for every input.
    bool isConstant() const;
    /// Arrays of matching sizes, finite numbers, ordered inputs and known modes.
    bool isWellFormed() const;

    bool operator==(const Curve& other) const;

private:
    friend class CurveBuilder;

    std::vector<double> m_inputs;
    std::vector<double> m_values;
    std::vector<Style> m_styles;
    PieceTable<Handles> m_handles;
    CurveRules m_rules;
    std::vector<std::uint8_t> m_breakdowns;
    /// Where a comparison looks first, which spares it the keys that an edit only copied.
    std::size_t m_editedKey = 0;
};

} // namespace keyloom
