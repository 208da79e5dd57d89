#pragma once

#include "core/edit/command.h"

namespace keyloom {

/// Every command. This library loads all those that hold any, so no program can see only some.
const QList<EditCommand>& allCommands();
/// Null if there is none.
const EditCommand* findCommand(const QString& id);

/// A scene as it opens: at the start of its first time clip, with nothing selected.
EditContext openingContext(const Scene& scene);

} // namespace keyloom
