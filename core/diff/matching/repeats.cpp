#include "core/diff/matching/repeats.h"

#include <map>
#include <set>

namespace keyloom::diff {
namespace {

constexpr std::size_t fewestRepeatedCorners = 600'000;
/// Of the tolerance, how far two instances may lie apart and count as alike.
constexpr double repeatSlack = 0.01;

/// Rigid parts of one body that differ only in where they lie.
struct Instances {
    int body = 0;
    std::vector<int> parts;
};

std::vector<Instances> instancesIn(const Model& model) {
    const Scene& scene = model.scene();
    std::map<std::tuple<const Mesh*, int, int>, Instances> groups;
    for (int index = 0; index < scene.parts.size(); ++index) {
        Part part = scene.parts[index];
        if (!part.skin->isEmpty() || !part.mesh->morphs.isEmpty())
            continue;
        const int body = model.bodyOfNode[scene.nodes.indexOf(part.node)];
        Instances& group =
            groups.try_emplace({part.mesh.get(), part.material, body}, Instances{body}).first->second;
        part.node = group.parts.empty() ? part.node : scene.parts[group.parts.front()].node;
        if (group.parts.empty() || part == scene.parts[group.parts.front()])
            group.parts.push_back(index);
    }
    std::vector<Instances> all;
    for (auto& [key, group] : groups) {
        if (group.parts.size() > 1)
            all.push_back(std::move(group));
    }
    std::ranges::sort(all, {}, &Instances::parts);
    return all;
}

const Mat4& placeInBody(const Model& model, int part) {
    return model.nodeInBody[model.scene().nodes.indexOf(model.scene().parts[part].node)];
}

bool standForEachOther(const Stage& stage, const Instances& a, const Instances& b) {
    const auto bodyName = [&](Which side, int body) {
        const Model& model = stage.models[side];
        return body == 0 ? std::nullopt : std::optional(model.scene().nodes.at(model.bodies[body].node).name);
    };
    const Part& ours = stage.models[A].scene().parts[a.parts.front()];
    const Part& theirs = stage.models[B].scene().parts[b.parts.front()];
    return bodyName(A, a.body) == bodyName(B, b.body) && ours.mesh->positions == theirs.mesh->positions &&
           ours.mesh->indices.size() == theirs.mesh->indices.size() &&
           stage.models[A].scene().materialOf(ours).name == stage.models[B].scene().materialOf(theirs).name;
}

/// The parts of each side that lie alike.
std::vector<std::array<int, 2>> pairInstances(const Stage& stage, const Instances& a, const Instances& b) {
    const auto cellOf = [&](Which side, int part) {
        const Vec3 cell = glm::round(originOf(placeInBody(stage.models[side], part)) * 997.0);
        return std::isfinite(cell.x + cell.y + cell.z) ? std::array{cell.x, cell.y, cell.z}
                                                       : std::array<double, 3>{};
    };
    std::multimap<std::array<double, 3>, int> theirs;
    for (const int part : b.parts)
        theirs.emplace(cellOf(B, part), part);
    const Box bounds = boundsOf(*stage.models[A].scene().parts[a.parts.front()].mesh);
    std::vector<std::array<int, 2>> pairs;
    for (const int part : a.parts) {
        const auto other = theirs.lower_bound(cellOf(A, part));
        bool isAlike = other != theirs.end();
        for (int corner = 0; corner < 8 && isAlike; ++corner)
            isAlike = glm::distance(transformPoint(placeInBody(stage.models[A], part), bounds.corner(corner)),
                                    transformPoint(placeInBody(stage.models[B], other->second),
                                                   bounds.corner(corner))) <= repeatSlack * stage.tolerance;
        if (isAlike)
            pairs.push_back({part, theirs.extract(other).mapped()});
    }
    return pairs;
}

/// Where a body moves, its outermost parts show most of a difference in that.
void removeTelling(std::vector<std::array<int, 2>>& pairs, const Model& model, bool moves) {
    std::set<std::array<int, 2>> telling{pairs.front()};
    for (int step = 0; moves && step < 27; ++step) {
        const Vec3 direction = glm::ivec3(step % 3, step / 3 % 3, step / 9) - 1;
        telling.insert(std::ranges::max(pairs, {}, [&](const std::array<int, 2>& pair) {
            return glm::dot(originOf(placeInBody(model, pair[A])), direction);
        }));
    }
    std::erase_if(pairs, [&](const std::array<int, 2>& pair) { return telling.contains(pair); });
}

} // namespace

std::array<std::vector<bool>, 2> markRepeats(const Stage& stage) {
    const QList<Part>& parts = stage.models[A].scene().parts;
    std::array marks{std::vector<bool>(parts.size()), std::vector<bool>(stage.models[B].scene().parts.size())};
    const std::vector<Instances> ours = instancesIn(stage.models[A]);
    std::size_t corners = 0;
    for (const Instances& group : ours)
        corners += (group.parts.size() - 1) * parts[group.parts.front()].mesh->indices.size();
    if (corners < fewestRepeatedCorners)
        return marks;
    std::vector<Instances> theirs = instancesIn(stage.models[B]);
    for (const Instances& group : ours) {
        for (auto other = theirs.begin(); other != theirs.end(); ++other) {
            std::vector pairs = standForEachOther(stage, group, *other) ? pairInstances(stage, group, *other)
                                                                        : std::vector<std::array<int, 2>>();
            if (pairs.empty())
                continue;
            removeTelling(pairs, stage.models[A], group.body != 0);
            for (const std::array<int, 2>& pair : pairs)
                marks[A][pair[A]] = marks[B][pair[B]] = true;
            theirs.erase(other);
            break;
        }
    }
    return marks;
}

} // namespace keyloom::diff
