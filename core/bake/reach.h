#pragma once

#include "core/pose/rig.h"

namespace keyloom {

/// Bounding spheres of a subtree, for every pose of the nodes in it. It turns an angle's error into a
/// distance.
class Reach {
public:
    void add(const Vec3& centre, double radius = 0);
    void add(const Reach& other, const Mat4& matrix, double slack = 0);

    bool isEmpty() const { return m_spheres.empty(); }
    /// How far anything is from the origin, or from an axis through it.
    double radius(const Vec3& unitAxis = Vec3(0)) const;

private:
    struct Sphere {
        Vec3 centre;
        double radius;
    };
    std::vector<Sphere> m_spheres;
};

/// By node index, in each node's own space. Scale is taken as it is in `moment`.
std::vector<Reach> reachOfNodes(const Rig& rig, const Moment& moment);

/// The most that a matrix lengthens any vector, or a little more.
double largestStretch(const Mat4& matrix);

} // namespace keyloom
