#pragma once

#include "core/document/document.h"
#include "core/xplane/try_out.h"
#include "widgets/views/viewport_tool.h"

#include <QCoreApplication>

namespace keyloom {

/// Tints the click areas and, unless it only shows them, lets the mouse work them as the simulator would.
class TryOutTool final : public ViewportTool {
    Q_DECLARE_TR_FUNCTIONS(keyloom::TryOutTool)

public:
    explicit TryOutTool(Document& document) : m_document(document) {}

    void setWorksControls(bool works) { m_worksControls = works; }

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void click(const Pointer& pointer) override;
    bool hover(const Pointer& pointer) override;
    std::vector<Highlight> highlights() const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override {
        return m_worksControls && m_hovered >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor;
    }

private:
    void set(const ControlValues& values);

    Document& m_document;
    bool m_worksControls = false;
    int m_hovered = -1;
    std::optional<ManipulatorTrial> m_trial;
    ControlValues m_before; ///< Of the controls that the trial has set.
    Vec2 m_pressedAt{0};
};

} // namespace keyloom
