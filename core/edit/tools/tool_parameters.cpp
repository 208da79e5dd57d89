#include "core/edit/tools/tool_parameters.h"

#include "core/edit/keys/keying.h"

#include <algorithm>

namespace keyloom {
namespace {

enum class ScopeKind : std::uint8_t { Keys, Nodes, Clip };

/// From the first selected key of each track to its last.
Scope selectedSpans(const EditState& state) {
    Scope scope{state.clip};
    for (const auto& [id, mask] : state.keys.asKeyValueRange()) {
        const std::span<const double> inputs = state.curve(id)->inputs();
        const auto first = std::find(mask.begin(), mask.end(), true);
        if (first != mask.end())
            scope.spans.insert(id, {inputs[first - mask.begin()],
                                    inputs[mask.rend() - std::find(mask.rbegin(), mask.rend(), true) - 1]});
    }
    return scope;
}

} // namespace

Parameter inputParameter(const EditState& state, const char* name, const QString& label, double value) {
    const Clip& clip = state.activeClip();
    return {name, label, value, {}, {-1e9, 1e9}, clip.fullRange(), clip.isTimed() ? 0 : 4};
}

Parameter lengthParameter(const EditState& state, const char* name, const QString& label, double value) {
    Parameter parameter = inputParameter(state, name, label, value);
    parameter.unit = state.activeClip().isTimed() ? Tr::tr("frames") : QString();
    parameter.limits.first = 0;
    parameter.slider = {0, parameter.slider.length()};
    return parameter;
}

Parameters rangeParameters(const EditState& state, Range otherwise) {
    Range selected{infinity, -infinity};
    const Scope scope = selectedSpans(state);
    for (const Range span : scope.spans)
        selected = selected.united(span);
    const Range range = selected.length() > 0 ? selected : state.activeClip().previewRange.value_or(otherwise);
    return {inputParameter(state, "first", Tr::tr("From"), range.first),
            inputParameter(state, "last", Tr::tr("To"), range.last)};
}

Range rangeOf(const Call& call) {
    return {call.number("first"), call.number("last")};
}

Parameter scopeParameter(const EditState& state, bool prefersClip) {
    const ScopeKind wider = prefersClip || state.nodes.isEmpty() || tracksOfSelection(state).isEmpty()
                                ? ScopeKind::Clip
                                : ScopeKind::Nodes;
    return choice("scope", Tr::tr("Apply to"), "keys nodes clip",
                  {Tr::tr("Selected keys"), Tr::tr("Selected nodes"), Tr::tr("Whole clip")},
                  int(countSelected(state.keys) > state.keys.size() ? ScopeKind::Keys : wider));
}

NewState inScope(Call& call, const std::function<Result<Edited>(const Scope&)>& tool) {
    const EditState& state = call.state;
    if (state.activeClip().tracks.isEmpty())
        return fail(Tr::tr("there are no curves to work on; open an animated file, or set some keys"));
    const auto kind = ScopeKind(call.index("scope"));
    if (kind == ScopeKind::Clip)
        return call.finish(tool(wholeClip(state.scene, state.clip)));
    Scope scope = kind == ScopeKind::Keys ? selectedSpans(state) : Scope{state.clip};
    for (const TrackId id : kind == ScopeKind::Nodes ? tracksOfSelection(state) : QList<TrackId>())
        scope.spans.insert(id, everywhere);
    if (scope.spans.isEmpty())
        return fail(kind == ScopeKind::Keys ? Tr::tr("no keys are selected")
                                            : Tr::tr("no selected node has a curve in this clip"));
    return call.finish(tool(scope));
}

} // namespace keyloom
