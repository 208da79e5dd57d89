#include "widgets/fields/number_field.h"

#include "core/base/arithmetic.h"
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

namespace {

/// The border and padding of the theme, and the margins that a line edit keeps inside them.
constexpr int numberPadding = 16;

} // namespace

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("-00.000") + numberPadding, QLineEdit::minimumSizeHint().height()};
}

QSize NumberField::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance("-000") + numberPadding, QLineEdit::minimumSizeHint().height()};
}

QString NumberField::fittedText() const {
    const auto fits = [this](const QString& shown) {
        return hasFocus() || !isVisible() || fontMetrics().horizontalAdvance(shown) <= width() - numberPadding;
    };
    for (int decimals = m_decimals; decimals >= 0; --decimals) {
        if (const QString shown = shortText(m_value, decimals); fits(shown))
            return shown;
    }
    // Whole digits that are cut off would read as another number.
    for (int digits = 3; digits > 1; --digits) {
        if (const QString shown = QString::number(m_value, 'g', digits).replace("e+0", "e"); fits(shown))
            return shown;
    }
    return QString::number(m_value, 'g', 1).replace("e+0", "e");
}

void NumberField::resizeEvent(QResizeEvent* event) {
    QLineEdit::resizeEvent(event);
    if (!isModified())
        showValue();
}

void NumberField::showEvent(QShowEvent* event) {
    QLineEdit::showEvent(event);
    if (!isModified())
        showValue();
}

void NumberField::setValue(double value, Mark mark) {
    if (value == m_value && mark == m_mark && !text().isEmpty())
        return;
    m_value = value;
    m_mark = mark;
    if (!isModified())
        showValue();
}

void NumberField::showValue() {
    if (const QString shown = fittedText(); shown != text() || isModified()) {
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
    const std::optional<double> value = evaluateSum(text(), m_value);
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
                           tr("Type a number or a sum, such as 2*3 or +=5. Escape keeps the old number."), this);
    } else if (isEnter || (event->key() == Qt::Key_Escape && isModified())) {
        showValue();
        clearFocus();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (!isModified())
        showValue();
    // After the click that gave the focus, which would otherwise clear the selection.
    QTimer::singleShot(0, this, [this] {
        if (hasFocus() && !isModified())
            selectAll();
    });
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        commit();
        showValue();
    }
    QLineEdit::focusOutEvent(event);
}

} // namespace keyloom
