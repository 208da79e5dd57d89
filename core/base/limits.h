#pragma once

#include <cstdint>

/// Sizes far above real use, past which work is refused instead of exhausting time or memory.
namespace keyloom::limits {

inline constexpr std::int64_t fileBytes = std::int64_t(2) << 30;
inline constexpr int nodes = 4'000'000;
inline constexpr int nodeDepth = 2'000;
inline constexpr int imageMegabytes = 1'024;
/// Frames that one bake, one measurement or one `sample` may visit.
inline constexpr double frames = 2'000'000;
/// Reports of one kind from one file; the rest are counted.
inline constexpr int warnings = 100;

} // namespace keyloom::limits
