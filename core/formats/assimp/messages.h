#pragma once

#include <QString>

namespace keyloom::assimp {

/// What is fit for people in one of Assimp's complaints: without the importer's tag, and empty if it speaks of
/// Assimp's own code and not of the file at `path`.
QString plainComplaint(const QString& complaint, const QString& path);

} // namespace keyloom::assimp
