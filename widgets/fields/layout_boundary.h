#pragma once

#include <QWidget>

namespace keyloom {

/// Holds a widget that changes often, such as a wrapping label that follows playback. The panel around it is laid
/// out again only when the widget needs another height.
class LayoutBoundary : public QWidget {
public:
    explicit LayoutBoundary(QWidget* content);

    QSize sizeHint() const override { return m_content->sizeHint(); }
    QSize minimumSizeHint() const override { return m_content->minimumSizeHint(); }
    int heightForWidth(int width) const override { return m_content->heightForWidth(width); }

protected:
    bool event(QEvent* event) override;

private:
    QWidget* m_content;
};

} // namespace keyloom
