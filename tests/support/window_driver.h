#pragma once

#include "app/desktop/main_window.h"
#include "tests/support/support.h"
#include "widgets/curves/curve_canvas.h"

namespace keyloom::test {

/// The real main window, worked with mouse and key events that go through its native window as a user's do.
class WindowDriver {
public:
    WindowDriver();

    MainWindow& window() { return m_window; }
    Document& document() { return m_window.document(); }
    template <typename Widget>
    Widget* find(const QString& name = {}) {
        return m_window.findChild<Widget*>(name);
    }
    CurveCanvas* canvas() { return find<CurveCanvas>(); }

    /// Opens a file as the command line does, and pauses it on its first frame.
    void open(const QString& path);
    void waitForFiles();

    void hover(QWidget* widget, QPointF position);
    void press(QWidget* widget, QPointF position, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void release(QWidget* widget, QPointF position, Qt::MouseButton button = Qt::LeftButton,
                 Qt::KeyboardModifiers modifiers = {});
    void click(QWidget* widget, QPointF position, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QWidget* widget, QPointF position);
    void drag(QWidget* widget, QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});
    void wheel(QWidget* widget, QPointF position, int notches);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks into a field, replaces its text and presses Enter.
    void enter(QWidget* field, const QString& text);

    /// Clicks the node in the outliner.
    void selectNode(const QString& name);
    /// Clicks the row with this label in the channel list.
    void showChannel(const QString& label);
    /// Where a point, in the units that people read, is on the canvas.
    QPointF pixelOf(Point point) { return canvas()->graph().view().toPixel(point); }

    /// Runs `answer` on the next dialog that opens and has not been answered; it must close that dialog, or answer
    /// those that follow.
    void whenAsked(const std::function<void(QWidget*)>& answer);
    /// Gives the window the keyboard again, which a window manager would do after a dialog.
    void activate();

private:
    QPoint inWindow(QWidget* widget, QPointF position) const;

    /// Comes before the window, as in main().
    struct Surroundings {
        Surroundings();
        QTemporaryDir home; ///< Keeps the user's own settings and autosaves out of the test.
    } m_surroundings;
    MainWindow m_window{formats()};
};

/// Replaces a field's text, by typing.
void typeInto(QWidget* field, const QString& text);

} // namespace keyloom::test
