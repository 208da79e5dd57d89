#pragma once

#include "core/io/format_registry.h"

#include <variant>

namespace keyloom::cli {

enum class Exit : std::uint8_t { Done = 0, Finding = 1, Failed = 2 };

/// The command line, with its values still as text.
struct Arguments {
    QString command;
    QString input;
    QString output;
    Options readOptions;
    Options writeOptions;
    Options flags;        ///< The command's own options, by their long names.
    QStringList bindings; ///< Each --bind.
    QStringList settings; ///< Each --set NAME=VALUE.
};

/// Help, the version and mistakes are printed here, and give an exit status instead.
std::variant<Arguments, Exit> parseArguments(const QStringList& words, const FormatRegistry& formats);

} // namespace keyloom::cli
