#include "core/bake/cubic_trace.h"

#include "core/base/number_text.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

/// A cubic goes through the motion at the thirds, and strays furthest from it near the other two places.
constexpr std::array tracedPlaces{0.13, 1.0 / 3, 2.0 / 3, 0.86, 1.0};

/// The motion from the end of the piece before, as a Bezier whose handles reach a third of the way.
struct CubicPiece {
    double input = 0; ///< Of its end.
    Values leaving{};
    Values arriving{};
    Values end{};
    double error = 0;
    std::array<bool, std::tuple_size_v<Values>> isStep{};
};

class CubicTracer {
public:
    CubicTracer(const SampledMotion& motion, const FitSettings& settings, double start)
        : m_motion(motion),
          m_settings(settings),
          m_pieces{{.input = start, .end = motion.valuesAt(start, nullptr)}} {}

    const std::vector<CubicPiece>& pieces() const { return m_pieces; }

    /// The depth is bounded by the ratio of the gap to the smallest one.
    void traceUpTo(double input, bool isSeed) {
        const double start = m_pieces.back().input;
        CubicPiece piece = pieceFrom(m_pieces.back(), input);
        if (piece.error <= m_settings.tolerance) {
            m_pieces.push_back(piece);
        } else if (input - start <= m_settings.smallestGap * (1 + 1e-6)) {
            m_pieces.push_back(straightened(piece));
        } else {
            const bool mayJump = isSeed && piece.error > 8 * m_settings.tolerance;
            traceUpTo((mayJump ? besideJump(input) : std::nullopt).value_or((start + input) / 2), false);
            traceUpTo(input, false);
        }
    }

private:
    CubicPiece pieceFrom(const CubicPiece& before, double input) const {
        std::array<Values, tracedPlaces.size()> at;
        for (std::size_t place = 0; place < at.size(); ++place)
            at[place] = m_motion.valuesAt(std::lerp(before.input, input, tracedPlaces[place]),
                                          place == 0 ? &before.end : &at[place - 1]);
        CubicPiece piece{.input = input, .end = at.back()};
        for (std::size_t index = 0; index < piece.end.size(); ++index) {
            const double start = before.end[index];
            const auto rise = [&](std::size_t place) { return at[place][index] - start; };
            piece.leaving[index] = start + 3 * rise(1) - 1.5 * rise(2) + rise(4) / 3;
            piece.arriving[index] = start - 1.5 * rise(1) + 3 * rise(2) - rise(4) * (5.0 / 6);
        }
        for (const std::size_t probe : {0, 3}) {
            const double t = tracedPlaces[probe];
            const double rest = 1 - t;
            Values onCubic;
            for (std::size_t index = 0; index < onCubic.size(); ++index)
                onCubic[index] = rest * rest * (rest * before.end[index] + 3 * t * piece.leaving[index]) +
                                 t * t * (3 * rest * piece.arriving[index] + t * piece.end[index]);
            piece.error = std::max(piece.error, m_motion.distance(onCubic, at[probe]));
        }
        return piece;
    }

    /// Most jumps lie on a seed. If one cubic covers all but a sliver at either end, this is where the two meet.
    std::optional<double> besideJump(double input) const {
        const CubicPiece& before = m_pieces.back();
        const double gap = m_settings.smallestGap;
        if (pieceFrom(before, input - gap).error <= m_settings.tolerance)
            return input - gap;
        const CubicPiece after{.input = before.input + gap,
                               .end = m_motion.valuesAt(before.input + gap, &before.end)};
        return pieceFrom(after, input).error <= m_settings.tolerance ? std::optional(after.input) : std::nullopt;
    }

    /// A piece too short to divide: each value runs straight across it, or steps.
    CubicPiece straightened(CubicPiece piece) const {
        const CubicPiece& before = m_pieces.back();
        const Values middle = m_motion.valuesAt((before.input + piece.input) / 2, &before.end);
        for (std::size_t index = 0; index < middle.size(); ++index) {
            const double rise = piece.end[index] - before.end[index];
            piece.isStep[index] = std::abs(middle[index] - before.end[index] - rise / 2) > std::abs(rise) / 3;
            piece.leaving[index] = before.end[index] + rise / 3;
            piece.arriving[index] = piece.end[index] - rise / 3;
        }
        return piece;
    }

    const SampledMotion& m_motion;
    const FitSettings& m_settings;
    std::vector<CubicPiece> m_pieces;
};

Curve curveAlong(std::span<const CubicPiece> pieces, std::size_t index, double slack) {
    std::vector<Key> keys{{{pieces.front().input, pieces.front().end[index]}}};
    keys.reserve(pieces.size());
    bool changes = false;
    for (const CubicPiece& piece : pieces.subspan(1)) {
        Key key{{piece.input, piece.end[index]}};
        const Point third = (key.at - keys.back().at) * (1.0 / 3);
        if (piece.isStep[index] && std::abs(key.at.value - keys.back().at.value) > slack) {
            // A level stretch that ends in a step is one held key.
            const double held = keys.back().at.value;
            while (keys.size() > 1 && keys[keys.size() - 2].toNext == Interpolation::Linear &&
                   std::abs(keys[keys.size() - 2].at.value - held) <= slack)
                keys.pop_back();
            keys.back().toNext = Interpolation::Constant;
        } else if (std::max(std::abs(piece.leaving[index] - keys.back().at.value - third.value),
                            std::abs(piece.arriving[index] - key.at.value + third.value)) > slack) {
            keys.back().toNext = Interpolation::Bezier;
            keys.back().right = {{keys.back().at.input + third.input, piece.leaving[index]}, HandleType::Free};
            key.left = {{key.at.input - third.input, piece.arriving[index]}, HandleType::Free};
        }
        changes = changes || keys.back().toNext != Interpolation::Linear ||
                  std::abs(key.at.value - keys.front().at.value) > slack;
        keys.push_back(key);
    }
    return Curve(std::span(keys).first(changes ? keys.size() : 1));
}

} // namespace

std::vector<Curve> traceCurves(const SampledMotion& motion, std::span<const double> seeds,
                               const FitSettings& settings, std::span<const double> slacks) {
    CubicTracer tracer(motion, settings, seeds.front());
    for (const double seed : seeds.subspan(1))
        tracer.traceUpTo(seed, true);
    std::vector<Curve> curves;
    for (std::size_t index = 0; index < slacks.size(); ++index)
        curves.push_back(curveAlong(tracer.pieces(), index, slacks[index]));
    return curves;
}

Curve roundedCurve(const Curve& curve, double slack) {
    const int decimals = std::clamp(int(std::ceil(-std::log10(slack))), 0, 15);
    std::vector<Key> keys = curve.keys();
    for (Key& key : keys) {
        for (Point* point : {&key.at, &key.left.at, &key.right.at})
            point->value = roundedTo(point->value, decimals) + 0.0;
    }
    return Curve(keys, curve.rules());
}

} // namespace keyloom
