#pragma once

#include <QFrame>
#include <QTimer>

#include <functional>

class QLabel;

namespace keyloom {

/// A question or news that waits above the viewport, and takes neither the keyboard nor the user's attention.
/// If it comes up, changes or moves under the pointer, its choices rest for a moment, so that a click meant for
/// what was there before does not hit one.
class NoticeBar final : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        const char* name = ""; ///< Stable and untranslated, for finding the button.
        QString text;
        std::function<void()> run;
    };

    explicit NoticeBar(QWidget* parent = nullptr);

    /// Replaces what is up. Any choice takes the notice down.
    void post(const QString& text, const QList<Choice>& choices = {});
    QString text() const;

protected:
    bool event(QEvent* event) override;

private:
    void restIfUnderPointer();

    QTimer m_rest;
    QLabel* m_text;
    QList<QWidget*> m_buttons;
};

} // namespace keyloom
