#include "core/curve/key_mask.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace keyloom {

std::size_t findFlag(const KeyMask& mask, bool flag, std::size_t from) {
    if (from >= mask.size())
        return mask.size();
#if defined(__GLIBCXX__) && !defined(_GLIBCXX_DEBUG)
    using Word = std::_Bit_type;
    constexpr std::size_t bits = std::numeric_limits<Word>::digits;
    const Word* words = mask.begin()._M_p;
    Word wanted = ~Word(0) << (from % bits);
    for (std::size_t word = from / bits; word * bits < mask.size(); ++word, wanted = ~Word(0)) {
        if (const Word found = (flag ? words[word] : ~words[word]) & wanted; found != 0)
            return std::min(word * bits + std::countr_zero(found), mask.size());
    }
    return mask.size();
#else
    return std::find(mask.begin() + std::ptrdiff_t(from), mask.end(), flag) - mask.begin();
#endif
}

std::size_t countFlags(const KeyMask& mask) {
    std::size_t count = 0;
    for (std::size_t first = findFlag(mask, true); first < mask.size();) {
        const std::size_t end = findFlag(mask, false, first);
        count += end - first;
        first = findFlag(mask, true, end);
    }
    return count;
}

} // namespace keyloom
