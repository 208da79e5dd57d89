#include "core/formats/fbx/write/key_writer.h"

#include "core/bake/cubic_trace.h"
#include "core/curve/evaluate.h"
#include "core/curve/passages.h"

#include <bit>

namespace keyloom::fbx {

namespace {

constexpr std::uint32_t plainWeight = 3333;
constexpr double heaviestWeight = 9899;

/// A handle as FBX holds it.
struct Tangent {
    double slope = 0; ///< In a frame.
    std::uint32_t weight = plainWeight;
    bool isExact = true;

    /// `reach` leads forwards in time, along the handle.
    static Tangent of(Point reach, double span) {
        const double steps = reach.input / span * weightSteps;
        const double stored = std::clamp(std::rint(steps), 1.0, heaviestWeight);
        // A weight that is only rounded keeps its slope. One that is out of range keeps its height.
        const double run = std::abs(stored - steps) <= 0.5 ? reach.input : stored / weightSteps * span;
        return {reach.value / run, std::uint32_t(stored), std::abs(stored - steps) < 1e-3};
    }
    Point reach(double span) const { return Point{1, slope} * (weight / weightSteps * span); }
};

/// Those at the two ends of the Bezier segment that leaves this key.
std::array<Tangent, 2> tangentsOf(const Curve& curve, std::size_t key) {
    const std::array<Point, 4> points = bezierSegment(curve, key).points();
    const double span = points[3].input - points[0].input;
    return {Tangent::of(points[1] - points[0], span), Tangent::of(points[3] - points[2], span)};
}

bool needsMoreKeys(const Curve& curve, std::size_t key, double slack) {
    if (curve.interpolation(key) != Interpolation::Bezier)
        return false;
    const auto [out, in] = tangentsOf(curve, key);
    if (out.isExact && in.isExact)
        return false;
    const Point start = curve.point(key);
    const Point end = curve.point(key + 1);
    const double span = end.input - start.input;
    const BezierSegment wanted = bezierSegment(curve, key);
    const BezierSegment held(start, start + out.reach(span), end - in.reach(span), end);
    constexpr int samples = 32;
    for (int sample = 1; sample < samples; ++sample) {
        const Point point = held.pointAt(double(sample) / samples);
        if (std::abs(wanted.valueAt(point.input) - point.value) > slack)
            return true;
    }
    return false;
}

Curve traced(const std::function<double(double)>& value, std::span<const double> seeds, double slack) {
    const SampledMotion motion{[&](double frame, const Values* /*previous*/) { return Values{value(frame)}; },
                               [](const Values& a, const Values& b) { return std::abs(a[0] - b[0]); }};
    // All the channels of a node may be traced, and their errors add up.
    return traceCurves(motion, seeds, {slack / 8}, std::array{slack / 32}).front();
}

Curve withHeldWeights(const Curve& curve, const std::vector<std::size_t>& unheld, double slack) {
    std::vector<Key> keys;
    std::optional<Handle> arriving;
    for (std::size_t index = 0; index < curve.size(); ++index) {
        keys.push_back(curve.key(index));
        keys.back().left = std::exchange(arriving, std::nullopt).value_or(keys.back().left);
        if (!std::ranges::binary_search(unheld, index))
            continue;

        const std::vector<Key> pieces =
            traced([&](double frame) { return valueAt(curve, frame); }, curve.inputs().subspan(index, 2), slack)
                .keys();
        keys.back().toNext = pieces.front().toNext;
        keys.back().right = pieces.front().right;
        if (pieces.size() > 1) {
            keys.insert(keys.end(), pieces.begin() + 1, pieces.end() - 1);
            arriving = pieces.back().left;
        }
    }
    return Curve(keys, curve.rules());
}

/// FBX carries on at the slope with which the curve reaches its end.
double innerSlope(const Curve& curve, Side end) {
    const std::size_t key = end == Side::Left ? 0 : curve.size() - 2;
    if (curve.size() < 2 || isStep(curve.interpolation(key)))
        return 0;
    if (curve.interpolation(key) == Interpolation::Bezier)
        return tangentsOf(curve, key)[std::size_t(end)].slope;
    const Point step = curve.point(key + 1) - curve.point(key);
    return step.value / step.input;
}

Cycle cycleAt(const Curve& curve, Side end) {
    return curve.size() < 2 ? Cycle() : (end == Side::Left ? curve.rules().before : curve.rules().after);
}

bool needsEndKey(const Curve& curve, Side end, double slope) {
    return cycleAt(curve, end).mode == CycleMode::None && slope != 0 &&
           std::abs(innerSlope(curve, end) - slope) > 1e-6 * std::abs(slope);
}

/// FBX holds its value after a count of cycles, and a key that is added at one end would lengthen those of the
/// other.
bool hasForeignRules(const Curve& curve) {
    const auto isForeign = [&](Side end) {
        const Cycle cycle = cycleAt(curve, end);
        const bool goesOn = endSlope(curve, end) != 0 || (cycle.mode == CycleMode::Offset && !cycle.staysOffset);
        return cycle.mode != CycleMode::None &&
               ((cycle.count > 0 && goesOn) || needsEndKey(curve, opposite(end), endSlope(curve, opposite(end))));
    };
    return curve.rules().loopPeriod != 0 || isForeign(Side::Left) || isForeign(Side::Right);
}

Curve withEndKey(const Curve& curve, Side end, double slope) {
    std::vector<Key> keys = curve.keys();
    if (end == Side::Left) {
        keys.insert(keys.begin(), Key{keys.front().at - Point{1, slope}});
    } else {
        keys.back().toNext = Interpolation::Linear;
        keys.push_back(Key{keys.back().at + Point{1, slope}});
    }
    return Curve(keys, curve.rules());
}

/// Keys that follow one another share their flags and data where these are equal.
struct Attributes {
    std::vector<std::int32_t> flags;
    std::vector<std::int32_t> data; ///< The bits of floats, and the weights.
    std::vector<std::int32_t> counts;

    void add(std::uint32_t keyFlags, const std::array<Tangent, 2>& tangents, double perSecond) {
        const auto bits = [&](const Tangent& tangent) {
            return std::bit_cast<std::int32_t>(float(tangent.slope * perSecond) + 0.0F);
        };
        const std::array own{bits(tangents[0]), bits(tangents[1]),
                             std::int32_t(tangents[0].weight | tangents[1].weight << 16), 0};
        keyFlags |= (tangents[0].weight != plainWeight ? flag::weightedRight : 0) |
                    (tangents[1].weight != plainWeight ? flag::weightedNextLeft : 0);
        if (flags.empty() || flags.back() != std::int32_t(keyFlags) ||
            !std::equal(own.begin(), own.end(), data.end() - 4)) {
            flags.push_back(std::int32_t(keyFlags));
            data.insert(data.end(), own.begin(), own.end());
            counts.push_back(0);
        }
        ++counts.back();
    }
};

Attributes attributesOf(const Curve& curve, double perSecond) {
    Attributes attributes;
    std::optional<double> arriving;
    for (std::size_t key = 0; key < curve.size(); ++key) {
        const bool isLast = key + 1 == curve.size();
        const Interpolation mode = curve.interpolation(isLast && key > 0 ? key - 1 : key);
        if (mode != Interpolation::Bezier) {
            arriving.reset();
            attributes.add(mode == Interpolation::Linear
                               ? flag::linear | flag::user
                               : flag::constant | (mode == Interpolation::Constant ? 0 : flag::holdsNext),
                           {}, 0);
            continue;
        }
        const std::array tangents =
            isLast ? std::array{Tangent{arriving.value_or(0)}, Tangent()} : tangentsOf(curve, key);
        const bool isBroken = arriving && std::abs(*arriving - tangents[0].slope) > 1e-6 * std::abs(*arriving);
        attributes.add(flag::cubic | flag::user | (isBroken ? flag::broken : 0), tangents, perSecond);
        arriving = tangents[1].slope;
    }
    return attributes;
}

void addKeys(Entry& entry, const Curve& curve, double fps, const PropertyBinding& binding) {
    std::vector<std::int64_t> times(curve.size());
    std::vector<float> values(curve.size());
    for (std::size_t key = 0; key < curve.size(); ++key) {
        times[key] = ticksOf(curve.inputs()[key], fps);
        times[key] = key > 0 ? std::max(times[key], times[key - 1] + 1) : times[key];
        values[key] = float((curve.values()[key] - binding.offset) / binding.factor);
    }
    const Attributes attributes = attributesOf(curve, fps / binding.factor);
    entry.add("Default", double(values.front()));
    entry.add("KeyVer", 4009);
    entry.add("KeyTime", arrayOf(times));
    entry.add("KeyValueFloat", arrayOf(values));
    entry.add("KeyAttrFlags", arrayOf(attributes.flags));
    entry.add("KeyAttrDataFloat", NumberArray{'f', packed(attributes.data), true});
    entry.add("KeyAttrRefCount", arrayOf(attributes.counts));
}

} // namespace

std::int64_t ticksOf(double frame, double fps) {
    return std::llrint(frame * (usualTicksPerSecond / fps));
}

bool hasExactWeights(const Curve& curve) {
    for (std::size_t key = 0; key + 1 < curve.size(); ++key) {
        if (curve.interpolation(key) == Interpolation::Bezier && curve.inputs()[key] < curve.inputs()[key + 1] &&
            !std::ranges::all_of(tangentsOf(curve, key), &Tangent::isExact))
            return false;
    }
    return true;
}

WrittenCurve writeCurve(const Curve& source, const Clip& clip, const PropertyBinding& binding, double slack,
                        double roundingSlack) {
    const bool isCutShort = hasForeignRules(source) && !source.isConstant();
    Curve changed;
    const Curve* curve = &source;
    const auto replace = [&](Curve next) { curve = &(changed = std::move(next)); };
    if (isCutShort)
        replace(traced([&](double frame) { return valueAt(source, frame); },
                       seedInputs(clip.fullRange(), std::array{&source}, 1), slack));
    else if (repeatsAnInput(source))
        replace(withDistinctInputs(source));
    const std::array slopes{endSlope(*curve, Side::Left), endSlope(*curve, Side::Right)};

    std::vector<std::size_t> unheld;
    for (std::size_t key = 0; key + 1 < curve->size(); ++key) {
        if (needsMoreKeys(*curve, key, roundingSlack))
            unheld.push_back(key);
    }
    if (!unheld.empty())
        replace(withHeldWeights(*curve, unheld, slack));
    const std::array cycles{cycleAt(*curve, Side::Left), cycleAt(*curve, Side::Right)};
    for (const Side end : {Side::Left, Side::Right}) {
        if (needsEndKey(*curve, end, slopes[std::size_t(end)]))
            replace(withEndKey(*curve, end, slopes[std::size_t(end)]));
    }

    Entry entry{};
    addKeys(entry, *curve, clip.fps, binding);
    for (std::size_t end = 0; end < 2; ++end) {
        const bool repeats = cycles[end].mode != CycleMode::None;
        if (!repeats && slopes[end] == 0)
            continue;
        Entry& extrapolation = entry.add(end == 0 ? "Pre-Extrapolation" : "Post-Extrapolation");
        extrapolation.add("Type", repeats ? cycleLetters[std::size_t(cycles[end].mode)] : keepSlopeLetter);
        extrapolation.add("Repetition", repeats && cycles[end].count > 0 ? cycles[end].count : -1);
    }
    return {std::move(entry.children), isCutShort};
}

} // namespace keyloom::fbx
