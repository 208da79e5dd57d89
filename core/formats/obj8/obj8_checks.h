#pragma once

#include "core/scene/problem.h"

namespace keyloom::obj8 {

QList<Problem> checkScene(const Scene& scene);

} // namespace keyloom::obj8
