#pragma once

#include "core/document/task.h"

#include <QMouseEvent>

#include <memory>
#include <vector>

namespace keyloom {

/// A press that cannot be acted on until a worker is done. It is kept, with the moves after it, so that the
/// window goes on meanwhile and the drag then starts from where it was meant to.
class HeldPress {
public:
    using Delivery = std::function<void(QMouseEvent&)>;

    explicit HeldPress(Delivery deliver) : m_deliver(std::move(deliver)) {}

    void hold(const QMouseEvent& press, const std::function<void()>& work);
    void addMove(const QMouseEvent& move);
    bool isHeld() const { return !m_events.empty(); }

    /// For a button that is let go too soon. `wait` gets the work, and returns false to drop the press.
    void finish(const std::function<bool(const std::function<void()>&)>& wait);
    void drop();

private:
    void deliver();

    Delivery m_deliver;
    /// Every move counts, since a turn may go round more than once.
    std::vector<std::unique_ptr<QMouseEvent>> m_events;
    std::function<void()> m_work;
    Task m_working;
};

} // namespace keyloom
