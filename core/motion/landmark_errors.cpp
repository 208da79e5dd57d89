#include "core/motion/landmark_errors.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

using LaneVectors = std::array<LandmarkErrors::Lanes, 3>;

inline float rowTimes(const LandmarkErrors::Matrices& matrices, int row, const LaneVectors& points,
                      std::size_t lane) {
    const auto& columns = matrices.columns;
    return columns[0][row][lane] * points[0][lane] + columns[1][row][lane] * points[1][lane] +
           columns[2][row][lane] * points[2][lane] + columns[3][row][lane];
}

} // namespace

void LandmarkErrors::Matrices::set(std::size_t lane, const AffineMatrix& matrix) {
    for (int column = 0; column < 4; ++column) {
        columns[column][0][lane] = float(matrix[column].x);
        columns[column][1][lane] = float(matrix[column].y);
        columns[column][2][lane] = float(matrix[column].z);
    }
}

LandmarkErrors::LandmarkErrors(std::size_t sampleCount, std::size_t landmarkCount)
    : m_landmarkCount(landmarkCount), m_landmarks((sampleCount + laneCount - 1) / laneCount * landmarkCount) {}

void LandmarkErrors::place(Run run, const std::vector<Vec3>& points, const Matrices& drift) {
    for (std::size_t index = run.first; index < run.end; ++index) {
        Landmark placed;
        for (int axis = 0; axis < 3; ++axis)
            placed.point[axis].fill(float(points[index - run.first][axis]));
        for (int axis = 0; axis < 3; ++axis) {
            for (std::size_t lane = 0; lane < laneCount; ++lane)
                placed.error[axis][lane] = rowTimes(drift, axis, placed.point, lane);
        }
        m_landmarks[run.block * m_landmarkCount + index] = placed;
    }
}

void LandmarkErrors::lift(Run run, const Matrices& drift, const Matrices& toParent) {
    for (std::size_t index = run.first; index < run.end; ++index) {
        Landmark& old = m_landmarks[run.block * m_landmarkCount + index];
        Landmark lifted;
        for (int axis = 0; axis < 3; ++axis) {
            for (std::size_t lane = 0; lane < laneCount; ++lane) {
                lifted.error[axis][lane] = old.error[axis][lane] + rowTimes(drift, axis, old.point, lane);
                lifted.point[axis][lane] = rowTimes(toParent, axis, old.point, lane);
            }
        }
        old = lifted;
    }
}

LandmarkErrors::SampleBounds LandmarkErrors::boundsOf(Run run, const Matrices& drift,
                                                      const Matrices& velocity) const {
    constexpr float endless = 1e30F;
    constexpr float still = 1e-20F;
    SampleBounds found{};
    found.low.fill(-endless);
    found.high.fill(endless);
    for (std::size_t index = run.first; index < run.end; ++index) {
        const Landmark& landmark = m_landmarks[run.block * m_landmarkCount + index];
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            // |error + velocity * step| = 1 is a * step^2 + 2 b * step + c = 0.
            float a = 0;
            float b = 0;
            float c = -1;
            float away = 0;
            for (int axis = 0; axis < 3; ++axis) {
                const float error = landmark.error[axis][lane] + rowTimes(drift, axis, landmark.point, lane);
                const float speed = rowTimes(velocity, axis, landmark.point, lane);
                a += speed * speed;
                b += error * speed;
                c += error * error;
                away += landmark.point[axis][lane] * landmark.point[axis][lane];
            }
            // One that has strayed already may stay where it is, so that it holds only what moves it.
            const float root = std::sqrt(b * b - a * std::min(c, -1e-5F));
            const float perA = 1 / std::max(a, still);
            const float spare = a > still ? 0 : endless;
            found.low[lane] = std::max(float(found.low[lane]), (-b - root) * perA - spare);
            found.high[lane] = std::min(float(found.high[lane]), (root - b) * perA + spare);
            found.fastest[lane] = std::max(float(found.fastest[lane]), a);
            found.furthest[lane] = std::max(float(found.furthest[lane]), away);
        }
    }
    return found;
}

} // namespace keyloom
