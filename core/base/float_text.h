#pragma once

#include <cstddef>

namespace keyloom {

constexpr std::size_t longestFloatText = 56;

/// Writes the shortest plain decimal that reads back exactly, as std::to_chars does but sooner, and returns its
/// end. Zero has no sign. There must be room for `longestFloatText` characters.
char* spellFloat(char* text, float value);

} // namespace keyloom
