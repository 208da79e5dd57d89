#include "widgets/actions/follow.h"

#include <QDockWidget>

namespace keyloom {
namespace {

class Follower final : public QObject {
public:
    Follower(QWidget* view, std::function<void(Changes)> refresh) : QObject(view), m_refresh(std::move(refresh)) {}

    void hear(Changes changes) {
        m_missed |= changes;
        // Not the view itself, which may hide for as long as it has nothing to show.
        QObject* panel = parent();
        while (panel && !qobject_cast<QDockWidget*>(panel))
            panel = panel->parent();
        if (panel && !static_cast<QWidget*>(panel)->isVisible())
            panel->installEventFilter(this);
        else
            m_refresh(std::exchange(m_missed, {}));
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show && m_missed)
            m_refresh(std::exchange(m_missed, {}));
        return false;
    }

private:
    std::function<void(Changes)> m_refresh;
    Changes m_missed;
};

} // namespace

void followWhileShown(QWidget* view, const Document& document, const std::function<void(Changes)>& refresh) {
    auto* follower = new Follower(view, refresh);
    QObject::connect(&document, &Document::changed, follower, &Follower::hear);
}

} // namespace keyloom
