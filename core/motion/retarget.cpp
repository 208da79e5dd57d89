#include "core/motion/retarget.h"

#include "core/base/number_text.h"
#include "core/motion/clip_edits.h"
#include "core/motion/rekey.h"
#include "core/pose/channel_fit.h"
#include "core/scene/properties.h"

#include <algorithm>

namespace keyloom {
namespace {

QString plainName(const QString& name) {
    QString plain;
    for (const QChar letter : name.mid(std::max(name.lastIndexOf(':'), name.lastIndexOf('|')) + 1)) {
        if (letter.isLetterOrNumber())
            plain += letter.toCaseFolded();
    }
    return plain;
}

/// For each node of `nodes` by index, the index of its namesake in `source`, or -1. Each is used once.
std::vector<int> pairByName(const NodeTree& nodes, const NodeTree& source) {
    std::vector<int> pairs(nodes.size(), -1);
    std::vector<bool> isUsed(source.size());
    for (const bool isExact : {true, false}) {
        const auto keyOf = [&](const Node& node) { return isExact ? node.name : plainName(node.name); };
        QHash<QString, QList<int>> free;
        for (int index = 0; index < source.size(); ++index) {
            if (!isUsed[index] && !keyOf(source.at(index)).isEmpty())
                free[keyOf(source.at(index))].append(index);
        }
        for (int index = 0; index < nodes.size(); ++index) {
            if (const auto found = free.find(keyOf(nodes.at(index)));
                pairs[index] < 0 && found != free.end() && !found->isEmpty())
                isUsed[pairs[index] = found->takeFirst()] = true;
        }
    }
    return pairs;
}

Mat3 turnOf(const Mat4& matrix) {
    return decompose(matrix).rotation;
}

class Retargeter {
public:
    Retargeter(const Scene& scene, const Scene& source, Retargeting method)
        : m_scene(scene),
          m_source(source),
          m_method(method),
          m_pairs(pairByName(scene.nodes, source.nodes)),
          m_rest(Rig(scene).pose({})),
          m_sourceRest(m_source.pose({})),
          m_above(m_pairs.size(), -1) {
        double length = 0;
        double sourceLength = 0;
        for (int node = 0; node < scene.nodes.size(); ++node) {
            if (const int parent = scene.nodes.parentIndex(node); parent >= 0)
                m_above[node] = m_pairs[parent] >= 0 ? parent : m_above[parent];
            // Where the topmost bone stands says nothing about its size.
            if (const int above = m_above[node]; m_pairs[node] >= 0 && above >= 0 &&
                                                 (scene.nodes.at(above).isBone || !scene.nodes.at(node).isBone)) {
                length += glm::distance(originOf(m_rest.world[node]), originOf(m_rest.world[above]));
                sourceLength += glm::distance(originOf(m_sourceRest.world[m_pairs[node]]),
                                              originOf(m_sourceRest.world[m_pairs[above]]));
            }
        }
        m_scale = length > 0 && sourceLength > 0 ? length / sourceLength : 1;
    }

    const std::vector<int>& pairs() const { return m_pairs; }
    double scale() const { return m_scale; }

    /// Appends each paired node's channels at this moment of the source to its list.
    void addSample(const Moment& moment, std::vector<std::vector<Transform>>& samples) const {
        const Pose source = m_source.pose(moment);
        std::vector<Mat4> worlds(m_pairs.size());
        for (int node = 0; node < m_scene.nodes.size(); ++node) {
            const Node& definition = m_scene.nodes.at(node);
            const int parent = m_scene.nodes.parentIndex(node);
            const Mat4 space = (parent < 0 ? m_scene.toWorld : worlds[parent]) * definition.offset;
            Transform values = definition.rest;
            if (m_pairs[node] >= 0) {
                if (!samples[node].empty())
                    values.rotation = samples[node].back().rotation;
                if (isInvertible(space))
                    follow(node, space, source, worlds, values);
                values.scale *= stretchOf(m_pairs[node], moment);
                samples[node].push_back(values);
            }
            worlds[node] = space * localFactors(values, definition.rotationForm, definition.pivots).matrix();
        }
    }

private:
    Vec3 stretchOf(int sourceNode, const Moment& moment) const {
        const Vec3 rest = m_source.scene().nodes.at(sourceNode).rest.scale;
        return rest.x * rest.y * rest.z == 0 ? Vec3(1) : m_source.channels(sourceNode, moment).scale / rest;
    }

    void follow(int node, const Mat4& space, const Pose& source, const std::vector<Mat4>& worlds,
                Transform& values) const {
        const int pair = m_pairs[node];
        const Node& definition = m_scene.nodes.at(node);
        const Mat3 wanted = m_method == Retargeting::SameAxes
                                ? turnOf(source.world[pair])
                                : turnOf(source.world[pair]) * glm::transpose(turnOf(m_sourceRest.world[pair])) *
                                      turnOf(m_rest.world[node]);
        // decompose() shows a mirror as a negative X, so the signs of the scales are taken out the same way.
        const Mat3 mirror(glm::determinant(Mat3(space)) < 0 ? -1 : 1, 0, 0, 0, 1, 0, 0, 0, 1);
        Mat3 local = mirror * glm::transpose(turnOf(space)) * wanted * mirror;
        local = local * glm::transpose(turnOf(glm::scale(Mat4(1), definition.rest.scale)));
        if (definition.pivots)
            local = glm::transpose(definition.pivots->preMatrix()) * local *
                    glm::transpose(definition.pivots->postMatrix());
        values.rotation = rotationChannelsNear(local, definition.rotationForm, values.rotation);

        const int above = m_above[node];
        const Vec3 place = originOf(source.world[pair]);
        const bool isRoot = above < 0 || (definition.isBone && !m_scene.nodes.at(above).isBone);
        if (isRoot) {
            const Vec3 target =
                m_method == Retargeting::SameAxes
                    ? place * m_scale
                    : originOf(m_rest.world[node]) + (place - originOf(m_sourceRest.world[pair])) * m_scale;
            values.location = transformPoint(glm::inverse(space), target);
        } else if (const Mat4& carrier = m_sourceRest.world[m_pairs[above]];
                   isInvertible(carrier) && isInvertible(worlds[above])) {
            // Only what the source slides beyond its own rest, so that the bone keeps its length here.
            const Vec3 carried = transformPoint(source.world[m_pairs[above]] * glm::inverse(carrier),
                                                originOf(m_sourceRest.world[pair]));
            if (glm::distance(place, carried) > 1e-5)
                values.location += glm::inverse(Mat3(space)) * (place - carried) * m_scale;
        }
    }

    const Scene& m_scene;
    const Rig m_source;
    const Retargeting m_method;
    const std::vector<int> m_pairs;
    const Pose m_rest;
    const Pose m_sourceRest;
    std::vector<int> m_above; ///< The nearest paired node above each.
    double m_scale = 1;
};

void addTracks(Clip& clip, const Node& node, const std::vector<double>& inputs,
               const std::vector<Transform>& samples) {
    for (const Property property : {Property::Location, Property::Rotation, Property::Scale}) {
        const QList<Channel> channels = channelsOf(node.rotationForm, property);
        const auto leavesRest = [&](Channel channel) {
            return std::ranges::any_of(samples, [&](const Transform& each) {
                return std::abs(each[channel] - node.rest[channel]) > 1e-5;
            });
        };
        const bool needsAll = property == Property::Rotation && node.rotationForm != RotationForm::AxisAngle &&
                              std::ranges::any_of(channels, leavesRest);
        for (const Channel channel : channels) {
            if (!needsAll && !leavesRest(channel))
                continue;
            std::vector<double> values;
            for (const Transform& sample : samples)
                values.push_back(sample[channel]);
            clip.setCurve({node.id, channel}, Curve::linear(inputs, std::move(values)));
        }
    }
}

/// Tint, visibility and the like, where this node has a channel of the same name.
void copyOtherTracks(Clip& clip, const Scene& scene, NodeId node, const Scene& source,
                     std::span<const Track> tracks) {
    for (const Track& track : tracks) {
        for (const Channel channel :
             isTransform(track.id.channel) || track.isMuted ? QList<Channel>() : channelsOf(scene, node)) {
            if (channelName(scene, {node, channel}) == channelName(source, track.id))
                clip.setCurve({node, channel}, track.curve);
        }
    }
}

} // namespace

Result<Retargeted> retargetClip(const Scene& scene, const Scene& source, int sourceClip, Retargeting method,
                                const Progress& progress) {
    if (sourceClip < 0 || !source.clips[sourceClip].isTimed())
        return fail(Tr::tr("that file has no clip that plays over time"));
    const Clip& played = source.clips[sourceClip];
    const QList<NodeId> moving = wholeClip(source, sourceClip).nodes();
    const Result<std::vector<double>> inputs = rekeyInputs(played, moving, played.range);
    if (!inputs)
        return failure(inputs);
    const Retargeter retargeter(scene, source, method);
    std::vector<std::vector<Transform>> samples(scene.nodes.size());
    for (std::size_t sample = 0; sample < inputs->size(); ++sample) {
        if (progress.isCancelled())
            return cancelled();
        progress.report(double(sample) / double(inputs->size()));
        retargeter.addSample({.clip = sourceClip, .frame = (*inputs)[sample]}, samples);
    }

    Retargeted result{.scene = scene, .scale = retargeter.scale()};
    Clip clip{.name = unusedClipName(scene, played.name),
              .fps = played.fps,
              .range = played.range,
              .wraps = played.wraps,
              .markers = played.markers};
    std::vector<bool> isPaired(source.nodes.size());
    for (int index = 0; index < scene.nodes.size(); ++index) {
        const Node& node = scene.nodes.at(index);
        if (const int pair = retargeter.pairs()[index]; pair >= 0) {
            isPaired[pair] = true;
            ++result.matched;
            addTracks(clip, node, *inputs, samples[index]);
            copyOtherTracks(clip, scene, node.id, source, played.tracksOf(source.nodes.at(pair).id));
        } else if (node.isBone || node.sprite) {
            result.unmatchedTargets.append(node.name);
        }
    }
    for (const NodeId node : moving) {
        if (!isPaired[source.nodes.indexOf(node)])
            result.unmatchedSources.append(source.nodes[node].name);
    }
    if (result.unmatchedSources.size() == moving.size())
        return fail(moving.isEmpty() ? Tr::tr("that clip moves nothing")
                                     : Tr::tr("no node here is named as one that the clip moves: %1")
                                           .arg(quotedList(result.unmatchedSources)));
    result.scene.clips.append(clip);
    return result;
}

QString retargetText(const Retargeted& result) {
    QString text = Tr::tr("Nodes matched by name: %1.").arg(result.matched);
    if (std::abs(result.scale - 1) > 0.005)
        text += ' ' + Tr::tr("Travel was scaled by %1 to suit this skeleton.").arg(shortText(result.scale, 2));
    if (!result.unmatchedSources.isEmpty())
        text += "\n\n" + Tr::tr("Only in the clip, so left out (%1): %2.")
                             .arg(result.unmatchedSources.size())
                             .arg(result.unmatchedSources.join(", "));
    if (!result.unmatchedTargets.isEmpty())
        text += "\n\n" + Tr::tr("Only here, so not animated (%1): %2.")
                             .arg(result.unmatchedTargets.size())
                             .arg(result.unmatchedTargets.join(", "));
    return text;
}

} // namespace keyloom
