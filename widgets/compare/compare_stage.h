#pragma once

#include "core/document/compare_session.h"

#include <QColor>
#include <QWidget>

namespace keyloom {

/// Side 0 is A.
QColor sideColour(int side);

/// The pictures of a comparison: two with one camera, or one of both.
class CompareStage final : public QWidget {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { SideBySide, Overlay, Heat };

    explicit CompareStage(CompareSession& session, QWidget* parent = nullptr);

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// Only its shading is used.
    const DisplayOptions& display() const { return m_display; }
    void setDisplay(const DisplayOptions& display);
    /// Hides all but the parts of the chosen finding.
    void setIsolating(bool isolates);
    /// The chosen finding, or with `all` everything.
    void frame(bool all);

private:
    class Picture;

    void addPictures();
    void refresh();
    View viewFor(const Picture& picture, int side) const;
    void paintCaptions(QPainter& painter, const QRect& area, int side) const;
    void paintLegend(QPainter& painter, const QRect& area) const;
    void pick(const View& view, int side, const Vec2& pixel);
    double heatScale() const;

    CompareSession& m_session;
    std::array<Picture*, 2> m_pictures{};
    Mode m_mode = Mode::SideBySide;
    DisplayOptions m_display;
    bool m_isolates = false;
    bool m_isSharingCamera = false;
    PosePair m_poses; ///< Without what is not to be shown.
    Pose m_removed;   ///< Just the parts of A that B lacks.
    HeatMap m_heat;
};

} // namespace keyloom
