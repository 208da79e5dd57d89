#include "core/commands/registry.h"

namespace keyloom {

const QList<EditCommand>& allCommands() {
    static const CommandList list = [] {
        CommandList filled;
        for (const auto add : RegisterCommands::all())
            add(filled);
        return filled;
    }();
    return list.commands;
}

const EditCommand* findCommand(const QString& id) {
    const auto found = std::ranges::find(allCommands(), id, &EditCommand::id);
    return found == allCommands().end() ? nullptr : &*found;
}

EditContext openingContext(const Scene& scene) {
    const Moment moment = openingMoment(scene);
    const EditState state{scene, moment.clip >= 0 || scene.clips.isEmpty() ? moment.clip : 0};
    return {state, {moment, state.activeClip().isTimed() ? moment.frame : 0}};
}

} // namespace keyloom
