#pragma once

#include "core/base/tr.h"
#include "widgets/viewport/stage.h"
#include "widgets/views/viewport_tool.h"

namespace keyloom {

/// A click selects, and a drag moves the camera. The other tools build on it.
class SelectTool : public ViewportTool {

public:
    explicit SelectTool(Stage& stage) : m_stage(stage) {}

    bool press(const Pointer& /*pointer*/) override { return false; }
    void click(const Pointer& pointer) override;
    QString hint() const override;

protected:
    /// For a tool that takes presses: whether the pointer has gone far enough since notePress() to be no click.
    bool hasMoved(const Pointer& pointer);
    void notePress(const Pointer& pointer);

    const Vec2& pressedPixel() const { return m_pressed; }
    Stage& stage() const { return m_stage; }

private:
    Stage& m_stage;
    Vec2 m_pressed{0};
    bool m_hasMoved = false;
};

class BoxSelectTool final : public SelectTool {
public:
    using SelectTool::SelectTool;

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { m_corner.reset(); }
    void paint(QPainter& painter, const View& view) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    std::optional<Vec2> m_corner;
};

/// The point under a pixel in the plane that faces the camera and passes through `through`.
Vec3 pointFacing(const Camera& camera, const Vec2& pixel, const Vec3& through);
/// A vertex near the pointer, or else the surface under it, or else as pointFacing().
Vec3 pointOnScene(const Pointer& pointer, const Vec3& through);
/// In pixels in a 2D scene.
QString lengthLabel(const Scene& scene, double metres);

} // namespace keyloom
