#pragma once

#include "core/document/document.h"
#include "core/document/task.h"
#include "core/inspect/material_maps.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;

namespace keyloom {

/// A material of the active node: its numbers, and its maps with thumbnails.
class MaterialSection final : public QWidget {
    Q_OBJECT

public:
    explicit MaterialSection(Document& document, QWidget* parent = nullptr);

private:
    void listMaterials();
    void showMaterial();
    void makeThumbnails();

    Document& m_document;
    QList<int> m_parts; ///< Into Scene::parts: the first with each material.
    QList<MaterialMap> m_maps;
    QComboBox* m_which;
    QLabel* m_numbers;
    QListWidget* m_list;
    Task m_task;
};

} // namespace keyloom
