#pragma once

#include "core/document/change.h"

#include <QPointer>
#include <QTimer>

#include <deque>
#include <functional>
#include <memory>

namespace keyloom {

/// Views that have yet to hear of changes. They hear one after another, and the window sees to its events in
/// between. A view that is clicked or typed into hears first, so that nobody edits what is out of date.
class Backlog final : public QObject {
    Q_OBJECT

public:
    using Refresh = std::function<void(Changes)>;
    struct Follower {
        QPointer<QObject> view;
        Refresh refresh;
        Changes missed;
    };

    Backlog();

    void tellLater(const std::shared_ptr<Follower>& follower, Changes changes);
    /// With all that it has missed.
    void tellNow(const std::shared_ptr<Follower>& follower, Changes changes);
    /// While it is held, views wait.
    void setHeld(bool isHeld);
    bool isEmpty() const { return m_waiting.empty(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeTurn();
    void schedule();

    std::deque<std::shared_ptr<Follower>> m_waiting;
    QTimer m_nextTurn;
    bool m_isHeld = false;
};

} // namespace keyloom
