#include "core/document/checked_state.h"

#include "core/curve/key_mask.h"

#include <algorithm>

namespace keyloom {
namespace {

/// As their own comparison, which goes bit by bit.
bool areSameKeys(const KeySelection& a, const KeySelection& b) {
    const auto areSame = [](const auto& x, const auto& y) {
        return x.first == y.first && haveSameFlags(x.second, y.second);
    };
    return a.size() == b.size() && std::equal(a.keyValueBegin(), a.keyValueEnd(), b.keyValueBegin(), areSame);
}

} // namespace

CheckedState::CheckedState(EditState state, const KeySelection& shown) : m_state(std::move(state)) {
    QList<TrackId> unfitting;
    for (auto mask = m_state.keys.cbegin(); mask != m_state.keys.cend(); ++mask) {
        const Curve* curve = m_state.curve(mask.key());
        if (!curve || curve->size() != mask->size() || findFlag(*mask, true) == mask->size())
            unfitting.append(mask.key());
    }
    for (const TrackId id : std::as_const(unfitting))
        m_state.keys.remove(id);
    if (!keepsSelection(shown) && areSameKeys(m_state.keys, shown))
        m_state.keys = shown;
}

bool CheckedState::keepsSelection(const KeySelection& keys) const {
    // Copies share their masks.
    return m_state.keys.size() == keys.size() && (keys.isEmpty() || &m_state.keys.first() == &keys.first());
}

} // namespace keyloom
