#pragma once

#include "core/curve/key_edits.h"

/// Searches of a selection, a word at a time where the standard library would go bit by bit.
namespace keyloom {

/// The first index from `from` on that has this flag, or the mask's size.
std::size_t findFlag(const KeyMask& mask, bool flag, std::size_t from = 0);
std::size_t countFlags(const KeyMask& mask);
bool haveSameFlags(const KeyMask& a, const KeyMask& b);

} // namespace keyloom
