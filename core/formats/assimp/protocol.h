#pragma once

#include "core/io/format_plugin.h"
#include "core/io/read_scope.h"

/// How the plugin and its reader program talk. The reader is run as `PROGRAM FILE SECOND_FOLDER [OPTION=VALUE]...`.
/// It prints the lines below as it works, and last its answer, so that it needs no room on any disk.
namespace keyloom::assimp {

/// Followed by a fraction, and by the size of a file that was opened.
inline constexpr QByteArrayView progressLine("keyloom-progress ");
inline constexpr QByteArrayView openedLine("keyloom-opened ");

/// All that follows this line is the answer.
inline constexpr QByteArrayView answerLine("keyloom-answer");

/// With what the scope has read and been told.
QByteArray encodeAnswer(const Result<Scene>& scene, ReadScope& scope);
Result<Scene> decodeAnswer(const QByteArray& bytes, ReadScope& scope);

} // namespace keyloom::assimp
