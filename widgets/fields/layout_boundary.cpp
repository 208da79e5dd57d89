#include "widgets/fields/layout_boundary.h"

#include <QEvent>

namespace keyloom {

LayoutBoundary::LayoutBoundary(QWidget* content) : m_content(content) {
    content->setParent(this);
    setSizePolicy(content->sizePolicy());
}

bool LayoutBoundary::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        m_content->resize(size());
    const bool mayHaveChanged = event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show;
    if (mayHaveChanged && heightForWidth(width()) != height())
        updateGeometry();
    return QWidget::event(event);
}

} // namespace keyloom
