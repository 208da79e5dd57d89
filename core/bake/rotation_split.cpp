#include "core/bake/rotation_split.h"

#include <algorithm>

namespace keyloom {
namespace {

struct Samples {
    std::vector<double> inputs;
    std::vector<Mat3> rotations;
};

/// On the seeds, and at uneven places between them, where a fast or symmetric turn cannot hide.
Samples sample(const RotationFunction& rotation, std::span<const double> seeds) {
    Samples samples;
    for (std::size_t index = 0; index < seeds.size(); ++index) {
        samples.inputs.push_back(seeds[index]);
        for (const double fraction : {0.23, 0.51, 0.77}) {
            if (index + 1 < seeds.size())
                samples.inputs.push_back(std::lerp(seeds[index], seeds[index + 1], fraction));
        }
    }
    std::ranges::transform(samples.inputs, std::back_inserter(samples.rotations), rotation);
    return samples;
}

Vec3 sineOf(const Quat& turn) {
    return {turn.x, turn.y, turn.z};
}

/// Euler angles at each sample, each following on from the last, and how much they bend in all.
struct EulerPath {
    RotationForm order = RotationForm::EulerXYZ;
    Mat3 before{1};
    Mat3 after{1};
    std::vector<Vec3> angles;
    double bending = 0;

    Vec3 anglesOf(const Mat3& rotation, const Vec3& near) const {
        return eulerAngles(glm::transpose(before) * rotation * glm::transpose(after), order, near);
    }

    void follow(const Samples& samples) {
        for (std::size_t index = 0; index < samples.inputs.size(); ++index) {
            angles.push_back(anglesOf(samples.rotations[index], index == 0 ? Vec3(0) : angles.back()));
            if (index < 2)
                continue;
            const double fraction = (samples.inputs[index - 1] - samples.inputs[index - 2]) /
                                    (samples.inputs[index] - samples.inputs[index - 2]);
            // The keys that a bend needs grow with its square root.
            bending += glm::dot(
                glm::sqrt(glm::abs(glm::mix(angles[index - 2], angles[index], fraction) - angles[index - 1])),
                Vec3(1));
        }
    }
};

} // namespace

std::optional<RotationSplit> splitAboutOneAxis(const RotationFunction& rotation, std::span<const double> seeds,
                                               double slack) {
    const Samples samples = sample(rotation, seeds);
    const Mat3 start = samples.rotations.front();
    const auto turnTo = [start](const Mat3& reached) { return glm::quat_cast(reached * glm::transpose(start)); };
    std::vector<Vec3> sines;
    for (const Mat3& reached : samples.rotations)
        sines.push_back(sineOf(turnTo(reached)));
    const Vec3 widest = std::ranges::max(sines, {}, [](const Vec3& sine) { return glm::length(sine); });
    if (2 * glm::length(widest) <= slack)
        return RotationSplit{.after = start};
    const Vec3 axis = glm::normalize(widest);
    if (std::ranges::any_of(sines,
                            [&](const Vec3& sine) { return 2 * glm::length(glm::cross(sine, axis)) > slack; }))
        return std::nullopt;

    const TableFunction angle = [=](double input, const Vec3* previous) {
        const Quat turn = turnTo(rotation(input));
        return Vec3(unwrapped(2 * std::atan2(glm::dot(sineOf(turn), axis), turn.w), previous ? previous->x : 0), 0,
                    0);
    };
    return RotationSplit{.turns = {{axis, angle}}, .after = start};
}

RotationSplit splitIntoThree(const RotationFunction& rotation, std::span<const double> seeds) {
    const auto samples = std::make_shared<const Samples>(sample(rotation, seeds));
    const Mat3 start = samples->rotations.front();
    const auto best = std::make_shared<EulerPath>(EulerPath{.bending = infinity});
    for (int order = 0; order < 6; ++order) {
        for (const auto& [before, after] :
             {std::pair(Mat3(1), Mat3(1)), std::pair(start, Mat3(1)), std::pair(Mat3(1), start)}) {
            EulerPath path{RotationForm(order), before, after};
            path.follow(*samples);
            if (path.bending < best->bending)
                *best = std::move(path);
        }
    }

    RotationSplit split{.before = best->before, .after = best->after};
    const std::array<int, 3> axes = eulerAxes(best->order);
    for (const int axis : {axes[2], axes[1], axes[0]}) {
        // All three tables must pick the same of the equivalent angles, so each starts from the sampled path.
        split.turns.push_back(
            {Mat3(1)[axis], [=](double input, const Vec3*) {
                 const auto next = std::ranges::upper_bound(samples->inputs, input) - samples->inputs.begin();
                 return Vec3(
                     best->anglesOf(rotation(input), best->angles[std::max<std::ptrdiff_t>(next, 1) - 1])[axis], 0,
                     0);
             }});
    }
    return split;
}

} // namespace keyloom
