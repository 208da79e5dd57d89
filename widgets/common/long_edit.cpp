#include "widgets/common/long_edit.h"

#include "core/base/tr.h"
#include "widgets/common/long_work.h"

namespace keyloom {
namespace {

/// A copy of what an edit's result would replace, but for the unkeyed values, which playing clears.
auto editedPartOf(const EditState& state) {
    return std::tuple(state.scene, state.clip, state.nodes, state.keys);
}

} // namespace

bool waitForEdit(Document& document, const QString& label, const std::function<void()>& work) {
    const auto refuse = [&](const QString& reason) {
        Q_EMIT document.announced(reason);
        return false;
    };
    const auto before = editedPartOf(document.state());
    // A file that was read again may be equal, but takes long to compare and has a history of its own.
    bool isReopened = false;
    const QObject listener;
    QObject::connect(&document, &Document::changed, &listener,
                     [&](Changes changes) { isReopened = isReopened || (changes & Change::File); });
    try {
        if (!waitUnlessCancelled(document, label, work))
            return refuse(Tr::tr("Cancelled. Nothing was changed."));
    } catch (const std::bad_alloc&) {
        return refuse(Tr::tr("Nothing was changed, because there is not enough memory."));
    }
    return (!isReopened && before == editedPartOf(document.state())) ||
           refuse(Tr::tr("The scene changed meanwhile, so the edit was not made. Try it again."));
}

bool waitForLastStep(Document& document, const QString& label) {
    GestureSteps& steps = document.gestureSteps();
    if (steps.isBehind() && !waitUnlessCancelled(document, label, steps.waiter())) {
        document.cancelGesture();
        Q_EMIT document.announced(Tr::tr("Cancelled. Nothing was changed."));
        return false;
    }
    steps.catchUp();
    return true;
}

bool applyKeyEdit(Document& document, const QString& label,
                  const std::function<Result<KeyChange>(const EditState&)>& edit) {
    const auto outcome = workOut(document, label, [edit](const EditState& before) {
        return edit(before).map([&](const KeyChange& change) {
            return std::pair(CheckedState(change.state, before.keys), noticeOf(change));
        });
    });
    if (!outcome)
        return false;
    if (*outcome)
        document.edit(label, (*outcome)->first);
    if (const QString message = *outcome ? (*outcome)->second : outcome->error().message; !message.isEmpty())
        Q_EMIT document.announced(message);
    return outcome->has_value();
}

} // namespace keyloom
