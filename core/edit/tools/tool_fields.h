#pragma once

#include "core/edit/tools/tool.h"

/// Settings that several tools have.
namespace keyloom {

ToolField choiceField(const char* name, const QString& label, const QStringList& choices, int chosen = 0);
ToolField flagField(const char* name, const QString& label, bool isSet);
ToolField remembered(ToolField field);

/// A place in the active clip, or a length of it: in frames, or in its control's values.
ToolField inputField(const EditState& state, const char* name, const QString& label, double value);
ToolField lengthField(const EditState& state, const char* name, const QString& label, double value);
/// "first" and "last", from the selected keys, or else the preview range, or else `otherwise`.
QList<ToolField> rangeFields(const EditState& state, Range otherwise);
Range rangeOf(const ToolValues& values);

/// "scope": the selected keys, the selected nodes or the whole clip. It starts at the narrowest that has curves,
/// unless the tool `prefersClip` to the nodes.
ToolField scopeField(const EditState& state, bool prefersClip);
Result<Scope> scopeOf(const EditState& state, const ToolValues& values);

} // namespace keyloom
