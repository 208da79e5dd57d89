#pragma once

#include "core/pose/rig.h"

namespace keyloom {

/// Balls that hold all that hangs from a node, however the nodes below it move. It turns an angle's error into a
/// distance.
class Reach {
public:
    void add(const Vec3& centre, double radius = 0);
    void add(const Reach& other, const Mat4& matrix, double slack = 0);

    bool isEmpty() const { return m_balls.empty(); }
    /// How far anything is from the origin, or from an axis through it.
    double radius(const Vec3& unitAxis = Vec3(0)) const;

private:
    struct Ball {
        Vec3 centre;
        double radius;
    };
    std::vector<Ball> m_balls;
};

/// By node index, in each node's own space. Scale is taken as it is in `moment`.
std::vector<Reach> reachOfNodes(const Rig& rig, const Moment& moment);

/// The most that a matrix lengthens any vector, or a little more.
double largestStretch(const Mat4& matrix);

} // namespace keyloom
