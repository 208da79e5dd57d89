#include "core/bake/reach.h"

#include "core/curve/evaluate.h"

#include <algorithm>

namespace keyloom {
namespace {

constexpr std::size_t mostSpheres = 128;

/// Every value that a curve takes while its clip's control is in its range.
Range valuesOf(const Curve& curve, const Clip& clip) {
    const auto [low, high] = valueRange(curve);
    Range values{low, high};
    for (const double input : {clip.range.first, clip.range.last})
        values = values.united({valueAt(curve, input), valueAt(curve, input)});
    return values;
}

} // namespace

double largestStretch(const Mat4& matrix) {
    // The square root of a bound on the largest eigenvalue of the Gram matrix; exact where there is no shear.
    const Mat3 gram = glm::transpose(Mat3(matrix)) * Mat3(matrix);
    const auto rowSum = [&](int row) { return glm::dot(glm::abs(gram[row]), Vec3(1)); };
    return std::sqrt(std::max({rowSum(0), rowSum(1), rowSum(2)}));
}

void Reach::add(const Vec3& centre, double radius) {
    m_spheres.push_back({centre, radius});
    if (m_spheres.size() <= mostSpheres)
        return;
    Box box;
    for (const Sphere& sphere : m_spheres)
        box.add(Box{sphere.centre - sphere.radius, sphere.centre + sphere.radius});
    m_spheres.clear();
    for (int corner = 0; corner < 8; ++corner)
        m_spheres.push_back({box.corner(corner), 0});
}

void Reach::add(const Reach& other, const Mat4& matrix, double slack) {
    const double stretch = largestStretch(matrix);
    for (const Sphere& sphere : other.m_spheres)
        add(transformPoint(matrix, sphere.centre), sphere.radius * stretch + slack);
}

double Reach::radius(const Vec3& unitAxis) const {
    double furthest = 0;
    for (const Sphere& sphere : m_spheres)
        furthest = std::max(furthest, glm::length(sphere.centre - unitAxis * glm::dot(unitAxis, sphere.centre)) +
                                          sphere.radius);
    return furthest;
}

std::vector<Reach> reachOfNodes(const Rig& rig, const Moment& moment) {
    const Scene& scene = rig.scene();
    std::vector<Reach> reaches(scene.nodes.size());
    for (const Part& part : scene.parts) {
        const Box bounds = boundsOf(*part.mesh);
        for (int corner = 0; corner < 8 && !bounds.isEmpty(); ++corner)
            reaches[scene.nodes.indexOf(part.node)].add(bounds.corner(corner));
    }
    const Pose pose = rig.pose(moment);
    for (const Light& light : scene.lights) {
        // A light's aim counts as a point a metre down its beam.
        const int node = scene.nodes.indexOf(light.node);
        reaches[node].add(light.position, 1 / std::max(largestStretch(pose.world[node]), 1e-9));
    }

    for (int index = scene.nodes.size() - 1; index >= 0; --index) {
        const int parent = scene.nodes.parentIndex(index);
        if (parent < 0 || reaches[index].isEmpty())
            continue;
        const Node& node = scene.nodes.at(index);
        Transform middle = rig.channels(index, moment);
        Vec3 travel(0);
        bool turns = false;
        for (const int clip : rig.clipsDriving(index)) {
            for (const Track& track : scene.clips[clip].tracksOf(node.id)) {
                const Range values = valuesOf(*track.curve, scene.clips[clip]);
                turns = turns || (propertyOf(track.id.channel) == Property::Rotation && values.length() > 1e-5);
                if (propertyOf(track.id.channel) == Property::Location) {
                    middle[track.id.channel] = (values.first + values.last) / 2;
                    travel[componentOf(track.id.channel)] = values.length() / 2;
                }
            }
        }
        Reach fromPivot;
        fromPivot.add(reaches[index], node.afterRotation(middle));
        Reach swept;
        swept.add(Vec3(0), fromPivot.radius());
        reaches[parent].add(turns ? swept : reaches[index],
                            turns ? node.rotationSpace(middle) : node.matrix(middle),
                            glm::length(travel) * largestStretch(node.offset));
    }
    return reaches;
}

} // namespace keyloom
