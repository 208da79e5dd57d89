#include "widgets/curves/editor_context.h"

#include "core/edit/keys/keying.h"

#include <algorithm>

namespace keyloom {

EditorContext::EditorContext(Document& document, Playback& playback, QObject* parent)
    : QObject(parent), m_document(document), m_playback(playback), m_model(document) {
    connect(&document, &Document::changed, this, &EditorContext::follow);
    connect(&playback, &Playback::optionsChanged, this, &EditorContext::changed);
    connect(&m_model, &TrackModel::visibleTracksChanged, this, [this] {
        findShownTracks();
        keepSelectionInSight();
    });
    connect(&m_chosenRows, &QItemSelectionModel::selectionChanged, this, [this] {
        findShownTracks();
        deselectAllBut(m_shown);
    });
    findShownTracks();
}

void EditorContext::follow(Changes changes) {
    if (changes & Change::File)
        m_ghosts.clear();
    if (changes & Change::SelectedKeys) {
        m_handles.clear();
        keepSelectionInSight();
    }
}

void EditorContext::findShownTracks() {
    m_chosen = m_model.tracksIn(m_chosenRows.selection());
    m_shown = m_model.visibleTracks();
    if (m_chosenRows.hasSelection()) {
        m_shown = m_chosen;
        m_shown.removeIf([&](TrackId id) { return !m_model.isVisible(id); });
    }
    Q_EMIT shownTracksChanged();
    Q_EMIT changed();
}

void EditorContext::deselectAllBut(const QList<TrackId>& tracks) {
    const QList<TrackId> outside = selectedOutside(state().keys, tracks);
    if (outside.isEmpty())
        return;
    if (outside.size() == state().keys.size())
        return m_document.selectKeys({});
    KeySelection keys = state().keys;
    for (const TrackId id : outside)
        keys.remove(id);
    m_document.selectKeys(keys);
}

/// Undo, or the dope sheet, can select keys on a channel that the graph does not show.
void EditorContext::keepSelectionInSight() {
    if (m_document.gestureStart())
        return;
    deselectAllBut(m_model.visibleTracks());
    if (m_chosenRows.hasSelection() && !selectedOutside(state().keys, m_shown).isEmpty())
        m_chosenRows.clearSelection();
}

void EditorContext::selectKeys(const KeySelection& keys) {
    const bool hadHandles = !std::exchange(m_handles, {}).isEmpty();
    m_document.selectKeys(keys);
    if (hadHandles)
        Q_EMIT changed();
}

void EditorContext::selectHandles(const QList<HandleRef>& handles) {
    if (!m_document.checkIdle())
        return;
    const QList<HandleRef> wanted(handles.begin(), handles.end()); // They may be our own, which selecting clears.
    KeySelection keys;
    for (const HandleRef handle : wanted)
        keys = withKey(state(), std::move(keys), handle.key, true);
    m_document.selectKeys(keys);
    m_handles = wanted;
    Q_EMIT changed();
}

void EditorContext::setOptions(const EditorOptions& options) {
    m_options = options;
    if (!options.showsHandles)
        m_handles.clear();
    Q_EMIT changed();
}

void EditorContext::setGhosts(const GhostCurves& ghosts) {
    m_ghosts.insert(state().activeClip().name, ghosts);
    Q_EMIT changed();
}

void EditorContext::announce(const QString& message) {
    Q_EMIT m_document.announced(message);
}

} // namespace keyloom
