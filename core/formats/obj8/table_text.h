#pragma once

#include "core/scene/part.h"

#include <QByteArrayList>

namespace keyloom::obj8 {

/// The VT records of some meshes and then their VLINE records; and their indices. That is nearly all of a file, so
/// it is spelt on all cores, and comes in pieces.
struct TableText {
    QByteArrayList vertices;
    QByteArrayList indices;
};

/// Triangles must have normals, or no vertices.
TableText formatTables(const std::vector<Shared<Mesh>>& meshes);
/// As QByteArrayList::join(), which for a large file would take a quarter of the writing.
QByteArray joinOnAllCores(const QByteArrayList& pieces);

} // namespace keyloom::obj8
