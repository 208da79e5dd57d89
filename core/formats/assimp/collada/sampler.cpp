#include "core/formats/assimp/collada/sampler.h"

#include "core/curve/passages.h"
#include "core/formats/imported/sampled_clips.h"

#include <numeric>

namespace keyloom::collada {
namespace {

enum class Mode : std::uint8_t { Linear, Step, StepNext, Bezier, Hermite, Cardinal, Unknown };

Mode modeNamed(std::string_view word) {
    static const QHash<QByteArray, Mode> modes{{"LINEAR", Mode::Linear},      {"STEP", Mode::Step},
                                               {"STEP_NEXT", Mode::StepNext}, {"BEZIER", Mode::Bezier},
                                               {"HERMITE", Mode::Hermite},    {"CARDINAL", Mode::Cardinal}};
    return modes.value(QByteArray(word.data(), qsizetype(word.size())).toUpper(), Mode::Unknown);
}

using Table = std::vector<double>;

/// The numbers of a <source> that its accessor covers.
Result<Table> tableOf(Element source, const Document& document) {
    const Element accessor = source.child("technique_common").child("accessor");
    Element array = document.find(accessor.attribute("source").value());
    if (!array || source.child("float_array"))
        array = source.child("float_array");
    return numbersOf(array, document).map([&](std::vector<double> numbers) {
        const std::size_t offset = std::min<std::size_t>(accessor.attribute("offset").as_uint(), numbers.size());
        numbers.erase(numbers.begin(), numbers.begin() + std::ptrdiff_t(offset));
        const std::size_t stride = std::max(1U, accessor.attribute("stride").as_uint());
        const std::size_t count = accessor.attribute("count").as_uint();
        if (count > 0 && stride * count < numbers.size() && accessor.attribute("stride"))
            numbers.resize(stride * count);
        return numbers;
    });
}

struct Beyond {
    CycleMode cycle = CycleMode::None;
    bool extends = false;
};

/// COLLADA 1.5 says this on the sampler, and Maya's exporters on the times.
Beyond beyondOf(Element sampler, Element times, Side side) {
    const QByteArray prefix = side == Side::Left ? "pre_" : "post_";
    QByteArray word = sampler.attribute((prefix + "behavior").constData()).value();
    for (const Element owner : {times, sampler.parent()}) {
        for (const Element holder : {owner, owner.child("extra")}) {
            for (const Element technique : holder.children("technique"))
                word = word.isEmpty()
                           ? QByteArray(technique.child_value((prefix + "infinity").constData())).trimmed()
                           : word;
        }
    }
    static const QHash<QByteArray, CycleMode> cycles{
        {"CYCLE", CycleMode::Repeat}, {"CYCLE_RELATIVE", CycleMode::Offset}, {"OSCILLATE", CycleMode::Mirror}};
    return {cycles.value(word, CycleMode::None), word == "GRADIENT" || word == "LINEAR"};
}

class SamplerReader {
public:
    SamplerReader(Element sampler, const Document& document) : m_sampler(sampler), m_document(document) {}

    Result<Sampler> run() {
        for (const auto& [semantic, table] :
             {std::pair("INPUT", &m_times), std::pair("OUTPUT", &m_values), std::pair("IN_TANGENT", &m_tangents[0]),
              std::pair("OUT_TANGENT", &m_tangents[1])}) {
            Result<Table> read = tableOf(m_document.input(m_sampler, semantic), m_document);
            if (!read)
                return failure(read);
            *table = *std::move(read);
        }
        const std::size_t count = m_times.size();
        if (count == 0 && m_values.empty())
            return m_result;
        if (count == 0 || m_values.empty() || m_values.size() % count != 0)
            return fail(Tr::tr("an animation has %1 times and %2 values, which do not fit together")
                            .arg(count)
                            .arg(m_values.size()),
                        {}, m_document.lineOf(m_sampler));
        m_width = m_values.size() / count;
        m_order.resize(count);
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::stable_sort(m_order, {}, [&](std::size_t key) { return m_times[key]; });
        const Element modes = m_document.input(m_sampler, "INTERPOLATION");
        for (const std::string_view word :
             wordsOf(modes.child("Name_array") ? modes.child("Name_array") : modes.child("IDREF_array")))
            m_modes.push_back(modeNamed(word));
        for (std::size_t part = 0; part < m_width; ++part)
            m_result.curves.push_back(curveOf(part));
        return std::move(m_result);
    }

private:
    Mode modeOf(std::size_t key, std::size_t part) const {
        if (m_modes.empty())
            return Mode::Linear;
        const bool isByPart = m_modes.size() == m_values.size();
        return m_modes[std::min(isByPart ? key * m_width + part : key, m_modes.size() - 1)];
    }

    /// Where the file puts a key's handle. `span` is the time to the neighbour on that side, so negative on the
    /// left.
    std::optional<Point> handleOf(Point at, std::size_t element, Side side, Mode mode, double span) {
        const std::vector<double>& numbers = m_tangents[std::size_t(side)];
        const bool hasTimes = numbers.size() == 2 * m_values.size();
        if (!hasTimes && numbers.size() != m_values.size())
            return std::nullopt;
        const double value = numbers[hasTimes ? 2 * element + 1 : element];
        if (mode == Mode::Hermite || mode == Mode::Cardinal) {
            const Point tangent{hasTimes ? numbers[2 * element] : std::abs(span), value};
            return at + tangent * (side == Side::Left ? -1.0 / 3 : 1.0 / 3);
        }
        // Before 1.4.1, exporters disagreed on whether a lone number is a value or a difference.
        if (!hasTimes && QByteArrayView(m_document.root().attribute("version").value()) == "1.4.0")
            m_result.isGuessed = true;
        return Point{hasTimes ? numbers[2 * element] : at.input + span / 3, value};
    }

    /// Gives the keys at `index` and after it the handles of the segment between them.
    void bend(std::vector<Key>& keys, std::size_t index, std::size_t part, Mode mode) {
        const double span = keys[index + 1].at.input - keys[index].at.input;
        const auto handle = [&](std::size_t key, Side side) {
            const double reach = side == Side::Left ? -span : span;
            const std::optional<Point> given =
                handleOf(keys[key].at, m_order[key] * m_width + part, side, mode, reach);
            if (given || mode == Mode::Bezier || mode == Mode::Hermite)
                return given;
            // A cardinal spline runs parallel to the chord between a key's neighbours.
            const Point chord = keys[std::min(key + 1, keys.size() - 1)].at - keys[key == 0 ? 0 : key - 1].at;
            return std::optional(keys[key].at +
                                 Point{1, chord.input > 0 ? chord.value / chord.input : 0} * (reach / 3));
        };
        const std::optional<Point> leaving = handle(index, Side::Right);
        const std::optional<Point> arriving = handle(index + 1, Side::Left);
        m_result.isGuessed = m_result.isGuessed || mode == Mode::Unknown || !leaving || !arriving;
        if (!leaving || !arriving)
            return;
        keys[index].toNext = Interpolation::Bezier;
        keys[index].right = {*leaving, HandleType::Free};
        keys[index + 1].left = {*arriving, HandleType::Free};
        // The outer handles only give the slopes beyond the ends.
        if (index == 0)
            keys[0].left = {keys[0].at * 2 - *leaving, HandleType::Free};
        if (index + 2 == keys.size()) {
            keys.back().toNext = Interpolation::Bezier;
            keys.back().right = {keys.back().at * 2 - *arriving, HandleType::Free};
        }
    }

    Curve curveOf(std::size_t part) {
        std::vector<Key> keys;
        for (const std::size_t key : m_order)
            keys.push_back({{m_times[key], m_values[key * m_width + part]}});
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const Mode mode = modeOf(m_order[index], part);
            if (mode == Mode::Step || mode == Mode::StepNext)
                keys[index].toNext = mode == Mode::Step ? Interpolation::Constant : Interpolation::ConstantNext;
            else if (mode != Mode::Linear && index + 1 < keys.size())
                bend(keys, index, part, mode);
        }
        for (Key& key : keys) {
            const Point left = key.at - key.left.at;
            const Point right = key.right.at - key.at;
            const double bothRises = std::abs(left.value * right.input) + std::abs(right.value * left.input);
            if (left.input > 0 && right.input > 0 &&
                std::abs(left.value * right.input - right.value * left.input) <= 1e-4 * bothRises)
                key.left.type = key.right.type = HandleType::Aligned;
        }
        return withEnds(keys);
    }

    Curve withEnds(std::vector<Key>& keys) const {
        const Element times = m_document.input(m_sampler, "INPUT");
        const Beyond before = beyondOf(m_sampler, times, Side::Left);
        const Beyond after = beyondOf(m_sampler, times, Side::Right);
        // A curve extends at both ends or at neither, so an end that holds gets a level key beyond it.
        if (after.extends && !before.extends && before.cycle == CycleMode::None)
            keys.insert(keys.begin(), Key{keys.front().at - Point{1, 0}});
        if (before.extends && !after.extends && after.cycle == CycleMode::None) {
            keys.back().toNext = Interpolation::Linear;
            keys.push_back({keys.back().at + Point{1, 0}});
        }
        return Curve(
            keys, {.extrapolation = before.extends || after.extends ? Extrapolation::Extend : Extrapolation::Hold,
                   .before = {before.cycle},
                   .after = {after.cycle}});
    }

    Element m_sampler;
    const Document& m_document;
    Table m_times;
    Table m_values;
    std::array<Table, 2> m_tangents; ///< By Side.
    std::vector<Mode> m_modes;
    std::vector<std::size_t> m_order; ///< The file's keys, by time.
    std::size_t m_width = 1;
    Sampler m_result;
};

} // namespace

Result<Sampler> readSampler(Element sampler, const Document& document) {
    return SamplerReader(sampler, document).run();
}

Curve inFrames(const Curve& curve, double fps) {
    Curve::Arrays arrays = retimed(curve, fps, 0).toArrays();
    std::vector<double> frames(curve.inputs().begin(), curve.inputs().end());
    imported::roundToFrames(frames, fps, false);
    for (std::size_t key = 0; key < arrays.handles.size(); ++key) {
        for (Point* handle : {&arrays.handles[key].left, &arrays.handles[key].right})
            handle->input = frames[key] + (handle->input - arrays.inputs[key]);
    }
    arrays.inputs = std::move(frames);
    return {std::move(arrays), curve.rules()};
}

} // namespace keyloom::collada
