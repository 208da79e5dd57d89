#pragma once

#include "tests/support/window_driver.h"
#include "widgets/curves/channel_list.h"

#include <QApplication>
#include <QLineEdit>
#include <QStatusBar>
#include <QWindow>

namespace keyloom::test {

/// The window with a box whose curves are simple enough to work out by hand, for the tests of the key editors.
class EditorFixture : public WindowDriver {
public:
    using Numbers = std::vector<double>;

    /// Location X runs through (0, 0), (10, 4), (20, 2) and (40, 0); Rotation Z turns by 180 degrees from 0 to 40.
    void openBox() {
        Scene scene{.clips = {{.name = "Box", .range = {0, 40}}}};
        const NodeId box = scene.nodes.add({.name = "Box"});
        scene.nodes.add({.name = "Still"});
        scene.clips[0].setCurve({box, Channel::LocationX}, Curve::linear({0, 10, 20, 40}, {0, 4, 2, 0}));
        scene.clips[0].setCurve({box, Channel::RotationZ}, Curve::linear({0, 40}, {0, pi}));
        openScene(scene);
    }
    void openScene(const Scene& scene) {
        canvas()->context().setOptions({});
        window().playback().setShowsSeconds(false);
        window().statusBar()->clearMessage();
        document().open(scene, {});
        QCoreApplication::processEvents();
    }

    const Curve& curve(Channel channel = Channel::LocationX) { return curveOf(document().scene(), "Box", channel); }
    Numbers frames(Channel channel = Channel::LocationX) { return curve(channel).toArrays().inputs; }
    Numbers values() { return curve().toArrays().values; }
    KeyMask selected(Channel channel = Channel::LocationX) {
        return document().state().keys.value({document().scene().nodes.find("Box"), channel});
    }
    QString status() { return window().statusBar()->currentMessage(); }

    /// Each character as a key of its own, into whatever has the focus.
    void type(const char* characters) {
        for (; *characters != 0; ++characters)
            QTest::keyClick(window().windowHandle(), *characters);
    }
    void move(QWidget* widget, QPointF position, Qt::KeyboardModifiers modifiers) {
        QTest::mouseEvent(QTest::MouseMove, window().windowHandle(), Qt::NoButton, modifiers,
                          widget->mapTo(&window(), position).toPoint());
    }
    void dragAlong(QWidget* widget, const QList<QPointF>& path, Qt::MouseButton button,
                   Qt::KeyboardModifiers modifiers) {
        press(widget, path.front(), button, modifiers);
        for (const QPointF position : path)
            move(widget, position, modifiers);
        release(widget, path.back(), button, modifiers);
    }
    /// As its menu entry would.
    void run(const char* action) { find<QAction>(action)->trigger(); }

    static QModelIndex rowOf(const ChannelList* list, const QString& label) {
        return list->model()
            ->match(list->model()->index(0, 0), Qt::DisplayRole, label, 1, Qt::MatchRecursive)
            .value(0);
    }
    void flip(const QString& label, TrackModel::Role flag) {
        auto* list = find<ChannelList>("curveChannels");
        click(list->viewport(), list->switchRect(rowOf(list, label), flag).center());
    }
};

} // namespace keyloom::test
