#pragma once

#include "core/scene/problem.h"

namespace keyloom::studio {

QList<Problem> checkScene(const Scene& scene);

} // namespace keyloom::studio
