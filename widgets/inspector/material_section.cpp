#include "widgets/inspector/material_section.h"

#include "core/base/number_text.h"
#include "core/scene/material_inputs.h"
#include "widgets/actions/follow.h"
#include "widgets/inspector/channel_row.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

namespace keyloom {
namespace {

constexpr int mapThumbnailSide = 44;
constexpr int mapRowHeight = mapThumbnailSide + 6;

} // namespace

MaterialSection::MaterialSection(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_which(new QComboBox),
      m_numbers(plainLabel({}, "dim")),
      m_list(new QListWidget) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(plainLabel(tr("Material"), "heading"));
    layout->addWidget(m_which);
    layout->addWidget(m_numbers);
    layout->addWidget(m_list);
    m_which->setObjectName("material.which");
    m_which->setAccessibleName(tr("Which of the node's materials"));
    m_which->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_numbers->setWordWrap(true);
    m_list->setObjectName("material.maps");
    m_list->setAccessibleName(tr("Maps of the material"));
    m_list->setIconSize({mapThumbnailSide, mapThumbnailSide});
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(m_which, &QComboBox::activated, this, &MaterialSection::showMaterial);
    followWhileShown(this, document, [this](Changes changes) {
        if (changes & (Change::Selection | Change::Appearance))
            listMaterials();
    });
    listMaterials();
}

void MaterialSection::listMaterials() {
    const Scene& scene = m_document.scene();
    const NodeId node = activeNodeOf(m_document);
    const QList<int> before = std::exchange(m_parts, {});
    const int chosen = m_which->currentIndex();
    m_which->clear();
    QSet<int> listed;
    for (int index = 0; index < scene.parts.size(); ++index) {
        const Part& part = scene.parts[index];
        if (part.node != node || part.isSprite || part.material < 0 || listed.contains(part.material))
            continue;
        listed.insert(part.material);
        m_parts.append(index);
        const QString& name = scene.materials[part.material].name;
        m_which->addItem(name.isEmpty() ? tr("Material %1").arg(part.material + 1) : name);
    }
    m_which->setCurrentIndex(m_parts == before ? chosen : 0);
    setVisible(!m_parts.isEmpty());
    showMaterial();
}

void MaterialSection::showMaterial() {
    if (m_parts.isEmpty())
        return;
    const Scene& scene = m_document.scene();
    const Part& part = scene.parts[m_parts[m_which->currentIndex()]];
    const MaterialInputs inputs = inputsOf(scene.materialOf(part), part.state, scene.images);
    const auto textOf = [](const ChannelMap& map, double number) {
        return map.image >= 0 ? tr("from a map") : shortText(number, 3);
    };
    m_numbers->setText(tr("Metallic: %1. Roughness: %2.")
                           .arg(textOf(inputs.metalMap, inputs.metallicAt(1)),
                                textOf(inputs.roughnessMap, inputs.roughnessAt(1))));

    const QList<MaterialMap> maps = mapsOf(scene, part);
    m_list->setVisible(!maps.isEmpty());
    if (std::exchange(m_maps, maps) == maps)
        return;
    m_list->clear();
    QPixmap blank(mapThumbnailSide, mapThumbnailSide);
    blank.fill(Qt::transparent);
    for (const MaterialMap& map : maps) {
        auto* row = new QListWidgetItem(blank, map.title + '\n' + map.source, m_list);
        row->setSizeHint({0, mapRowHeight});
        row->setToolTip(plainToolTip(map.source));
    }
    m_list->setFixedHeight(int(maps.size()) * mapRowHeight + 4);
    makeThumbnails();
}

void MaterialSection::makeThumbnails() {
    const auto make = [maps = m_maps](const Progress& progress) {
        QList<QImage> thumbnails;
        // At twice the size, for dense screens.
        for (const MaterialMap& map : maps)
            thumbnails.append(progress.isCancelled() ? QImage() : thumbnailOf(map, 2 * mapThumbnailSide));
        return thumbnails;
    };
    m_task.start<QList<QImage>>({}, make, [this](const Result<QList<QImage>>& thumbnails) {
        for (int row = 0; thumbnails && row < std::min(m_list->count(), int(thumbnails->size())); ++row) {
            const QImage& pixels = thumbnails->at(row);
            m_list->item(row)->setIcon(pixels.isNull() ? theme::icon("warning")
                                                       : QIcon(QPixmap::fromImage(pixels)));
        }
    });
}

} // namespace keyloom
