#include "core/bake/key_table.h"
#include "core/bake/levers.h"
#include "core/bake/linear_fit.h"
#include "core/base/number_text.h"
#include "core/curve/evaluate.h"
#include "core/curve/passages.h"
#include "core/formats/gltf/clip_targets.h"
#include "core/formats/gltf/sampler_fit.h"
#include "core/formats/imported/events.h"
#include "core/formats/imported/sampled_clips.h"
#include "core/scene/objects.h"

#include <algorithm>
#include <cmath>

namespace keyloom::gltf {
namespace {

/// Of its largest value, how far a number of a camera, light or material may be off.
constexpr double propertySlack = 2e-4;

bool cycles(const Curve* curve) {
    const CurveRules& rules = curve->rules();
    return !curve->isConstant() &&
           (rules.before.mode != CycleMode::None || rules.after.mode != CycleMode::None || rules.loopPeriod != 0);
}

bool hasOnly(const Target& target, Interpolation mode) {
    return std::ranges::all_of(target.curves, [&](const Curve* curve) {
        const std::span styles = curve->styles().first(curve->size() - 1);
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

/// Keys that were stored in few bits are near enough.
bool hasNearlyUnitKeys(const Sampler& sampler) {
    return std::ranges::all_of(sampler.values, [](const Numbers& q) {
        return std::abs(std::sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]) - 1) < 5e-4;
    });
}

void turnSampler(Sampler& sampler, const Mat3& turn) {
    for (std::vector<Numbers>* list : {&sampler.values, &sampler.slopesIn, &sampler.slopesOut}) {
        for (Numbers& each : *list) {
            const Vec4 now = each.size() == 4 ? turned(turn, {each[0], each[1], each[2], each[3]})
                                              : Vec4(turn * Vec3(each[0], each[1], each[2]), 0);
            std::copy_n(&now.x, each.size(), each.begin());
        }
    }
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
    QList<ObjectId> approximated;
    QList<ObjectId> ramped;
    QList<ObjectId> cutShort;
    QStringList withForeignChannels; ///< Names of clips.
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
        std::vector<Target> targets = findTargets(m_clip, m_writing);
        const QCborArray foreign = arrayAt(keptIn(m_clip.formatData), u"$channels");
        // A clip must have a channel, and one that lasts to its end, or engines would cut it short.
        if (const NodeId node = m_nodes.isEmpty() ? NodeId::None : m_nodes.at(0).id;
            targets.empty() && foreign.isEmpty()) {
            if (node == NodeId::None)
                return {};
            targets.push_back(
                {{node}, 3, "translation", {}, {{{"node", m_writing.indexOf(node)}, {"path", "translation"}}}});
        }
        // First, so that one which repeats another still gives way to it.
        for (const auto& channel : foreign)
            addChannel(channel.toMap(), addSampler(objectAt(channel.toMap(), u"$keys")));
        const std::vector<int> rivals = countRivals(targets);
        const double lastKey = m_clip.keyRange().value_or(Range()).last;
        for (const Target& target : targets) {
            Result<Sampler> sampler = samplerOf(target, slackOf(target, levers, rivals),
                                                &target == targets.data() && lastKey < m_clip.range.last, progress);
            if (!sampler)
                return fail(Tr::tr("the %1 of '%2' in clip '%3': %4")
                                .arg(target.name, nameOf(m_rig.scene(), target.first.object), m_clip.name,
                                     sampler.error().message));
            const auto turn = m_writing.turns.find(target.first.object);
            if (turn != m_writing.turns.end() &&
                (target.isOf(Property::Location) || target.isOf(Property::Rotation)))
                turnSampler(*sampler, turn->second);
            addChannels(target, *sampler);
            progress.report(double(m_samplers.size()) / double(targets.size() + foreign.size()));
        }

        if (!foreign.isEmpty())
            m_compromises.withForeignChannels.append(m_clip.name);
        m_writing.output.add("animations", animationJson());
        m_writing.report.clips.append(m_index);
        return {};
    }

private:
    QCborMap animationJson() const {
        QCborMap json = keptIn(m_clip.formatData);
        const QCborArray names = arrayAt(json, u"$name");
        putAny(json, u"name", names.at(0) == m_clip.name ? names.at(1) : m_clip.name);
        put(json, u"channels", m_channels);
        put(json, u"samplers", m_samplers);
        const QCborValue control = take(json, u"control");
        if (has(json, u"extras") && !memberAt(json, u"extras").isMap())
            return json;
        put(json, u"extras/keyloom/fps", m_clip.fps);
        put(json, u"extras/keyloom/seconds", arrayOf(Vec2(m_clip.range.first, m_clip.range.last) / m_clip.fps));
        if (!m_clip.markers.isEmpty())
            put(json, u"extras/keyloom/events", imported::eventsOf(m_clip));
        if (!control.isUndefined())
            put(json, u"extras/keyloom/control", control);
        return json;
    }

    double slackOf(const Target& target, const std::vector<Levers>& levers, const std::vector<int>& rivals) const {
        if (const int node = isNode(target.first.object) ? m_nodes.indexOf(target.first.object) : -1; node >= 0) {
            const Levers& own = levers[node];
            const double lever = std::array{own.location, own.rotation, own.scale,
                                            own.weight}[std::min(int(propertyOf(target.first.channel)), 3)];
            return m_writing.request.tolerance / rivals[node] / std::max(lever, 1e-3);
        }
        // Each component is judged by itself, so the smallest decides.
        double size = infinity;
        for (const Curve* curve : target.curves) {
            const auto [lowest, highest] = std::ranges::minmax(curve->values());
            size = curve->isConstant() ? size : std::min(size, std::max(std::abs(lowest), std::abs(highest)));
        }
        if (target.derive)
            size = std::abs(numbersAt(target, m_clip.range.first, false).front());
        return propertySlack * std::max(std::isfinite(size) ? size : 1, 1e-3);
    }

    /// For each node, the most targets whose errors add up in anything that it moves.
    std::vector<int> countRivals(const std::vector<Target>& targets) const {
        std::vector<int> counts(m_nodes.size());
        for (const Target& target : targets) {
            if (isNode(target.first.object))
                ++counts[m_nodes.indexOf(target.first.object)];
        }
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
        const ObjectId object = target.first.object;
        const Moment moment{m_index, frame};
        if (target.derive)
            return {target.derive(
                m_rig.posed(*std::ranges::find(m_rig.scene().cameras, object, &SceneCamera::id), moment))};
        Numbers numbers(target.width);
        const Transform transform =
            isTransform(target.first.channel) ? m_rig.channels(m_nodes.indexOf(object), moment) : Transform();
        for (int part = 0; part < target.width; ++part) {
            const auto channel = Channel(int(target.first.channel) + part);
            numbers[part] = isTransform(channel) ? transform[channel] : m_rig.value({object, channel}, moment);
        }
        if (target.first.channel != Channel::RotationX || isRaw)
            return numbers;
        const Vec4 turn = quaternionOf(rotationMatrix(m_nodes[object].rotationForm, transform.rotation));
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
            m_compromises.cutShort.append(target.first.object);
        const bool isRotation = target.isOf(Property::Rotation);
        return Signal{.at = [this, &target](double frame) { return numbersAt(target, frame, false); },
                      .seeds = seedInputs(range, target.curves, repeats ? 1 : 0),
                      .jumps = jumpsOf(target),
                      .isRotation = isRotation,
                      .alignsSigns = isRotation};
    }

    /// Nothing unless the target's curves are a sampler already, as all are that came from glTF.
    std::optional<Sampler> ownSampler(const Target& target) const {
        if (target.derive || std::ssize(target.curves) != target.width)
            return std::nullopt;
        const Interpolation mode = target.curves.front()->interpolation(0);
        const RotationForm form =
            target.isOf(Property::Rotation) ? m_nodes[target.first.object].rotationForm : RotationForm::Spherical;
        if (form < RotationForm::Quaternion ||
            (form == RotationForm::Quaternion && mode == Interpolation::Linear) ||
            (mode == Interpolation::Bezier && m_writing.request.options.has("linear-keys")) ||
            (mode != Interpolation::Constant && target.first.channel == Channel::Visible))
            return std::nullopt;
        std::optional<Sampler> sampler = ownSamplerOf(target.curves);
        return sampler && target.isOf(Property::Rotation) && !hasNearlyUnitKeys(*sampler) ? std::nullopt
                                                                                          : std::move(sampler);
    }

    /// The curves' own sampler, or else the plainest that is exact, or else one within the slack.
    Result<Sampler> samplerOf(const Target& target, double slack, bool lastsToEnd, const Progress& progress) {
        if (std::optional<Sampler> own = lastsToEnd ? std::nullopt : ownSampler(target))
            return std::move(*own);
        Result<Signal> signal = signalOf(target, lastsToEnd);
        if (!signal)
            return failure(signal);
        signal->slack = slack;
        if (target.first.channel == Channel::Visible)
            return sampleSwitch(*signal);
        const RotationForm form =
            signal->isRotation ? m_nodes[target.first.object].rotationForm : RotationForm::Spherical;
        if (signal->seeds.size() == 1 || hasOnly(target, Interpolation::Constant))
            return sampleSeeds(*signal, signal->jumps.empty() ? Interpolation::Linear : Interpolation::Constant);
        const bool turnsEvenly =
            form == RotationForm::Spherical && target.curves.size() == 4 && shareInputs(target.curves);
        if (hasOnly(target, Interpolation::Linear) && !target.derive && (!signal->isRotation || turnsEvenly))
            return sampleSeeds(*signal, Interpolation::Linear);

        const bool hasAngles = signal->isRotation && form < RotationForm::Quaternion;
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
            m_compromises.approximated.append(target.first.object);
        if (sampler && sampler->hasRamps)
            m_compromises.ramped.append(target.first.object);
        return sampler;
    }

    int addSampler(const QCborMap& json) {
        m_samplers.append(json);
        return int(m_samplers.size()) - 1;
    }

    void addChannel(QCborMap json, int sampler) {
        put(json, u"sampler", sampler);
        m_channels.append(json);
    }

    void addChannels(const Target& target, const Sampler& sampler) {
        const bool isSwitch = target.first.channel == Channel::Visible;
        std::vector<float> times;
        std::vector<float> numbers;
        const auto append = [&](const Numbers& values, double factor) {
            for (const double value : values)
                numbers.push_back(isSwitch ? float(value >= 0.5) : float(value * factor / target.factor));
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
            m_inputs[times] = output.addFloats(times, 1, Output::Use::Bounded, objectAt(target.kept, u"$input"));
        QCborMap header = objectAt(target.kept, u"$output");
        if (isSwitch)
            put(header, u"componentType", int(UnsignedByte));
        QCborMap json = objectAt(target.kept, u"$keys");
        put(json, u"input", m_inputs[times]);
        put(json, u"output",
            output.addFloats(numbers, target.isOf(Property::Weight) ? 1 : target.width, Output::Use::Other,
                             header));
        put(json, u"interpolation", interpolationNames[std::size_t(sampler.mode)]);
        const int index = addSampler(json);
        for (QCborMap place : target.places) {
            QCborMap channel = target.kept;
            putAny(place, u"extras", memberAt(channel, u"target/extras"));
            for (const QCborMap extensions = objectAt(channel, u"target/extensions");
                 const auto& [name, content] : extensions)
                put(place, "extensions/" + name.toString(), content);
            put(channel, u"target", place);
            addChannel(channel, index);
        }
    }

    Writing& m_writing;
    const Rig& m_rig;
    const NodeTree& m_nodes;
    int m_index;
    const Clip& m_clip;
    Approximations& m_compromises;
    QCborArray m_channels;
    QCborArray m_samplers;
    std::map<std::vector<float>, int> m_inputs;
};

} // namespace

Status writeClips(Writing& writing) {
    const Scene& scene = writing.scene;
    const Rig rig(withRisingTimes(scene));
    const LeverFinder levers(rig);
    Approximations compromises;
    const auto count = double(scene.clips.size());
    for (int clip = 0; clip < scene.clips.size(); ++clip) {
        const Progress progress = writing.request.progress.part(clip / count, (clip + 1) / count);
        if (Status written = ClipWriter(writing, rig, clip, compromises).run(levers.in(clip), progress);
            !written || progress.isCancelled())
            return progress.isCancelled() ? cancelled() : written;
    }
    const auto names = [&](const QList<ObjectId>& objects) {
        QStringList all;
        for (const ObjectId id : objects)
            all.append(nameOf(scene, id));
        all.removeDuplicates();
        return quotedList(all);
    };
    Export& report = writing.report;
    if (!compromises.approximated.isEmpty())
        report.notes.append(
            Tr::tr("the curves of %1 have no exact form in glTF, and were fitted within the tolerance")
                .arg(names(compromises.approximated)));
    if (!compromises.ramped.isEmpty())
        report.notes.append(Tr::tr("steps among the other keys of %1 became ramps of 1/256 of a frame")
                                .arg(names(compromises.ramped)));
    if (!compromises.withForeignChannels.isEmpty())
        report.notes.append(Tr::tr("the channels of %1 that Keyloom cannot play were written as they came, and "
                                   "follow no edit of their clips")
                                .arg(quotedList(compromises.withForeignChannels)));
    if (!compromises.cutShort.isEmpty())
        report.losses.append(
            {true, Tr::tr("the cycles or extrapolation of %1 were baked over their clips, and stop beyond them")
                       .arg(names(compromises.cutShort))});
    return {};
}

} // namespace keyloom::gltf
