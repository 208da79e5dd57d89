#pragma once

#include "core/scene/scene.h"

#include <QHash>

#include <array>
#include <vector>

namespace keyloom {

using ControlValues = QHash<QString, double>;

/// Everything that a pose depends on.
struct Moment {
    int clip = -1; ///< The time clip that plays, or -1.
    double frame = 0;
    ControlValues controls;        ///< A control that is not here reads 0.
    QMap<TrackId, double> unkeyed; ///< Values that the user has posed but not keyed, which win over curves.
    bool operator==(const Moment&) const = default;
};

/// By node index.
struct Pose {
    std::vector<Mat4> world;
    std::vector<bool> visible;
    std::vector<Vec4> tints;                  ///< Of sprites, from 0 to 1; empty in a scene with none.
    std::vector<std::vector<double>> weights; ///< Of morph targets; empty in a scene with none.
};

/// A scene compiled for sampling. It keeps its own copy of the scene, and any number of threads may read it.
class Rig {
public:
    explicit Rig(Scene scene = {});

    const Scene& scene() const { return m_scene; }

    Pose pose(const Moment& moment) const;
    /// The part of pose() that is not the world matrices, which must be there in their number.
    void poseAppearance(Pose& posed, const Moment& moment) const;
    /// The value of any one channel.
    double value(TrackId id, const Moment& moment) const;
    /// The values of one node's transform channels.
    Transform channels(int node, const Moment& moment) const;
    /// From the node's space to its parent's.
    Mat4 local(int node, const Moment& moment) const;
    /// Costs the node's depth, where pose() costs the whole scene.
    Mat4 world(int node, const Moment& moment) const;

    /// The curves that can change this node's world matrix in `clip`: its own and its ancestors', unless muted.
    std::vector<const Curve*> curvesMoving(int node, int clip) const;
    /// The clips that have a track on the node itself.
    std::vector<int> clipsDriving(int node) const;
    /// Changes whenever anything does that moves the node. It is the same on every machine, so it can be stored.
    QByteArray motionStamp(int node) const;

private:
    /// One clip's curves on one node.
    struct Driver {
        int clip = 0;
        std::array<const Curve*, transformChannelCount> curves{};
        bool turnsSpherically = false;
        std::vector<const Track*> others; ///< Those that are not of the transform.
    };

    static void apply(const Driver& driver, double input, Transform& transform);
    static void applySphericalTurn(const Driver& driver, double input, Transform& transform);
    static void applyMapped(const Driver& driver, const FrameMap& map, double value, RotationForm form,
                            Transform& transform);

    void poseLooks(Pose& posed, const Moment& moment) const;
    /// Calls `use` with the node's drivers of every control and of the time clip that plays, in the clips' order.
    template <typename Use>
    void forActiveDrivers(int node, int playing, Use use) const;

    Scene m_scene;
    std::vector<std::vector<Driver>> m_drivers;     ///< By node, in the clips' order.
    std::vector<std::vector<int>> m_controlDrivers; ///< Into those.
    std::vector<int> m_sprites;
    std::vector<int> m_morphing;
};

/// The nodes of parts whose motion has changed since their manipulator was made.
QList<NodeId> staleManipulators(const Rig& rig);

/// The start of the first time clip, with every control at 0: the pose in which a file opens.
Moment openingMoment(const Scene& scene);

} // namespace keyloom
