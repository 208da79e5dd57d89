#include "core/curve/key_mask.h"

#include <algorithm>
#include <bit>
#include <limits>

#if defined(__GLIBCXX__) && !defined(_GLIBCXX_DEBUG)
#define KEYLOOM_MASK_WORDS
#endif

namespace keyloom {

#ifdef KEYLOOM_MASK_WORDS
namespace {

using Word = std::_Bit_type;
constexpr std::size_t wordBits = std::numeric_limits<Word>::digits;

const Word* wordsOf(const KeyMask& mask) {
    return mask.begin()._M_p;
}

} // namespace
#endif

std::size_t findFlag(const KeyMask& mask, bool flag, std::size_t from) {
    if (from >= mask.size())
        return mask.size();
#ifdef KEYLOOM_MASK_WORDS
    const Word* words = wordsOf(mask);
    Word wanted = ~Word(0) << (from % wordBits);
    for (std::size_t word = from / wordBits; word * wordBits < mask.size(); ++word, wanted = ~Word(0)) {
        if (const Word found = (flag ? words[word] : ~words[word]) & wanted; found != 0)
            return std::min(word * wordBits + std::countr_zero(found), mask.size());
    }
    return mask.size();
#else
    return std::find(mask.begin() + std::ptrdiff_t(from), mask.end(), flag) - mask.begin();
#endif
}

std::size_t countFlags(const KeyMask& mask) {
    std::size_t count = 0;
    std::size_t key = 0;
#ifdef KEYLOOM_MASK_WORDS
    for (const Word* word = wordsOf(mask); key + wordBits <= mask.size(); key += wordBits, ++word)
        count += *word == 0 ? 0 : std::popcount(*word);
#endif
    return count + std::count(mask.begin() + std::ptrdiff_t(key), mask.end(), true);
}

bool haveSameFlags(const KeyMask& a, const KeyMask& b) {
    if (a.size() != b.size())
        return false;
    std::ptrdiff_t key = 0;
#ifdef KEYLOOM_MASK_WORDS
    const std::size_t words = a.size() / wordBits;
    if (!std::equal(wordsOf(a), wordsOf(a) + words, wordsOf(b)))
        return false;
    key = std::ptrdiff_t(words * wordBits);
#endif
    return std::equal(a.begin() + key, a.end(), b.begin() + key);
}

} // namespace keyloom
