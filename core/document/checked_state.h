#pragma once

#include "core/edit/edit_state.h"

namespace keyloom {

/// A state that is fit to show. Views index curves by the selection, so keys are deselected on a curve that an
/// edit removed or gave other keys. That looks at every selected curve, so a worker that edits does it too.
class CheckedState {
public:
    CheckedState() = default;
    /// `shown` is the selection that this state will replace.
    CheckedState(EditState state, const KeySelection& shown);

    const EditState& operator*() const { return m_state; }
    const EditState* operator->() const { return &m_state; }
    /// At no cost. It knows only a selection that was given as `shown`, or that came from this state.
    bool keepsSelection(const KeySelection& keys) const;
    /// As when the playhead moves.
    void dropUnkeyed() { m_state.unkeyed = {}; }

private:
    EditState m_state;
};

} // namespace keyloom
