#pragma once

#include <QFrame>

#include <functional>

class QLabel;

namespace keyloom {

/// A question or news that waits above the viewport, and takes neither the keyboard nor the user's attention.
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

private:
    QLabel* m_text;
    QList<QWidget*> m_buttons;
};

} // namespace keyloom
