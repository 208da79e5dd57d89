#pragma once

#include "core/inspect/scene_details.h"

#include <QJsonArray>

/// What SceneDetails builds from. A detail with no value and no children stands for none, and dropEmpty() removes
/// it.
namespace keyloom::detail {

template <int Length>
QJsonArray array(const glm::vec<Length, double>& vector) {
    QJsonArray numbers;
    for (int axis = 0; axis < Length; ++axis)
        numbers.append(vector[axis] + 0.0);
    return numbers;
}

inline QJsonArray array(Range range) {
    return {range.first, range.last};
}

inline Detail when(bool applies, const Detail& detail) {
    return applies ? detail : Detail();
}

Detail group(const char* key, const QString& label, const Details& children);
/// Its value for people is how many there are.
Detail list(const char* key, const QString& label, const Details& children);
void dropEmpty(Details& details);
QJsonValue jsonOf(const Detail& detail);

Detail lineDetail(int line);
Detail matrixDetail(const char* key, const QString& label, const Mat4& matrix, const char* unit);
Detail boxDetail(const char* key, const QString& label, const Box& box, const char* unit);
Detail lightDetail(const Light& light);
Detail stateDetail(const DrawState& state);
Detail manipulatorDetail(const Manipulator& manipulator);
/// What the file had and the model lacks. Long lists and blocks of bytes are only counted.
Detail metadata(const FormatData& data);

} // namespace keyloom::detail
