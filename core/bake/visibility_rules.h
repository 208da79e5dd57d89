#pragma once

#include "core/scene/scene.h"

namespace keyloom {

/// In what applyBindings() made, turns each stepped visibility track into hide rules on its control. `clock` names
/// the control that is never negative.
void turnVisibilityIntoRules(Scene& scene, const QString& clock);

} // namespace keyloom
