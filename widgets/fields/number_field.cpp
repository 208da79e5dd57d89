#include "widgets/fields/number_field.h"

#include "core/base/number_text.h"

#include <QKeyEvent>
#include <QStyle>
#include <QTimer>
#include <QToolTip>

namespace keyloom {

NumberField::NumberField(const QString& accessibleName, int decimals, QWidget* parent)
    : QLineEdit(parent), m_decimals(decimals) {
    setAccessibleName(accessibleName);
    setToolTip(accessibleName);
    setAlignment(Qt::AlignRight);
}

QSize NumberField::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance("-00.000") + 8, QLineEdit::minimumSizeHint().height()};
}

void NumberField::setValue(double value, Mark mark) {
    m_value = value;
    m_mark = mark;
    if (!isModified())
        showValue();
}

void NumberField::showValue() {
    if (const QString shown = shortText(m_value, m_decimals); shown != text() || isModified()) {
        setText(shown);
        if (hasFocus())
            selectAll();
        else
            setCursorPosition(0);
    }
    showMark(std::array{"", "animated", "keyed", "changed"}[std::size_t(m_mark)]);
}

void NumberField::showMark(const char* mark) {
    if (property("mark").toString() == mark)
        return;
    setProperty("mark", mark);
    style()->polish(this);
    update();
}

bool NumberField::commit() {
    if (!isModified())
        return true;
    const std::optional<double> value = parseTypedNumber(text());
    if (!value)
        return false;
    setModified(false);
    Q_EMIT committed(*value);
    showValue();
    return true;
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && !commit()) {
        showMark("invalid");
        QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                           tr("Type a number, or press Escape to keep the old one."), this);
    } else if (isEnter || (event->key() == Qt::Key_Escape && isModified())) {
        showValue();
        clearFocus();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    // After the click that gave the focus, which would otherwise clear the selection.
    QTimer::singleShot(0, this, [this] {
        if (hasFocus() && !isModified())
            selectAll();
    });
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason && !commit())
        showValue();
    QLineEdit::focusOutEvent(event);
}

} // namespace keyloom
