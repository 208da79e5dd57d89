#pragma once

#include "core/io/format_info.h"

#include <QWidget>

namespace keyloom {

/// Asks for a format's reading options. Nothing if the user cancels.
std::optional<Options> askImportOptions(QWidget* parent, const QString& path, const FormatInfo& format,
                                        const Options& initial);

} // namespace keyloom
