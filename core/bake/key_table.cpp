#include "core/bake/key_table.h"

#include "core/curve/evaluate.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

using Keys = std::vector<TableKey>;

Vec3 vectorOf(const Values& values) {
    return {values[0], values[1], values[2]};
}

Values valuesOf(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

double distanceBetween(const Values& a, const Values& b) {
    return glm::distance(vectorOf(a), vectorOf(b));
}

/// The nearest input on one side that single precision, written as a plain decimal, can tell from this one.
double beside(double input, double direction, double span) {
    return input + std::copysign(std::max(std::abs(input), span) * 3e-7, direction);
}

/// The key range that all the curves repeat for ever, if they do.
std::optional<Range> commonCycle(std::span<const Curve* const> curves) {
    std::optional<Range> common;
    for (const Curve* curve : curves) {
        if (curve->isConstant())
            continue;
        const Cycle cycle = curve->rules().after;
        Range range = keyRangeOf(*curve);
        if (cycle.mode == CycleMode::Mirror)
            range.last += range.length();
        const bool repeats = cycle == curve->rules().before && cycle.count == 0 &&
                             (cycle.mode == CycleMode::Repeat || cycle.mode == CycleMode::Mirror);
        if (!repeats || range.length() == 0 || range != common.value_or(range))
            return std::nullopt;
        common = range;
    }
    return common;
}

/// In order of the control's value, with each step as two keys side by side.
Keys toControlValues(const std::vector<PlainKey>& fitted, const TableDomain& domain) {
    const double span = std::abs(domain.to - domain.from);
    const auto valueAt = [&](double input) {
        return std::lerp(domain.from, domain.to, (input - domain.inputs.first) / domain.inputs.length());
    };
    Keys keys;
    for (std::size_t index = 0; index < fitted.size(); ++index) {
        const TableKey key{valueAt(fitted[index].input), vectorOf(fitted[index].values)};
        if (index > 0 && fitted[index - 1].isStep) {
            // The sample before a step is moved right up to it. The first key has to stay, so it gets a twin.
            const TableKey before{beside(key.input, domain.from - domain.to, span), keys.back().value};
            const bool hasRoom = std::abs(key.input - keys.back().input) > 2 * std::abs(key.input - before.input);
            if (hasRoom && keys.size() == 1)
                keys.push_back(before);
            else if (hasRoom)
                keys.back() = before;
        }
        keys.push_back(key);
    }
    if (domain.to < domain.from)
        std::ranges::reverse(keys);
    return keys;
}

/// Adds a key outside an end, unless the end segment already leads there.
void leadTo(Keys& keys, Side end, const TableKey& outer) {
    const TableKey& last = end == Side::Left ? keys.front() : keys.back();
    const TableKey& inner = end == Side::Left ? keys[1] : keys[keys.size() - 2];
    const Vec3 reached =
        glm::mix(inner.value, last.value, (outer.input - inner.input) / (last.input - inner.input));
    if (glm::distance(reached, outer.value) > 1e-12)
        keys.insert(end == Side::Left ? keys.begin() : keys.end(), outer);
}

void dropKeysOnALine(Keys& keys) {
    Keys kept{keys.front()};
    for (std::size_t index = 1; index + 1 < keys.size(); ++index) {
        const double fraction =
            (keys[index].input - kept.back().input) / (keys[index + 1].input - kept.back().input);
        if (!(glm::distance(glm::mix(kept.back().value, keys[index + 1].value, fraction), keys[index].value) <
              1e-9))
            kept.push_back(keys[index]);
    }
    kept.push_back(keys.back());
    keys = kept;
}

/// A loop keeps its input's sign, so the table must cover a period on each side of zero, in the right phase.
Keys tiled(const Keys& lap, const TableDomain& domain, bool isAngle, double tolerance) {
    const double period = std::abs(domain.to - domain.from);
    const double lowest = domain.isNeverNegative ? 0 : -period;
    const double firstLap = std::floor((lowest - lap.front().input) / period + 1e-9);
    // Whole turns carry on through the seam, so that a propeller needs no step.
    const Vec3 turns(isAngle ? unwrapped(0, lap.back().value.x - lap.front().value.x) : 0, 0, 0);
    Keys keys;
    for (int count = 0; count < 3 && lap.front().input + (firstLap + count) * period < period * (1 - 1e-9);
         ++count) {
        const std::size_t seam = keys.size();
        for (const TableKey& key : lap)
            keys.push_back({key.input + (firstLap + count) * period, key.value + turns * double(count)});
        if (seam > 0 && glm::distance(keys[seam - 1].value, keys[seam].value) <= tolerance * 0.04)
            keys.erase(keys.begin() + std::ptrdiff_t(seam) - 1);
        else if (seam > 0)
            keys[seam - 1].input = beside(keys[seam].input, -1, period);
    }
    return keys;
}

} // namespace

TableDomain domainOf(const Clip& clip, std::span<const Curve* const> curves, const QString& clock) {
    TableDomain domain{.isNeverNegative = clip.control == clock};
    const std::optional<Range> cycle = commonCycle(curves);
    if (const std::optional<FrameMap>& map = clip.frameMap) {
        const bool followsCycle =
            cycle && (map->ends == Ends::Extend || domain.isNeverNegative) && map->frames.length() > 0;
        const auto valueAt = [&](double frame) {
            return std::lerp(map->from, map->to, (frame - map->frames.first) / map->frames.length());
        };
        domain.inputs = followsCycle ? *cycle : map->frames;
        domain.from = followsCycle ? valueAt(cycle->first) : map->from;
        domain.to = followsCycle ? valueAt(cycle->last) : map->to;
        domain.ends = followsCycle ? Ends::Loop : map->ends;
    } else {
        domain.inputs = keyRangeOf(*curves.front());
        for (const Curve* curve : curves) {
            domain.inputs = domain.inputs.united(keyRangeOf(*curve));
            domain.loopPeriod = curve->rules().loopPeriod != 0 ? curve->rules().loopPeriod : domain.loopPeriod;
            domain.cutsCycles =
                domain.cutsCycles ||
                (!cycle && !curve->isConstant() &&
                 (curve->rules().after.mode != CycleMode::None || curve->rules().before.mode != CycleMode::None));
        }
        if (cycle && domain.loopPeriod == 0) {
            domain.inputs = *cycle;
            domain.ends = Ends::Loop;
        } else if (domain.inputs.length() == 0) {
            domain.inputs.last += 1;
        }
        domain.from = domain.inputs.first;
        domain.to = domain.inputs.last;
    }
    domain.seeds = seedInputs(domain.inputs, curves, clip.frameMap ? 1 : domain.inputs.length() / 16);
    return domain;
}

void fitTable(Command& command, const TableFunction& function, const TableDomain& domain, double tolerance) {
    const SampledMotion motion{[&](double input, const Values* previous) {
                                   const Vec3 before = previous ? vectorOf(*previous) : Vec3(0);
                                   return valuesOf(function(input, previous ? &before : nullptr));
                               },
                               distanceBetween};
    const double length = domain.inputs.length();
    // On frames, the evaluator itself cannot place a step more finely than its snap.
    const bool isOnFrames = domain.from != domain.inputs.first || domain.to != domain.inputs.last || length > 8;
    const double smallestGap = isOnFrames ? 1.0 / 1024 : length * 1e-5;
    Keys keys = toControlValues(fitLinearKeys(motion, domain.seeds, {tolerance, smallestGap}), domain);

    command.loopPeriod = domain.ends == Ends::Loop ? std::abs(domain.to - domain.from) : domain.loopPeriod;
    if (domain.ends == Ends::Loop) {
        keys = tiled(keys, domain, command.kind == Command::Kind::Rotate, tolerance);
        dropKeysOnALine(keys);
    } else if (domain.ends != Ends::Extend) {
        const double margin = std::abs(domain.to - domain.from) / 4;
        const auto outside = [&](const TableKey& end, double offset) {
            return TableKey{end.input + offset, domain.ends || domain.cutsCycles
                                                    ? end.value
                                                    : function(end.input + offset, &end.value)};
        };
        leadTo(keys, Side::Left, outside(keys.front(), -margin));
        leadTo(keys, Side::Right, outside(keys.back(), margin));
    }
    command.keys = std::move(keys);
}

void thinTable(Command& command, double tolerance) {
    if (command.keys.size() < 5)
        return;
    std::vector<PlainKey> inner;
    for (std::size_t index = 1; index + 1 < command.keys.size(); ++index) {
        const TableKey& key = command.keys[index];
        inner.push_back({key.input, valuesOf(key.value), key.input == command.keys[index + 1].input});
    }
    Keys keys{command.keys.front()};
    for (const PlainKey& key : thinKeys(inner, distanceBetween, {.tolerance = tolerance}))
        keys.push_back({key.input, vectorOf(key.values)});
    keys.push_back(command.keys.back());
    command.keys = std::move(keys);
}

bool shareInputs(std::span<const Curve* const> curves) {
    return std::ranges::all_of(
        curves, [&](const Curve* curve) { return std::ranges::equal(curve->inputs(), curves.front()->inputs()); });
}

bool formTable(const Clip& clip, std::span<const Curve* const> curves) {
    const CurveRules table{.input = InputKind::Control,
                           .extrapolation = Extrapolation::Extend,
                           .loopPeriod = curves.front()->rules().loopPeriod};
    return !clip.frameMap && std::ranges::all_of(curves, [&](const Curve* curve) {
        const auto isLinear = [](Curve::Style style) { return style.toNext == Interpolation::Linear; };
        const bool hasStep = std::ranges::adjacent_find(curve->inputs()) != curve->inputs().end();
        return curve->rules() == table && (!hasStep || shareInputs(curves)) &&
               std::ranges::all_of(curve->styles(), isLinear);
    });
}

} // namespace keyloom
