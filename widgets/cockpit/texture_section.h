#pragma once

#include "core/document/document.h"
#include "core/xplane/part_edits.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace keyloom {

/// The day, lit and normal textures of the selected parts, or of all.
class TextureSection final : public QWidget {
    Q_OBJECT

public:
    explicit TextureSection(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Slot {
        QToolButton* choose = nullptr;
        QToolButton* clear = nullptr;
        QLabel* name = nullptr;
        QByteArray shown; ///< The image whose thumbnail is up.
    };

    QList<int> affectedParts() const;
    void choose(TextureSlot slot);
    void refresh();
    void showImage(Slot& slot, const Image& image);

    Document& m_document;
    QLabel* m_heading;
    std::array<Slot, 3> m_slots;
};

} // namespace keyloom
