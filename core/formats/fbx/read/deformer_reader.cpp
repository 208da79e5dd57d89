#include "core/formats/fbx/read/geometry.h"

#include <numeric>

namespace keyloom::fbx {

namespace {

/// By control point; empty if the array is.
std::vector<glm::vec3> offsetsOf(const Record& shape, const char* field, std::span<const float> percentages,
                                 Geometry& geometry) {
    const std::vector<float> numbers = finiteArray(shape[field], geometry);
    if (std::ranges::all_of(numbers, [](float each) { return each == 0; }))
        return {};
    const std::vector<std::int32_t> points = shape["Indexes"].array<std::int32_t>();
    const bool isScaled = percentages.size() == points.size();
    std::vector<glm::vec3> offsets(geometry.pointCount, glm::vec3(0));
    for (std::size_t index = 0; index < std::min(points.size(), numbers.size() / 3); ++index) {
        if (std::size_t(points[index]) < offsets.size())
            offsets[points[index]] = glm::vec3(numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]) *
                                     (isScaled ? percentages[index] / 100 : 1);
    }
    return offsets;
}

/// A channel's shapes, by control point and by rising weight.
std::vector<InBetween> shapesOf(const ShapeChannel& channel, Geometry& geometry) {
    const std::vector<double> percentages =
        channel.channel ? (*channel.channel->record)["FullWeights"].array<double>() : std::vector<double>();
    const std::size_t count = channel.shapes.size();
    const bool isByOffset = count == 1 && (geometry.hasWeightsByOffset || percentages.size() > 1);
    const std::vector<float> factors(isByOffset ? percentages.begin() : percentages.end(), percentages.end());
    std::map<double, InBetween> byWeight;
    for (std::size_t index = 0; index < count; ++index) {
        const auto& [name, record] = channel.shapes[index];
        const double weight = !isByOffset && index < percentages.size() ? percentages[index] / 100
                                                                        : double(index + 1) / double(count);
        if (std::isfinite(weight) && weight != 0)
            byWeight[weight] = {name, weight, offsetsOf(*record, "Vertices", factors, geometry),
                                offsetsOf(*record, "Normals", factors, geometry)};
    }
    std::vector<InBetween> shapes;
    for (auto& [weight, shape] : byWeight)
        shapes.push_back(std::move(shape));
    return shapes;
}

std::vector<glm::vec3> byVertex(const std::vector<glm::vec3>& byPoint, const Surface& surface) {
    std::vector<glm::vec3> vectors(surface.points.size(), glm::vec3(0));
    for (std::size_t vertex = 0; vertex < vectors.size() && !byPoint.empty(); ++vertex)
        vectors[vertex] = byPoint[surface.points[vertex]];
    return vectors;
}

/// The model needs a shape at weight 1. One that lies on the line through its neighbours changes nothing.
void deriveFullShape(Morph& morph, std::size_t vertices) {
    morph.positions.assign(vertices, glm::vec3(0));
    if (morph.inBetweens.isEmpty())
        return;
    const InBetween none{.weight = 0, .positions = morph.positions};
    std::vector<const InBetween*> shapes{&none};
    for (const InBetween& shape : std::as_const(morph.inBetweens))
        shapes.push_back(&shape);
    std::ranges::sort(shapes, {}, &InBetween::weight);
    const auto above = std::min(std::ranges::upper_bound(shapes, 1.0, {}, &InBetween::weight), shapes.end() - 1);
    const InBetween& from = *above[-1];
    const InBetween& to = *above[0];
    const auto share = float((1 - from.weight) / (to.weight - from.weight));
    for (std::size_t vertex = 0; vertex < vertices; ++vertex)
        morph.positions[vertex] = glm::mix(from.positions[vertex], to.positions[vertex], share);
    keep(morph.formatData, "derived", true);
}

Morph morphOf(const ShapeChannel& channel, const std::vector<InBetween>& shapes, const Surface& surface) {
    Morph morph{.name = channel.name, .formatData = channel.formatData};
    for (const InBetween& shape : shapes) {
        InBetween own{shape.name, shape.weight, byVertex(shape.positions, surface)};
        if (!shape.normals.empty() && !surface.mesh.normals.empty())
            own.normals = byVertex(shape.normals, surface);
        if (shape.weight != 1) {
            morph.inBetweens.append(std::move(own));
            continue;
        }
        morph.positions = std::move(own.positions);
        morph.normals = std::move(own.normals);
        keep(morph.formatData, "shape", shape.name == channel.name ? QString() : shape.name);
    }
    if (morph.positions.empty())
        deriveFullShape(morph, surface.points.size());
    return morph;
}

/// By control point; empty for a linear skin.
std::vector<float> dualQuaternionShares(Geometry& geometry) {
    const Record& skin = *geometry.skin->record;
    const std::string_view type = skin["SkinningType"].value().bytes;
    if (type != "DualQuaternion" && type != "Blend")
        return {};
    std::vector<float> shares(geometry.pointCount, type == "Blend" ? 0.0F : 1.0F);
    const std::vector<std::int32_t> points = skin["Indexes"].array<std::int32_t>();
    const std::vector<float> given = finiteArray(skin["BlendWeights"], geometry);
    for (std::size_t index = 0; index < std::min(points.size(), given.size()) && type == "Blend"; ++index) {
        if (std::size_t(points[index]) < shares.size())
            shares[points[index]] = std::clamp(given[index], 0.0F, 1.0F);
    }
    return std::ranges::all_of(shares, [](float share) { return share == 0; }) ? std::vector<float>() : shares;
}

/// A skin whose vertices are the control points.
Skin weightsByPoint(Geometry& geometry, Allowance& allowance) {
    std::vector<std::pair<std::uint32_t, Influence>> all;
    Skin skin{.firstInfluence = std::vector<std::uint32_t>(geometry.pointCount + 2),
              .dualQuaternionShares = dualQuaternionShares(geometry)};
    for (std::uint32_t joint = 0; joint < geometry.clusters.size(); ++joint) {
        const Record& cluster = *geometry.clusters[joint]->record;
        const std::vector<std::int32_t> points = cluster["Indexes"].array<std::int32_t>();
        const std::vector<float> weights = finiteArray(cluster["Weights"], geometry);
        allowance.spend(16.0 * double(points.size() + weights.size()), cluster.place);
        for (std::size_t index = 0; index < std::min(points.size(), weights.size()); ++index) {
            if (std::size_t(points[index]) >= geometry.pointCount || weights[index] == 0)
                continue;
            all.emplace_back(points[index], Influence{joint, weights[index]});
            ++skin.firstInfluence[points[index] + 2];
        }
    }
    // A counting sort: each point's start stands one place late, and moves to its end as the point is filled.
    std::partial_sum(skin.firstInfluence.begin(), skin.firstInfluence.end(), skin.firstInfluence.begin());
    skin.influences.resize(all.size());
    for (const auto& [point, influence] : all)
        skin.influences[skin.firstInfluence[point + 1]++] = influence;
    skin.firstInfluence.pop_back();
    return skin;
}

} // namespace

void readShapes(Geometry& geometry, Allowance& allowance) {
    auto size = double(geometry.pointCount);
    for (const Surface& surface : geometry.surfaces)
        size += double(surface.points.size() + 50);
    for (const ShapeChannel& channel : geometry.channels) {
        allowance.spend(4 * size, geometry.object->record->place);
        for (const auto& [name, shape] : channel.shapes)
            allowance.spend(4 * (size + double((*shape)["Vertices"].value().bytes.size())), shape->place);
    }
    for (const ShapeChannel& channel : geometry.channels) {
        const std::vector<InBetween> shapes = shapesOf(channel, geometry);
        for (Surface& surface : geometry.surfaces)
            surface.mesh.morphs.append(morphOf(channel, shapes, surface));
    }
}

void readWeights(Geometry& geometry, Allowance& allowance) {
    if (geometry.clusters.empty())
        return;
    const Skin byPoint = weightsByPoint(geometry, allowance);
    for (Surface& surface : geometry.surfaces) {
        Skin& skin = surface.skin;
        std::size_t count = 0;
        for (const std::uint32_t point : surface.points)
            count += byPoint.influencesOn(point).size();
        allowance.spend(8.0 * double(count), geometry.skin->record->place);
        skin.influences.reserve(count);
        skin.firstInfluence = {0};
        for (const std::uint32_t point : surface.points) {
            std::ranges::copy(byPoint.influencesOn(point), std::back_inserter(skin.influences));
            skin.firstInfluence.push_back(std::uint32_t(skin.influences.size()));
            if (!byPoint.dualQuaternionShares.empty())
                skin.dualQuaternionShares.push_back(byPoint.dualQuaternionShares[point]);
        }
    }
}

} // namespace keyloom::fbx
