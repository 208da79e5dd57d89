#pragma once

#include "core/edit/command.h"

namespace keyloom {

/// Parameters that several motion tools have.

/// A place in the active clip, or a length of it: in frames, or in its control's values.
Parameter inputParameter(const EditState& state, const char* name, const QString& label, double value);
Parameter lengthParameter(const EditState& state, const char* name, const QString& label, double value);

/// "first" and "last", from the selected keys, or else the preview range, or else `otherwise`.
Parameters rangeParameters(const EditState& state, Range otherwise);
Range rangeOf(const Call& call);

/// "scope": the selected keys, the selected nodes or the whole clip. It starts at the narrowest that has curves,
/// unless the tool `prefersClip` to the nodes.
Parameter scopeParameter(const EditState& state, bool prefersClip);
/// Finishes the call with what `tool` makes of that scope.
NewState inScope(Call& call, const std::function<Result<Edited>(const Scope&)>& tool);

} // namespace keyloom
