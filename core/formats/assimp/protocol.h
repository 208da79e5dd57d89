#pragma once

#include "core/io/format_plugin.h"

/// How the plugin and its reader program talk. The reader is run as `PROGRAM FILE ANSWER [OPTION=VALUE]...`, prints
/// the lines below as it works, and writes its answer to the file ANSWER.
namespace keyloom::assimp {

/// Followed by a fraction, and by the size of a file that was opened.
inline constexpr QByteArrayView progressLine("keyloom-progress ");
inline constexpr QByteArrayView openedLine("keyloom-opened ");

QByteArray encodeAnswer(const Result<Scene>& scene, const Diagnostics& diagnostics);
Result<Scene> decodeAnswer(const QByteArray& bytes, Warnings& warnings);

} // namespace keyloom::assimp
