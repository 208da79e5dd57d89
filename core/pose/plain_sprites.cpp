#include "core/pose/plain_sprites.h"

#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/base/watched_work.h"
#include "core/pose/rig.h"
#include "core/scene/sprites.h"
#include "core/scene/structure.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace keyloom {
namespace {

bool hasKeysOn(const Scene& scene, NodeId node, Channel first) {
    return std::ranges::any_of(scene.clips, [&](const Clip& clip) {
        return std::ranges::any_of(clip.tracksOf(node), [&](const Track& track) {
            return propertyOf(track.id.channel) == propertyOf(first);
        });
    });
}

/// On every layer.
void dropKeysOn(Clip& clip, NodeId node, Channel first) {
    clip.tracks.removeIf([&](const Track& track) {
        return track.id.object == node && propertyOf(track.id.channel) == propertyOf(first);
    });
}

/// How many whole frames can be seen of a clip. One that plays once may stop on the frame after its last.
double seenFrames(const Clip& clip) {
    return clip.isTimed() ? std::floor(clip.range.last) - std::floor(clip.range.first) + (clip.wraps ? 1 : 2) : 0;
}

double mostSeenFrames(const Scene& scene) {
    return std::min(limits::frames, std::floor(50e6 / std::max(scene.nodes.size(), 1)));
}

/// Adds a key where the value changes.
void stepTo(std::vector<Key>& keys, double frame, double value) {
    if (keys.empty() || keys.back().at.value != value)
        keys.push_back({{frame, value}, Interpolation::Constant});
}

/// Adds a key, or moves the last one if that lies on the way.
void rampTo(std::vector<Key>& keys, double frame, double value) {
    if (keys.size() > 1) {
        const Point from = keys[keys.size() - 2].at;
        const Point last = keys.back().at;
        if (std::abs(std::lerp(from.value, value, (last.input - from.input) / (frame - from.input)) - last.value) <
            1e-9)
            keys.pop_back();
    }
    keys.push_back({{frame, value}, Interpolation::Linear});
}

/// A picture and a sort.
using SpriteLook = std::pair<int, int>;

SpriteLook lookOf(const Pose& pose, const NodeTree& nodes, int node) {
    return {pose.pictureOf(node), pose.sorts.empty() ? nodes.at(node).sprite->sort : pose.sorts[node]};
}

/// What one sprite does that a plain one cannot, as it was seen.
struct SpriteRecord {
    int node = 0;
    bool isSwitched = false; ///< Its visibility must be keyed anew.
    bool isTinted = false;
    std::vector<SpriteLook> looks;                        ///< The first is the one at rest.
    std::map<int, std::vector<Key>> shown;                ///< By clip: the index of the look, or -1 while hidden.
    std::map<int, std::array<std::vector<Key>, 4>> tints; ///< By clip.
};

class SpriteLowering {
public:
    explicit SpriteLowering(const Scene& scene) : m_scene(scene), m_nodes(scene.nodes), m_result{scene} {}

    Result<PlainSprites> run() {
        survey();
        if (!m_records.empty()) {
            if (const Status recorded = record(); !recorded)
                return failure(recorded);
        }
        for (const Node& node : m_nodes)
            simplify(node);
        for (const SpriteRecord& each : m_records)
            rebuild(each);
        placeTwins();
        if (!(m_result.scene.nodes == m_nodes))
            refreshSprites(m_result.scene);
        return m_result;
    }

private:
    bool isGroup(const Node& node) const { return !node.sprite && (node.groupTint || m_scene.isFlat); }

    void survey() {
        std::vector<bool> hidesBelow(m_nodes.size());
        std::vector<bool> tintsBelow(m_nodes.size());
        for (int index = 0; index < m_nodes.size(); ++index) {
            const Node& node = m_nodes.at(index);
            const int parent = m_nodes.parentIndex(index);
            const bool isHidden = parent >= 0 && hidesBelow[parent];
            const bool isTinted = parent >= 0 && tintsBelow[parent];
            const std::optional<Sprite>& sprite = node.sprite;
            hidesBelow[index] =
                isHidden ||
                ((sprite ? sprite->passesVisibility : isGroup(node)) &&
                 (!(sprite ? sprite->isVisible : node.isVisible) || hasKeysOn(m_scene, node.id, Channel::Visible)));
            tintsBelow[index] = isTinted || (sprite ? sprite->passesTint : node.groupTint.has_value());
            if (!sprite)
                continue;
            const bool varies = !sprite->swaps.isEmpty() ||
                                (!sprite->ignoresSortKeys && hasKeysOn(m_scene, node.id, Channel::Sort));
            if (varies || isHidden || isTinted)
                m_records.push_back({index, varies || isHidden, isTinted});
            if (isHidden || isTinted)
                m_result.baked.append(node.id);
        }
    }

    Status record() {
        const Rig rig(m_scene);
        m_rest = rig.pose({});
        for (SpriteRecord& each : m_records)
            each.looks.push_back(lookOf(m_rest, m_nodes, each.node));
        Pose pose;
        for (int index = 0; index < m_scene.clips.size(); ++index) {
            const Clip& clip = m_scene.clips[index];
            if (!(seenFrames(clip) <= mostSeenFrames(m_scene)))
                return fail(Tr::tr("clip '%1' has more than the limit of %2 frames; shorten it")
                                .arg(clip.name, exactText(mostSeenFrames(m_scene))));
            for (int step = 0; step < int(seenFrames(clip)); ++step) {
                checkpoint(step, std::size_t(seenFrames(clip)));
                const double frame = std::floor(clip.range.first) + step;
                rig.pose({index, frame}, pose);
                for (SpriteRecord& each : m_records)
                    note(each, pose, index, frame);
            }
        }
        return {};
    }

    void note(SpriteRecord& each, const Pose& pose, int clip, double frame) const {
        double look = -1;
        if (pose.visible[each.node]) {
            const SpriteLook now = lookOf(pose, m_nodes, each.node);
            look = double(std::ranges::find(each.looks, now) - each.looks.begin());
            if (look == double(each.looks.size()))
                each.looks.push_back(now);
        }
        stepTo(each.shown[clip], frame, look);
        for (int component = 0; component < 4 && each.isTinted; ++component)
            rampTo(each.tints[clip].at(component), frame, pose.tints[each.node][component]);
    }

    /// What needs no record.
    void simplify(Node node) {
        QList<Clip>& clips = m_result.scene.clips;
        if (node.sprite) {
            node.sprite->passesTint = node.sprite->passesVisibility = false;
            if (!node.sprite->isVisible && !node.sprite->ignoresShowKeys &&
                hasKeysOn(m_scene, node.id, Channel::Visible)) {
                node.sprite->isVisible = true;
                for (Clip& clip : clips) {
                    const Track* track = clip.find({node.id, Channel::Visible});
                    if (clip.isTimed() && (!track || track->isMuted))
                        clip.setTrack({{node.id, Channel::Visible}, constant(clip, 0)});
                }
            }
        } else if (isGroup(node) &&
                   (node.groupTint || !node.isVisible || hasKeysOn(m_scene, node.id, Channel::Visible))) {
            node.groupTint.reset();
            node.isVisible = true;
            for (Clip& clip : clips) {
                dropKeysOn(clip, node.id, Channel::Visible);
                dropKeysOn(clip, node.id, Channel::TintRed);
            }
        } else {
            return;
        }
        m_result.scene.nodes.update(node);
    }

    static Curve constant(const Clip& clip, double value) {
        return Curve(std::array{Key{{std::floor(clip.range.first), value}, Interpolation::Constant}});
    }

    void rebuild(const SpriteRecord& each) {
        Scene& scene = m_result.scene;
        Node node = scene.nodes.at(each.node);
        if (each.isTinted) {
            node.sprite->tint = m_rest.tints[each.node];
            keyTint(each, node);
        }
        const Sprite whole = *node.sprite;
        for (int picture = 0; picture < whole.pictureCount(); ++picture) {
            if (std::ranges::find(each.looks, picture, &SpriteLook::first) == each.looks.end())
                m_result.unshown.append({node.id, spriteShowing(whole, picture)});
        }
        for (Clip& clip : scene.clips) {
            dropKeysOn(clip, node.id, Channel::Picture);
            if (!whole.ignoresSortKeys)
                dropKeysOn(clip, node.id, Channel::Sort);
        }
        for (int look = 0; look < int(each.looks.size()); ++look) {
            Sprite sprite = spriteShowing(whole, each.looks[look].first);
            sprite.sort = each.looks[look].second;
            if (each.isSwitched) {
                sprite.isVisible =
                    m_rest.visible[each.node] || std::ranges::any_of(each.shown, [](const auto& entry) {
                        return entry.second.size() > 1 || entry.second.front().at.value >= 0;
                    });
            }
            node.sprite = sprite;
            const NodeId id = each.looks.size() == 1 ? node.id : addTwin(node, sprite, look);
            if (each.isSwitched)
                keyVisibility(each, id, look);
        }
        if (each.looks.size() > 1) {
            m_result.twinned.append(node.id);
            node.sprite.reset();
            for (Clip& clip : scene.clips) {
                for (const Channel channel : {Channel::Visible, Channel::Sort, Channel::TintRed})
                    dropKeysOn(clip, node.id, channel);
            }
        }
        scene.nodes.update(node);
    }

    void keyTint(const SpriteRecord& each, const Node& node) {
        for (const auto& [index, components] : each.tints) {
            Clip& clip = m_result.scene.clips[index];
            dropKeysOn(clip, node.id, Channel::TintRed);
            bool changes = false;
            for (int component = 0; component < 4; ++component) {
                changes = changes || std::ranges::any_of(components.at(component), [&](const Key& key) {
                              return key.at.value != node.sprite->tint[component];
                          });
            }
            for (int component = 0; component < 4 && changes; ++component)
                clip.setCurve({node.id, channelOf(Property::Tint, component)}, Curve(components.at(component)));
        }
    }

    NodeId addTwin(const Node& original, const Sprite& sprite, int look) {
        Node twin = newFlatNode(QString("%1 twin %2").arg(original.name, QString::number(look + 1)), original.id);
        twin.sprite = sprite;
        twin.sprite->ignoresSortKeys = sprite.ignoresSortKeys && look == 0;
        const NodeId id = m_result.scene.nodes.add(twin);
        for (Clip& clip : m_result.scene.clips) {
            const std::span<const Track> own = clip.tracksOf(original.id);
            for (Track track : std::vector(own.begin(), own.end())) {
                track.id.object = id;
                if (propertyOf(track.id.channel) == Property::Tint ||
                    (track.id.channel == Channel::Sort && look == 0))
                    clip.setTrack(track);
            }
        }
        return id;
    }

    void keyVisibility(const SpriteRecord& each, NodeId id, int look) {
        for (const auto& [index, shown] : each.shown) {
            std::vector<Key> keys;
            for (const Key& key : shown)
                stepTo(keys, key.at.input, key.at.value == look ? 1 : 0);
            Clip& clip = m_result.scene.clips[index];
            dropKeysOn(clip, id, Channel::Visible);
            if (keys.size() > 1 || (keys.front().at.value == 1) != m_result.scene.nodes[id].sprite->isVisible)
                clip.setCurve({id, Channel::Visible}, Curve(keys));
        }
    }

    /// Twins come first among their siblings, so that they break ties of sort as the original did.
    void placeTwins() {
        NodeTree& nodes = m_result.scene.nodes;
        QList<Node> all(nodes.begin(), nodes.end());
        std::rotate(all.begin(), all.begin() + m_nodes.size(), all.end());
        if (nodes.size() > m_nodes.size())
            nodes.rearrange(all);
    }

    const Scene& m_scene;
    const NodeTree& m_nodes;
    PlainSprites m_result;
    std::vector<SpriteRecord> m_records;
    Pose m_rest;
};

/// Whether `other` could be a picture of `first`: it lies exactly on it, and has nothing of its own but a switch.
bool liesExactlyOn(const Scene& scene, const Node& other, const Node& first) {
    const auto onlySwitches = [&](NodeId id) {
        return std::ranges::all_of(scene.clips, [&](const Clip& clip) {
            return std::ranges::all_of(clip.tracksOf(id), [&](const Track& track) {
                return track.id == TrackId{id, Channel::Visible} && clip.isTimed();
            });
        });
    };
    const bool isInPlace = other.parent == first.id
                               ? other.matrix(other.rest) == Mat4(1)
                               : other.matrix(other.rest) == first.matrix(first.rest) && onlySwitches(first.id);
    return isInPlace && onlySwitches(other.id) && other.sprite->swaps.isEmpty() &&
           other.customProperties.isEmpty() && std::ranges::count(scene.nodes, other.id, &Node::parent) == 0;
}

/// What is drawn, from the back: each sprite's node, picture and tint. `joined` count as pictures of their first.
auto drawnSprites(const Scene& scene, const Pose& pose, const QList<NodeId>& joined) {
    std::vector<std::tuple<NodeId, int, Vec4>> drawn;
    for (const int node : spriteOrder(scene, pose.sorts)) {
        const auto place = int(joined.indexOf(scene.nodes.at(node).id));
        if (pose.visible[node])
            drawn.emplace_back(place < 0 ? scene.nodes.at(node).id : joined.front(),
                               place < 0 ? pose.pictureOf(node) : place, pose.tints[node]);
    }
    return drawn;
}

bool looksTheSame(const Scene& before, const Scene& after, const QList<NodeId>& joined) {
    const Rig old(before);
    const Rig now(after);
    for (int clip = 0; clip < before.clips.size(); ++clip) {
        for (int step = 0; step < int(seenFrames(before.clips[clip])); ++step) {
            const Moment moment{clip, std::floor(before.clips[clip].range.first) + step};
            if (drawnSprites(before, old.pose(moment), joined) != drawnSprites(after, now.pose(moment), {}))
                return false;
        }
    }
    return true;
}

} // namespace

Result<PlainSprites> withPlainSprites(const Scene& scene) {
    if (std::ranges::none_of(scene.nodes, [](const Node& node) { return node.sprite || node.groupTint; }))
        return PlainSprites{scene};
    return SpriteLowering(scene).run();
}

QList<NodeId> spritesTakingTurns(const Scene& scene, NodeId id) {
    const auto takesTurns = [&](const Node& node) {
        return node.sprite && hasKeysOn(scene, node.id, Channel::Visible);
    };
    const auto liesOnParent = [&](const Node& node) {
        return takesTurns(node) && node.parent != NodeId::None && node.rest.location == Vec3(0) &&
               takesTurns(scene.nodes[node.parent]);
    };
    const Node& first = liesOnParent(scene.nodes[id]) ? scene.nodes[scene.nodes[id].parent] : scene.nodes[id];
    QList<NodeId> all{first.id};
    for (const Node& node : scene.nodes) {
        const bool isBeside = node.parent == first.parent && node.id != first.id &&
                              node.rest.location == first.rest.location && takesTurns(node) && takesTurns(first);
        if (isBeside || (all.contains(node.parent) && liesOnParent(node)))
            all.append(node.id);
    }
    return all;
}

bool joinIntoSwap(Scene& scene, const QList<NodeId>& sprites) {
    Node first = scene.nodes[sprites.front()];
    const QList<NodeId> others = sprites.mid(1);
    const auto fits = [&](NodeId id) { return liesExactlyOn(scene, scene.nodes[id], first); };
    const auto isShort = [&](const Clip& clip) { return seenFrames(clip) <= std::min(mostSeenFrames(scene), 1e5); };
    if (others.isEmpty() || !first.sprite->swaps.isEmpty() || !std::ranges::all_of(others, fits) ||
        !std::ranges::all_of(std::as_const(scene.clips), isShort))
        return false;

    const Rig rig(scene);
    const auto chosenAt = [&](const Moment& moment) {
        const auto found = std::ranges::find_if(sprites, [&](NodeId id) {
            return rig.value({id, Channel::Visible}, moment) >= 0.5;
        });
        return found == sprites.end() ? -1 : int(found - sprites.begin());
    };
    Scene joined = scene;
    for (const NodeId id : others)
        setSpritePicture(*first.sprite, first.sprite->pictureCount(), *scene.nodes[id].sprite);
    first.sprite->picture = std::max(chosenAt(openingMoment(scene)), 0);
    first.sprite->isVisible = true;
    joined.nodes.update(first);
    eraseNodes(joined, others);
    for (int index = 0; index < joined.clips.size(); ++index) {
        Clip& clip = joined.clips[index];
        std::vector<Key> pictures;
        std::vector<Key> switches;
        for (int step = 0; step < int(seenFrames(clip)); ++step) {
            const double frame = std::floor(clip.range.first) + step;
            const int chosen = chosenAt({index, frame});
            stepTo(switches, frame, chosen >= 0 ? 1 : 0);
            if (chosen >= 0)
                stepTo(pictures, frame, chosen);
        }
        if (switches.empty())
            continue;
        dropKeysOn(clip, first.id, Channel::Visible);
        clip.setCurve({first.id, Channel::Picture}, Curve(pictures));
        if (switches.size() > 1 || switches.front().at.value == 0)
            clip.setCurve({first.id, Channel::Visible}, Curve(switches));
    }
    refreshSprites(joined);
    if (!looksTheSame(scene, joined, sprites))
        return false;
    scene = joined;
    return true;
}

void joinStoredSwaps(Scene& scene) {
    for (const Node& node : NodeTree(scene.nodes)) {
        if (!node.sprite || !scene.nodes.contains(node.id))
            continue;
        // Swapping hung new sprites below the first. Those with a guid are a source file's own.
        const QList<NodeId> all = spritesTakingTurns(scene, node.id);
        const auto wasSwappedIn = [&](NodeId id) {
            return scene.nodes[id].parent == node.id && scene.nodes[id].guid.isEmpty();
        };
        if (all.front() == node.id && std::ranges::all_of(all.mid(1), wasSwappedIn))
            joinIntoSwap(scene, all);
    }
}

} // namespace keyloom
