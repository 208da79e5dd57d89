#include "core/edit/tools/tool_fields.h"

#include "core/edit/keys/key_commands.h"

#include <algorithm>

namespace keyloom {
namespace {

enum class Reach : std::uint8_t { Keys, Nodes, Clip };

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

ToolField choiceField(const char* name, const QString& label, const QStringList& choices, int chosen) {
    return {
        .name = name, .label = label, .value = double(chosen), .kind = ToolField::Kind::Choice, .choices = choices};
}

ToolField flagField(const char* name, const QString& label, bool isSet) {
    return remembered({.name = name, .label = label, .value = isSet ? 1.0 : 0.0, .kind = ToolField::Kind::Flag});
}

ToolField remembered(ToolField field) {
    field.isRemembered = true;
    return field;
}

ToolField inputField(const EditState& state, const char* name, const QString& label, double value) {
    const Clip& clip = state.activeClip();
    return {.name = name,
            .label = label,
            .value = value,
            .slider = clip.fullRange(),
            .decimals = clip.isTimed() ? 0 : 4};
}

ToolField lengthField(const EditState& state, const char* name, const QString& label, double value) {
    ToolField field = inputField(state, name, label, value);
    field.unit = state.activeClip().isTimed() ? Tr::tr("frames") : QString();
    field.limits.first = 0;
    field.slider = {0, field.slider.length()};
    return field;
}

QList<ToolField> rangeFields(const EditState& state, Range otherwise) {
    Range selected{infinity, -infinity};
    const Scope scope = selectedSpans(state);
    for (const Range span : scope.spans)
        selected = selected.united(span);
    const Range range = selected.length() > 0 ? selected : state.activeClip().previewRange.value_or(otherwise);
    return {inputField(state, "first", Tr::tr("From"), range.first),
            inputField(state, "last", Tr::tr("To"), range.last)};
}

Range rangeOf(const ToolValues& values) {
    return {values["first"], values["last"]};
}

ToolField scopeField(const EditState& state, bool prefersClip) {
    const Reach wider =
        prefersClip || state.nodes.isEmpty() || tracksOfSelection(state).isEmpty() ? Reach::Clip : Reach::Nodes;
    return choiceField("scope", Tr::tr("Apply to"),
                       {Tr::tr("Selected keys"), Tr::tr("Selected nodes"), Tr::tr("Whole clip")},
                       int(countSelected(state.keys) > state.keys.size() ? Reach::Keys : wider));
}

Result<Scope> scopeOf(const EditState& state, const ToolValues& values) {
    if (state.activeClip().tracks.isEmpty())
        return fail(Tr::tr("there are no curves to work on; open an animated file, or set some keys"));
    const auto reach = Reach(values["scope"]);
    if (reach == Reach::Clip)
        return wholeClip(state.scene, state.clip);
    Scope scope = reach == Reach::Keys ? selectedSpans(state) : Scope{state.clip};
    for (const TrackId id : reach == Reach::Nodes ? tracksOfSelection(state) : QList<TrackId>())
        scope.spans.insert(id, everywhere);
    if (scope.spans.isEmpty())
        return fail(reach == Reach::Keys ? Tr::tr("no keys are selected")
                                         : Tr::tr("no selected node has a curve in this clip"));
    return scope;
}

} // namespace keyloom
