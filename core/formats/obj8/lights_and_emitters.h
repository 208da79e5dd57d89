#pragma once

#include "core/bake/contexts.h"
#include "core/io/text.h"

/// Lights, emitters, magnets and the other records that stand at a point.
namespace keyloom::obj8 {

bool isLightOrEmitter(std::string_view keyword);

/// Reads the rest of the record. Its arguments other than position and direction are kept as text.
Result<Light> readLightOrEmitter(std::string_view keyword, TextScanner& scanner);
/// A row of the VLIGHT table.
Light oldStyleLight(const Vec3& position, const Vec3& colour);
/// Its colour as the table gave it, if the light came from there.
std::optional<Vec3> oldStyleColour(const Light& light);

QString nameOf(const Light& light);
FrameNeed frameNeedOf(const Light& light);
/// The record for a light of any origin, with `bake` applied.
QByteArray recordOf(const Light& light, const Mat4& bake);

/// Its record as it would be written, without its position and direction, which the model holds.
QString definitionOf(const Light& light);

} // namespace keyloom::obj8
