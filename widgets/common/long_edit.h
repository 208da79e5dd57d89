#pragma once

#include "core/document/document.h"
#include "core/edit/keys/key_moves.h"

#include <memory>

namespace keyloom {

/// As waitUnlessCancelled(). Returns false, having said why, if the result must not be used: the user cancelled,
/// memory ran out, or the document changed meanwhile.
bool waitForEdit(Document& document, const QString& label, const std::function<void()>& work);

/// What `work` makes of a copy of the document's state, by way of waitForEdit().
template <typename Work, typename Made = std::invoke_result_t<Work, const EditState&>>
std::optional<Made> workOut(Document& document, const QString& label, Work work) {
    const auto made = std::make_shared<std::optional<Made>>();
    if (!waitForEdit(document, label, [made, work, state = document.state()] { made->emplace(work(state)); }))
        return std::nullopt;
    return std::move(*made);
}

/// Makes the edit that way and says what the user should know of it, or says why it failed. Returns whether it was
/// made.
bool applyKeyEdit(Document& document, const QString& label,
                  const std::function<Result<KeyChange>(const EditState&)>& edit);

/// Before committing a gesture whose steps go through GestureSteps. If the user cancels the wait, it cancels the
/// gesture and returns false.
bool waitForLastStep(Document& document, const QString& label);

} // namespace keyloom
