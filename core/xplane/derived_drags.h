#pragma once

#include "core/bake/command.h"
#include "core/scene/scene.h"

/// Drag manipulators repeat the motion around them in numbers of their own. These work the numbers out.
namespace keyloom {

bool canFollowMotion(const Manipulator& manipulator);
/// Whether following the motion sets this field.
bool isDerived(const Manipulator& manipulator, const QString& key);

/// `commands` lead from the object's space to the part's. The axis comes out in the moving frame, and the pivot in
/// the object's space with every control at 0, as Laminar's exporter writes them. The error says why there is no
/// answer.
Result<Manipulator> derivedFrom(Manipulator manipulator, std::span<const Command> commands);
/// The same, from the commands that an export of the scene would write.
Result<Manipulator> derivedIn(const Scene& scene, const Part& part);

} // namespace keyloom
