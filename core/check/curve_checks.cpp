#include "core/base/number_text.h"
#include "core/check/checks.h"
#include "core/check/spikes.h"
#include "core/curve/evaluate.h"
#include "core/motion/flips.h"
#include "core/scene/objects.h"
#include "core/scene/properties.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

/// Finds a clip again for a fix, which then runs only if the node is still there and none of its tracks is locked.
std::function<void(Scene&)> nodeFix(const Clip& clip, NodeId node, Property property,
                                    const std::function<void(const Scene&, Clip&)>& change) {
    return [name = clip.name, node, property, change](Scene& scene) {
        if (const int index = scene.findClip(name);
            index >= 0 && scene.nodes.contains(node) && checkUnlocked(scene, index, node, property))
            change(scene, scene.clips[index]);
    };
}

using TrackTest = bool (*)(const Scene&, const Clip&, const Track&);

/// Changes each unlocked track that `applies` to.
void changeTracks(Scene& scene, int clip, TrackTest applies, const std::function<Curve(const Curve&)>& change) {
    const Clip before = scene.clips[clip];
    for (const Track& track : before.tracks) {
        const bool isLocked = isSphericalTrack(scene, track.id)
                                  ? !checkUnlocked(scene, clip, track.id.object, Property::Rotation)
                                  : track.isLocked;
        if (!isLocked && applies(scene, before, track))
            scene.clips[clip].setCurve(track.id, change(*track.curve));
    }
}

/// With the other curves of its property, since formats write those together.
bool neverChanges(const Scene& /*scene*/, const Clip& clip, const Track& track) {
    return track.curve->size() > 1 &&
           std::ranges::all_of(tracksOf(clip, track.id.object, propertyOf(track.id.channel), track.id.layer),
                               [](const Track* each) { return each->curve->isConstant(); });
}

bool hasNoTarget(const Scene& scene, const Clip& /*clip*/, const Track& track) {
    return !hasChannel(scene, track.id);
}

/// One problem for all the scene's tracks of a kind, placed at the first. Its message takes the nodes and the
/// count.
std::optional<Problem> gathered(const Scene& scene, TrackTest applies, Problem problem) {
    QStringList names;
    for (int clip = 0; clip < scene.clips.size(); ++clip) {
        for (const Track& track : scene.clips[clip].tracks) {
            if (!applies(scene, scene.clips[clip], track))
                continue;
            if (names.isEmpty())
                std::tie(problem.node, problem.clip, problem.channel, problem.line) = std::tuple(
                    nodeOf(scene, track.id.object), clip,
                    isNode(track.id.object) ? std::optional(track.id.channel) : std::nullopt, track.sourceLine);
            names.append(nameOf(scene, track.id.object));
        }
    }
    const QString count = QString::number(names.size());
    names.removeDuplicates();
    problem.message = problem.message.arg(quotedList(names), count);
    return names.isEmpty() ? std::nullopt : std::optional(problem);
}

void checkIdleTracks(const Scene& scene, QList<Problem>& problems) {
    if (auto constant = gathered(scene, neverChanges,
                                 {"curve.constant", Severity::Note,
                                  Tr::tr("curves of %1 have keys but never change (%2 in all)"),
                                  Tr::tr("They cost memory and time, and hide the curves that matter.")})) {
        // A control's table also says what range the control has, so it stays.
        if (scene.clips[constant->clip].isTimed()) {
            constant->fixLabel = Tr::tr("Keep One Key of Each");
            constant->fix = [](Scene& edited) {
                for (int clip = 0; clip < edited.clips.size(); ++clip) {
                    if (edited.clips[clip].isTimed())
                        changeTracks(edited, clip, neverChanges, [](const Curve& curve) {
                            return Curve(std::vector{curve.key(0)}, curve.rules());
                        });
                }
            };
        }
        problems.append(*constant);
    }
    if (auto stray = gathered(scene, hasNoTarget,
                              {"curve.no-target", Severity::Warning,
                               Tr::tr("curves of %1 drive a property that the node does not have (%2 in all)"),
                               Tr::tr("Whatever was animated there does not play.")})) {
        stray->fixLabel = Tr::tr("Delete the Curves");
        stray->fix = [](Scene& edited) {
            for (int clip = 0; clip < edited.clips.size(); ++clip)
                changeTracks(edited, clip, hasNoTarget, [](const Curve&) { return Curve(); });
        };
        problems.append(*stray);
    }
}

class ClipChecker {
public:
    ClipChecker(const Scene& scene, int clip, QList<Problem>& problems)
        : m_scene(scene), m_index(clip), m_clip(scene.clips[clip]), m_problems(problems) {}

    void checkNode(const Node& node) {
        // Where only whole frames play, what happens between two of them is never seen.
        if (m_clip.isTimed() && !m_scene.playsWholeFrames())
            checkFlips(node);
        for (const Property property : {Property::Location, Property::Rotation, Property::Scale}) {
            if (m_clip.isTimed())
                checkSpikes(node, property);
            checkLoop(node, property);
        }
    }

private:
    Problem& add(const char* id, Severity severity, const Track& track, const QString& message, const QString& why,
                 std::optional<double> input = {}) {
        return m_problems.emplace_back(Problem{id, severity, message, why, track.id.object, m_index,
                                               track.id.channel, input, track.sourceLine});
    }

    static QString framesText(const std::vector<double>& frames) {
        return frames.size() == 1
                   ? Tr::tr("on frame %1").arg(shortText(frames.front()))
                   : Tr::tr("on frame %1 and %2 more").arg(shortText(frames.front())).arg(frames.size() - 1);
    }

    void checkFlips(const Node& node) {
        const QList<const Track*> tracks = tracksOf(m_clip, node.id, Property::Rotation);
        const bool isSpherical = node.rotationForm == RotationForm::Spherical;
        const FlipSearch search = isSpherical ? FlipSearch::AllKeys : FlipSearch::CloseKeys;
        Clip trial{.range = m_clip.range};
        for (const Track* track : tracks)
            trial.tracks.append(*track);
        const std::vector<double> flips = repairFlips(trial, node, search);
        if (flips.empty())
            return;
        const QString where = framesText(flips);
        Problem& problem =
            node.rotationForm < RotationForm::Quaternion
                ? add("curve.euler-flip", Severity::Warning, *tracks.front(),
                      Tr::tr("the rotation of '%1' flips %2 of '%3'").arg(node.name, where, m_clip.name),
                      Tr::tr("Between the two keys it whips the long way round, which shows in slow motion, motion "
                             "blur and at other frame rates."),
                      flips.front())
                : add("curve.quaternion-sign", isSpherical ? Severity::Note : Severity::Warning, *tracks.front(),
                      Tr::tr("the quaternion of '%1' changes sign %2 of '%3'").arg(node.name, where, m_clip.name),
                      Tr::tr("Whatever blends its four numbers one by one turns the long way round there."),
                      flips.front());
        problem.fixLabel = Tr::tr("Repair the Flips");
        problem.fix =
            nodeFix(m_clip, node.id, Property::Rotation, [id = node.id, search](const Scene& scene, Clip& clip) {
                repairFlips(clip, scene.nodes[id], search);
            });
    }

    void checkSpikes(const Node& node, Property property) {
        const QList<Spike> spikes = findSpikes(m_scene, m_clip, node.id, property);
        if (spikes.isEmpty())
            return;
        std::vector<double> frames;
        for (const Spike& spike : spikes) {
            if (frames.empty() || frames.back() != spike.frame)
                frames.push_back(spike.frame);
        }
        const Track& track = *m_clip.find({node.id, spikes.front().channel});
        Problem& problem = add(
            "curve.spike", Severity::Warning, track,
            Tr::tr("%1 of '%2' jumps out and back %3 of '%4'")
                .arg(channelLabel(m_scene, track.id), node.name, framesText(frames), m_clip.name),
            Tr::tr("A single stray frame shows as a flicker, and usually comes from bad capture."), frames.front());
        problem.fixLabel = Tr::tr("Flatten the Spikes");
        problem.fix = nodeFix(m_clip, node.id, property, [id = node.id, property](const Scene& scene, Clip& clip) {
            flattenSpikes(scene, clip, id, property);
        });
    }

    /// How far the value jumps where the curve starts again, and the input there.
    std::optional<std::pair<double, double>> seamOf(const Curve& curve) const {
        const CurveRules& rules = curve.rules();
        const Range keys = keyRangeOf(curve);
        const double back = curve.values().front() - curve.values().back();
        if (rules.after.mode == CycleMode::Repeat || rules.before.mode == CycleMode::Repeat)
            return std::pair(back, rules.after.mode == CycleMode::Repeat ? keys.last : keys.first);
        if (!m_clip.wraps || curve.size() < 2 || keys.length() < m_clip.range.length())
            return std::nullopt;
        // The step from the last frame to the first is a jump only if it is far larger than the steps beside it.
        const double jump = valueAt(curve, m_clip.range.first) - valueAt(curve, m_clip.range.last);
        const double step =
            std::max(std::abs(valueAt(curve, m_clip.range.first + 1) - valueAt(curve, m_clip.range.first)),
                     std::abs(valueAt(curve, m_clip.range.last) - valueAt(curve, m_clip.range.last - 1)));
        return std::pair(std::copysign(std::max(0.0, std::abs(jump) - 3 * step), jump), m_clip.range.last);
    }

    void checkLoop(const Node& node, Property property) {
        const QList<const Track*> tracks = tracksOf(m_clip, node.id, property);
        for (const Track* track : tracks) {
            const auto seam = track->isMuted || !m_clip.isTimed() ? std::nullopt : seamOf(*track->curve);
            if (!seam || std::abs(seam->first) < noticeableChange(m_scene, node, property) / 2 ||
                (property == Property::Rotation && endsAsItStarts(node, tracks)))
                continue;
            add("curve.loop-pop", Severity::Warning, *track,
                Tr::tr("%1 of '%2' jumps where '%3' starts again")
                    .arg(channelLabel(m_scene, track->id), node.name, m_clip.name),
                Tr::tr("The jump shows on every lap; Blend Loop Seam in the Tools menu closes it."), seam->second);
            return;
        }
    }

    /// Whole turns, and a quaternion's sign, make no difference to the pose.
    bool endsAsItStarts(const Node& node, const QList<const Track*>& tracks) const {
        Transform first = node.rest;
        Transform last = node.rest;
        Transform beforeLast = node.rest;
        for (const Track* track : tracks) {
            const Range keys = m_clip.wraps ? m_clip.range : keyRangeOf(*track->curve);
            first[track->id.channel] = valueAt(*track->curve, keys.first);
            last[track->id.channel] = valueAt(*track->curve, keys.last);
            beforeLast[track->id.channel] = valueAt(*track->curve, keys.last - 1);
        }
        const double step = m_clip.wraps ? angleBetween(node.rotationForm, beforeLast.rotation, last.rotation) : 0;
        return angleBetween(node.rotationForm, first.rotation, last.rotation) < 3 * step + 0.05;
    }

    const Scene& m_scene;
    int m_index;
    const Clip& m_clip;
    QList<Problem>& m_problems;
};

} // namespace

QList<Problem> checkCurves(const Scene& scene, const Progress& progress) {
    QList<Problem> problems;
    for (int clip = 0; clip < scene.clips.size(); ++clip) {
        ClipChecker checker(scene, clip, problems);
        for (const NodeId node : wholeClip(scene, clip).nodes()) {
            if (progress.isCancelled())
                return problems;
            checker.checkNode(scene.nodes[node]);
        }
    }
    checkIdleTracks(scene, problems);
    return problems;
}

} // namespace keyloom
