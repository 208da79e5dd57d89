#include "core/edit/keys/curve_patcher.h"

#include "core/base/large_pages.h"

#include <algorithm>
#include <cstring>
#include <mutex>
#include <unordered_map>

namespace keyloom {

/// How many of a curve's keys an edit leaves alone at each end.
struct PatchMargins {
    std::size_t before = 0;
    std::size_t after = 0;
};

/// The arrays of an earlier step, which are the source's within these margins.
struct SpareArrays {
    Curve::Arrays arrays;
    PatchMargins margins;
};

namespace {

template <typename T>
std::vector<T> within(const std::vector<T>& all, std::size_t first, std::size_t end) {
    return {all.begin() + std::ptrdiff_t(std::min(first, all.size())),
            all.begin() + std::ptrdiff_t(std::min(end, all.size()))};
}

void setFlags(KeyMask& mask, std::size_t first, std::size_t end) {
    std::fill(mask.begin() + std::ptrdiff_t(first), mask.begin() + std::ptrdiff_t(end), true);
}

KeyMask flagsWithin(const KeyMask& all, PatchMargins margins) {
    KeyMask part(all.size() - margins.before - margins.after);
    for (const auto& [first, end] : runsOf(all))
        setFlags(part, first - margins.before, end - margins.before);
    return part;
}

KeyMask flagsAround(const KeyMask& part, PatchMargins margins) {
    KeyMask all(margins.before + part.size() + margins.after);
    for (const auto& [first, end] : runsOf(part))
        setFlags(all, first + margins.before, end + margins.before);
    return all;
}

Curve curveWithin(const Curve& curve, PatchMargins margins) {
    const Curve::Arrays& all = curve.arrays();
    const std::size_t first = margins.before;
    const std::size_t end = curve.size() - margins.after;
    return {{within(all.inputs, first, end), within(all.values, first, end), within(all.styles, first, end),
             within(all.handles, first, end), within(all.breakdowns, first, end)},
            curve.rules()};
}

/// Makes `array` the source with `patch` between its margins. Within `intact`, it is the source already.
template <typename T>
void patchArray(std::vector<T>& array, PatchMargins intact, const std::vector<T>& source, PatchMargins margins,
                const std::vector<T>& patch) {
    if (source.empty())
        return;
    // The standard algorithms would move these types one at a time.
    const auto put = [&](std::size_t to, const T* from, std::size_t count) {
        if (count > 0 && &array[to] != from)
            std::memmove(&array[to], from, count * sizeof(T));
    };
    const std::size_t before = std::min(intact.before, margins.before);
    const std::size_t after = std::min(intact.after, margins.after);
    const std::size_t oldSize = array.size();
    const std::size_t size = margins.before + patch.size() + margins.after;
    if (array.capacity() < size)
        reserveInLargePages(array, std::max(size, source.size()));
    array.resize(std::max(size, oldSize));
    put(size - after, array.data() + oldSize - after, after);
    array.resize(size);
    put(before, source.data() + before, margins.before - before);
    put(margins.before, patch.data(), patch.size());
    put(size - margins.after, source.data() + source.size() - margins.after, margins.after - after);
}

/// These end at the last tagged key, and so are mostly empty.
std::vector<std::uint8_t> patchedBreakdowns(const Curve& source, PatchMargins margins, const Curve& patch) {
    const std::vector<std::uint8_t>& all = source.arrays().breakdowns;
    std::vector<std::uint8_t> tags = within(all, 0, margins.before);
    const auto append = [&](std::size_t at, const std::vector<std::uint8_t>& more) {
        if (!more.empty())
            tags.resize(at);
        tags.insert(tags.end(), more.begin(), more.end());
    };
    append(margins.before, patch.arrays().breakdowns);
    append(margins.before + patch.size(), within(all, source.size() - margins.after, source.size()));
    while (!tags.empty() && tags.back() == 0)
        tags.pop_back();
    return tags;
}

Curve::Arrays patchedArrays(SpareArrays spare, const Curve& source, PatchMargins margins, const Curve& patch) {
    const auto patchEach = [&](auto... arrays) {
        (patchArray(spare.arrays.*arrays, spare.margins, source.arrays().*arrays, margins, patch.arrays().*arrays),
         ...);
    };
    patchEach(&Curve::Arrays::inputs, &Curve::Arrays::values, &Curve::Arrays::styles, &Curve::Arrays::handles);
    spare.arrays.breakdowns = patchedBreakdowns(source, margins, patch);
    return std::move(spare.arrays);
}

} // namespace

class CurvePatcher::Spares {
public:
    /// With none in store, one that has nothing right yet.
    SpareArrays take(const Shared<Curve>& source) {
        const std::scoped_lock lock(m_mutex);
        Store& store = m_stores[source.get()];
        store.source = source;
        if (store.spares.empty())
            return {};
        SpareArrays spare = std::move(store.spares.back());
        store.spares.pop_back();
        return spare;
    }

    void giveBack(const Curve* source, SpareArrays spare) {
        const std::scoped_lock lock(m_mutex);
        m_stores[source].spares.push_back(std::move(spare));
    }

private:
    struct Store {
        Shared<Curve> source; ///< Held, so that no other curve gets its address.
        std::vector<SpareArrays> spares;
    };

    std::mutex m_mutex;
    std::unordered_map<const Curve*, Store> m_stores;
};

CurvePatcher::CurvePatcher() : m_spares(std::make_shared<Spares>()) {}

PatchedKeys CurvePatcher::apply(const Shared<Curve>& curve, const KeyMask& shifted, const KeyMask& selected,
                                Range reach, const Edit& edit) const {
    const std::span<const double> inputs = curve->inputs();
    const PatchMargins margins{std::size_t(std::ranges::lower_bound(inputs, reach.first) - inputs.begin()),
                               std::size_t(inputs.end() - std::ranges::upper_bound(inputs, reach.last))};
    if (margins.before + margins.after <= curve->size() / 2)
        return edit(*curve, shifted, selected);
    const PlacedKeys patch =
        edit(curveWithin(*curve, margins), flagsWithin(shifted, margins), flagsWithin(selected, margins));
    // Handles are stored for every key or for none.
    if (patch.curve.arrays().handles.empty() != curve->arrays().handles.empty())
        return edit(*curve, shifted, selected);

    const auto recycle = [spares = std::weak_ptr(m_spares), source = curve.get(), margins](Curve* unused) {
        const std::unique_ptr<Curve> owned(unused);
        if (const std::shared_ptr<Spares> store = spares.lock())
            store->giveBack(source, {std::move(*owned).takeArrays(), margins});
    };
    auto whole =
        std::make_unique<Curve>(patchedArrays(m_spares->take(curve), *curve, margins, patch.curve), curve->rules());
    return {Shared<Curve>::adopt({whole.release(), recycle}), flagsAround(patch.selected, margins), patch.replaced};
}

} // namespace keyloom
