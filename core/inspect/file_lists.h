#pragma once

#include "core/io/format_registry.h"

namespace keyloom {

/// For a file dialog: all that can be opened, then each format.
QString openFilters(const FormatRegistry& formats);

/// The next or previous file in the same folder that some plugin opens, in the order that people sort names, and
/// round the end. Empty if there is no other.
QString neighbouringFile(const FormatRegistry& formats, const QString& path, Side side);

} // namespace keyloom
