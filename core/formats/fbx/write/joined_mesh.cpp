#include "core/formats/fbx/write/joined_mesh.h"

#include <numeric>

namespace keyloom::fbx {

namespace {

struct Topology {
    std::vector<std::uint32_t> points;  ///< By vertex.
    std::vector<std::int32_t> corners;  ///< Vertices, in the form of PolygonVertexIndex.
    std::vector<std::int32_t> polygons; ///< Their numbers in the geometry, if it has several parts.
    bool isKept = false;
};

std::uint32_t vertexOf(std::int32_t corner) {
    return std::uint32_t(corner < 0 ? ~corner : corner);
}

Topology topologyOf(const Mesh& mesh) {
    const QCborValue kept = keptIn(mesh.formatData, "topology");
    Topology topology{unpacked<std::uint32_t>(kept["points"]), unpacked<std::int32_t>(kept["corners"]),
                      unpacked<std::int32_t>(kept["polygons"])};
    const std::size_t vertices = mesh.positions.size();
    topology.isKept =
        kept.isMap() && kept["stamp"].toInteger() == topologyStamp(mesh) && topology.points.size() == vertices &&
        (topology.corners.empty() || topology.corners.back() < 0) &&
        std::ranges::all_of(topology.corners, [&](std::int32_t corner) { return vertexOf(corner) < vertices; });
    if (!topology.isKept) {
        topology = {std::vector<std::uint32_t>(vertices)};
        std::iota(topology.points.begin(), topology.points.end(), 0);
    }
    if (topology.corners.empty()) {
        topology.corners.assign(mesh.indices.begin(), mesh.indices.end());
        const std::size_t size = cornerCount(mesh.primitive);
        for (std::size_t last = size - 1; last < topology.corners.size(); last += size)
            topology.corners[last] = ~topology.corners[last];
    }
    return topology;
}

/// The kept layout, if these are all the parts of the geometry that it describes, and no others.
QCborMap layoutOf(const JoinedMesh& joined, const std::vector<Topology>& topologies) {
    QList<QCborValue> layouts;
    qint64 corners = 0;
    for (std::size_t piece = 0; piece < topologies.size(); ++piece) {
        const Topology& topology = topologies[piece];
        const auto polygons =
            std::ranges::count_if(topology.corners, [](std::int32_t corner) { return corner < 0; });
        if (!topology.isKept || (topologies.size() > 1 && std::ssize(topology.polygons) != polygons))
            return {};
        corners += std::ssize(topology.corners);
        if (const QCborValue layout = keptIn(joined.pieces[piece].mesh->formatData, "layout"); layout.isMap())
            layouts.append(layout);
    }
    return layouts.size() == 1 && layouts.at(0)["corners"].toInteger() == corners ? layouts.front().toMap()
                                                                                  : QCborMap();
}

/// Numbers the points that polygons use, in the order that they had.
void numberPoints(JoinedMesh& joined, const std::vector<Topology>& topologies) {
    std::vector<std::pair<std::uint64_t, std::uint32_t>> used; // A point's old number, and a vertex of it.
    std::vector<JoinedMesh::Source> sources;
    for (std::uint32_t piece = 0; piece < topologies.size(); ++piece) {
        const Topology& topology = topologies[piece];
        std::vector<bool> isUsed(topology.points.size());
        for (const std::int32_t corner : topology.corners)
            isUsed[vertexOf(corner)] = true;
        joined.pieces[piece].firstVertex = std::uint32_t(sources.size());
        const std::uint64_t apart = joined.layout.isEmpty() ? std::uint64_t(piece) << 32 : 0;
        for (std::uint32_t vertex = 0; vertex < isUsed.size(); ++vertex) {
            if (isUsed[vertex])
                used.emplace_back(apart | topology.points[vertex], sources.size());
            sources.push_back({piece, vertex});
        }
    }
    if (!std::ranges::is_sorted(used))
        std::ranges::sort(used);
    joined.pointOfVertex.resize(sources.size());
    for (std::size_t index = 0; index < used.size(); ++index) {
        if (index == 0 || used[index].first != used[index - 1].first)
            joined.points.push_back(sources[used[index].second]);
        joined.pointOfVertex[used[index].second] = std::uint32_t(joined.points.size() - 1);
    }
}

void orderPolygons(JoinedMesh& joined, const std::vector<Topology>& topologies) {
    struct Polygon {
        std::int32_t number;
        std::int32_t piece;
        const std::int32_t* corners;
    };
    const bool areMixed = !joined.layout.isEmpty() && topologies.size() > 1;
    std::vector<Polygon> polygons;
    for (std::int32_t piece = 0; piece < std::ssize(topologies); ++piece) {
        const Topology& topology = topologies[piece];
        for (std::size_t corner = 0, count = 0; corner < topology.corners.size(); ++corner) {
            if (corner == 0 || topology.corners[corner - 1] < 0)
                polygons.push_back({areMixed ? topology.polygons[count++] : 0, piece, &topology.corners[corner]});
        }
    }
    if (areMixed)
        std::ranges::sort(polygons, {}, &Polygon::number);
    for (const Polygon& polygon : polygons) {
        joined.pieceOfPolygon.push_back(polygon.piece);
        const std::int32_t* corner = polygon.corners;
        do {
            joined.corners.push_back(joined.pieces[polygon.piece].firstVertex + vertexOf(*corner));
            joined.polygonPoints.push_back(std::int32_t(joined.pointOfVertex[joined.corners.back()]));
        } while (*corner++ >= 0);
        joined.polygonPoints.back() = ~joined.polygonPoints.back();
    }
}

} // namespace

JoinedMesh joinParts(const Node& node, const std::vector<const Part*>& parts) {
    JoinedMesh joined;
    std::vector<Topology> topologies;
    for (const Part* part : parts) {
        joined.pieces.push_back({part, part->mesh});
        if (node.geometric != Transform())
            joined.pieces.back().mesh =
                transformed(*part->mesh, glm::inverse(node.geometric.matrix(RotationForm::EulerXYZ)));
        topologies.push_back(topologyOf(*joined.pieces.back().mesh));
    }
    joined.layout = layoutOf(joined, topologies);
    numberPoints(joined, topologies);
    orderPolygons(joined, topologies);
    if (joined.layout.value(QLatin1String("points")).toInteger() != std::ssize(joined.points))
        joined.layout.remove(QLatin1String("LayerElementVertexCrease"));
    return joined;
}

} // namespace keyloom::fbx
