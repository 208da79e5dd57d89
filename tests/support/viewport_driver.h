#pragma once

#include "core/scene/sprites.h"
#include "tests/support/window_driver.h"
#include "widgets/viewport/viewport.h"

#include <QLineEdit>
#include <QMimeData>
#include <QWindow>

namespace keyloom::test {

/// The window, worked by places in the world.
class ViewportDriver : public WindowDriver {
public:
    Viewport* viewport() { return find<Viewport>(); }
    const Scene& scene() { return document().scene(); }

    void show(const Scene& shown) {
        document().open(shown, {});
        QCoreApplication::processEvents();
    }
    /// Looks squarely from the front at a point, with 100 pixels to the metre.
    void face(const Vec3& target) {
        Camera camera = viewport()->camera().flattened();
        camera.target = target;
        camera.setPixelSize(0.01);
        viewport()->setCamera(camera);
    }

    QPointF at(const Vec3& point) {
        const Vec2 pixel = viewport()->camera().pixelOf(point).value_or(Vec2(0));
        return {pixel.x, pixel.y};
    }
    /// A point of a node in the world, as it is on show.
    Vec3 where(const QString& node, const Vec3& point = Vec3(0)) {
        return transformPoint(document().pose().world[scene().nodes.indexOf(scene().nodes.find(node))], point);
    }
    double value(const QString& node, Channel channel) {
        return document().rig().value({scene().nodes.find(node), channel}, document().moment());
    }

    /// With the pointer in a corner of the viewport, which gives it the keyboard.
    void shortcut(Qt::Key pressed, Qt::KeyboardModifiers modifiers = {}) {
        hover(viewport(), {4, 4});
        viewport()->setFocus();
        key(pressed, modifiers);
    }
    void type(const char* keys) {
        for (; *keys; ++keys)
            QTest::keyClick(window().windowHandle(), *keys);
    }
    void choose(const char* action) { find<QAction>(action)->trigger(); }
    void goTo(int frame) { enter(find<QLineEdit>("frame"), QString::number(frame)); }

    void dragAlong(const QList<QPointF>& path) {
        press(viewport(), path.front());
        for (const QPointF& point : path)
            hover(viewport(), point);
        release(viewport(), path.back());
    }
    /// Counter-clockwise, from the angle `from`.
    void dragRound(const QPointF& centre, double radius, double from, double degrees) {
        QList<QPointF> path;
        for (int step = 0; step <= 12; ++step) {
            const double angle = glm::radians(from + degrees * step / 12);
            path.append(centre + QPointF(std::cos(angle), -std::sin(angle)) * radius);
        }
        dragAlong(path);
    }
    /// The events that end a drag between widgets, which itself needs a real pointer. It takes the data.
    void drop(QWidget* target, const QPointF& position, QMimeData* data) {
        const std::unique_ptr<QMimeData> owned(data);
        const QPoint place = target->mapTo(&window(), position).toPoint();
        QDragEnterEvent entering(place, Qt::CopyAction, data, Qt::LeftButton, {});
        QDragMoveEvent moving(place, Qt::CopyAction, data, Qt::LeftButton, {});
        QDropEvent dropping(place, Qt::CopyAction, data, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&entering, &moving, &dropping})
            QCoreApplication::sendEvent(window().windowHandle(), event);
        QCoreApplication::processEvents();
    }
};

} // namespace keyloom::test
