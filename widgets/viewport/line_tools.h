#pragma once

#include "widgets/viewport/select_tools.h"

/// Tools whose drag draws a line.
namespace keyloom {

/// Draws a bone below the selected node, and selects it, so that the next carries on the chain.
class BoneTool final : public SelectTool {
public:
    using SelectTool::SelectTool;

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter, const View& view) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    Vec2 middlePixel(const View& view) const;
    /// In 2D: the picture with no parent that the bone lies on, which it will carry.
    NodeId looseSpriteUnder(const View& view) const;

    NodeId m_parent = NodeId::None;
    Vec3 m_head{0};
    std::optional<Vec3> m_tail;
};

class RulerTool final : public SelectTool {
public:
    using SelectTool::SelectTool;

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { m_to.reset(); }
    void paint(QPainter& painter, const View& view) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    QString reading() const;

    Vec3 m_from{0};
    std::optional<Vec3> m_to;
};

/// Points the active node's lights at what is under the pointer.
class AimTool final : public SelectTool {
public:
    using SelectTool::SelectTool;

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter, const View& view) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    /// Null if the active node has none that can be aimed.
    const Light* light() const;

    std::optional<std::pair<Vec3, Vec3>> m_beam;
};

} // namespace keyloom
