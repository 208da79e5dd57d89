#include "core/curve/spline_fit.h"

#include "core/curve/bezier.h"
#include "core/curve/passages.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace keyloom {
namespace {

using Knot = SplineFit::Knot;
/// What a segment's start value, start slope, end value and end slope each add at one place.
using Basis = std::array<double, 4>;

constexpr std::size_t mostKnots = 5;
/// Over more intervals than this, the samples alone are enough to aim a segment.
constexpr std::size_t shortSegment = 6;
constexpr double narrowestGate = 1e-12;
/// Least squares is not least worst, so a miss of up to this many reaches gets a second chance.
constexpr double nearMiss = 1.5;
/// The control points of a cubic lie well outside it, so an inner gate stands this share of the way to one from the
/// chord. A cubic that clears its gates then passes them by no more than the second number.
constexpr double hullShare = 0.85;
constexpr double largestOvershoot = 1.06;
/// Of the tolerance, how much each round of thinning may use.
constexpr std::array wideningShares{0.01, 0.2, 0.5, 1.0};

Basis basisAt(double t, double length) {
    const double rest = 1 - t;
    const double rise = t * t * (3 - 2 * t);
    return {1 - rise, t * rest * rest * length, rise, -t * t * rest * length};
}

/// The same for the segment's slope there.
Basis slopeBasisAt(double t, double length) {
    const double rise = 6 * t * (1 - t) / length;
    return {-rise, (1 - t) * (1 - 3 * t), rise, t * (3 * t - 2)};
}

/// The inner gate beside `near`, from the control point there and the interval's two ends.
double drawnIn(double control, double near, double far) {
    return hullShare * control + (1 - hullShare) * (2.0 / 3 * near + 1.0 / 3 * far);
}

/// Calls `visit(sample, offsets)` on each interval from `from` to `to`, for as long as it returns true. It gets the
/// sample that ends the interval, and the offsets at its two inner gates and on that sample.
template <typename Visit>
bool forEachInterval(const Knot& from, const Knot& to, std::span<const double> inputs,
                     std::span<const double> original, Visit visit) {
    const double start = inputs[from.sample];
    const double perInput = 1 / (inputs[to.sample] - start);
    // A kept segment's offset is a straight line. A new one's is a cubic, less the original.
    const double isNew = from.isKeptOut ? 0 : 1;
    double offset = from.value - original[controlsPerInterval * from.sample];
    const double endOffset = to.value - original[controlsPerInterval * to.sample];
    const double chord = (from.isKeptOut ? endOffset - offset : to.value - from.value) * perInput;
    double value = from.isKeptOut ? offset : from.value;
    double slope = from.isKeptOut ? chord : from.slopeOut;
    const double bend = isNew * (slope + to.slopeIn - 2 * chord);
    const std::array terms{value, slope, (chord - slope - bend) * perInput, bend * perInput * perInput};
    for (std::size_t sample = from.sample + 1; sample <= to.sample; ++sample) {
        const std::size_t control = controlsPerInterval * sample;
        const double third = (inputs[sample] - inputs[sample - 1]) * (1.0 / 3);
        const double leaving = value + slope * third - isNew * original[control - 2];
        const double x = inputs[sample] - start;
        value = terms[0] + x * (terms[1] + x * (terms[2] + x * terms[3]));
        slope = terms[1] + x * (2 * terms[2] + 3 * x * terms[3]);
        const double arriving = value - slope * third - isNew * original[control - 1];
        const double before = std::exchange(offset, value - isNew * original[control]);
        if (!visit(sample, std::array{drawnIn(leaving, before, offset), drawnIn(arriving, offset, before), offset}))
            return false;
    }
    return true;
}

/// A few neighbouring knots. Those inside it may change, and the outer two tie it to the rest of the spline.
struct Window {
    std::array<Knot, mostKnots> knots;
    std::size_t count = 0;

    void add(const Knot& knot) { knots[count++] = knot; }
};

bool isSmooth(const Knot& knot) {
    return !knot.isCorner && !knot.isKeptIn && !knot.isKeptOut;
}

/// Normal equations over a window's values and slopes. A row holds its diagonal and the three entries after it.
struct Equations {
    std::array<std::array<double, 4>, 3 * mostKnots> band{};
    std::array<double, 3 * mostKnots> side{};

    /// Leaves the solution in `side`.
    void solve(std::size_t size) {
        for (std::size_t row = 0; row < size; ++row) {
            for (std::size_t below = 1; below < 4 && row + below < size; ++below) {
                const double factor = band[row][below] / band[row][0];
                for (std::size_t column = below; column < 4; ++column)
                    band[row + below][column - below] -= factor * band[row][column];
                side[row + below] -= factor * side[row];
            }
        }
        for (std::size_t row = size; row-- > 0;) {
            for (std::size_t after = 1; after < 4 && row + after < size; ++after)
                side[row] -= band[row][after] * side[row + after];
            side[row] /= band[row][0];
        }
    }

    /// Makes this unknown come out as zero.
    void hold(std::size_t row) {
        band[row] = {1, 0, 0, 0};
        side[row] = 0;
        for (std::size_t above = 1; above < 4 && above <= row; ++above)
            band[row - above][above] = 0;
    }
};

class KeyDecimator {
public:
    KeyDecimator(std::span<const double> inputs, std::span<const double> original, std::span<const Gate> gates)
        : m_inputs(inputs), m_original(original), m_gates(gates), m_isSettled(inputs.size()) {
        m_tightness.reserve(gates.size());
        for (const Gate& gate : gates)
            m_tightness.push_back(1 / std::max(gate.reach, narrowestGate));
    }

    /// Tries each knot once, stepping over the neighbours of those that go, so that segments grow evenly.
    bool removeSome(std::vector<Knot>& knots) {
        std::vector<Knot> kept{knots.front()};
        bool hasRemoved = false;
        for (std::size_t index = 1; index < knots.size(); ++index) {
            const std::size_t sample = knots[index].sample;
            if (index + 1 < knots.size() && !m_isSettled[sample]) {
                m_isSettled[sample] = true;
                const std::span<Knot> after = std::span(knots).subspan(index + 1);
                if (replace(kept, {}, after)) {
                    hasRemoved = true;
                    ++index;
                } else if (Knot middle = between(knots[index], after[0]);
                           after.size() > 1 && replace(kept, {&middle, 1}, after.subspan(1))) {
                    hasRemoved = true;
                    kept.push_back(middle);
                    index += 2;
                }
            }
            kept.push_back(knots[index]);
        }
        knots = std::move(kept);
        return hasRemoved;
    }

private:
    static Knot between(const Knot& a, const Knot& b) {
        const double slope = (a.slopeOut + b.slopeIn) / 2;
        return {(a.sample + b.sample) / 2, (a.value + b.value) / 2, slope, slope, a.key, false, false, false};
    }

    /// Joins `before` to `after` through `middle`, adjusting the nearest knot of each, if that clears every gate.
    bool replace(std::span<Knot> before, std::span<Knot> middle, std::span<Knot> after) {
        const std::array parts{before.last(std::min<std::size_t>(before.size(), 2)), middle,
                               after.first(std::min<std::size_t>(after.size(), 2))};
        Window window;
        for (const std::span<Knot> part : parts) {
            for (const Knot& knot : part)
                window.add(knot);
        }
        Knot& start = window.knots[parts[0].size() - 1];
        Knot& end = window.knots[parts[0].size() + middle.size()];
        start.isKeptOut = end.isKeptIn = false;
        start.slopeOut = isSmooth(start) ? start.slopeIn : start.slopeOut;
        end.slopeIn = isSmooth(end) ? end.slopeOut : end.slopeIn;
        if (!fit(window))
            return false;
        const Knot* fitted = window.knots.data();
        for (const std::span<Knot> part : parts) {
            for (Knot& knot : part) {
                knot = *fitted++;
                m_isSettled[knot.sample] = false;
            }
        }
        return true;
    }

    /// Adds one segment's gates to the equations, whose rows for its four numbers start at `firstRow`.
    void addSegment(const Knot& from, const Knot& to, bool stressesMisses, Equations& equations,
                    std::size_t firstRow) const {
        const double start = m_inputs[from.sample];
        const double length = m_inputs[to.sample] - start;
        const double perInput = 1 / length;
        const bool usesAll = stressesMisses || to.sample - from.sample <= shortSegment;
        std::array<Basis, 4> products{};
        Basis side{};
        const auto add = [&](const Basis& basis, std::size_t control, double offset, double weight) {
            const double miss = m_gates[control].centre - offset;
            const double tightness = m_tightness[control] * m_tightness[control];
            weight *= tightness * (stressesMisses ? 0.1 + miss * miss * tightness : 1);
            for (std::size_t row = 0; row < 4; ++row) {
                const double weighted = weight * basis[row];
                side[row] += weighted * miss;
                for (std::size_t column = row; column < 4; ++column)
                    products[row][column] += weighted * basis[column];
            }
        };
        const auto placeOf = [&](std::size_t sample) { return (m_inputs[sample] - start) * perInput; };
        const auto valueBasis = [&](double t) {
            return from.isKeptOut ? Basis{1 - t, 0, t, 0} : basisAt(t, length);
        };
        forEachInterval(from, to, m_inputs, m_original, [&](std::size_t sample, const auto& offsets) {
            const std::size_t control = controlsPerInterval * sample;
            if (!usesAll) {
                // The inner gates stand near enough to the middle to count as one there.
                const double inner = (offsets[0] + offsets[1]) / 2;
                add(valueBasis((placeOf(sample - 1) + placeOf(sample)) / 2), control - 1,
                    inner + (m_gates[control - 1].centre - m_gates[control - 2].centre) / 2, 1);
                add(valueBasis(placeOf(sample)), control, offsets[2], 1);
                return true;
            }
            const std::array ends{valueBasis(placeOf(sample - 1)), valueBasis(placeOf(sample))};
            const double third = (m_inputs[sample] - m_inputs[sample - 1]) * (1.0 / 3);
            for (const std::size_t near : {0, 1}) {
                Basis basis = from.isKeptOut ? Basis{-perInput, 0, perInput, 0}
                                             : slopeBasisAt(placeOf(sample - 1 + near), length);
                for (std::size_t row = 0; row < 4; ++row)
                    basis[row] = drawnIn(ends[near][row] + basis[row] * (near == 0 ? third : -third),
                                         ends[near][row], ends[1 - near][row]);
                add(basis, control - 2 + near, offsets[near], 0.5);
            }
            add(ends[1], control, offsets[2], 1);
            return true;
        });
        const std::array<std::size_t, 4> order{0, 1, isSmooth(to) ? 2U : 3U, isSmooth(to) ? 3U : 2U};
        for (std::size_t row = 0; row < 4; ++row) {
            equations.side[firstRow + row] += side[order[row]];
            for (std::size_t column = row; column < 4; ++column)
                equations.band[firstRow + row][column - row] +=
                    products[std::min(order[row], order[column])][std::max(order[row], order[column])];
        }
    }

    /// One least-squares step. Each gate counts for more the worse it is missed, if `stressesMisses`.
    void adjust(Window& window, bool stressesMisses) const {
        // A knot's rows are its slope in, unless it is smooth, then its value, then its slope out.
        std::array<std::size_t, mostKnots> valueRows{};
        Equations equations;
        const std::size_t last = window.count - 1;
        for (std::size_t knot = 1; knot <= last; ++knot) {
            valueRows[knot] = valueRows[knot - 1] + (isSmooth(window.knots[knot]) ? 2 : 3);
            addSegment(window.knots[knot - 1], window.knots[knot], stressesMisses, equations, valueRows[knot - 1]);
        }
        for (const std::size_t outer : {std::size_t(0), last}) {
            equations.hold(valueRows[outer]);
            if (isSmooth(window.knots[outer]))
                equations.hold(valueRows[outer] + 1);
        }
        const std::size_t size = valueRows[last] + 2;
        for (std::size_t row = 0; row < size; ++row)
            equations.band[row][0] = equations.band[row][0] == 0 ? 1 : equations.band[row][0] * (1 + 1e-12);
        equations.solve(size);
        for (std::size_t index = 0; index <= last; ++index) {
            Knot& knot = window.knots[index];
            knot.value += equations.side[valueRows[index]];
            knot.slopeOut += equations.side[valueRows[index] + 1];
            if (isSmooth(knot))
                knot.slopeIn = knot.slopeOut;
            else if (index > 0)
                knot.slopeIn += equations.side[valueRows[index] - 1];
        }
    }

    /// 1 is on the edge of a gate. Past `limit`, it is infinite.
    double worstMiss(const Window& window, double limit) const {
        double worst = 0;
        const std::size_t end = window.knots[window.count - 1].sample;
        const auto isNear = [&](std::size_t sample, const auto& offsets) {
            for (std::size_t index = 0; index < offsets.size() - (sample == end ? 1 : 0); ++index) {
                const std::size_t control = controlsPerInterval * sample - 2 + index;
                const double miss = std::abs(m_gates[control].centre - offsets[index]) * m_tightness[control];
                if (!(miss <= limit))
                    return false;
                worst = std::max(worst, miss);
            }
            return true;
        };
        for (std::size_t knot = 1; knot < window.count; ++knot) {
            if (!forEachInterval(window.knots[knot - 1], window.knots[knot], m_inputs, m_original, isNear))
                return HUGE_VAL;
        }
        return worst;
    }

    bool fit(Window& window) const {
        adjust(window, false);
        const double worst = worstMiss(window, nearMiss);
        if (worst <= 1 || worst > nearMiss)
            return worst <= 1;
        adjust(window, true);
        return worstMiss(window, 1) <= 1;
    }

    std::span<const double> m_inputs;
    std::span<const double> m_original;
    std::span<const Gate> m_gates;
    std::vector<double> m_tightness; ///< By gate: 1 / reach.
    std::vector<bool> m_isSettled;   ///< By sample: its knot could not go, and nothing near it has changed since.
};

/// Appends the control values of one segment after its start, over these inputs, which run from key to key.
void appendControls(const Key& from, const Key& to, std::span<const double> inputs, std::vector<double>& controls) {
    const BezierSegment segment(from.at, from.right.at, to.left.at, to.at);
    const double chord = (to.at.value - from.at.value) / (to.at.input - from.at.input);
    for (std::size_t sample = 1; sample < inputs.size(); ++sample) {
        const double start = controls.back();
        const auto riseAt = [&](double t) {
            const double input = std::lerp(inputs[sample - 1], inputs[sample], t);
            return (from.toNext == Interpolation::Bezier ? segment.valueAt(input)
                                                         : from.at.value + chord * (input - from.at.input)) -
                   start;
        };
        const double first = riseAt(1.0 / 3);
        const double second = riseAt(2.0 / 3);
        const double rise = riseAt(1);
        controls.insert(controls.end(), {start + 3 * first - 1.5 * second + rise / 3,
                                         start - 1.5 * first + 3 * second - rise * (5.0 / 6), start + rise});
    }
    controls.back() = to.at.value;
}

/// A corner is a change of slope that stands out from those beside it, as a bounce does and noise does not.
void markCorners(std::span<Knot> knots, std::span<const double> inputs) {
    knots.front().isCorner = knots.back().isCorner = true;
    const auto kinkOf = [](const Knot& knot) { return std::abs(knot.slopeOut - knot.slopeIn); };
    for (std::size_t index = 1; index + 1 < knots.size(); ++index) {
        Knot& knot = knots[index];
        const double before = inputs[knot.sample] - inputs[knots[index - 1].sample];
        const double after = inputs[knots[index + 1].sample] - inputs[knot.sample];
        const double beside =
            std::min(before, after) * (kinkOf(knots[index - 1]) / before + kinkOf(knots[index + 1]) / after);
        knot.isCorner = kinkOf(knot) > 3 * beside + 1e-3 * (std::abs(knot.slopeIn) + std::abs(knot.slopeOut));
    }
}

/// Gives two neighbouring keys the segment between their knots.
void shapeSegment(Key& from, Key& to, const Knot& start, const Knot& end, std::span<const Key> original) {
    const Point chord = to.at - from.at;
    if (start.isKeptOut) {
        const double shear = (chord.value - (original[end.key].at - original[start.key].at).value) / chord.input;
        if (from.toNext == Interpolation::Bezier) {
            from.right.at.value += shear * (from.right.at.input - from.at.input);
            to.left.at.value += shear * (to.left.at.input - to.at.input);
        }
        return;
    }
    const double bend =
        std::abs(start.slopeOut * chord.input - chord.value) + std::abs(end.slopeIn * chord.input - chord.value);
    const bool isStraight = bend <= 1e-9 * (std::abs(from.at.value) + std::abs(to.at.value));
    from.toNext = isStraight ? Interpolation::Linear : Interpolation::Bezier;
    from.right.at = from.at + Point{1, start.slopeOut} * (chord.input / 3);
    to.left.at = to.at - Point{1, end.slopeIn} * (chord.input / 3);
}

} // namespace

std::vector<double> controlInputs(std::span<const double> inputs) {
    std::vector<double> all{inputs.front()};
    all.reserve(controlsPerInterval * inputs.size());
    for (std::size_t sample = 1; sample < inputs.size(); ++sample) {
        const double third = (inputs[sample] - inputs[sample - 1]) / 3;
        all.insert(all.end(), {inputs[sample - 1] + third, inputs[sample] - third, inputs[sample]});
    }
    return all;
}

SplineFit::SplineFit(std::vector<Key> keys, std::span<const double> inputs)
    : m_keys(std::move(keys)), m_inputs(inputs.begin(), inputs.end()), m_original{m_keys.front().at.value} {
    m_original.reserve(controlsPerInterval * inputs.size());
    m_knots.reserve(m_keys.size());
    m_knots.push_back({.value = m_keys.front().at.value});
    for (std::size_t key = 1; key < m_keys.size(); ++key) {
        Knot& from = m_knots.back();
        Knot to{.sample = from.sample + 1, .value = m_keys[key].at.value, .key = key};
        while (inputs[to.sample] < m_keys[key].at.input)
            ++to.sample;
        appendControls(m_keys[key - 1], m_keys[key], inputs.subspan(from.sample, to.sample - from.sample + 1),
                       m_original);
        from.slopeOut = 3 * (m_original[controlsPerInterval * from.sample + 1] - from.value) /
                        (inputs[from.sample + 1] - inputs[from.sample]);
        to.slopeIn = to.slopeOut =
            3 * (to.value - m_original[m_original.size() - 2]) / (inputs[to.sample] - inputs[to.sample - 1]);
        m_knots.push_back(to);
    }
    m_knots.front().slopeIn = m_knots.front().slopeOut;
    markCorners(m_knots, inputs);
}

void SplineFit::thin(std::span<const Gate> gates) {
    KeyDecimator thinner(m_inputs, m_original, gates);
    while (thinner.removeSome(m_knots)) {
    }
}

std::vector<double> SplineFit::offsets() const {
    std::vector<double> all(m_original.size());
    for (std::size_t index = 1; index < m_knots.size(); ++index) {
        forEachInterval(m_knots[index - 1], m_knots[index], m_inputs, m_original,
                        [&](std::size_t sample, const auto& offsets) {
                            std::ranges::copy(offsets, &all[controlsPerInterval * sample - 2]);
                            return true;
                        });
    }
    return all;
}

std::vector<Key> SplineFit::keys() const {
    if (m_knots.size() == m_keys.size())
        return m_keys;
    std::vector<Key> keys;
    for (std::size_t index = 0; index < m_knots.size(); ++index) {
        const Knot& knot = m_knots[index];
        Key key = m_keys[knot.key];
        key.isBreakdown = key.isBreakdown && key.at.input == m_inputs[knot.sample];
        key.moveTo({m_inputs[knot.sample], knot.value});
        if (!knot.isKeptIn || !knot.isKeptOut || key.left.at != key.at || key.right.at != key.at)
            key.left.type = key.right.type = isSmooth(knot) ? HandleType::Aligned : HandleType::Free;
        if (index > 0)
            shapeSegment(keys.back(), key, m_knots[index - 1], knot, m_keys);
        keys.push_back(key);
    }
    return keys;
}

std::vector<Key> thinnedKeys(std::vector<Key> keys, std::span<const double> inputs, double tolerance) {
    SplineFit fit(std::move(keys), inputs);
    for (const double share : wideningShares)
        fit.thin(std::vector(controlsPerInterval * (inputs.size() - 1) + 1,
                             Gate{0, share * tolerance / largestOvershoot}));
    return fit.keys();
}

std::vector<Key> fitKeys(std::span<const double> inputs, std::span<const double> values, double tolerance) {
    if (inputs.size() == 1)
        return {Key{{inputs[0], values[0]}, Interpolation::Bezier}};
    const auto curvatureAt = [&](std::size_t wanted) {
        if (inputs.size() < 3)
            return 0.0;
        const std::size_t at = std::clamp<std::size_t>(wanted, 1, inputs.size() - 2);
        const auto chordTo = [&](std::size_t end) {
            return (values[end] - values[end - 1]) / (inputs[end] - inputs[end - 1]);
        };
        return 2 * (chordTo(at + 1) - chordTo(at)) / (inputs[at + 1] - inputs[at - 1]);
    };
    SplineFit fit(linearKeys(inputs, values), inputs);
    for (const double share : wideningShares) {
        std::vector gates{Gate{0, share * tolerance}};
        for (std::size_t sample = 1; sample < inputs.size(); ++sample) {
            // An interval may bow out from its chord only if the samples bend the same way at both its ends.
            const double first = curvatureAt(sample - 1);
            const double second = curvatureAt(sample);
            const double curvature = first * second > 0 ? std::min(std::abs(first), std::abs(second)) : 0;
            const Gate inner{0, tolerance + curvature * std::pow(inputs[sample] - inputs[sample - 1], 2)};
            gates.insert(gates.end(), {inner, inner, gates.front()});
        }
        fit.thin(gates);
    }
    std::vector<Key> keys = fit.keys();
    keys.back().toNext = keys[keys.size() - 2].toNext;
    return keys;
}

} // namespace keyloom
