#include "widgets/style/notice_bar.h"

#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QCursor>
#include <QEvent>
#include <QPushButton>
#include <QToolButton>

namespace keyloom {

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), m_text(plainLabel()) {
    setObjectName("noticeBar");
    m_text->setWordWrap(true);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(theme::icon("close"));
    dismiss->setText(tr("Dismiss"));
    dismiss->setToolTip(dismiss->text());
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 4, 4);
    row->addWidget(m_text, 1);
    row->addWidget(dismiss);
    hide();

    m_rest.setSingleShot(true);
    m_rest.setInterval(800);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        for (QWidget* button : std::as_const(m_buttons))
            button->setEnabled(true);
    });
}

void NoticeBar::post(const QString& text, const QList<Choice>& choices) {
    for (QWidget* old : std::exchange(m_buttons, {})) {
        old->hide();
        old->setObjectName("");
        old->deleteLater();
    }
    m_text->setText(text);
    auto* row = static_cast<QBoxLayout*>(layout());
    for (const Choice& choice : choices) {
        auto* button = new QPushButton(choice.text);
        button->setObjectName(choice.name);
        connect(button, &QPushButton::clicked, this, [this, run = choice.run] {
            hide();
            run();
        });
        row->insertWidget(row->count() - 1, m_buttons.emplace_back(button));
    }
    show();
    restIfUnderPointer();
}

bool NoticeBar::event(QEvent* event) {
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize)
        restIfUnderPointer();
    return QFrame::event(event);
}

void NoticeBar::restIfUnderPointer() {
    if (!isVisible() || !rect().contains(mapFromGlobal(QCursor::pos())))
        return;
    for (QWidget* button : std::as_const(m_buttons))
        button->setEnabled(false);
    m_rest.start();
}

QString NoticeBar::text() const {
    return isHidden() ? QString() : m_text->text();
}

} // namespace keyloom
