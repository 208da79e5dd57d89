#include "core/bake/motion_plan.h"

#include "core/bake/reach.h"
#include "core/bake/rotation_split.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/curve/evaluate.h"
#include "core/scene/objects.h"

#include <algorithm>

namespace keyloom {
namespace {

/// Motion below this share of the tolerance is noise, and gets no table.
constexpr double noiseShare = 0.01;
/// A rotation may stray this share of the tolerance from one axis, and still count as turning about it.
constexpr double wobbleShare = 0.04;
/// What is left for the tables, after that noise and wobble, and the rounding of the numbers written.
constexpr double tableShare = 0.97;

/// A table whose keys wait until it is known how many others share the tolerance.
struct PendingTable {
    std::size_t command = 0;
    double metresPerUnit = 1;
    TableFunction function; ///< Null for a table that has its keys, and may only be thinned.
    TableDomain domain;
};

/// The curves that one clip has on one property of a node.
struct Driven {
    int clip = 0;
    std::vector<const Curve*> curves;
    std::vector<Channel> channels;
};

/// Decides which commands one node needs.
class NodePlanner {
public:
    NodePlanner(const Rig& rig, int index, const Reach& reach, const Mat4& parentWorld,
                const PlanSettings& settings)
        : m_rig(rig),
          m_index(index),
          m_node(rig.scene().nodes.at(index)),
          m_settings(settings),
          m_start(rig.channels(index, settings.start)),
          m_metresPerUnit(largestStretch(parentWorld * m_node.offset)) {
        m_reach.add(reach, m_node.afterRotation(m_start));
        motion.before = m_node.offset;
        planLocation();
        planPivots();
        planRotation();
        planScale(reach);
    }

    NodeMotion motion;
    std::vector<PendingTable> pending;
    bool losesScale = false;
    bool cutsCycles = false;

private:
    const Clip& clipOf(const Driven& driven) const { return m_rig.scene().clips[driven.clip]; }

    std::vector<Driven> driversOf(Property property) const {
        std::vector<Driven> all;
        for (const int clip : m_rig.clipsDriving(m_index)) {
            Driven driven{clip};
            for (const Track& track : m_rig.scene().clips[clip].tracksOf(m_node.id)) {
                if (propertyOf(track.id.channel) == property) {
                    driven.curves.push_back(track.curve.get());
                    driven.channels.push_back(track.id.channel);
                }
            }
            if (!driven.curves.empty())
                all.push_back(driven);
        }
        return all;
    }

    /// Metres that a radian about this axis of the turning node moves anything; never so few that aim is ignored.
    double lever(const Vec3& axis = Vec3(0)) const {
        return std::max(m_reach.radius(unitOrZero(axis)) * m_metresPerUnit, 0.01);
    }

    /// Of any curves on the node, with their loop left out: the table gets it back.
    static double unlooped(const Curve& curve, double input) {
        if (curve.rules().loopPeriod == 0)
            return valueAt(curve, input);
        CurveRules rules = curve.rules();
        rules.loopPeriod = 0;
        return valueAt(curve.underRules(rules), input);
    }

    /// Adds a table, or a fixed step where the function never really changes.
    void addTable(Command command, const Driven& driven, const TableFunction& function, double metresPerUnit) {
        const TableDomain domain = domainOf(clipOf(driven), driven.curves, m_settings.clock);
        const Vec3 first = function(domain.inputs.first, nullptr);
        bool moves =
            !domain.ends && std::ranges::any_of(driven.curves, [](const Curve* curve) { return runsOn(*curve); });
        Vec3 value = first;
        for (std::size_t seed = 1; seed < domain.seeds.size() && !moves; ++seed) {
            for (const double fraction : {0.3, 0.6, 1.0}) {
                value = function(std::lerp(domain.seeds[seed - 1], domain.seeds[seed], fraction), &value);
                moves = moves || glm::distance(value, first) * metresPerUnit > m_settings.tolerance * noiseShare;
            }
        }
        command.keys = {{0, first}};
        if (moves) {
            command.control = clipOf(driven).control;
            cutsCycles = cutsCycles || domain.cutsCycles;
            pending.push_back({motion.commands.size(), metresPerUnit, function, domain});
        }
        motion.commands.push_back(command);
    }

    /// Adds the table for curves that each give one component of its value.
    void addCurves(Command command, const Driven& driven, const std::vector<int>& components, const Vec3& others,
                   double metresPerUnit) {
        if (!formTable(clipOf(driven), driven.curves)) {
            const TableFunction function = [curves = driven.curves, components, others](double input, const Vec3*) {
                Vec3 value = others;
                for (std::size_t each = 0; each < curves.size(); ++each)
                    value[components[each]] = unlooped(*curves[each], input);
                return value;
            };
            return addTable(std::move(command), driven, function, metresPerUnit);
        }
        command.control = clipOf(driven).control;
        command.loopPeriod = driven.curves.front()->rules().loopPeriod;
        const bool isShared = shareInputs(driven.curves);
        std::vector<double> inputs(driven.curves.front()->inputs().begin(), driven.curves.front()->inputs().end());
        if (!isShared)
            inputs = seedInputs(domainOf(clipOf(driven), driven.curves, {}).inputs, driven.curves, 0);
        for (std::size_t key = 0; key < inputs.size(); ++key) {
            command.keys.push_back({inputs[key], others});
            for (std::size_t each = 0; each < components.size(); ++each)
                command.keys.back().value[components[each]] =
                    isShared ? driven.curves[each]->values()[key] : unlooped(*driven.curves[each], inputs[key]);
        }
        if (m_settings.thinsTables && !command.isStatic())
            pending.push_back({motion.commands.size(), metresPerUnit});
        motion.commands.push_back(command);
    }

    void planLocation() {
        const std::vector<Driven> drivers = driversOf(Property::Location);
        Vec3 undriven = m_start.location;
        for (const Driven& driven : drivers) {
            for (const Channel channel : driven.channels)
                undriven[componentOf(channel)] = 0;
        }
        if (drivers.empty() && undriven != Vec3(0))
            motion.commands.push_back(Command::move(undriven));
        for (const Driven& driven : drivers) {
            std::vector<int> components;
            std::ranges::transform(driven.channels, std::back_inserter(components), componentOf);
            addCurves({}, driven, components, std::exchange(undriven, Vec3(0)), m_metresPerUnit);
        }
    }

    /// Leads to the hinge. What follows the rotation is in `motion.after`.
    void planPivots() {
        const Pivots pivots = m_node.pivots.value_or(Pivots());
        if (const Vec3 hinge = pivots.rotationOffset + pivots.rotationPivot; hinge != Vec3(0))
            motion.commands.push_back(Command::move(hinge));
        if (pivots.preRotation != Vec3(0))
            motion.commands.push_back(Command::turn(pivots.preMatrix()));
    }

    /// One turn about a fixed axis, by the angle in one channel.
    void addAngle(const std::vector<Driven>& drivers, Channel channel, const Vec3& axis, double metresPerRadian) {
        for (const Driven& driven : drivers) {
            if (const auto found = std::ranges::find(driven.channels, channel); found != driven.channels.end()) {
                const Driven one{driven.clip, {driven.curves[found - driven.channels.begin()]}, {channel}};
                return addCurves({.kind = Command::Kind::Rotate, .axis = axis}, one, {0}, Vec3(0), metresPerRadian);
            }
        }
        if (m_start[channel] != 0 && axis != Vec3(0))
            motion.commands.push_back(Command::turn(axis, m_start[channel]));
    }

    RotationFunction rotationUnder(const Driven& driven) const {
        // The node alone, with these curves on time, so that the one evaluator decides what they mean.
        Scene alone{.clips = {Clip()}};
        const NodeId id = alone.nodes.add({.rotationForm = m_node.rotationForm, .rest = m_start});
        for (std::size_t each = 0; each < driven.curves.size(); ++each) {
            CurveRules rules = driven.curves[each]->rules();
            rules.loopPeriod = 0;
            alone.clips.front().setCurve({id, driven.channels[each]}, driven.curves[each]->underRules(rules));
        }
        return [rig = std::make_shared<const Rig>(alone), form = m_node.rotationForm](double input) {
            return rotationMatrix(form, rig->channels(0, {0, input}).rotation);
        };
    }

    void addSplit(const RotationSplit& split, const Driven& driven) {
        if (split.before != Mat3(1))
            motion.commands.push_back(Command::turn(split.before));
        for (const AxisTurn& turn : split.turns)
            addTable({.kind = Command::Kind::Rotate, .axis = turn.axis}, driven, turn.angle,
                     lever(split.turns.size() == 1 ? glm::transpose(split.after) * turn.axis : Vec3(0)));
        if (split.after != Mat3(1))
            motion.commands.push_back(Command::turn(split.after));
    }

    void planRotation() {
        const std::vector<Driven> drivers = driversOf(Property::Rotation);
        const RotationForm form = m_node.rotationForm;
        std::vector<Channel> moving;
        for (const Driven& driven : drivers) {
            for (std::size_t each = 0; each < driven.curves.size(); ++each) {
                if (!driven.curves[each]->isConstant())
                    moving.push_back(driven.channels[each]);
            }
        }
        if (form == RotationForm::AxisAngle && std::ranges::count(moving, Channel::RotationW) == std::ssize(moving))
            return addAngle(drivers, Channel::RotationW, Vec3(m_start.rotation), lever(Vec3(m_start.rotation)));
        if (!isEuler(form) && drivers.empty())
            return addSplit({.after = rotationMatrix(form, m_start.rotation)}, {});

        if (!isEuler(form) || (moving.size() > 1 && drivers.size() == 1)) {
            const Driven& driven = drivers.back();
            const RotationFunction rotation = rotationUnder(driven);
            const std::vector<double> seeds = domainOf(clipOf(driven), driven.curves, m_settings.clock).seeds;
            if (const auto split = splitAboutOneAxis(rotation, seeds, m_settings.tolerance * wobbleShare / lever()))
                return addSplit(*split, driven);
            if (!isEuler(form))
                return addSplit(splitIntoThree(rotation, seeds), driven);
        }
        const std::array<int, 3> axes = eulerAxes(form);
        for (const int axis : {axes[2], axes[1], axes[0]})
            addAngle(drivers, channelOf(Property::Rotation, axis), Mat3(1)[axis],
                     lever(axis == axes[0] ? Mat3(1)[axis] : Vec3(0)));
    }

    void planScale(const Reach& reach) {
        motion.after = m_node.afterRotation(m_start);
        for (const Driven& driven : driversOf(Property::Scale)) {
            for (const Curve* curve : driven.curves) {
                const auto [low, high] = valueRange(*curve);
                losesScale = losesScale ||
                             (high - low) * reach.radius() * m_metresPerUnit > m_settings.tolerance * wobbleShare;
            }
        }
    }

    const Rig& m_rig;
    int m_index;
    const Node& m_node;
    const PlanSettings& m_settings;
    Transform m_start;
    double m_metresPerUnit;
    Reach m_reach; ///< With all that follows the node's rotation applied.
};

/// By node: the most tables that any vertex below it has between itself and the world.
std::vector<std::size_t> longestChains(const NodeTree& nodes, const std::vector<NodePlanner>& planners,
                                       const std::vector<Reach>& reaches) {
    std::vector<std::size_t> counts(nodes.size());
    for (int node = 0; node < nodes.size(); ++node) {
        const int parent = nodes.parentIndex(node);
        counts[node] = planners[node].pending.size() + (parent < 0 ? 0 : counts[parent]);
    }
    for (int node = nodes.size() - 1; node >= 0; --node) {
        if (const int parent = nodes.parentIndex(node); parent >= 0 && !reaches[node].isEmpty())
            counts[parent] = std::max(counts[parent], counts[node]);
    }
    return counts;
}

Status checkLengths(const Scene& scene) {
    for (const Clip& clip : scene.clips) {
        if (clip.frameMap && clip.frameMap->frames.length() > limits::frames)
            return fail(Tr::tr("clip '%1' has more than the limit of %2 frames; bind a shorter range")
                            .arg(clip.name, exactText(limits::frames)));
        for (const Track& track : clip.tracks) {
            if (clip.frameMap && runsOn(*track.curve) && keyRangeOf(*track.curve).length() > limits::frames)
                return fail(Tr::tr("a cycle of '%1' is longer than the limit of %2 frames")
                                .arg(nameOf(scene, track.id.object), exactText(limits::frames)));
        }
    }
    return {};
}

} // namespace

Result<MotionPlan> planMotion(const Rig& rig, const PlanSettings& settings) {
    const Scene& scene = rig.scene();
    if (const Status bounded = checkLengths(scene); !bounded)
        return failure(bounded);
    const Pose start = rig.pose(settings.start);
    const std::vector<Reach> reaches = reachOfNodes(rig, settings.start);
    std::vector<NodePlanner> planners;
    planners.reserve(scene.nodes.size());
    for (int node = 0; node < scene.nodes.size() && !settings.progress.isCancelled(); ++node) {
        const int parent = scene.nodes.parentIndex(node);
        planners.emplace_back(rig, node, reaches[node], parent < 0 ? scene.toWorld : start.world[parent], settings);
    }
    if (settings.progress.isCancelled())
        return cancelled();

    const std::vector<std::size_t> chains = longestChains(scene.nodes, planners, reaches);
    MotionPlan plan;
    for (int node = 0; node < scene.nodes.size(); ++node) {
        if (settings.progress.isCancelled())
            return cancelled();
        settings.progress.report(double(node) / scene.nodes.size());
        NodePlanner& planner = planners[node];
        for (const PendingTable& table : planner.pending) {
            const double tolerance =
                settings.tolerance * tableShare / double(chains[node]) / std::max(table.metresPerUnit, 1e-12);
            if (table.function)
                fitTable(planner.motion.commands[table.command], table.function, table.domain, tolerance);
            else
                thinTable(planner.motion.commands[table.command], tolerance);
        }
        plan.nodes.push_back(std::move(planner.motion));
        if (planner.losesScale)
            plan.scaled.append(scene.nodes.at(node).id);
        if (planner.cutsCycles)
            plan.cutShort.append(scene.nodes.at(node).id);
    }
    return plan;
}

} // namespace keyloom
