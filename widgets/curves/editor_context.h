#pragma once

#include "core/document/keymap.h"
#include "core/document/models/track_model.h"
#include "core/document/playback.h"
#include "core/edit/keys/key_moves.h"
#include "widgets/timeaxis/time_marks.h"

#include <QItemSelectionModel>

namespace keyloom {

enum class KeyPivot : std::uint8_t { SelectionCentre, OwnCentres, Playhead, FirstKey, LastKey };
enum class ValueView : std::uint8_t { Absolute, Normalised, Stacked };
enum class KeyTransform : std::uint8_t { Move, Scale, Duplicate, Ripple };

struct EditorOptions {
    bool snaps = true;
    bool lassoes = false; ///< A drag on empty space draws a lasso instead of a box.
    bool showsHandles = true;
    KeyPivot pivot = KeyPivot::SelectionCentre;
    ValueView valueView = ValueView::Absolute;
    KeyTransform tool = KeyTransform::Move; ///< What dragging a key does.
};

using GhostCurves = QMap<TrackId, Shared<Curve>>;

/// What the curve editor and the dope sheet share, besides the document. It sees to it that no selected key is out
/// of sight.
class EditorContext final : public QObject {
    Q_OBJECT

public:
    EditorContext(Document& document, Playback& playback, QObject* parent = nullptr);

    Document& document() const { return m_document; }
    const EditState& state() const { return m_document.state(); }
    Playback& playback() const { return m_playback; }
    InputUnits units() const { return {state().activeClip(), m_playback.showsSeconds()}; }

    TrackModel& model() { return m_model; }
    QItemSelectionModel& chosenRows() { return m_chosenRows; }
    /// The tracks of the rows that are selected in the channel list.
    const QList<TrackId>& chosenTracks() const { return m_chosen; }
    /// The visible ones among those, or all that are visible if no row is selected.
    const QList<TrackId>& shownTracks() const { return m_shown; }

    /// While there are any, moves and handle types apply to them instead of to their keys, which are selected too.
    const QList<HandleRef>& handles() const { return m_handles; }
    void selectKeys(const KeySelection& keys);
    void selectHandles(const QList<HandleRef>& handles);

    const EditorOptions& options() const { return m_options; }
    void setOptions(const EditorOptions& options);
    const MouseMap& mouse() const { return m_mouse; }
    void setMouse(const MouseMap& mouse) { m_mouse = mouse; }
    /// Those of the active clip.
    GhostCurves ghosts() const { return m_ghosts.value(state().activeClip().name); }
    void setGhosts(const GhostCurves& ghosts);

    void announce(const QString& message);

Q_SIGNALS:
    /// Anything that a canvas shows and the document does not hold.
    void changed();
    void shownTracksChanged();

private:
    void follow(Changes changes);
    void findShownTracks();
    void keepSelectionInSight();
    void deselectAllBut(const QList<TrackId>& tracks);

    Document& m_document;
    Playback& m_playback;
    TrackModel m_model;
    QItemSelectionModel m_chosenRows{&m_model};
    QList<TrackId> m_chosen;
    QList<TrackId> m_shown;
    QList<HandleRef> m_handles;
    EditorOptions m_options;
    MouseMap m_mouse;
    QMap<QString, GhostCurves> m_ghosts; ///< By the clip's name.
};

} // namespace keyloom
