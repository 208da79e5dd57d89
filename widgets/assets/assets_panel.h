#pragma once

#include "widgets/assets/art_importer.h"
#include "widgets/assets/picture_model.h"

#include <QListView>
#include <QMenu>
#include <QToolBar>

namespace keyloom {

struct ActionSpec;

/// A 2D scene's pictures as thumbnails, with the commands that bring them in and put them to use.
class AssetsPanel final : public QWidget {
    Q_OBJECT

public:
    /// `viewCentre` gives the place in the world where new sprites go.
    AssetsPanel(Document& document, std::function<Vec3()> viewCentre, QWidget* parent = nullptr);

    QMenu* menu() const { return m_menu; }
    ArtImporter& importer() { return m_importer; }
    const PictureModel& model() const { return m_model; }
    QSize sizeHint() const override { return {250, 260}; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QAction* add(const ActionSpec& spec, bool needsPicture, const std::function<void()>& run);
    void addCommands(QToolBar* bar);
    QList<Picture> chosen() const;
    void edit(const QString& label, const Result<EditState>& after);
    QStringList askForFiles(bool isReplacement);
    void addChosen();
    void swapTo(Picture picture);
    void editFrames();
    void removeChosen();
    void updateActions();

    Document& m_document;
    std::function<Vec3()> m_viewCentre;
    PictureModel m_model;
    ArtImporter m_importer;
    QListView* m_list;
    QWidget* m_emptyNotice;
    QMenu* m_menu;
    QAction* m_swaps = nullptr;
    QList<QAction*> m_pictureActions;
    QString m_folder;
};

} // namespace keyloom
