#include "core/project/reader_change.h"

#include "core/curve/passages.h"
#include "core/pose/rig.h"
#include "core/project/three_way.h"

#include <set>

namespace keyloom::merging {
namespace {

struct Renumbering {
    double fps = 24;
    double factor = 1;
    double shift = 0;

    double operator()(double frame) const { return frame * factor + shift; }
    Range operator()(Range range) const { return {(*this)(range.first), (*this)(range.last)}; }
};

/// The clip's own timing follows only if every track does, and then this returns true.
bool renumber(Clip& clip, const Renumbering& map, const std::function<bool(const Track&)>& follows) {
    for (Track& track : clip.tracks) {
        if (follows(track) && (map.factor != 1 || map.shift != 0))
            track.curve = retimed(*track.curve, map.factor, map.shift);
    }
    if (!std::ranges::all_of(clip.tracks, follows))
        return false;
    clip.fps = map.fps;
    clip.setTiming(map(clip.range), clip.wraps);
    if (clip.previewRange)
        clip.previewRange = map(*clip.previewRange);
    for (Marker& marker : clip.markers)
        marker.input = map(marker.input);
    return true;
}

} // namespace

bool hasOtherReader(const Scene& base, const Scene& fresh) {
    const auto isAssimps = [](const Scene& scene) {
        return scene.source.facts.value("importer").startsWith("Assimp");
    };
    return isAssimps(base) && !isAssimps(fresh);
}

bool countsFromZero(const Scene& base) {
    return base.source.format == "assimp" && base.source.description == "FBX";
}

std::vector<std::pair<NodeId, NodeId>> pairsByFormerNames(const Scene& base, const Scene& fresh) {
    QMultiHash<QString, NodeId> byName;
    for (const Node& node : base.nodes)
        byName.insert(node.name, node.id);
    std::vector<std::pair<NodeId, NodeId>> pairs;
    for (const Node& node : fresh.nodes) {
        const QString id = node.formatData.value(QLatin1String("assimp"))[QLatin1String("id")].toString();
        if (!id.isEmpty() && byName.count(id) == 1)
            pairs.emplace_back(byName.value(id), node.id);
    }
    return pairs;
}

void adoptFrameNumbers(Scene& project, Scene& base, const Scene& theirs, const ImportRecord& record) {
    const QList<int> inOurs = findClips(base, project);
    const QList<int> inTheirs = findClips(base, theirs);
    const bool wasShifted = countsFromZero(base) && theirs.source.format == "fbx";
    for (qsizetype index = 0; index < base.clips.size(); ++index) {
        if (inOurs[index] < 0 || inTheirs[index] < 0 || !base.clips[index].isTimed())
            continue;
        const Clip& fresh = theirs.clips[inTheirs[index]];
        Clip& ours = project.clips[inOurs[index]];
        const double factor = fresh.fps / base.clips[index].fps;
        Renumbering map{fresh.fps, std::abs(factor - 1) < 1e-4 ? 1 : factor};
        const double oldStart = record.options.contains("frame-range") ? base.clips[index].range.first : 0;
        map.shift = wasShifted ? fresh.range.first - oldStart * map.factor : 0;
        const bool hasOwnRate = ours.fps != base.clips[index].fps;
        renumber(base.clips[index], map, [](const Track&) { return true; });
        map.fps = hasOwnRate ? ours.fps * map.factor : map.fps;
        const auto isOfImport = [&](const Track& track) {
            return record.node == NodeId::None || !isNode(track.id.object) ||
                   project.nodes.isWithin(track.id.object, record.node);
        };
        const bool isWhole = renumber(ours, map, isOfImport);
        for (Binding& binding : project.bindings) {
            const bool isInside = binding.node != NodeId::None && project.nodes.isWithin(binding.node, record.node);
            if (binding.clip == ours.name && (isWhole || isInside) && (binding.frames || !isWhole))
                binding.frames = map(binding.frames.value_or(ours.range));
        }
    }
}

bool movesAlike(const Scene& base, const Scene& theirs, NodeId node) {
    const Rig before(base);
    const Rig after(theirs);
    const auto isSameAt = [&](int baseClip, int theirClip, double frame) {
        const Mat4 was = before.local(base.nodes.indexOf(node), {baseClip, frame});
        const Mat4 is = after.local(theirs.nodes.indexOf(node), {theirClip, frame});
        return isNear(Mat4(Mat3(was)), Mat4(Mat3(is)), 1e-4 * std::max(1.0, glm::length(was[0]))) &&
               glm::distance(was[3], is[3]) <= 1e-4 * glm::length(was[3]);
    };
    const QList<int> inTheirs = findClips(base, theirs);
    for (int clip = 0; clip < theirs.clips.size(); ++clip) {
        const int twin = int(inTheirs.indexOf(clip));
        const Clip old = base.clips.value(twin);
        std::set<double> frames;
        for (const Clip* each : {&old, &theirs.clips[clip]}) {
            for (const Track& track : each->tracksOf(node))
                frames.insert(track.curve->inputs().begin(), track.curve->inputs().end());
        }
        if (!std::ranges::all_of(frames, [&](double frame) { return isSameAt(twin, clip, frame); }))
            return false;
    }
    return isSameAt(-1, -1, 0);
}

} // namespace keyloom::merging
