#include "core/base/number_text.h"
#include "core/formats/gltf/asset.h"
#include "core/formats/gltf/gltf_words.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace keyloom::gltf {
namespace {

/// An accessor with no buffer view is all zeros. It goes with one that has data, so the file's size bounds its
/// count.
constexpr double freeElements = 65536;

/// What is no index becomes one that is out of range.
template <typename Number, typename Stored>
Number converted(Stored value) {
    if constexpr (std::is_integral_v<Number> && std::is_floating_point_v<Stored>)
        return value >= 0 && value < 4e9 ? Number(value) : std::numeric_limits<Number>::max();
    else
        return Number(value);
}

void normalise(std::vector<float>& all, const Json& type) {
    withStoredType(type.number(0), [&]<typename Stored>(Stored) {
        for (float& number : std::is_integral_v<Stored> ? std::span(all) : std::span<float>())
            number = std::max(number / float(std::numeric_limits<Stored>::max()), -1.0F);
    });
}

} // namespace

int Asset::widthOf(const Json& reference) {
    return shapeOf(itemOf("accessors", reference)["type"].string()).first;
}

void Asset::supply(int accessor, std::vector<double> numbers) {
    m_supplied[accessor] = std::move(numbers);
}

template <typename Number>
std::vector<Number> Asset::decode(int accessor, const Json& source, const Json& type, double count,
                                  std::pair<int, int> shape) {
    const auto width = std::size_t(shape.first);
    const QByteArrayView bytes = viewBytes(source["bufferView"]);
    std::vector<Number> all;
    const bool isKnown = withStoredType(type.number(0), [&]<typename Stored>(Stored) {
        const std::vector<std::size_t> layout = layoutOf(shape, sizeof(Stored));
        const auto size = double(layout.back());
        const double offset = source["byteOffset"].number(0);
        const double stride = std::max(itemOf("bufferViews", source["bufferView"])["byteStride"].number(0), size);
        if (!(offset >= 0 && count >= 0 && stride <= 65536 &&
              offset + (count - 1) * stride + size <= double(bytes.size())))
            return refuse(
                Tr::tr("%1 is out of range: its %2 elements do not fit in the %3 bytes of its buffer view")
                    .arg(describe("accessor", "accessors", accessor), shortText(count))
                    .arg(bytes.size()),
                source);
        if (count < 1 || !spend(count * double(width * sizeof(Number)), source))
            return;
        all.resize(std::size_t(count) * width);
        const char* start = bytes.data() + std::size_t(offset);
        for (std::size_t element = 0; element < std::size_t(count); ++element) {
            for (std::size_t part = 0; part < width; ++part)
                all[element * width + part] = converted<Number>(
                    qFromLittleEndian<Stored>(start + element * std::size_t(stride) + layout[part]));
        }
    });
    if (!isKnown)
        refuse(Tr::tr("%1 has no valid component type").arg(describe("accessor", "accessors", accessor)), source);
    return all;
}

template <typename Number>
void Asset::applySparse(int accessor, std::size_t width, std::vector<Number>& all) {
    const Json source = list("accessors")[accessor];
    const Json sparse = source["sparse"];
    const double count = sparse["count"].number(-1);
    const auto places =
        decode<std::uint32_t>(accessor, sparse["indices"], sparse["indices"]["componentType"], count, {1, 1});
    const auto values = decode<Number>(accessor, sparse["values"], source["componentType"], count,
                                       shapeOf(source["type"].string()));
    for (std::size_t each = 0; each < places.size() && !values.empty(); ++each) {
        if (places[each] >= all.size() / width)
            return refuse(
                Tr::tr("a sparse index of %1 is out of range").arg(describe("accessor", "accessors", accessor)),
                sparse);
        std::copy_n(&values[each * width], width, &all[places[each] * width]);
    }
}

template <typename Number>
std::vector<Number> Asset::numbers(int index, int width) {
    if (index < 0 || !status())
        return {};
    m_accessorsRead.insert(index);
    const Json source = list("accessors")[index];
    const double count = std::floor(source["count"].number(-1));
    if (shapeOf(source["type"].string()).first != width || width == 0 || count < 0) {
        refuse(
            Tr::tr("%1 has the wrong type for its use, or no count").arg(describe("accessor", "accessors", index)),
            source);
        return {};
    }
    std::vector<Number> all;
    if (const auto supplied = m_supplied.find(index); supplied != m_supplied.end()) {
        if (spend(double(supplied->second.size() * sizeof(Number)), source))
            std::ranges::transform(supplied->second, std::back_inserter(all), converted<Number, double>);
    } else if (source["bufferView"]) {
        all = decode<Number>(index, source, source["componentType"], count, shapeOf(source["type"].string()));
    } else if (spend(count > m_bytesRead + freeElements ? infinity : count * width * sizeof(Number), source)) {
        all.resize(std::size_t(count) * width);
    }
    if (source["sparse"])
        applySparse(index, width, all);
    return status() ? std::move(all) : std::vector<Number>();
}

std::vector<float> Asset::floats(const Json& reference, int width) {
    std::vector<float> all = numbers<float>(indexIn("accessors", reference), width);
    if (const Json source = itemOf("accessors", reference); source["normalized"].isTrue())
        normalise(all, source["componentType"]);
    return all;
}

std::vector<std::uint32_t> Asset::integers(const Json& reference, int width) {
    return numbers<std::uint32_t>(indexIn("accessors", reference), width);
}

std::vector<double> Asset::storedNumbers(int accessor) {
    return numbers<double>(accessor, shapeOf(list("accessors")[accessor]["type"].string()).first);
}

} // namespace keyloom::gltf
