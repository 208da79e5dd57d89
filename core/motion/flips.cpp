#include "core/motion/flips.h"

#include "core/base/tr.h"
#include "core/curve/handles.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

constexpr double closeFrames = 1.5;

/// A way of writing the same rotation with other numbers: sign * value + shift.
struct Rewrite {
    Vec4 sign{1};
    Vec4 shift{0};

    Vec4 operator()(const Vec4& values) const { return sign * values + shift; }
    bool operator==(const Rewrite&) const = default;
};

/// Rotation curves that share their key times, by component. Those that take no part are null.
struct Group {
    std::array<const Track*, 4> tracks{};
    Vec4 areAngles{0};
    /// The second way to write each pose, if the group can use it.
    std::optional<Rewrite> other;

    const Curve& first() const { return *(*std::ranges::find_if(tracks, std::identity()))->curve; }
    Vec4 at(std::size_t key) const {
        Vec4 values(0);
        for (int component = 0; component < 4; ++component)
            values[component] = tracks[component] ? tracks[component]->curve->values()[key] : 0;
        return values;
    }
};

std::vector<Group> groupsOf(const Clip& clip, const Node& node) {
    const RotationForm form = node.rotationForm;
    Group whole;
    std::vector<Group> singles;
    for (const Track* track : tracksOf(clip, node.id, Property::Rotation)) {
        const int component = componentOf(track->id.channel);
        if (isEuler(form) && component == 3)
            continue;
        whole.tracks[component] = track;
        if (isAngle(track->id.channel, form)) {
            whole.areAngles[component] = 1;
            singles.emplace_back().tracks[component] = track;
            singles.back().areAngles[component] = 1;
        }
    }
    const bool shareKeys =
        std::all_of(whole.tracks.begin(), whole.tracks.begin() + (isEuler(form) ? 3 : 4), [&](const Track* track) {
            return track && std::ranges::equal(track->curve->inputs(), whole.first().inputs());
        });
    if (!shareKeys)
        return singles;
    whole.other = Rewrite{Vec4(-1)};
    if (isEuler(form)) {
        whole.other = Rewrite{Vec4(1), Vec4(pi, pi, pi, 0)};
        whole.other->sign[eulerAxes(form)[1]] = -1;
    }
    return {whole};
}

/// `base`, with the whole turns that bring `values` nearest to `previous`.
Rewrite nearestTurns(const Group& group, Rewrite base, const Vec4& values, const Vec4& previous) {
    base.shift += group.areAngles * glm::round((previous - base(values)) / (2 * pi)) * (2 * pi);
    return base;
}

void rewriteKeys(Clip& clip, const Group& group, const std::vector<Rewrite>& rewrites) {
    std::vector<std::pair<TrackId, Curve>> curves;
    for (int component = 0; component < 4; ++component) {
        const Track* track = group.tracks[component];
        if (!track)
            continue;
        std::vector<Key> keys = track->curve->keys();
        for (std::size_t index = 0; index < keys.size(); ++index) {
            for (Point* point : {&keys[index].at, &keys[index].left.at, &keys[index].right.at})
                point->value = rewrites[index].sign[component] * point->value + rewrites[index].shift[component];
        }
        if (!track->curve->handles().empty())
            placeHandles(keys, track->curve->rules());
        curves.emplace_back(track->id, Curve(keys, track->curve->rules()));
    }
    for (const auto& [id, curve] : curves)
        clip.setCurve(id, curve);
}

void repairGroup(Clip& clip, const Group& group, FlipSearch search, std::vector<double>& flips) {
    const std::span<const double> inputs = group.first().inputs();
    const std::size_t known = flips.size();
    std::vector<Rewrite> rewrites(1);
    for (std::size_t key = 1; key < inputs.size(); ++key) {
        Rewrite best = rewrites.back();
        const Vec4 previous = best(group.at(key - 1));
        const Vec4 values = group.at(key);
        const bool isCandidate =
            search == FlipSearch::AllKeys || (clip.isTimed() && inputs[key] - inputs[key - 1] <= closeFrames &&
                                              !isStep(group.first().interpolation(key - 1)));
        // The margin leaves an exact half turn as it was keyed.
        double least = glm::distance(best(values), previous) - 1e-3;
        for (const Rewrite& base : {Rewrite(), group.other.value_or(Rewrite())}) {
            if (!isCandidate || least < 1)
                break;
            const Rewrite candidate = nearestTurns(group, base, values, previous);
            if (const double distance = glm::distance(candidate(values), previous); distance < least) {
                least = distance;
                best = candidate;
            }
        }
        if (best != rewrites.back())
            flips.push_back(inputs[key]);
        rewrites.push_back(best);
    }
    if (flips.size() > known)
        rewriteKeys(clip, group, rewrites);
}

} // namespace

std::vector<double> repairFlips(Clip& clip, const Node& node, FlipSearch search) {
    std::vector<double> flips;
    const Clip before = clip;
    for (const Group& group : groupsOf(before, node))
        repairGroup(clip, group, search, flips);
    std::ranges::sort(flips);
    return flips;
}

Result<Edited> repairFlips(const Scene& scene, const Scope& scope, FlipSearch search) {
    if (const Result<Scope> open = editable(scene, scope); !open)
        return failure(open);
    Edited edited{scene};
    QStringList repaired;
    QStringList locked;
    std::size_t count = 0;
    for (const NodeId node : scope.nodes()) {
        const auto isInScope = [&](const Track* track) { return scope.spans.contains(track->id); };
        if (std::ranges::none_of(tracksOf(scene.clips[scope.clip], node, Property::Rotation), isInScope))
            continue;
        if (!checkUnlocked(scene, scope.clip, node, Property::Rotation)) {
            locked.append(scene.nodes[node].name);
        } else if (const std::size_t found =
                       repairFlips(edited.scene.clips[scope.clip], scene.nodes[node], search).size()) {
            count += found;
            repaired.append(scene.nodes[node].name);
        }
    }
    if (count == 0)
        return fail(locked.isEmpty()
                        ? Tr::tr("these rotations have no flips")
                        : Tr::tr("no flips were found, and the rotation of %1 is locked").arg(quotedList(locked)));
    edited.summary = Tr::tr("Flips repaired: %1, on %2.").arg(count).arg(quotedList(repaired));
    if (!locked.isEmpty())
        edited.summary += ' ' + Tr::tr("The rotation of %1 is locked.").arg(quotedList(locked));
    return edited;
}

} // namespace keyloom
