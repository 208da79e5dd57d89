#include "core/curve/spline_fit.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace keyloom {
namespace {

using Knot = SplineFit::Knot;
/// What a segment's start value, start slope, end value and end slope each add at one place.
using Basis = std::array<double, 4>;

constexpr std::size_t mostKnots = 5;
/// A segment over so few samples could swing between them unseen, so it is held halfway between them too.
constexpr std::size_t shortSegment = 3;
constexpr double narrowestGate = 1e-12;

Basis basisAt(double t, double length) {
    const double rest = 1 - t;
    const double rise = t * t * (3 - 2 * t);
    return {1 - rise, t * rest * rest * length, rise, -t * t * rest * length};
}

double valueOf(const Basis& basis, const Knot& from, const Knot& to) {
    return basis[0] * from.value + basis[1] * from.slope + basis[2] * to.value + basis[3] * to.slope;
}

/// A few neighbouring knots. Those inside it may change, and the outer two tie it to the rest of the spline.
struct Window {
    std::array<Knot, mostKnots> knots;
    std::size_t count = 0;

    void add(const Knot& knot) { knots[count++] = knot; }
};

/// Normal equations over a window's values and slopes. A row holds its diagonal and the three entries after it.
struct Equations {
    std::array<std::array<double, 4>, 2 * mostKnots> band{};
    std::array<double, 2 * mostKnots> side{};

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

class Thinner {
public:
    Thinner(std::span<const double> inputs, std::span<const Gate> gates, bool fixesEndSlopes)
        : m_inputs(inputs), m_gates(gates), m_fixesEndSlopes(fixesEndSlopes), m_isSettled(inputs.size()) {}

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
        return {(a.sample + b.sample) / 2, (a.value + b.value) / 2, (a.slope + b.slope) / 2};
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

    /// Calls `visit(segment, basis, miss, 1 / reach)` at each gate after the window's first knot.
    template <typename Visit>
    void forEachGate(const Window& window, Visit visit) const {
        for (std::size_t segment = 0; segment + 1 < window.count; ++segment) {
            const Knot& from = window.knots[segment];
            const Knot& to = window.knots[segment + 1];
            const double start = m_inputs[from.sample];
            const double length = m_inputs[to.sample] - start;
            const double perInput = 1 / length;
            const auto pass = [&](double input, double centre, double reach) {
                const Basis basis = basisAt((input - start) * perInput, length);
                visit(segment, basis, centre - valueOf(basis, from, to), 1 / std::max(reach, narrowestGate));
            };
            const std::size_t steps = to.sample - from.sample;
            for (std::size_t sample = from.sample + 1; sample <= to.sample; ++sample) {
                const Gate& gate = m_gates[sample];
                if (const Gate& earlier = m_gates[sample - 1]; steps > 1 && steps <= shortSegment)
                    pass((m_inputs[sample - 1] + m_inputs[sample]) / 2, (earlier.centre + gate.centre) / 2,
                         (earlier.reach + gate.reach) / 2);
                if (sample < to.sample || segment + 2 < window.count)
                    pass(m_inputs[sample], gate.centre, gate.reach);
            }
        }
    }

    /// One least-squares step. Each gate counts for more the worse it is missed, if `stressesMisses`.
    void adjust(Window& window, bool stressesMisses) const {
        Equations equations;
        forEachGate(window, [&](std::size_t segment, const Basis& basis, double miss, double tightness) {
            double weight = tightness * tightness;
            if (stressesMisses)
                weight *= 0.15 + miss * miss * weight;
            for (std::size_t row = 0; row < 4; ++row) {
                const double weighted = weight * basis[row];
                equations.side[2 * segment + row] += weighted * miss;
                for (std::size_t column = row; column < 4; ++column)
                    equations.band[2 * segment + row][column - row] += weighted * basis[column];
            }
        });
        const std::size_t size = 2 * window.count;
        for (std::size_t row = 0; row < size; ++row) {
            const std::size_t sample = window.knots[row / 2].sample;
            const bool isOuter = row < 2 || row + 2 >= size;
            const bool isFreeEnd =
                row % 2 == 1 && !m_fixesEndSlopes && (sample == 0 || sample + 1 == m_inputs.size());
            if ((isOuter && !isFreeEnd) || equations.band[row][0] == 0)
                equations.hold(row);
            else
                equations.band[row][0] *= 1 + 1e-9;
        }
        equations.solve(size);
        for (std::size_t knot = 0; knot < window.count; ++knot) {
            window.knots[knot].value += equations.side[2 * knot];
            window.knots[knot].slope += equations.side[2 * knot + 1];
        }
    }

    /// 1 is on the edge of a gate.
    double worstMiss(const Window& window) const {
        double worst = 0;
        double sum = 0;
        forEachGate(window, [&](std::size_t, const Basis&, double miss, double tightness) {
            worst = std::max(worst, std::abs(miss) * tightness);
            sum += miss;
        });
        return std::isfinite(sum) ? worst : HUGE_VAL;
    }

    bool fit(Window& window) const {
        adjust(window, false);
        double worst = worstMiss(window);
        // Least squares is not least worst, so a near miss gets a second chance.
        if (worst > 1 && worst < 1.4) {
            adjust(window, true);
            worst = worstMiss(window);
        }
        return worst <= 1;
    }

    std::span<const double> m_inputs;
    std::span<const Gate> m_gates;
    bool m_fixesEndSlopes;
    std::vector<bool> m_isSettled; ///< By sample: its knot could not go, and nothing near it has changed since.
};

} // namespace

SplineFit::SplineFit(std::span<const double> inputs, std::span<const double> values) : m_inputs(inputs) {
    m_knots.reserve(inputs.size());
    for (std::size_t sample = 0; sample < inputs.size(); ++sample) {
        const std::size_t before = std::max<std::size_t>(sample, 1) - 1;
        const std::size_t after = std::min(sample + 1, inputs.size() - 1);
        m_knots.push_back(
            {sample, values[sample], (values[after] - values[before]) / (inputs[after] - inputs[before])});
    }
}

void SplineFit::fixEndSlopes(double first, double last) {
    m_knots.front().slope = first;
    m_knots.back().slope = last;
    m_fixesEndSlopes = true;
}

void SplineFit::thin(std::span<const Gate> gates) {
    Thinner thinner(m_inputs, gates, m_fixesEndSlopes);
    while (thinner.removeSome(m_knots)) {
    }
}

std::vector<double> SplineFit::values() const {
    std::vector<double> all(m_inputs.size(), m_knots.back().value);
    for (std::size_t index = 0; index + 1 < m_knots.size(); ++index) {
        const Knot& from = m_knots[index];
        const Knot& to = m_knots[index + 1];
        const double length = m_inputs[to.sample] - m_inputs[from.sample];
        for (std::size_t sample = from.sample; sample < to.sample; ++sample)
            all[sample] = valueOf(basisAt((m_inputs[sample] - m_inputs[from.sample]) / length, length), from, to);
    }
    return all;
}

std::vector<Key> SplineFit::keys() const {
    std::vector<Key> keys;
    for (std::size_t index = 0; index < m_knots.size(); ++index) {
        const Knot& knot = m_knots[index];
        const bool isLast = index + 1 == m_knots.size();
        const Knot& before = m_knots[index == 0 ? 1 : index - 1];
        const Knot& after = m_knots[isLast ? index - 1 : index + 1];
        const Point at{m_inputs[knot.sample], knot.value};
        const auto third = [&](const Knot& other) {
            return Point{1, knot.slope} * (std::abs(m_inputs[other.sample] - at.input) / 3);
        };
        keys.push_back({at,
                        after.sample == knot.sample + 1 ? Interpolation::Linear : Interpolation::Bezier,
                        {at - third(before), HandleType::Aligned},
                        {at + third(after), HandleType::Aligned}});
    }
    return keys;
}

std::vector<Key> fitKeys(std::span<const double> inputs, std::span<const double> values, double tolerance) {
    if (inputs.size() == 1)
        return {Key{{inputs[0], values[0]}, Interpolation::Bezier}};
    SplineFit fit(inputs, values);
    std::vector<Gate> gates(inputs.size());
    for (const double share : {0.01, 0.2, 0.5, 1.0}) {
        std::ranges::transform(values, gates.begin(), [&](double value) { return Gate{value, share * tolerance}; });
        fit.thin(gates);
    }
    return fit.keys();
}

} // namespace keyloom
