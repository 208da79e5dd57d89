#pragma once

#include "core/document/task.h"
#include "core/edit/edit_state.h"

#include <QImage>

class QPainter;
class QWidget;

namespace keyloom {

/// Whether these tracks have so many curves or keys that work on all of them belongs in a worker.
bool isHeavy(const EditState& state, const QList<TrackId>& tracks);

/// A widget's font for a worker: it shares nothing with the original.
QFont fontForWorker(const QWidget& widget);

/// What a widget shows under its playhead, kept until it is out of date. A heavy picture is painted in a worker,
/// and the last one stays on show meanwhile.
class KeptPicture {
public:
    struct Painting {
        /// Fills the image, from copies. Returns false if it has left something for another painting.
        std::function<bool(QImage&)> paint;
        bool isHeavy = false;
    };

    explicit KeptPicture(QWidget& widget) : m_widget(widget), m_painting(&widget) {}

    void invalidate();
    /// For a paint event. `plan` is called if the picture is out of date.
    void renew(const std::function<Painting()>& plan);
    void draw(QPainter& painter) const;
    bool isCurrent() const { return !m_isStale && !m_painting.isRunning(); }

private:
    QWidget& m_widget;
    QImage m_shown;
    std::shared_ptr<QImage> m_spare = std::make_shared<QImage>();
    bool m_isStale = true;
    bool m_isRenewing = false;
    bool m_wasSlow = false;
    Task m_painting;
};

} // namespace keyloom
