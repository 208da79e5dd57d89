#include "core/formats/fbx/read/key_reader.h"
#include "core/formats/fbx/read/takes.h"
#include "core/formats/imported/events.h"
#include "core/scene/properties.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace keyloom::fbx {

namespace {

/// A file holds a value as a double in one place and as a float in another.
bool isSameAsFloat(double a, double b) {
    return std::abs(a - b) <= 2e-7 * std::max(std::abs(a), std::abs(b)) + 1e-12;
}

class ClipReader {
public:
    explicit ClipReader(Reading& reading) : m_reading(reading), m_scene(reading.scene) {}

    void plan() {
        for (const Take& take : findTakes(m_reading))
            addClip(take);
        constexpr std::size_t curvesInAJob = 18;
        for (std::size_t first = 0; first < m_unreadCurves.size(); first += curvesInAJob)
            m_reading.jobs.emplace_back(
                [this, first] { readCurves(first, std::min(first + curvesInAJob, m_unreadCurves.size())); });
    }

    void finish() {
        for (std::size_t index = 0; index < m_plans.size(); ++index) {
            Clip& clip = m_scene.clips[qsizetype(index)];
            clip.tracks.reserve(std::ssize(m_plans[index].tracks));
            for (const auto& [id, planned] : m_plans[index].tracks)
                clip.tracks.append({id, *planned.curve, planned.line});
            clip.range = m_plans[index].range.value_or(clip.keyRange().value_or(Range()));
        }
        reportUnplayed();
        reportDoubts();
    }

private:
    struct PlannedTrack {
        const Shared<Curve>* curve;
        int line;
    };
    struct Plan {
        std::optional<Range> range;
        std::map<TrackId, PlannedTrack> tracks;
    };
    /// A curve of a property that the model lacks.
    struct Unplayed {
        QString name;
        double restValue;
        const Shared<Curve>* curve;
    };

    void addClip(const Take& take) {
        const double ownRate = take.stack ? take.stack->properties.number(frameRateProperty) : 0;
        Clip& clip = m_scene.clips.emplace_back(Clip{.name = take.name});
        clip.fps = m_reading.request.options.number("fps").value_or(
            ownRate >= 1e-3 && ownRate <= 1e6 ? ownRate : m_reading.fps);
        m_units = {m_reading.ticksPerSecond, clip.fps};
        Plan& plan = m_plans.emplace_back();
        if (take.ticks)
            plan.range = {m_units.frameOf(take.ticks->first), m_units.frameOf(take.ticks->second)};
        if (take.stack) {
            PropertyMap kept = m_reading.keptProperties(*take.stack, [](const FileProperty& property) {
                return !property.name.starts_with("Local") && !property.name.starts_with("Reference") &&
                       property.name != frameRateProperty;
            });
            const QString events =
                kept.entries().value(QString(eventsProperty))[PropertyMap::firstValue].toString();
            clip.markers = imported::markersOf(
                QCborArray::fromJsonArray(QJsonDocument::fromJson(events.toUtf8()).array()), clip.fps);
            if (!clip.markers.isEmpty())
                kept.remove(eventsProperty);
            keep(clip.formatData, "properties", kept.entries());
        }
        m_layers.clear();
        m_based.clear();
        for (const TakeLayer& layer : take.layers) {
            if (&layer != take.layers.data())
                addLayer(clip, *layer.object);
            else if (layer.object)
                readBaseLayer(clip, *layer.object);
        }
        for (std::size_t index = 0; index < take.layers.size(); ++index) {
            for (const KeyedProperty& property : take.layers[index].properties)
                addProperty(property, index == 0 ? nullptr : &clip.layers.at(qsizetype(index) - 1));
        }
    }

    void readBaseLayer(Clip& clip, const Object& object) {
        keep(clip.formatData, "base_layer", object.name);
        if (object.properties.number("Mute") != 0 || object.properties.number("Weight", 100) != 100)
            m_reading.warnings.lose(
                Topic::PossibleMotionLoss,
                Tr::tr("the base layer of '%1' is muted or weighted, but plays in full here").arg(clip.name), {},
                object.record->place.line);
    }

    void addLayer(Clip& clip, const Object& object) {
        const PropertyList& properties = object.properties;
        Layer layer{objectId(ObjectKind::Layer, ++m_layerCount),
                    object.name,
                    entryOf(blendModes, properties.number("BlendMode")),
                    properties.number("Weight", 100) / 100,
                    properties.number("RotationAccumulationMode") == 1 ? RotationBlend::ByChannel
                                                                       : RotationBlend::ByLayerAsXyz,
                    properties.number("ScaleAccumulationMode") == 1,
                    properties.number("Mute") != 0};
        keep(layer.formatData, "properties", m_reading.keptProperties(object).entries());
        m_layers.emplace(&object, layer.id);
        clip.layers.append(layer);
    }

    std::vector<Target> targetsOf(const KeyedProperty& property) {
        if (const auto layer = m_layers.find(property.owner); layer != m_layers.end() && property.name == "Weight")
            return {{layer->second, {"", "", Channel::LayerWeight, 1, 0.01}}};
        const std::pair key(property.owner, property.name);
        if (!m_reading.targets.contains(key) &&
            std::ranges::any_of(property.components, &KeyedProperty::Component::curve))
            adopt(property);
        std::vector<Target> targets;
        for (auto [entry, end] = m_reading.targets.equal_range(key); entry != end; ++entry)
            targets.push_back(entry->second);
        m_reading.allowance.spend(500.0 * double(targets.size()), property.owner->record->place);
        return targets;
    }

    /// A keyed property of a Model, camera or light that the model lacks, such as a focus distance, becomes a
    /// custom property of its node.
    void adopt(const KeyedProperty& keyed) {
        const Object& owner = *keyed.owner;
        const FileProperty* property = owner.properties.find(keyed.name);
        const bool isAttribute = owner.kind == "NodeAttribute" && owner.destinations.size() == 1;
        const auto id = m_reading.nodes.find(isAttribute ? owner.destinations.front().object : &owner);
        if (!property || id == m_reading.nodes.end() || keyed.name.starts_with("Geometric"))
            return;
        Node node = m_scene.nodes[id->second];
        if (!adoptProperty(m_reading, node, owner, *property))
            return;
        PropertyMap kept = PropertyMap::in(node.formatData);
        kept.remove(decodeText(keyed.name));
        keep(node.formatData, "properties", kept.entries());
        m_scene.nodes.update(node);
    }

    const Shared<Curve>* curveFor(const Record& record, const KeyUnits& units) {
        const auto [entry, isNew] = m_curves.try_emplace({&record, units});
        if (isNew)
            m_unreadCurves.push_back(&*entry);
        return &entry->second;
    }

    void readCurves(std::size_t first, std::size_t end) {
        CurveReader reader;
        for (std::size_t index = first; index < end; ++index) {
            auto& [source, curve] = *m_unreadCurves[index];
            curve = reader.read(*source.first, source.second);
            m_reading.allowance.spend(50.0 * double(curve->size()), source.first->place);
        }
    }

    void addConstant(TrackId id, double value, int line) {
        const double frame = m_plans.back().range.value_or(Range()).first;
        addTrack(id, &m_constants.emplace_back(Curve::linear({frame}, {value})), line);
    }

    void addTrack(TrackId id, const Shared<Curve>* curve, int line) {
        m_plans.back().tracks.insert_or_assign(id, PlannedTrack{curve, line});
        if (isPivot(id.channel) && !m_scene.nodes[id.object].pivots)
            setRestValue(m_scene, id, 0);
    }

    /// What a component that has no keys must be for the layer to do without a track.
    std::optional<double> idleValue(TrackId id, const Layer* layer) const {
        const BlendRule rule = specOf(id.channel).blend;
        if (!layer || (rule == BlendRule::Replace && !m_plans.back().tracks.contains({id.object, id.channel})))
            return restValue(m_scene, id);
        if (layer->mode != LayerMode::Additive || rule == BlendRule::Replace)
            return std::nullopt;
        return rule == BlendRule::Multiply && !layer->addsScale ? 1 : 0;
    }

    void addProperty(const KeyedProperty& property, const Layer* ofLayer) {
        const std::vector<Target> targets = targetsOf(property);
        if (targets.empty())
            return addUnplayed(property);
        const bool isKeyed = std::ranges::any_of(property.components, &KeyedProperty::Component::curve);
        for (const auto& [object, binding] : targets) {
            const Layer* layer = kindOf(object) == ObjectKind::Layer ? nullptr : ofLayer;
            const bool isSwitch = specOf(binding.first).blend == BlendRule::Replace;
            // Maya lists the visibility and a layer's weight whether or not they have keys.
            if (!isKeyed && ((layer && isSwitch) || kindOf(object) == ObjectKind::Layer))
                continue;
            KeyUnits units = m_units;
            units.factor = binding.factor;
            units.offset = layer && layer->mode == LayerMode::Additive ? 0 : binding.offset;
            for (int index = 0; index < binding.width; ++index) {
                const auto& [curve, value] = property.components[index];
                const TrackId id{object, binding.channel(index), layer ? layer->id : ObjectId::None};
                const TrackId base{object, id.channel};
                // The SDK blends onto 0, and not onto the static value, where the base layer lacks a property.
                if (m_based.insert(base).second && layer && !isSwitch && !layer->isMuted &&
                    restValue(m_scene, base) != 0)
                    addConstant(base, binding.offset, property.line);
                if (curve) {
                    addTrack(id, curveFor(*curve, units), curve->place.line);
                } else if (value && (isKeyed || kindOf(object) != ObjectKind::Material)) {
                    const double constant = *value * units.factor + units.offset;
                    if (const std::optional<double> idle = idleValue(id, layer);
                        !idle || !isSameAsFloat(*idle, constant))
                        addConstant(id, constant, property.line);
                }
            }
        }
    }

    void addUnplayed(const KeyedProperty& property) {
        const Object& owner = *property.owner;
        // These are viewports, or were reported as a whole.
        if ((owner.kind == "Model" && !m_reading.nodes.contains(&owner)) || owner.kind.starts_with("MotionBuilder"))
            return;
        for (std::size_t index = 0; index < property.components.size(); ++index) {
            if (const Record* curve = property.components[index].curve)
                m_unplayed.push_back({owner.name + '.' + decodeText(property.name),
                                      owner.properties.value(property.name, index).number(),
                                      curveFor(*curve, m_units)});
        }
    }

    void reportUnplayed() {
        QStringList names;
        QCryptographicHash hash(QCryptographicHash::Sha1);
        std::set<const Shared<Curve>*> seen;
        for (const auto& [name, rest, shared] : m_unplayed) {
            const Curve& curve = **shared;
            if (!seen.insert(shared).second || (curve.isConstant() && isSameAsFloat(curve.values().front(), rest)))
                continue;
            names.append(name);
            const Curve::Arrays keys = curve.toArrays();
            hash.addData(name.toUtf8() + packed(keys.inputs) + packed(keys.values));
        }
        names.removeDuplicates();
        if (!names.isEmpty())
            m_reading.warnings.lose(Topic::MotionLoss,
                                    Tr::tr("the keys of %1 were left out").arg(quotedList(names)), hash.result());
    }

    /// Settings under which other programs may play a node differently.
    void reportDoubts() {
        std::set<NodeId> turning;
        std::vector<bool> hides(m_scene.nodes.size());
        for (const Clip& clip : std::as_const(m_scene.clips)) {
            for (const Track& track : clip.nodeTracks()) {
                if (propertyOf(track.id.channel) == Property::Rotation && track.curve->size() > 1)
                    turning.insert(track.id.object);
                if (track.id.channel == Channel::Visible && std::ranges::min(track.curve->values()) < 0.5)
                    hides[m_scene.nodes.indexOf(track.id.object)] = true;
            }
        }
        QStringList slerped;
        QStringList independent;
        for (int index = 0; index < m_scene.nodes.size(); ++index) {
            const Node& node = m_scene.nodes.at(index);
            const Object* model = m_reading.models[index];
            const bool isBelowHidden = node.parent != NodeId::None && hides[m_scene.nodes.parentIndex(index)];
            hides[index] = hides[index] || !node.isVisible || isBelowHidden;
            if (model && turning.contains(node.id) && model->properties.number("QuaternionInterpolate") != 0)
                slerped.append(node.name);
            if (model && isBelowHidden && model->subtype == "Mesh" &&
                model->properties.number("Visibility Inheritance", 1) == 0)
                independent.append(node.name);
        }
        const auto doubt = [&](const QStringList& names, const QString& message) {
            if (!names.isEmpty())
                m_reading.warnings.lose(Topic::PossibleMotionLoss, message.arg(quotedList(names)),
                                        names.join('\n').toUtf8());
        };
        doubt(slerped,
              Tr::tr("%1 ask for quaternion interpolation, but turn by their Euler curves between keys here"));
        doubt(independent, Tr::tr("%1 do not inherit visibility, but hide with their parents here"));
    }

    Reading& m_reading;
    Scene& m_scene;
    std::vector<Plan> m_plans; ///< By clip.
    std::map<std::pair<const Record*, KeyUnits>, Shared<Curve>> m_curves;
    std::vector<decltype(m_curves)::value_type*> m_unreadCurves; ///< In the file's order.
    std::deque<Shared<Curve>> m_constants;
    std::vector<Unplayed> m_unplayed;
    std::uint32_t m_layerCount = 0;
    // Of the clip that is being planned.
    KeyUnits m_units;
    std::unordered_map<const Object*, ObjectId> m_layers;
    std::set<TrackId> m_based; ///< The channels whose value on the base layer is settled.
};

} // namespace

std::function<void()> readClips(Reading& reading) {
    const auto reader = std::make_shared<ClipReader>(reading);
    reader->plan();
    return [reader] { reader->finish(); };
}

} // namespace keyloom::fbx
