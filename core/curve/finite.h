#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <span>

namespace keyloom {

/// Has no branch, so it takes several numbers at a time. All exponent bits are set in an infinity or a NaN, where
/// adding one to the exponent carries into the sign.
template <typename Number>
bool allFinite(std::span<const Number> numbers) {
    using Bits = std::conditional_t<sizeof(Number) == 4, std::uint32_t, std::uint64_t>;
    constexpr auto exponent = std::bit_cast<Bits>(std::numeric_limits<Number>::infinity());
    constexpr auto one = std::bit_cast<Bits>(std::numeric_limits<Number>::min());
    Bits carries = 0;
    for (const Number number : numbers)
        carries |= (std::bit_cast<Bits>(number) & exponent) + one;
    return carries >> (8 * sizeof(Bits) - 1) == 0;
}

} // namespace keyloom
