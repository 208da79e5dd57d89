#include "core/formats/assimp/collada/scene.h"

#include "core/curve/evaluate.h"
#include "core/formats/assimp/collada/node_motion.h"
#include "core/formats/imported/clips.h"
#include "core/io/source_facts.h"
#include "core/scene/structure.h"

#include <set>

namespace keyloom::collada {
namespace {

/// Assimp lists a node's own children in the file's order, and then those that it instances, under their ids.
std::map<const aiNode*, Element> pairElements(const aiNode* root, const Document& document) {
    std::map<const aiNode*, Element> elements{{root, document.visualScene()}};
    for (std::vector<const aiNode*> pending{root}; !pending.empty();) {
        const aiNode* node = pending.back();
        pending.pop_back();
        Element own = elements[node].child("node");
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren)) {
            elements[child] = own ? own : document.find(child->mName.C_Str());
            own = own.next_sibling("node");
            pending.push_back(child);
        }
    }
    return elements;
}

/// A switch from keys that may be any number, where only 0 is off.
Curve switchOf(const Curve& curve) {
    Curve::Arrays arrays{{curve.inputs().begin(), curve.inputs().end()}};
    for (std::size_t key = 0; key < curve.size(); ++key) {
        arrays.values.push_back(curve.values()[key] != 0 ? 1 : 0);
        arrays.styles.push_back(
            {isStep(curve.interpolation(key)) ? curve.interpolation(key) : Interpolation::Constant});
    }
    return {std::move(arrays), {.before = curve.rules().before, .after = curve.rules().after}};
}

class SceneCompleter {
public:
    SceneCompleter(assimp::Conversion& conversion, Animation animation)
        : m_conversion(conversion),
          m_document(*conversion.collada),
          m_scene(conversion.scene),
          m_animation(std::move(animation)) {
        const std::map<const aiNode*, Element> elements = pairElements(conversion.source.mRootNode, m_document);
        for (const aiNode* node : conversion.sourceNodes)
            m_elements.push_back(elements.at(node));
        for (const ClipKeys& clip : m_animation.clips)
            m_scene.clips.append({.name = clip.name, .fps = m_animation.fps});
    }

    Status run() {
        for (int index = 0; index < m_scene.nodes.size(); ++index) {
            if (!isNamed(m_elements[index], "node"))
                continue;
            Node node = m_scene.nodes.at(index);
            nameNode(node, index);
            if (const Status read = readMotion(node, m_elements[index]); !read)
                return read;
            m_scene.nodes.update(node);
        }
        for (Part& part : m_scene.parts)
            bindToOwnSkeleton(part);
        for (qsizetype index = 0; index < m_scene.clips.size(); ++index) {
            Clip& clip = m_scene.clips[index];
            clip.range = m_animation.clips[index].range.value_or(clip.keyRange().value_or(Range()));
        }
        dropRepeatedNodes();
        report();
        m_scene.clips.removeIf([&](const Clip& clip) { return clip.tracks.isEmpty() && clip.range.length() == 0; });
        imported::finishClips(m_scene, m_conversion.options, m_conversion.warnings);
        return {};
    }

private:
    void nameNode(Node& node, int index) const {
        const Element element = m_elements[index];
        const QString id = element.attribute("id").value();
        node.name = nameOf(element).isEmpty() ? QString("Node %1").arg(index) : nameOf(element);
        node.isBone = QByteArrayView(element.attribute("type").value()) == "JOINT";
        node.sourceLine = m_document.lineOf(element);
        if (!id.isEmpty() && id != node.name)
            node.formatData.insert(QLatin1String("assimp"), QCborMap{{"id", id}});
    }

    Status readMotion(Node& node, Element element) {
        Result<Stack> stack = stackOf(element, m_document, m_animation);
        if (stack && mendBlendersOrder(*stack, m_document))
            m_reordered.append(node.name);
        const Result<std::vector<NodeMotion>> motions =
            stack.and_then([&](const Stack& steps) { return convertStack(steps, m_animation, node); });
        if (!motions)
            return failure(motions);
        for (const Step& step : *stack)
            m_used.insert(step.element);
        for (std::size_t clip = 0; clip < motions->size(); ++clip) {
            const NodeMotion& motion = (*motions)[clip];
            for (const Track& track : motion.tracks)
                m_scene.clips[qsizetype(clip)].setCurve({node.id, track.id.channel}, track.curve, track.sourceLine);
            if (motion.isTraced && !m_traced.contains(node.name))
                m_traced.append(node.name);
            if (motion.losesShear && !m_sheared.contains(node.name))
                m_sheared.append(node.name);
        }
        takeCurves(element, 1, node.id, Property::Visibility);
        for (const Element instance : element) {
            const QByteArray url = instance.attribute("url").value();
            const Element morph = m_document.morphOf(isNamed(instance, "instance_controller")
                                                         ? m_document.geometryOf(m_document.find(url))
                                                         : url.mid(1));
            if (morph)
                takeCurves(m_document.input(morph.child("targets"), "MORPH_WEIGHT"), node.weights.size(), node.id,
                           Property::Weight);
        }
        return {};
    }

    /// Makes the curves on the first `count` numbers of `element` those of a property.
    void takeCurves(Element element, std::size_t count, NodeId node, Property property) {
        for (std::size_t index = 0; index < m_animation.clips.size(); ++index) {
            const ClipKeys& clip = m_animation.clips[index];
            const auto keys = clip.elements.find(element);
            if (keys == clip.elements.end() || keys->second.curves.rbegin()->first >= count)
                continue;
            m_used.insert(element);
            for (const auto& [number, curve] : keys->second.curves)
                m_scene.clips[qsizetype(index)].setCurve(
                    {node, channelOf(property, int(number))},
                    withinClip(property == Property::Visibility ? switchOf(*curve) : *curve, clip),
                    keys->second.line);
        }
    }

    /// Assimp takes the first joint of a name in the whole file, though two characters may have the same ones.
    void bindToOwnSkeleton(Part& part) const {
        if (part.skin->isEmpty())
            return;
        std::set<Element> roots;
        for (const Element skeleton :
             m_elements[m_scene.nodes.indexOf(part.node)].child("instance_controller").children("skeleton"))
            roots.insert(m_document.find(QByteArray(skeleton.child_value()).trimmed()));
        std::vector<bool> isInside(m_elements.size());
        QHash<QString, NodeId> bySid;
        for (int index = 0; index < m_scene.nodes.size(); ++index) {
            const int parent = m_scene.nodes.parentIndex(index);
            isInside[index] = roots.contains(m_elements[index]) || (parent >= 0 && isInside[parent]);
            if (const QString sid = m_elements[index].attribute("sid").value();
                isInside[index] && !sid.isEmpty() && !bySid.contains(sid))
                bySid.insert(sid, m_scene.nodes.at(index).id);
        }
        Skin skin = *part.skin;
        for (Joint& joint : skin.joints) {
            const int index = m_scene.nodes.indexOf(joint.node);
            for (const char* attribute : {"name", "sid"})
                joint.node = isInside[index]
                                 ? joint.node
                                 : bySid.value(m_elements[index].attribute(attribute).value(), joint.node);
        }
        if (skin != *part.skin)
            part.skin = skin;
    }

    /// Blender writes some armatures twice, ids and all. Channels and skins mean the first.
    void dropRepeatedNodes() {
        QList<NodeId> repeats;
        for (int index = 0; index < m_scene.nodes.size(); ++index) {
            const Element element = m_elements[index];
            const Element first = m_document.find(element.attribute("id").value());
            if (first && first != element && first.parent() == element.parent() && textOf(first) == textOf(element))
                repeats.append(m_scene.nodes.at(index).id);
        }
        if (repeats.isEmpty())
            return;
        m_conversion.warnings.note(Tr::tr("the file holds %1 twice, with the same id; one copy was kept")
                                       .arg(quotedList(m_scene.nodes.namesOf(repeats))));
        eraseNodes(m_scene, repeats);
    }

    void report() {
        Warnings& warnings = m_conversion.warnings;
        QStringList unused;
        bool losesMotion = false;
        for (const ClipKeys& clip : m_animation.clips) {
            for (const auto& [element, keys] : clip.elements) {
                if (m_used.contains(element))
                    continue;
                unused.append(keys.address);
                losesMotion = losesMotion || std::ranges::any_of(keys.curves, [](const auto& each) {
                                  return !each.second->isConstant();
                              });
            }
        }
        unused.sort();
        unused.removeDuplicates();
        if (!unused.isEmpty())
            warnings.lose(losesMotion ? Topic::MotionLoss : Topic::Loss,
                          Tr::tr("the keys on %1 were dropped; only those on the scene's transforms, visibility "
                                 "and morph weights are read")
                              .arg(quotedList(unused)));
        for (const QString& name : std::as_const(m_sheared))
            warnings.lose(Topic::PossibleMotionLoss,
                          Tr::tr("the shear of the animated node '%1' was dropped").arg(name));
        if (!m_reordered.isEmpty())
            warnings.warn(Tr::tr("Blender wrote the transforms of %1 in the wrong order. They were read as Blender "
                                 "plays them, and other programs may show them differently")
                              .arg(quotedList(m_reordered)));
        if (!m_traced.isEmpty())
            warnings.note(
                Tr::tr("the transforms of %1 do not fit one location, rotation and scale, so their motion "
                       "was traced with more keys")
                    .arg(quotedList(m_traced)));
    }

    assimp::Conversion& m_conversion;
    const Document& m_document;
    Scene& m_scene;
    Animation m_animation;
    std::vector<Element> m_elements; ///< By node index.
    std::set<Element> m_used;
    QStringList m_reordered;
    QStringList m_traced;
    QStringList m_sheared;
};

} // namespace

Status completeScene(assimp::Conversion& conversion) {
    QString& importer = conversion.scene.source.facts["importer"];
    importer = ownImporter() + " + " + importer;
    return readAnimation(*conversion.collada, conversion.options, conversion.warnings)
        .and_then([&](Animation animation) { return SceneCompleter(conversion, std::move(animation)).run(); });
}

} // namespace keyloom::collada
