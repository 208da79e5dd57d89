#include "core/document/backlog.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <algorithm>

namespace keyloom {
namespace {

/// Quick views share a turn, so that they share a painting too.
constexpr qint64 millisecondsPerTurn = 8;

bool liesWithin(const QObject* object, const QObject* ancestor) {
    while (object && object != ancestor)
        object = object->parent();
    return object != nullptr;
}

} // namespace

Backlog::Backlog() {
    m_nextTurn.setSingleShot(true);
    // With no pause at all, Qt would run the turn straight after the painting that the last one asked for.
    m_nextTurn.setInterval(2);
    connect(&m_nextTurn, &QTimer::timeout, this, &Backlog::takeTurn);
}

void Backlog::tellLater(const std::shared_ptr<Follower>& follower, Changes changes) {
    if (isEmpty())
        QCoreApplication::instance()->installEventFilter(this);
    if (!follower->missed)
        m_waiting.push_back(follower);
    follower->missed |= changes;
    schedule();
}

void Backlog::tellNow(const std::shared_ptr<Follower>& follower, Changes changes) {
    if (follower->missed && std::erase(m_waiting, follower) > 0 && isEmpty())
        QCoreApplication::instance()->removeEventFilter(this);
    changes |= std::exchange(follower->missed, {});
    if (follower->view && changes)
        follower->refresh(changes);
}

void Backlog::setHeld(bool isHeld) {
    m_isHeld = isHeld;
    schedule();
}

void Backlog::schedule() {
    if (!m_isHeld && !isEmpty() && !m_nextTurn.isActive())
        m_nextTurn.start();
}

void Backlog::takeTurn() {
    QElapsedTimer clock;
    clock.start();
    while (!m_isHeld && !isEmpty() && !clock.hasExpired(millisecondsPerTurn))
        tellNow(std::shared_ptr(m_waiting.front()), {});
    schedule();
}

bool Backlog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::KeyPress)
        return false;
    const QPointer<QObject> receiver = watched;
    for (const std::shared_ptr<Follower>& follower : std::deque(m_waiting)) {
        if (liesWithin(receiver, follower->view))
            tellNow(follower, {});
    }
    // A refresh may have deleted what was clicked.
    return receiver.isNull();
}

} // namespace keyloom
