#include "core/diff/measuring/samples.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <random>
#include <set>

namespace keyloom::diff {
namespace {

/// In frames: how exactly a step's time counts.
constexpr double stepWidth = 0.01;
constexpr double beyondFraction = 0.1;
constexpr double mostEvenSeeds = 2'000;
constexpr std::size_t mostRepeatedKeys = 200'000;
constexpr std::size_t mostStates = 2'048;

void sortAndMerge(std::vector<double>& numbers, double closest = 0) {
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end(), [&](double a, double b) { return b - a <= closest; }),
                  numbers.end());
}

class Planner {
public:
    Planner(const ComparedInput& input, int index, const std::array<BodySet, 2>& sets) : m_input(input) {
        if (!input.isControl) {
            m_range = input.range;
            m_frame = 1;
        }
        for (const BodySet& set : sets) {
            for (const int clip : set.model.clipsOfInput[index])
                addClip(set, clip);
        }
        if (m_bound)
            m_range = m_bound;
        if (!m_range)
            m_range = input.range;
    }

    Samples run(std::span<const double> extra, std::size_t most) {
        Samples samples{.range = *m_range};
        if (m_input.playsWholeFrames) {
            const double step = std::max(1.0, std::ceil(m_range->length() / double(most)));
            for (std::size_t index = 0; index <= std::size_t(m_range->length() / step); ++index)
                samples.list.push_back({std::ceil(m_range->first) + double(index) * step, true});
            samples.isThinned = step > 1;
            return samples;
        }
        std::vector<double> values = seeds(most, samples.isThinned);
        const Range whole = *m_range;
        const double margin = whole.length() > 0 ? beyondFraction * whole.length() : 1;
        values.insert(values.end(), {whole.first - margin, whole.last + margin});
        for (const double value : extra) {
            if (!m_bound || (value >= whole.first && value <= whole.last))
                values.push_back(value);
        }
        const double width = stepWidth * m_frame;
        sortAndMerge(m_jumps);
        for (const double jump : m_jumps) {
            // With no time in it, a control's step is exact, and the key itself counts too.
            const double side = width > 0 ? 1.001 * width : 1e-5 * std::max(whole.length(), std::abs(jump));
            for (const double value : {jump - side, jump + side}) {
                if (value > whole.first && value < whole.last)
                    values.push_back(value);
            }
        }
        sortAndMerge(values);
        for (const double value : values) {
            const auto next = std::ranges::lower_bound(m_jumps, value - width);
            const bool isEnd = !m_input.isControl && (value == whole.first || value == whole.last);
            if (width > 0 && !isEnd && next != m_jumps.end() && *next <= value + width)
                continue;
            const bool followsJump =
                !samples.list.empty() && next != m_jumps.begin() && *(next - 1) >= samples.list.back().at - width;
            const bool isBeyond = value < whole.first || value > whole.last;
            samples.list.push_back({value, followsJump || (isEnd && next != m_jumps.end()), isBeyond});
        }
        return samples;
    }

private:
    /// From a curve's input to the compared one.
    struct Map {
        double scale = 1;
        double offset = 0;
    };

    void addClip(const BodySet& set, int index) {
        const Clip& clip = set.model.scene().clips[index];
        Map map{m_input.isControl || set.model.isA ? 1 : 1 / m_input.framesOfB};
        const std::optional<FrameMap>& bound = clip.frameMap;
        if (bound && bound->frames.length() > 0) {
            map.scale = (bound->to - bound->from) / bound->frames.length();
            map.offset = bound->from - bound->frames.first * map.scale;
        }
        bool drives = false;
        for (const int body : set.bodies) {
            for (const Track* track : set.model.rig.driversOf(set.model.bodies[body].node, index)) {
                drives = true;
                if (m_input.isControl && !bound)
                    widen(*track->curve);
                if (!track->curve->isConstant())
                    m_curves.emplace_back(track->curve.get(), map);
            }
        }
        if (drives && bound) {
            const Range range{std::min(bound->from, bound->to), std::max(bound->from, bound->to)};
            m_bound = range.united(m_bound.value_or(range));
            m_frame = std::max(m_frame, std::abs(map.scale));
            if (bound->ends == Ends::Loop)
                m_jumps.push_back(bound->to);
        }
    }

    void widen(const Curve& curve) {
        Range range = keyRangeOf(curve);
        if (const double period = std::abs(curve.rules().loopPeriod); period > 0)
            range = range.united({-0.3 * period, 2.3 * period});
        m_range = range.united(m_range.value_or(range));
    }

    /// Its keys, in every lap that falls in the range.
    void addKeys(const Curve& curve, Map map, std::vector<double>& values) {
        const CurveRules& rules = curve.rules();
        const Range keys = keyRangeOf(curve);
        const bool cycles = rules.before.mode != CycleMode::None || rules.after.mode != CycleMode::None;
        const double lap = std::abs(map.scale * (rules.loopPeriod != 0 ? rules.loopPeriod
                                                 : cycles              ? keys.length()
                                                                       : rules.wrapLength));
        const double start = rules.loopPeriod != 0 ? 0 : keys.first * map.scale + map.offset;
        const double first = lap > 0 ? std::floor((m_range->first - start) / lap) - 1 : 0;
        const double laps =
            lap > 0 ? std::min(m_range->length() / lap + 3, double(mostRepeatedKeys) / double(curve.size())) : 1;
        for (int turn = 0; turn < std::max(1, int(laps)); ++turn) {
            const double offset = map.offset + (laps < 3 ? 0 : (first + turn) * lap);
            if (lap > 0 &&
                (rules.loopPeriod != 0 ? first + turn != 0 : curve.values().front() != curve.values().back()))
                m_jumps.push_back(start + (first + turn) * lap);
            for (std::size_t key = 0; key < curve.size(); ++key) {
                const double at = curve.inputs()[key] * map.scale + offset;
                if (at < m_range->first - stepWidth * m_frame || at > m_range->last + stepWidth * m_frame)
                    continue;
                values.push_back(std::clamp(at, m_range->first, m_range->last));
                if (key > 0 && curve.values()[key] != curve.values()[key - 1] &&
                    (curve.interpolation(key - 1) == Interpolation::Constant ||
                     std::abs(map.scale) * (curve.inputs()[key] - curve.inputs()[key - 1]) <= m_frame * stepWidth))
                    m_jumps.push_back(at);
                if (curve.interpolation(key) == Interpolation::ConstantNext)
                    m_jumps.push_back(at);
            }
        }
    }

    std::vector<double> seeds(std::size_t most, bool& isThinned) {
        const Range range = *m_range;
        std::vector<double> values{range.first, range.last};
        const double closest = m_frame * 1e-4;
        std::size_t tidyAt = 1 << 16;
        for (const auto& [curve, map] : m_curves) {
            addKeys(*curve, map, values);
            // Baked curves share their keys' times, which need not all be held at once.
            if (values.size() > tidyAt) {
                sortAndMerge(values, closest);
                tidyAt = 2 * values.size() + (1 << 16);
            }
        }
        const double frames = m_frame > 0 ? std::round(range.length() / m_frame) : 0;
        const int steps = m_curves.empty() ? 1 : int(std::clamp(frames, 8.0, mostEvenSeeds));
        for (int step = 1; step < steps; ++step)
            values.push_back(range.first + range.length() * step / steps);
        sortAndMerge(values, closest);
        values.back() = range.last;

        isThinned = 2 * values.size() > most;
        if (isThinned) {
            for (std::size_t index = 0; index < most / 2; ++index)
                values[index] = values[index * (values.size() - 1) / (most / 2 - 1)];
            values.resize(most / 2);
        }
        // Uneven fractions, so as not to fall on the keys that a writer puts at halves and quarters.
        const std::vector<double> fractions =
            4 * values.size() > most ? std::vector{0.47} : std::vector{0.21, 0.47, 0.79};
        for (std::size_t index = 1, count = values.size(); index < count; ++index) {
            for (const double fraction : fractions)
                values.push_back(std::lerp(values[index - 1], values[index], fraction));
        }
        return values;
    }

    const ComparedInput& m_input;
    std::vector<std::pair<const Curve*, Map>> m_curves;
    std::optional<Range> m_range;
    std::optional<Range> m_bound;
    double m_frame = 0; ///< How long a frame is in the input; 0 for a control with no time behind it.
    std::vector<double> m_jumps;
};

} // namespace

Samples samplesFor(const ComparedInput& input, int index, const std::array<BodySet, 2>& sets,
                   std::span<const double> extra, std::size_t most) {
    return Planner(input, index, sets).run(extra, most);
}

std::vector<const VisibilityRule*> rulesOver(const BodySet& set) {
    std::vector<const VisibilityRule*> rules;
    const std::vector<Body>& bodies = set.model.bodies;
    for (const int body : set.bodies) {
        for (int ruler = bodies[body].ruler; ruler >= 0; ruler = bodies[bodies[ruler].parent].ruler) {
            for (const VisibilityRule& rule : set.model.scene().nodes.at(bodies[ruler].node).visibility)
                rules.push_back(&rule);
        }
    }
    return rules;
}

std::vector<double> valuesAround(std::span<const VisibilityRule* const> rules, const QString& control) {
    std::vector<double> ends;
    std::vector<double> periods;
    for (const VisibilityRule* rule : rules) {
        if (rule->control != control)
            continue;
        ends.insert(ends.end(), {rule->from, rule->to});
        if (rule->loopPeriod != 0)
            periods.push_back(std::abs(rule->loopPeriod));
    }
    if (ends.empty())
        return ends;
    sortAndMerge(ends);
    sortAndMerge(periods);
    // Middles first, as the clearest examples. A rule that means "and above" has its middle far from all real
    // values.
    std::vector<double> values;
    for (std::size_t end = 1; end < ends.size(); ++end) {
        const double nearZero = std::clamp(0.0, ends[end - 1], ends[end]);
        values.push_back(std::clamp((ends[end - 1] + ends[end]) / 2, nearZero - 0.5, nearZero + 0.5));
    }
    values.insert(values.end(), ends.begin(), ends.end());
    for (const double end : ends) {
        const double margin = std::max(1e-3, std::abs(end) * 1e-5);
        values.insert(values.end(), {end + margin, end - margin});
    }
    const std::size_t inFirstLap = values.size();
    for (const double period : periods) {
        values.insert(values.end(), {-0.3 * period, 0.999 * period});
        for (std::size_t index = 0; index < inFirstLap; ++index) {
            if (!std::ranges::binary_search(ends, values[index]))
                values.push_back(values[index] + period);
        }
    }
    return values;
}

RuleStates ruleStates(std::span<const VisibilityRule* const> rules, const ControlValues& opening) {
    std::vector<std::pair<QString, std::vector<double>>> choices;
    QSet<QString> seen{QString()};
    double product = 1;
    for (const VisibilityRule* leader : rules) {
        const QString& control = leader->control;
        if (seen.contains(control))
            continue;
        seen.insert(control);
        std::vector<double> values = valuesAround(rules, control);
        values.insert(values.begin(), opening.value(control));
        std::set<std::vector<bool>> ways;
        std::erase_if(values, [&](double value) {
            std::vector<bool> way;
            for (const VisibilityRule* rule : rules)
                way.push_back(rule->control == control && rule->applies(value));
            return !ways.insert(way).second;
        });
        product *= double(values.size());
        choices.emplace_back(control, values);
    }

    RuleStates states{{ControlValues()}, product > mostStates};
    for (const auto& [control, values] : choices) {
        const std::size_t count = states.isThinned ? 1 : states.list.size();
        for (std::size_t value = 1; value < values.size(); ++value) {
            for (std::size_t index = 0; index < count; ++index) {
                ControlValues state = states.list[index];
                state.insert(control, values[value]);
                states.list.push_back(state);
            }
        }
    }
    for (std::mt19937 random(1); states.isThinned && states.list.size() < mostStates;) {
        ControlValues& state = states.list.emplace_back();
        for (const auto& [control, values] : choices)
            state.insert(control, values[random() % values.size()]);
    }
    std::ranges::stable_sort(states.list, {}, &ControlValues::size);
    return states;
}

} // namespace keyloom::diff
