#include "widgets/viewport/held_press.h"

namespace keyloom {

void HeldPress::hold(const QMouseEvent& press, const std::function<void()>& work) {
    drop();
    m_events.emplace_back(press.clone());
    m_work = work;
    m_working.start<bool>(
        {},
        [work](const Progress& /*progress*/) {
            work();
            return true;
        },
        [this](const Result<bool>& /*done*/) { deliver(); });
}

void HeldPress::addMove(const QMouseEvent& move) {
    m_events.emplace_back(move.clone());
}

void HeldPress::finish(const std::function<bool(const std::function<void()>&)>& wait) {
    // Nothing may be delivered during the wait, which the user can still cancel.
    m_working.cancel();
    if (wait(std::exchange(m_work, nullptr)))
        deliver();
    else
        drop();
}

void HeldPress::drop() {
    m_working.cancel();
    m_events.clear();
    m_work = nullptr;
}

void HeldPress::deliver() {
    const auto events = std::exchange(m_events, {});
    drop();
    for (const std::unique_ptr<QMouseEvent>& event : events)
        m_deliver(*event);
}

} // namespace keyloom
