#include "widgets/cockpit/texture_section.h"

#include "core/document/task.h"
#include "core/image/image_codec.h"
#include "core/xplane/part_properties.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QToolButton>

namespace keyloom {
namespace {

constexpr QSize thumbnailSize(52, 52);

} // namespace

TextureSection::TextureSection(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_heading(plainLabel({}, "heading")) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->addWidget(m_heading, 0, 0, 1, 3);
    const QStringList titles{tr("Day texture"), tr("Lit texture"), tr("Normal map")};
    for (int index = 0; index < 3; ++index) {
        Slot& slot = m_slots.at(index) = {new QToolButton, new QToolButton, plainLabel({}, "dim")};
        slot.choose->setObjectName(QString("texture%1").arg(index));
        slot.choose->setText(titles[index]);
        slot.choose->setToolTip(tr("Choose an image. It is exported under its own name."));
        slot.choose->setIconSize(thumbnailSize);
        slot.clear->setText(tr("Remove the texture"));
        slot.clear->setToolTip(slot.clear->text());
        slot.clear->setIcon(theme::icon("remove"));
        slot.name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        new Task(slot.choose);
        const int row = 1 + 2 * index;
        grid->addWidget(slot.choose, row, 0, 2, 1);
        grid->addWidget(plainLabel(titles[index]), row, 1, Qt::AlignBottom);
        grid->addWidget(slot.name, row + 1, 1, Qt::AlignTop);
        grid->addWidget(slot.clear, row, 2, 2, 1);
        connect(slot.choose, &QToolButton::clicked, this, [this, index] { choose(TextureSlot(index)); });
        connect(slot.clear, &QToolButton::clicked, this, [this, index] {
            m_document.run("setTexture", {{"parts", affectedParts()}, {"slot", index}}, {tr("Remove Texture")});
        });
    }
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & (Change::Selection | Change::Appearance))
            refresh();
    });
}

/// Whoever changes a texture means it for everything that wears it, as a livery would.
QList<int> TextureSection::affectedParts() const {
    const QList<Part>& all = m_document.scene().parts;
    const QList<int> selected = selectedParts(m_document.state());
    QSet<int> materials;
    for (const int part : selected)
        materials.insert(all[part].material);
    QList<int> parts;
    for (int part = 0; part < all.size(); ++part) {
        if (all[part].mesh->primitive == Primitive::Triangles && !all[part].isSprite &&
            (selected.isEmpty() || materials.contains(all[part].material)))
            parts.append(part);
    }
    return parts;
}

void TextureSection::choose(TextureSlot slot) {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Choose a Texture"), QFileInfo(m_document.origin().path).path(),
                                     tr("Images (%1)").arg("*.png *.dds *.jpg *.jpeg *.bmp"));
    if (!path.isEmpty())
        m_document.run("setTexture", {{"parts", affectedParts()}, {"slot", int(slot)}, {"path", path}});
}

void TextureSection::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void TextureSection::refresh() {
    if (!isVisible())
        return;
    const Scene& scene = m_document.scene();
    const QList<int> parts = affectedParts();
    setEnabled(!parts.isEmpty());
    m_heading->setText(selectedParts(m_document.state()).isEmpty() ? tr("Textures of all meshes")
                                                                   : tr("Textures of this material"));
    for (int index = 0; index < 3; ++index) {
        QSet<int> images;
        for (const int part : parts)
            images.insert(imageIn(scene.materialOf(scene.parts[part]), TextureSlot(index)));
        const int only = images.size() == 1 ? *images.cbegin() : -1;
        const Image image = scene.images.value(only);
        Slot& slot = m_slots.at(index);
        slot.name->setText(images.size() > 1       ? tr("Several")
                           : only < 0              ? tr("None")
                           : image.bytes.isEmpty() ? tr("Missing: %1").arg(image.path)
                                                   : image.path);
        slot.name->setToolTip(plainToolTip(slot.name->text()));
        slot.clear->setEnabled(images.size() > 1 || only >= 0);
        showImage(slot, image);
    }
}

void TextureSection::showImage(Slot& slot, const Image& image) {
    if (std::exchange(slot.shown, image.bytes) == image.bytes && !slot.choose->icon().isNull())
        return;
    QToolButton* button = slot.choose;
    auto* task = button->findChild<Task*>();
    task->cancel();
    button->setIcon(theme::icon("no-texture"));
    if (image.bytes.isEmpty())
        return;
    task->start<QImage>(
        {},
        [bytes = image.bytes](const Progress&) {
            return decodeImage(bytes).map([](const QImage& whole) {
                return whole.scaled(thumbnailSize * 2, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            });
        },
        [button](const Result<QImage>& thumbnail) {
            button->setIcon(thumbnail ? QPixmap::fromImage(*thumbnail) : theme::icon("warning"));
        });
}

} // namespace keyloom
