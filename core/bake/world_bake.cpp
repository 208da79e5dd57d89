#include "core/bake/world_bake.h"

#include "core/bake/linear_fit.h"
#include "core/curve/evaluate.h"

#include <algorithm>

namespace keyloom {
namespace {

/// Of the tolerance, what each of the nine curves may spend on dropping keys and decimals.
constexpr double slackShare = 0.002;
constexpr double smallestReach = 0.1;

Vec3 triple(const Values& values, std::size_t first) {
    return {values[first], values[first + 1], values[first + 2]};
}

Mat4 matrixOf(const Values& values) {
    return Transform{triple(values, 0), Vec4(triple(values, 3), 1), triple(values, 6)}.matrix(
        RotationForm::EulerXYZ);
}

Values valuesOf(const Mat4& matrix, const Values* previous) {
    const Decomposition parts = decompose(matrix);
    const Vec3 angles =
        eulerAngles(parts.rotation, RotationForm::EulerXYZ, previous ? triple(*previous, 3) : Vec3(0));
    const Vec3 scale = parts.scale();
    return {parts.location.x, parts.location.y, parts.location.z, angles.x, angles.y,
            angles.z,         scale.x,          scale.y,          scale.z};
}

double largestScale(const Decomposition& parts) {
    const Vec3 scale = glm::abs(parts.scale());
    return std::max({scale.x, scale.y, scale.z});
}

/// What a look at every seed says of the node's scale and shear.
struct StretchSurvey {
    Decomposition first;
    bool isSteady = true;
    bool shears = false;
    double largest = 0;
};

StretchSurvey surveyStretch(const std::function<Mat4(double)>& worldAt, std::span<const double> seeds) {
    StretchSurvey survey{.first = decompose(worldAt(seeds.front()))};
    for (const double seed : seeds) {
        const Decomposition parts = decompose(worldAt(seed));
        survey.isSteady =
            survey.isSteady && isNear(Mat4(parts.stretch), Mat4(survey.first.stretch), 1e-4 * largestScale(parts));
        survey.shears = survey.shears || parts.shear() > 1e-4;
        survey.largest = std::max(survey.largest, largestScale(parts));
    }
    return survey;
}

} // namespace

WorldMotion bakeToWorld(const Rig& rig, int node, const Box& extent, const BakeSettings& settings) {
    const std::vector<const Curve*> curves = rig.curvesMoving(node, settings.clip);
    const std::vector<double> seeds =
        curves.empty() ? std::vector{settings.range.first} : seedInputs(settings.range, curves, 1);
    const auto worldAt = [&](double frame) { return settings.fromWorld * rig.world(node, {settings.clip, frame}); };

    const StretchSurvey survey = surveyStretch(worldAt, seeds);
    const Mat4 firstStretch(survey.first.stretch);
    WorldMotion baked{.losesShear = survey.shears && !survey.isSteady};
    Mat4 unstretch(1);
    double scale = std::max(survey.largest, 1e-9);
    double firstScale = scale;
    if (isInvertible(firstStretch) && survey.isSteady) {
        baked.meshMatrix = firstStretch;
        unstretch = glm::inverse(firstStretch);
        scale = firstScale = 1;
    } else if (isInvertible(firstStretch)) {
        baked.meshMatrix = glm::scale(Mat4(1), 1.0 / survey.first.scale()) * firstStretch;
        const Vec3 size = glm::abs(survey.first.scale());
        firstScale = std::min({size.x, size.y, size.z});
    }

    Box reach{Vec3(-smallestReach / firstScale), Vec3(smallestReach / firstScale)};
    for (int corner = 0; corner < 8 && !extent.isEmpty(); ++corner)
        reach.add(transformPoint(baked.meshMatrix, extent.corner(corner)));

    const SampledMotion motion{
        [&](double frame, const Values* previous) { return valuesOf(worldAt(frame) * unstretch, previous); },
        [&](const Values& a, const Values& b) {
            const Mat4 difference = matrixOf(a) - matrixOf(b);
            double largest = 0;
            for (int corner = 0; corner < 8; ++corner)
                largest = std::max(largest, glm::length(transformPoint(difference, reach.corner(corner))));
            return largest;
        }};
    const std::vector<PlainKey> keys =
        fitLinearKeys(motion, seeds, {.tolerance = settings.tolerance, .prefersSeeds = true});

    const double radius = glm::length(glm::max(-reach.min, reach.max));
    const std::array<double, 3> levers{1, radius * scale, radius};
    for (std::size_t index = 0; index < baked.curves.size(); ++index)
        baked.curves[index] = curveOf(keys, index, settings.tolerance * slackShare / levers[index / 3]);
    return baked;
}

Curve bakeCurve(const Curve& curve, Range range, double slack) {
    const SampledMotion motion{[&](double input, const Values*) { return Values{valueAt(curve, input)}; },
                               [](const Values& a, const Values& b) { return std::abs(a[0] - b[0]); }};
    const std::array curves{&curve};
    const std::vector<PlainKey> keys =
        fitLinearKeys(motion, seedInputs(range, curves, 1), {.tolerance = slack, .prefersSeeds = true});
    return curveOf(keys, 0, slack * slackShare);
}

} // namespace keyloom
