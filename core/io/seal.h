#pragma once

#include "core/io/files.h"

/// Telling Keyloom's own, untouched files from all others. A seal is `ownFileMark` with a checksum of the file's
/// bytes, its name and the name of the output that it belongs to. It travels in the file, so it holds on any
/// machine.
namespace keyloom {

/// Fills in the file's mark, if it has one. `output` is the path of the export's main file.
void seal(OutputFile& file, const QString& output);

/// Whether saving would destroy bytes that Keyloom did not write for this output, or that were changed since.
bool replacesForeignFile(const OutputFile& file, const QString& output);

bool isSameButForSeal(const QByteArray& a, const QByteArray& b);

/// For readers that keep comments: a mark says nothing about the scene, and is not written again.
bool holdsOwnFileMark(std::string_view line);

} // namespace keyloom
