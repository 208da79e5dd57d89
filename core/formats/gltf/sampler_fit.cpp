#include "core/formats/gltf/sampler_fit.h"

#include "core/base/number_text.h"
#include "core/curve/evaluate.h"
#include "core/formats/imported/sampled_clips.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace keyloom::gltf {
namespace {

using imported::sliverAt;

/// Uneven, so that no symmetry of a curve hides its error from them all.
constexpr std::array probes{0.06, 0.16, 0.42, 0.53, 0.82, 0.93};
/// The share of the slack that the probes may use, and the share below which a miss is only rounding.
constexpr double probedShare = 0.8;
constexpr double exactShare = 1e-4;

Vec4 quaternionIn(const Numbers& numbers) {
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

Numbers valueNear(const Signal& signal, double frame, const std::vector<Numbers>& earlier) {
    Numbers value = signal.at(frame);
    if (signal.alignsSigns && !earlier.empty() && glm::dot(quaternionIn(value), quaternionIn(earlier.back())) < 0)
        std::ranges::for_each(value, [](double& part) { part = -part; });
    return value;
}

struct Segment {
    Numbers from;
    Numbers to;
    Numbers slopeFrom; ///< Over the whole segment.
    Numbers slopeTo;
};

bool hasHandlesAtThirds(const Curve& curve) {
    for (std::size_t key = 1; key < curve.size(); ++key) {
        const double third = (curve.inputs()[key] - curve.inputs()[key - 1]) / 3;
        if (std::abs(curve.handle(key - 1, Side::Right).input - curve.inputs()[key - 1] - third) > 1e-7 * third ||
            std::abs(curve.inputs()[key] - curve.handle(key, Side::Left).input - third) > 1e-7 * third)
            return false;
    }
    return true;
}

double handleSlope(const Curve& curve, std::size_t key, Side side) {
    const Point reach = curve.handle(key, side) - curve.point(key);
    return reach.input == 0 ? 0 : reach.value / reach.input;
}

class Fitter {
public:
    Fitter(const Signal& signal, Interpolation mode) : m_signal(signal), m_sampler{mode} {
        const Numbers first = signal.at(signal.seeds.front());
        m_level.resize(first.size());
        add(signal.seeds.front(), {first, first, m_level, m_level});
    }

    Result<Sampler> run(bool mustBeExact, const Progress& progress) {
        for (const double seed : std::span(m_signal.seeds).subspan(1)) {
            const bool jumps = std::ranges::binary_search(m_signal.jumps, seed);
            const double end = jumps ? seed - sliverAt(seed) : seed;
            for (std::vector<double> goals(end > m_sampler.frames.back() ? 1 : 0, end); !goals.empty();) {
                const double start = m_sampler.frames.back();
                const Segment segment = segmentTo(goals.back());
                const double miss = missOf(segment, goals.back());
                m_sampler.isExact = m_sampler.isExact && miss <= m_signal.slack * exactShare;
                if (mustBeExact && !m_sampler.isExact)
                    return m_sampler;
                if (miss > m_signal.slack * probedShare && goals.back() - start > 2 * sliverAt(seed)) {
                    goals.push_back(placeBetween(start, goals.back()));
                    continue;
                }
                add(goals.back(), segment);
                goals.pop_back();
                if (progress.isCancelled())
                    return cancelled();
                if (double(m_sampler.frames.size()) >
                    mostAddedKeys + double(m_signal.seeds.size() + m_signal.jumps.size()))
                    return fail(Tr::tr("it would take more than the limit of %1 keys; allow a larger tolerance")
                                    .arg(exactText(mostAddedKeys)));
            }
            if (jumps)
                add(seed, {{}, valueNear(m_signal, seed, m_sampler.values), m_level, m_level});
            m_sampler.hasRamps = m_sampler.hasRamps || jumps;
        }
        return m_sampler;
    }

private:
    /// A whole frame, where one lies near the middle.
    static double placeBetween(double start, double end) {
        return end - start >= 2 ? std::round((start + end) / 2) : (start + end) / 2;
    }

    void add(double frame, const Segment& segment) {
        const double length = m_sampler.frames.empty() ? 1 : frame - m_sampler.frames.back();
        m_sampler.frames.push_back(frame);
        m_sampler.values.push_back(segment.to);
        if (m_sampler.mode != Interpolation::Bezier)
            return;
        const auto perFrame = [&](Numbers slopes) {
            std::ranges::for_each(slopes, [&](double& slope) { slope /= length; });
            return slopes;
        };
        if (!m_sampler.slopesOut.empty())
            m_sampler.slopesOut.back() = perFrame(segment.slopeFrom);
        m_sampler.slopesIn.push_back(perFrame(segment.slopeTo));
        m_sampler.slopesOut.push_back(m_level);
    }

    /// A cubic goes through the motion at its thirds, so one that is a cubic already is found exactly.
    Segment segmentTo(double end) const {
        std::vector<Numbers> points{m_sampler.values.back()};
        for (int third = m_sampler.mode == Interpolation::Bezier ? 1 : 3; third <= 3; ++third)
            points.push_back(valueNear(m_signal, std::lerp(m_sampler.frames.back(), end, third / 3.0), points));
        Segment segment{points.front(), points.back(), m_level, m_level};
        for (std::size_t part = 0; part < m_level.size() && points.size() == 4; ++part) {
            const auto rise = [&](int third) { return points[third][part] - points[0][part]; };
            segment.slopeFrom[part] = 9 * rise(1) - 4.5 * rise(2) + rise(3);
            segment.slopeTo[part] = 4.5 * rise(1) - 9 * rise(2) + 5.5 * rise(3);
        }
        return segment;
    }

    Numbers valueOn(const Segment& segment, double t) const {
        if (m_sampler.mode == Interpolation::Linear && m_signal.isRotation) {
            const Vec4 mixed = sphericalMix(quaternionIn(segment.from), quaternionIn(segment.to), t);
            return {mixed.x, mixed.y, mixed.z, mixed.w};
        }
        Numbers value = segment.from;
        for (std::size_t part = 0; part < value.size(); ++part) {
            const double rise = segment.to[part] - segment.from[part];
            value[part] += t * rise;
            if (m_sampler.mode == Interpolation::Bezier)
                value[part] +=
                    t * (1 - t) * ((1 - t) * (segment.slopeFrom[part] - rise) - t * (segment.slopeTo[part] - rise));
        }
        return value;
    }

    double distance(const Numbers& a, const Numbers& b) const {
        if (!m_signal.isRotation)
            return std::sqrt(std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(),
                                                [](double x, double y) { return (x - y) * (x - y); }));
        const Vec4 first = glm::normalize(quaternionIn(a));
        const Vec4 second = glm::normalize(quaternionIn(b));
        const double gap = 2 * std::min(glm::distance(first, second), glm::distance(first, -second));
        return std::isfinite(gap) ? gap : pi;
    }

    double missOf(const Segment& segment, double end) const {
        double miss = 0;
        for (const double t : probes)
            miss = std::max(miss,
                            distance(valueOn(segment, t), m_signal.at(std::lerp(m_sampler.frames.back(), end, t))));
        return miss;
    }

    const Signal& m_signal;
    Sampler m_sampler;
    Numbers m_level;
};

} // namespace

std::optional<Sampler> ownSamplerOf(std::span<const Curve* const> curves) {
    const Curve& first = *curves.front();
    const Interpolation mode = first.interpolation(0);
    const auto fits = [&](const Curve* curve) {
        const std::span styles = curve->styles().first(curve->size() - 1);
        return !runsOn(*curve) && std::ranges::equal(curve->inputs(), first.inputs()) &&
               std::ranges::all_of(styles, [&](Curve::Style style) { return style.toNext == mode; }) &&
               (mode != Interpolation::Bezier || (curve->size() > 1 && hasHandlesAtThirds(*curve)));
    };
    if (mode > Interpolation::Bezier || first.inputs().front() < 0 || !std::ranges::all_of(curves, fits))
        return std::nullopt;
    Sampler sampler{
        mode, {first.inputs().begin(), first.inputs().end()}, std::vector(first.size(), Numbers(curves.size()))};
    if (mode == Interpolation::Bezier)
        sampler.slopesIn = sampler.slopesOut = sampler.values;
    for (std::size_t part = 0; part < curves.size(); ++part) {
        for (std::size_t key = 0; key < first.size(); ++key)
            sampler.values[key][part] = curves[part]->values()[key];
        for (std::size_t key = 0; key < sampler.slopesIn.size(); ++key) {
            sampler.slopesIn[key][part] = handleSlope(*curves[part], key, Side::Left);
            sampler.slopesOut[key][part] = handleSlope(*curves[part], key, Side::Right);
        }
    }
    return sampler;
}

Sampler sampleSwitch(const Signal& signal) {
    const auto isOn = [&](double frame) { return signal.at(frame).front() >= 0.5; };
    Sampler sampler{Interpolation::Constant};
    const auto add = [&](double frame) {
        sampler.frames.push_back(frame);
        sampler.values.push_back({isOn(frame) ? 1.0 : 0.0});
    };
    add(signal.seeds.front());
    for (std::size_t seed = 1; seed < signal.seeds.size(); ++seed) {
        Range around{signal.seeds[seed - 1], signal.seeds[seed]};
        const bool wasOn = isOn(around.first);
        if (wasOn == isOn(around.last))
            continue;
        while (!std::ranges::binary_search(signal.jumps, around.last) &&
               around.length() > sliverAt(around.last) / 8) {
            const double middle = (around.first + around.last) / 2;
            (isOn(middle) == wasOn ? around.first : around.last) = middle;
        }
        add(around.last);
    }
    if (sampler.frames.back() < signal.seeds.back())
        add(signal.seeds.back());
    return sampler;
}

Sampler sampleSeeds(const Signal& signal, Interpolation mode) {
    Sampler sampler{mode, signal.seeds};
    for (const double seed : signal.seeds)
        sampler.values.push_back(valueNear(signal, seed, sampler.values));
    return sampler;
}

Result<Sampler> fitSampler(const Signal& signal, Interpolation mode, bool mustBeExact, const Progress& progress) {
    return Fitter(signal, mode).run(mustBeExact, progress);
}

} // namespace keyloom::gltf
