#pragma once

#include "core/formats/fbx/write/writing.h"

namespace keyloom::fbx {

/// The parts of one node as one FBX geometry, with the control points and polygons that they were read with, where
/// they still have them. Vertices are numbered through all the parts.
struct JoinedMesh {
    struct Piece {
        const Part* part;
        Shared<Mesh> mesh; ///< Without the node's geometric transform.
        std::uint32_t firstVertex = 0;
    };
    struct Source {
        std::uint32_t piece;
        std::uint32_t vertex; ///< In that piece.
    };

    std::vector<Piece> pieces;
    std::vector<Source> points;               ///< For each control point, one of its vertices.
    std::vector<std::uint32_t> pointOfVertex; ///< Of no meaning for a vertex that no polygon uses.
    std::vector<std::uint32_t> corners;       ///< Vertices.
    std::vector<std::int32_t> polygonPoints;  ///< PolygonVertexIndex.
    std::vector<std::int32_t> pieceOfPolygon;
    QCborMap layout; ///< What was kept of edges and smoothing, if that still fits.
};

JoinedMesh joinParts(const Node& node, const std::vector<const Part*>& parts);
/// `slotOfPiece` is empty for a mesh with no materials.
void addLayerElements(Entry& geometry, const JoinedMesh& joined, const std::vector<std::int32_t>& slotOfPiece);
void writeBlendShapes(Writing& writing, const Node& node, const JoinedMesh& joined, FileId geometry);
/// `rest` has the nodes' world matrices in the file's own space.
void writeSkin(Writing& writing, const Node& node, const JoinedMesh& joined, FileId geometry,
               const std::vector<Mat4>& rest);

} // namespace keyloom::fbx
