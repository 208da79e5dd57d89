#include "widgets/common/notice_bar.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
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
}

QString NoticeBar::text() const {
    return isHidden() ? QString() : m_text->text();
}

} // namespace keyloom
