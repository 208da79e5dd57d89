#include "widgets/style/labels.h"

namespace keyloom {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    if (qstrcmp(role, "heading") == 0)
        label->setContentsMargins(0, 6, 0, 0);
    return label;
}

QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped() + "</qt>";
}

} // namespace keyloom
