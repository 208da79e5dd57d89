#include "core/bake/key_table.h"
#include "core/bake/levers.h"
#include "core/bake/linear_fit.h"
#include "core/base/number_text.h"
#include "core/curve/evaluate.h"
#include "core/curve/passages.h"
#include "core/formats/gltf/sampler_fit.h"
#include "core/formats/gltf/writing.h"
#include "core/formats/imported/sampled_clips.h"

#include <algorithm>
#include <cmath>

namespace keyloom::gltf {
namespace {

/// One property of one node, in one clip.
struct Target {
    int node = 0;
    TargetPath path;
    std::vector<const Curve*> curves;
    int outputNode = 0;
    int width = 3;
};

bool cycles(const Curve* curve) {
    const CurveRules& rules = curve->rules();
    return !curve->isConstant() &&
           (rules.before.mode != CycleMode::None || rules.after.mode != CycleMode::None || rules.loopPeriod != 0);
}

bool hasOnly(const Target& target, Interpolation mode) {
    return std::ranges::all_of(target.curves, [&](const Curve* curve) {
        const std::span styles = std::span(curve->arrays().styles).first(curve->size() - 1);
        return !runsOn(*curve) &&
               std::ranges::all_of(styles, [&](Curve::Style style) { return style.toNext == mode; });
    });
}

/// Where a value is held up to a key, or changes in less time than a step's ramp would take.
std::vector<double> jumpsOf(const Target& target) {
    std::vector<double> jumps;
    for (const Curve* curve : target.curves) {
        for (std::size_t key = 1; key < curve->size(); ++key) {
            const double frame = curve->inputs()[key];
            const bool isSudden = curve->interpolation(key - 1) == Interpolation::Constant ||
                                  frame - curve->inputs()[key - 1] < imported::sliverAt(frame);
            if (isSudden && curve->values()[key - 1] != curve->values()[key])
                jumps.push_back(frame);
        }
    }
    std::ranges::sort(jumps);
    return jumps;
}

bool hasUnitKeys(const Sampler& sampler) {
    return std::ranges::all_of(sampler.values, [](const Numbers& q) {
        return std::abs(glm::length(Vec4(q[0], q[1], q[2], q[3])) - 1) < 1e-5;
    });
}

/// A sampler has one value for each time, so keys that share a frame must part.
Scene withRisingTimes(Scene scene) {
    for (Clip& clip : scene.clips) {
        for (Track& track : clip.tracks) {
            if (repeatsAnInput(*track.curve))
                track.curve = withDistinctInputs(*track.curve);
        }
    }
    return scene;
}

/// What all the clips had to give up.
struct Approximations {
    QList<NodeId> approximated;
    QList<NodeId> ramped;
    QList<NodeId> cutShort;
};

class ClipWriter {
public:
    ClipWriter(Writing& writing, const Rig& rig, int clip, Approximations& compromises)
        : m_writing(writing),
          m_rig(rig),
          m_nodes(rig.scene().nodes),
          m_index(clip),
          m_clip(rig.scene().clips[clip]),
          m_compromises(compromises) {}

    Status run(const std::vector<Levers>& levers, const Progress& progress) {
        std::vector<Target> targets = findTargets();
        const std::vector<int> rivals = countRivals(targets);
        // A clip must have a channel, and one that lasts to its end, or engines would cut it short.
        if (targets.empty())
            targets.push_back({0, targetPaths.front()});
        const double lastKey = m_clip.keyRange().value_or(Range()).last;
        for (const Target& target : targets) {
            const Levers& own = levers[target.node];
            const double lever = std::array{own.location, own.rotation, own.scale,
                                            own.weight}[std::min(int(target.path.property), 3)];
            Result<Sampler> sampler =
                samplerOf(target, m_writing.request.tolerance / rivals[target.node] / std::max(lever, 1e-3),
                          &target == targets.data() && lastKey < m_clip.range.last, progress);
            if (!sampler)
                return fail(
                    Tr::tr("the %1 of '%2' in clip '%3': %4")
                        .arg(target.path.name, m_nodes.at(target.node).name, m_clip.name, sampler.error().message));
            addChannel(target, *sampler);
            progress.report(double(m_channels.size()) / double(targets.size()));
        }

        const QCborMap kept = keptIn(m_clip.formatData);
        QJsonObject own{{"fps", m_clip.fps},
                        {"seconds", arrayOf(Vec2(m_clip.range.first, m_clip.range.last) / m_clip.fps)}};
        own.insert("control", kept.contains(QLatin1String("control"))
                                  ? kept.value(QLatin1String("control")).toJsonValue()
                                  : QJsonValue::Undefined);
        QJsonObject extras = kept.value(QLatin1String("extras")).toMap().toJsonObject();
        extras.insert("keyloom", own);
        m_writing.output.add(
            "animations",
            {{"name", m_clip.name}, {"channels", m_channels}, {"samplers", m_samplers}, {"extras", extras}});
        return {};
    }

private:
    std::vector<Target> findTargets() const {
        std::vector<Target> targets;
        for (int index = 0; index < m_nodes.size(); ++index) {
            const NodeId id = m_nodes.at(index).id;
            for (const TargetPath& path : targetPaths) {
                Target target{index, path, {}, index, path.property == Property::Rotation ? 4 : 3};
                for (const Track& track : m_clip.tracksOf(id)) {
                    if (propertyOf(track.id.channel) == path.property)
                        target.curves.push_back(track.curve.get());
                }
                if (target.curves.empty())
                    continue;
                if (path.property != Property::Weight) {
                    targets.push_back(target);
                    continue;
                }
                for (const auto& [node, morphs] : m_writing.morphing[id])
                    targets.push_back({index, path, target.curves, node, morphs});
            }
        }
        return targets;
    }

    /// For each node, the most targets whose errors add up in anything that it moves.
    std::vector<int> countRivals(const std::vector<Target>& targets) const {
        std::vector<int> counts(m_nodes.size());
        for (const Target& target : targets)
            ++counts[target.node];
        for (int index = 0; index < m_nodes.size(); ++index)
            counts[index] += m_nodes.parentIndex(index) < 0 ? 0 : counts[m_nodes.parentIndex(index)];
        for (int index = m_nodes.size() - 1; index >= 0; --index) {
            counts[index] = std::max(counts[index], 1);
            if (const int parent = m_nodes.parentIndex(index); parent >= 0)
                counts[parent] = std::max(counts[parent], counts[index]);
        }
        return counts;
    }

    Numbers numbersAt(const Target& target, double frame, bool isRaw) const {
        const Node& node = m_nodes.at(target.node);
        Numbers numbers(target.width);
        const Transform transform =
            target.path.property == Property::Weight ? Transform() : m_rig.channels(target.node, {m_index, frame});
        for (int part = 0; part < target.width; ++part) {
            const Channel channel = channelOf(target.path.property, part);
            numbers[part] =
                isTransform(channel) ? transform[channel] : m_rig.value({node.id, channel}, {m_index, frame});
        }
        if (target.path.property != Property::Rotation || isRaw)
            return numbers;
        const Vec4 turn = quaternionOf(rotationMatrix(node.rotationForm, transform.rotation));
        return {turn.x, turn.y, turn.z, turn.w};
    }

    /// A quaternion forgets whole turns, so angles get a seed at least every quarter turn.
    Status addTurnSeeds(const Target& target, std::vector<double>& seeds) const {
        std::vector<double> all{seeds.front()};
        for (std::size_t index = 1; index < seeds.size(); ++index) {
            double sweep = 0;
            for (const Curve* curve : target.curves)
                sweep += std::abs(valueAt(*curve, seeds[index]) - valueAt(*curve, seeds[index - 1]));
            const double pieces = std::ceil(sweep / (pi / 2) - 1e-6);
            if (!(pieces + double(all.size()) < mostAddedKeys + double(seeds.size())))
                return fail(
                    Tr::tr("its turns would take more than the limit of %1 keys").arg(exactText(mostAddedKeys)));
            for (int piece = 1; piece < pieces; ++piece)
                all.push_back(std::lerp(seeds[index - 1], seeds[index], piece / pieces));
            all.push_back(seeds[index]);
        }
        seeds = all;
        return {};
    }

    Result<Signal> signalOf(const Target& target, bool lastsToEnd) {
        Range range = target.curves.empty() ? m_clip.range : keyRangeOf(*target.curves.front());
        for (const Curve* curve : target.curves)
            range = range.united(runsOn(*curve) ? m_clip.fullRange() : keyRangeOf(*curve));
        range = {std::max(range.first, 0.0), std::max(range.last, lastsToEnd ? m_clip.range.last : 0)};
        const bool repeats = std::ranges::any_of(target.curves, cycles);
        if (repeats && range.length() > mostAddedKeys)
            return fail(Tr::tr("its %1 frames are more than the limit of %2; shorten the clip")
                            .arg(shortText(range.length(), 0), exactText(mostAddedKeys)));
        if (std::ranges::any_of(target.curves, [](const Curve* curve) { return runsOn(*curve); }) &&
            !keptIn(m_clip.formatData).contains(QLatin1String("control")))
            m_compromises.cutShort.append(m_nodes.at(target.node).id);
        const bool isRotation = target.path.property == Property::Rotation;
        return Signal{.at = [this, &target](double frame) { return numbersAt(target, frame, false); },
                      .seeds = seedInputs(range, target.curves, repeats ? 1 : 0),
                      .jumps = jumpsOf(target),
                      .isRotation = isRotation,
                      .alignsSigns = isRotation};
    }

    /// The plainest sampler that is exact, or else one within the slack.
    Result<Sampler> samplerOf(const Target& target, double slack, bool lastsToEnd, const Progress& progress) {
        Result<Signal> signal = signalOf(target, lastsToEnd);
        if (!signal)
            return failure(signal);
        signal->slack = slack;
        const Node& node = m_nodes.at(target.node);
        if (signal->seeds.size() == 1 || hasOnly(target, Interpolation::Constant))
            return sampleSeeds(*signal, signal->jumps.empty() ? Interpolation::Linear : Interpolation::Constant);
        const bool turnsEvenly =
            node.rotationForm == RotationForm::Spherical && target.curves.size() == 4 && shareInputs(target.curves);
        if (hasOnly(target, Interpolation::Linear) && (!signal->isRotation || turnsEvenly))
            return sampleSeeds(*signal, Interpolation::Linear);

        const bool hasAngles = signal->isRotation && node.rotationForm < RotationForm::Quaternion;
        if (const Status seeded = hasAngles ? addTurnSeeds(target, signal->seeds) : Status(); !seeded)
            return failure(seeded);
        const bool allowsCubics = !m_writing.request.options.has("linear-keys");
        Result<Sampler> sampler = fitSampler(*signal, Interpolation::Linear, allowsCubics, progress);
        if (allowsCubics && sampler && !sampler->isExact && signal->isRotation && !hasAngles) {
            // A spline of quaternions is a cubic only before it is normalised.
            Signal raw = *signal;
            raw.at = [&](double frame) { return numbersAt(target, frame, true); };
            raw.alignsSigns = false;
            if (Result<Sampler> same = fitSampler(raw, Interpolation::Bezier, true, progress);
                same && hasUnitKeys(*same))
                sampler = same;
        }
        if (allowsCubics && sampler && !sampler->isExact)
            sampler = fitSampler(*signal, Interpolation::Bezier, false, progress);
        if (sampler && !sampler->isExact)
            m_compromises.approximated.append(node.id);
        if (sampler && sampler->hasRamps)
            m_compromises.ramped.append(node.id);
        return sampler;
    }

    void addChannel(const Target& target, const Sampler& sampler) {
        std::vector<float> times;
        std::vector<float> numbers;
        const auto append = [&](const Numbers& values, double factor) {
            for (const double value : values)
                numbers.push_back(float(value * factor));
        };
        const bool isCubic = sampler.mode == Interpolation::Bezier;
        for (std::size_t key = 0; key < sampler.frames.size(); ++key) {
            // Times must rise, even where single precision cannot tell two keys apart.
            const auto time = float(sampler.frames[key] / m_clip.fps);
            times.push_back(times.empty() || time > times.back() ? time
                                                                 : std::nextafter(times.back(), float(infinity)));
            append(isCubic ? sampler.slopesIn[key] : Numbers(), m_clip.fps);
            append(sampler.values[key], 1);
            append(isCubic ? sampler.slopesOut[key] : Numbers(), m_clip.fps);
        }
        Output& output = m_writing.output;
        if (!m_inputs.contains(times))
            m_inputs[times] = output.addFloats(times, 1, Output::Use::Bounded);
        m_channels.append(
            QJsonObject{{"sampler", m_samplers.size()},
                        {"target", QJsonObject{{"node", target.outputNode}, {"path", target.path.name}}}});
        m_samplers.append(QJsonObject{
            {"input", m_inputs[times]},
            {"output", output.addFloats(numbers, target.path.property == Property::Weight ? 1 : target.width,
                                        Output::Use::Other)},
            {"interpolation", interpolationNames[std::size_t(sampler.mode)]}});
    }

    Writing& m_writing;
    const Rig& m_rig;
    const NodeTree& m_nodes;
    int m_index;
    const Clip& m_clip;
    Approximations& m_compromises;
    QJsonArray m_channels;
    QJsonArray m_samplers;
    std::map<std::vector<float>, int> m_inputs;
};

} // namespace

Status writeClips(Writing& writing) {
    const Scene& scene = writing.scene;
    const Rig rig(withRisingTimes(scene));
    const LeverFinder levers(rig);
    Approximations compromises;
    const auto count = double(scene.clips.size());
    for (int clip = 0; clip < scene.clips.size() && !scene.nodes.isEmpty(); ++clip) {
        const Progress progress = writing.request.progress.part(clip / count, (clip + 1) / count);
        if (Status written = ClipWriter(writing, rig, clip, compromises).run(levers.in(clip), progress);
            !written || progress.isCancelled())
            return progress.isCancelled() ? cancelled() : written;
        writing.report.clips.append(clip);
    }
    const auto names = [&](const QList<NodeId>& nodes) { return quotedList(scene.nodes.namesOf(nodes)); };
    Export& report = writing.report;
    if (!compromises.approximated.isEmpty())
        report.notes.append(
            Tr::tr("the curves of %1 have no exact form in glTF, and were fitted within the tolerance")
                .arg(names(compromises.approximated)));
    if (!compromises.ramped.isEmpty())
        report.notes.append(Tr::tr("steps among the other keys of %1 became ramps of 1/256 of a frame")
                                .arg(names(compromises.ramped)));
    if (!compromises.cutShort.isEmpty())
        report.losses.append(
            {true, Tr::tr("the cycles or extrapolation of %1 were baked over their clips, and stop beyond them")
                       .arg(names(compromises.cutShort))});
    return {};
}

} // namespace keyloom::gltf
