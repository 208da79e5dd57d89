#pragma once

#include "core/scene/scene.h"

#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace keyloom {

class FrameCanvas;

/// Defines the frames of one image by hand: drawn, typed, or cut as a grid. It works on a copy of the scene.
class FramesDialog final : public QDialog {
    Q_OBJECT

public:
    /// `pixels` are those of the image.
    FramesDialog(Scene scene, int image, const QImage& pixels, int frame, QWidget* parent);

    const Scene& scene() const { return m_scene; }

private:
    QWidget* makeFields();
    QWidget* makeGrid();
    Atlas atlas() const;
    void addFrame(const QRect& area);
    void storeFields();
    void removeFrame();
    void choose(int frame);

    Scene m_scene;
    int m_image;
    int m_frame = -1;
    FrameCanvas* m_canvas;
    QWidget* m_fields = nullptr;
    QLineEdit* m_name;
    std::array<QSpinBox*, 4> m_numbers{};
    QCheckBox* m_isRotated;
    QLabel* m_message;
    bool m_isShowing = false;
};

} // namespace keyloom
