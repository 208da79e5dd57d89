#pragma once

#include "core/base/progress.h"
#include "core/edit/edit_state.h"
#include "core/motion/scope.h"

#include <functional>

namespace keyloom {

/// One setting of a tool, from which its field in the window is made.
struct ToolField {
    enum class Kind : std::uint8_t { Number, Choice, Flag };

    const char* name = ""; ///< Stable and untranslated.
    QString label;
    double value = 0; ///< At first. A choice's is a position among `choices`, and a flag's is 0 or 1.
    QString unit;
    Range limits{-1e9, 1e9};
    Range slider; ///< Empty for none. One that spans a factor of 100 or more is logarithmic.
    int decimals = 3;
    Kind kind = Kind::Number;
    QStringList choices;
    bool isRemembered = false; ///< The next use of the tool starts from the last value.
};

using ToolValues = QHash<QString, double>;

/// An edit with settings, which the user sees before deciding on it.
struct Tool {
    const char* name = ""; ///< Stable and untranslated.
    QString title;
    QString help;
    std::function<QList<ToolField>(const EditState& state, double playhead)> fields;
    /// Runs on a worker thread.
    std::function<Result<Edited>(const EditState& state, const ToolValues& values, const Progress& progress)> run;
};

/// Reduce, smooth, blend, bake, and the repairs of rotations.
QList<Tool> curveTools();
/// From capture to a game loop.
QList<Tool> loopTools();
/// Trim and retime.
QList<Tool> clipTools();
/// Brings one of `source`'s clips onto the scene's nodes.
Tool importClipTool(const Scene& source);

} // namespace keyloom
