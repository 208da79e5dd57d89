#pragma once

#include "core/document/document.h"
#include "core/document/task.h"
#include "core/inspect/scene_details.h"

#include <QWidget>

class QLabel;
class QTabBar;
class QTreeWidget;
class QTreeWidgetItem;

namespace keyloom {

/// All that is known of the active node, or of the file. Links open in place, so any mesh, material, image or clip
/// is a few clicks away.
class DetailsPanel final : public QWidget {
    Q_OBJECT

public:
    explicit DetailsPanel(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();
    /// Reuses the items that are there, so that playback keeps the user's place.
    void fill(QTreeWidgetItem* parent, const Details& details, const SceneDetails& source, const QString& path);
    void remember(const QTreeWidgetItem* item, bool isOpen);
    void follow(const QTreeWidgetItem* item);
    void showPreview(int image);
    void copy() const;

    Document& m_document;
    QTabBar* m_scope;
    QTreeWidget* m_tree;
    QLabel* m_empty;
    QLabel* m_preview;
    QHash<QString, bool> m_isOpen; ///< What the user chose, by the keys or labels down to an item.
    int m_image = -1;              ///< The one that the open items lead to.
    int m_chosenImage = -1;
    QByteArray m_previewed;
    QTimer m_pause; ///< Playback refreshes only so often.
    Task m_decoding;
};

} // namespace keyloom
