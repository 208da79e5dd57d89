#pragma once

#include "core/document/document.h"
#include "widgets/timeaxis/ruler.h"

/// What the curve editor, the dope sheet and the time slider all show of a clip's input.
namespace keyloom {

inline constexpr int markerStripHeight = 18;

/// How people read a clip's input: as frames, as seconds, or as its control's value.
class InputUnits {
public:
    InputUnits(const Clip& clip, bool prefersSeconds);

    bool isSeconds() const { return m_isSeconds; }
    double toShown(double input) const { return input / m_inputsPerUnit; }
    /// Seconds that were rounded from a whole frame give that frame back.
    double fromShown(double shown) const;
    /// With its unit, if that is seconds.
    QString text(double input) const;
    QString playheadText(double input, bool isPlaying) const;
    std::vector<Tick> ticks(const Axis& axis, double firstPixel, double lastPixel, double spacing) const;

private:
    bool m_isTimed;
    bool m_isSeconds;
    double m_inputsPerUnit;
};

/// Tints the preview range, if there is one, across `area`.
void paintPreviewRange(QPainter& painter, const QRect& area, const Axis& axis, const Clip& clip);
/// Named triangles along the bottom of `area`, with dashed lines up it.
void paintMarkers(QPainter& painter, const QRect& area, const Axis& axis, const Clip& clip);
/// Asks for a new name for a marker of the active clip.
void askForMarkerName(Document& document, int marker, QWidget* parent);

} // namespace keyloom
