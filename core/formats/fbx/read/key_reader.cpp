#include "core/formats/fbx/read/key_reader.h"

#include "core/base/tr.h"
#include "core/formats/fbx/fbx_words.h"

#include <bit>

namespace keyloom::fbx {

namespace {

/// What a key says of the span after it.
struct KeyAttribute {
    std::uint32_t flags = flag::linear;
    /// The right slope and the next key's left one; or their biases; or tension, continuity and bias.
    std::array<float, 3> data{};
    double rightWeight = 1.0 / 3;
    double nextLeftWeight = 1.0 / 3;

    bool has(std::uint32_t bits) const { return (flags & bits) == bits; }
    bool isCubic() const { return has(flag::cubic) && !has(flag::constant) && !has(flag::linear); }
    bool isUser() const { return has(flag::user) && !has(flag::tcb); }
    Interpolation interpolation() const {
        if (has(flag::constant))
            return has(flag::holdsNext) ? Interpolation::ConstantNext : Interpolation::Constant;
        return isCubic() ? Interpolation::Bezier : Interpolation::Linear;
    }
};

struct FileKeys {
    std::vector<std::int64_t> times;
    std::vector<double> values;
    std::vector<KeyAttribute> attributes;
    std::vector<std::uint32_t> attributeOfKey;
};

[[noreturn]] void rejectKeys(const Record& curve) {
    curve.place.reject(
        Tr::tr("the file is damaged: the times, values and tangents of a curve do not fit together"));
}

/// From version 7.2, text files spell these floats as their bit patterns.
std::vector<float> attributeData(const Record& record) {
    const Value& array = record.value();
    if (array.type != Value::Type::TextArray || array.bytes.find_first_of(".eE") != std::string_view::npos)
        return record.array<float>();
    std::vector<float> data;
    for (const std::int32_t bits : record.array<std::int32_t>())
        data.push_back(std::bit_cast<float>(bits));
    return data;
}

FileKeys modernKeys(const Record& curve, std::vector<std::int64_t> times) {
    FileKeys keys{std::move(times), curve["KeyValueFloat"].array<double>()};
    // Text has seven digits of what the authoring program held as a float.
    if (curve["KeyValueFloat"].value().type == Value::Type::TextArray)
        std::ranges::transform(keys.values, keys.values.begin(), [](double value) { return float(value); });
    const std::vector<std::int32_t> flags = curve["KeyAttrFlags"].array<std::int32_t>();
    const std::vector<std::int32_t> counts = curve["KeyAttrRefCount"].array<std::int32_t>();
    const std::vector<float> data = attributeData(curve["KeyAttrDataFloat"]);
    if (keys.values.size() != keys.times.size() || counts.size() != flags.size() || data.size() < 4 * flags.size())
        rejectKeys(curve);
    keys.attributeOfKey.reserve(keys.times.size());
    keys.attributes.reserve(flags.size());
    for (std::size_t index = 0; index < flags.size(); ++index) {
        KeyAttribute attribute{std::uint32_t(flags[index]),
                               {data[4 * index], data[4 * index + 1], data[4 * index + 2]}};
        const auto weights = std::bit_cast<std::uint32_t>(attribute.data[2]);
        if (attribute.has(flag::weightedRight) && !attribute.has(flag::tcb))
            attribute.rightWeight = (weights & 0xffff) / weightSteps;
        if (attribute.has(flag::weightedNextLeft) && !attribute.has(flag::tcb))
            attribute.nextLeftWeight = (weights >> 16) / weightSteps;
        keys.attributes.push_back(attribute);
        const std::size_t left = keys.times.size() - keys.attributeOfKey.size();
        keys.attributeOfKey.insert(keys.attributeOfKey.end(),
                                   std::min<std::size_t>(std::max(counts[index], 0), left), std::uint32_t(index));
    }
    // Some exporters count fewer keys than there are, and the rest take the last attribute.
    keys.attributes.resize(std::max<std::size_t>(keys.attributes.size(), 1));
    keys.attributeOfKey.resize(keys.times.size(), std::uint32_t(keys.attributes.size() - 1));
    return keys;
}

/// Version 6 has one flat list, in which letters say what follows.
class LegacyKeyReader {
public:
    explicit LegacyKeyReader(const Record& channel) : m_list(channel["Key"]) {}

    FileKeys run() {
        FileKeys keys;
        while (m_at < m_list.values.size()) {
            keys.times.push_back(takeNumber().whole());
            keys.values.push_back(takeNumber().number());
            keys.attributeOfKey.push_back(std::uint32_t(keys.attributes.size()));
            keys.attributes.push_back(takeAttribute());
        }
        return keys;
    }

private:
    const Value& takeNumber() {
        if (!m_list.value(m_at).isNumber())
            rejectKeys(m_list);
        return m_list.value(m_at++);
    }

    /// 0 where a number follows instead.
    char takeLetter() {
        return m_at >= m_list.values.size() || m_list.value(m_at).isNumber() ? '\0' : m_list.value(m_at++).letter();
    }

    void takeData(KeyAttribute& attribute, int count) {
        for (int index = 0; index < count; ++index)
            attribute.data[index] = float(takeNumber().number());
    }

    KeyAttribute takeAttribute() {
        switch (takeLetter()) {
        case 'L': return {flag::linear};
        case 'C': return {takeLetter() == 'n' ? flag::constant | flag::holdsNext : flag::constant};
        case 'U': break;
        default: rejectKeys(m_list);
        }
        KeyAttribute attribute{flag::cubic | flag::automatic | flag::clampProgressive};
        const char mode = takeLetter();
        if (mode == 't') {
            attribute.flags = flag::cubic | flag::tcb;
            takeData(attribute, 3);
        } else if (mode == 's' || mode == 'b') {
            attribute.flags = flag::cubic | flag::user | (mode == 'b' ? flag::broken : 0);
            takeData(attribute, 2);
        } else if (mode == 'p' || mode == 'q') {
            takeData(attribute, 2);
        }
        while (const char code = takeLetter()) {
            if (code == 'a' || code == 'r')
                attribute.rightWeight = takeNumber().number();
            if (code == 'a' || code == 'l')
                attribute.nextLeftWeight = takeNumber().number();
        }
        return attribute;
    }

    const Record& m_list;
    std::size_t m_at = 0;
};

/// The slopes that the SDK gives a cubic span, in the file's values a second.
class Tangents {
public:
    Tangents(const FileKeys& keys, double ticksPerSecond) : m_keys(keys), m_ticksPerSecond(ticksPerSecond) {}

    const KeyAttribute& attribute(std::size_t key) const { return m_keys.attributes[m_keys.attributeOfKey[key]]; }

    double leaving(std::size_t key) const {
        const KeyAttribute& own = attribute(key);
        if (own.has(flag::tcb))
            return tcb(key, own, Side::Right);
        return own.isUser() ? own.data[0] : automatic(key, own, own.data[0]);
    }

    double arriving(std::size_t key) const {
        const KeyAttribute& before = attribute(key - 1);
        const KeyAttribute& own = attribute(key);
        if (own.isCubic() && own.has(flag::tcb))
            return tcb(key, own, Side::Left);
        // A TCB key has no room for the next one's slope, which then is that of the span after.
        if (before.has(flag::tcb))
            return own.isCubic() ? leaving(key)
                                 : (own.has(flag::constant) ? 0 : chord(key, neighbours(key).second));
        const KeyAttribute& mode = own.isCubic() ? own : before;
        return mode.isUser() ? before.data[1] : automatic(key, mode, -before.data[1]);
    }

private:
    double seconds(std::size_t from, std::size_t to) const {
        return (double(m_keys.times[to]) - double(m_keys.times[from])) / m_ticksPerSecond;
    }

    double chord(std::size_t from, std::size_t to) const {
        const double span = seconds(from, to);
        return span > 0 ? (m_keys.values[to] - m_keys.values[from]) / span : 0;
    }

    std::pair<std::size_t, std::size_t> neighbours(std::size_t key) const {
        return {key > 0 ? key - 1 : key, std::min(key + 1, m_keys.times.size() - 1)};
    }

    double tcb(std::size_t key, const KeyAttribute& mode, Side side) const {
        const auto [previous, next] = neighbours(key);
        const double continuity = side == Side::Right ? mode.data[1] : -mode.data[1];
        const double bias = mode.data[2];
        return (1.0 - mode.data[0]) / (previous == key || next == key ? 1 : 2) *
               ((1 + bias) * (1 + continuity) * chord(previous, key) +
                (1 - bias) * (1 - continuity) * chord(key, next));
    }

    double automatic(std::size_t key, const KeyAttribute& mode, double bias) const {
        const auto [previous, next] = neighbours(key);
        const std::vector<double>& values = m_keys.values;
        if (!mode.has(flag::automatic))
            return 0;
        if (mode.has(flag::clamp) &&
            ((previous != key && values[previous] == values[key]) || (next != key && values[next] == values[key])))
            return 0;
        const double before = chord(previous, key);
        const double after = chord(key, next);
        const double across = chord(previous, next);
        if (mode.has(flag::clampProgressive))
            return before * after <= 0
                       ? 0
                       : std::copysign(std::min({std::abs(across), 3 * std::abs(before), 3 * std::abs(after)}),
                                       across);

        const bool isEnd = previous == key || next == key;
        double slope = across;
        if (!isEnd && (bias != 0 || !mode.has(flag::timeIndependent)) && seconds(previous, next) > 0)
            slope = (across + std::lerp(before, after, seconds(previous, key) / seconds(previous, next))) / 2;
        const double share = std::abs(bias) / 100;
        const double pull = isEnd ? 0 : (bias > 0 ? after : before) - slope;
        const double excess = std::max(share - 5, 0.0);
        return slope + share * pull +
               40 * excess * excess * glm::sign(std::abs(pull) <= 1e-6 * std::abs(slope) ? bias : pull);
    }

    const FileKeys& m_keys;
    double m_ticksPerSecond;
};

void addHandles(Curve::Arrays& arrays) {
    arrays.handles.reserve(arrays.inputs.size());
    for (std::size_t key = arrays.handles.size(); key < arrays.inputs.size(); ++key)
        arrays.handles.push_back(
            {{arrays.inputs[key], arrays.values[key]}, {arrays.inputs[key], arrays.values[key]}});
}

/// A handle beside a span that is not cubic shapes nothing, and stands in line with the other.
void placeTangents(Curve::Arrays& arrays, const Tangents& tangents, const KeyUnits& units) {
    const std::size_t count = arrays.inputs.size();
    const double perFrame = units.factor / units.fps;
    for (std::size_t key = 0; key < count; ++key) {
        const bool arrives = key > 0 && arrays.styles[key - 1].toNext == Interpolation::Bezier;
        const bool leaves = key + 1 < count && arrays.styles[key].toNext == Interpolation::Bezier;
        if (!arrives && !leaves)
            continue;
        addHandles(arrays);
        const double in = arrives ? tangents.arriving(key) : tangents.leaving(key);
        const double out = leaves ? (arrives ? tangents.leaving(key) : in) : in;
        const Point at{arrays.inputs[key], arrays.values[key]};
        const double before = key > 0 ? at.input - arrays.inputs[key - 1] : arrays.inputs[1] - at.input;
        const double after = key + 1 < count ? arrays.inputs[key + 1] - at.input : before;
        const auto share = [](bool isUsed, double weight) {
            return isUsed ? std::clamp(weight, 0.0, 1.0) : 1.0 / 3;
        };
        arrays.handles[key] = {
            at - Point{1, in * perFrame} *
                     (before * share(arrives, tangents.attribute(arrives ? key - 1 : key).nextLeftWeight)),
            at + Point{1, out * perFrame} * (after * share(leaves, tangents.attribute(key).rightWeight))};
        const bool isSmooth =
            std::abs(in - out) <= 1e-6 * std::abs(in) && !tangents.attribute(key).has(flag::broken);
        arrays.styles[key].left = arrays.styles[key].right = isSmooth ? HandleType::Aligned : HandleType::Free;
    }
}

Cycle cycleOf(const Record& extrapolation) {
    const int mode = numberIn(cycleLetters, extrapolation["Type"].value().letter());
    const double count = extrapolation["Repetition"].value().number(-1);
    if (mode == 0 || mode == std::ssize(cycleLetters) || count == 0)
        return {};
    const bool ends = count > 0 && count < 2e9;
    return {CycleMode(mode), ends ? int(count) : 0, ends && CycleMode(mode) == CycleMode::Offset};
}

/// The model extends both ends or neither, along the outer handles. So the handle of an end that holds lies flat.
void extendEnds(Curve::Arrays& arrays, std::array<bool, 2> keepsSlope) {
    const std::size_t last = arrays.inputs.size() - 1;
    const auto point = [&](std::size_t key) { return Point{arrays.inputs[key], arrays.values[key]}; };
    addHandles(arrays);
    if (arrays.styles[0].toNext == Interpolation::Linear && !keepsSlope[0]) {
        const Point third = (point(1) - point(0)) * (1.0 / 3);
        arrays.handles[0] = {point(0) - third, point(0) + third};
        arrays.handles[1].left = point(1) - third;
        if (last == 1)
            arrays.handles[1].right = point(1) + third;
        arrays.styles[0] = {Interpolation::Bezier, HandleType::Free, HandleType::Free};
        arrays.styles[1].left = arrays.styles[1].right = HandleType::Free;
    }
    if (!keepsSlope[0]) {
        arrays.handles[0].left.value = arrays.values[0];
        arrays.styles[0].left = arrays.styles[0].right = HandleType::Free;
    }
    arrays.styles[last].toNext = keepsSlope[1] ? arrays.styles[last - 1].toNext : Interpolation::Constant;
}

} // namespace

double KeyUnits::frameOf(std::int64_t ticks) const {
    const double frame = double(ticks) / ticksPerSecond * fps;
    const double whole = std::rint(frame);
    return std::abs(frame - whole) <= 1e-6 + 2e-9 * std::abs(whole) ? whole + 0.0 : frame;
}

bool hasKeys(const Record& curve) {
    const Record& times = curve["KeyTime"];
    return times.value().count > 0 || times.value().isNumber() || !curve["Key"].values.empty();
}

std::vector<std::int64_t> CurveReader::timesOf(const Record& list) {
    if (list.value().count == 0 || list.value() != m_lastList) {
        m_lastTimes = list.array<std::int64_t>();
        m_lastList = list.value();
    }
    return m_lastTimes;
}

Curve CurveReader::read(const Record& record, const KeyUnits& units) {
    const FileKeys keys =
        record["KeyTime"] ? modernKeys(record, timesOf(record["KeyTime"])) : LegacyKeyReader(record).run();
    if (keys.times.empty())
        rejectKeys(record);
    if (!std::ranges::is_sorted(keys.times))
        record.place.reject(Tr::tr("the file is damaged: the keys of a curve are not in order of time"));
    const Tangents tangents(keys, units.ticksPerSecond);
    const std::size_t count = keys.times.size();
    Curve::Arrays arrays{std::vector<double>(count), std::vector<double>(count), std::vector<Curve::Style>(count)};
    for (std::size_t key = 0; key < count; ++key) {
        arrays.inputs[key] = units.frameOf(keys.times[key]);
        arrays.values[key] = keys.values[key] * units.factor + units.offset;
        arrays.styles[key].toNext = tangents.attribute(key).interpolation();
    }
    placeTangents(arrays, tangents, units);

    const std::array ends{&record["Pre-Extrapolation"], &record["Post-Extrapolation"]};
    const auto keepsSlope = [](const Record* end) { return (*end)["Type"].value().letter() == keepSlopeLetter; };
    CurveRules rules{.before = cycleOf(*ends[0]), .after = cycleOf(*ends[1])};
    if (count > 1 && std::ranges::any_of(ends, keepsSlope)) {
        rules.extrapolation = Extrapolation::Extend;
        extendEnds(arrays, {keepsSlope(ends[0]), keepsSlope(ends[1])});
    }
    Curve curve(std::move(arrays), rules);
    if (!curve.isWellFormed())
        record.place.reject(Tr::tr("the file is damaged: a key or a tangent of a curve is not a finite number"));
    return curve;
}

} // namespace keyloom::fbx
