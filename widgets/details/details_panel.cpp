#include "widgets/details/details_panel.h"

#include "core/image/image_codec.h"
#include "widgets/style/labels.h"
#include "widgets/style/panel.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QPainter>
#include <QTabBar>
#include <QTreeWidget>

namespace keyloom {
namespace {

enum Role : std::uint16_t { Path = Qt::UserRole, LinkKind, LinkIndex };

constexpr std::size_t mostRows = 5'000;
constexpr QColor linkColour(0x8f, 0xbc, 0xf7);
constexpr int previewHeight = 150;

bool startsOpen(const QString& path) {
    static const QStringList open{"node/local",    "node/world",  "node/sprite",  "node/meshes",
                                  "node/meshes/0", "node/lights", "node/lights/0"};
    return open.contains(path);
}

/// The picture that best stands for a subject, or -1.
int imageOf(const Scene& scene, Subject subject) {
    switch (subject.kind) {
    case Subject::Kind::Image: return subject.index;
    case Subject::Kind::Material: return scene.materials.value(subject.index).image;
    case Subject::Kind::Mesh: return scene.materialOf(scene.parts.value(subject.index)).image;
    default: return -1;
    }
}

QImage onChequers(const QImage& image) {
    QImage shown(image.size(), QImage::Format_RGB32);
    QPainter painter(&shown);
    for (int y = 0; y < shown.height(); y += 8) {
        for (int x = 0; x < shown.width(); x += 8)
            painter.fillRect(x, y, 8, 8, (x + y) % 16 == 0 ? QColor(70, 73, 80) : QColor(52, 55, 61));
    }
    painter.drawImage(0, 0, image);
    painter.end();
    return shown;
}

} // namespace

DetailsPanel::DetailsPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_scope(new QTabBar),
      m_tree(new QTreeWidget),
      m_empty(plainLabel({}, "dim")),
      m_preview(plainLabel({}, "dim")) {
    m_scope->setObjectName("detailsScope");
    m_scope->setAccessibleName(tr("Details of"));
    m_scope->addTab(tr("File"));
    m_scope->addTab(tr("Selection"));
    m_tree->setObjectName("detailsTree");
    m_tree->setAccessibleName(tr("Details"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(11);
    m_tree->setUniformRowHeights(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->header()->resizeSection(0, 140);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    keyloom::addAction(m_tree, {"copyDetails", tr("Copy"), nullptr, {QKeySequence::Copy}}, [this] { copy(); });
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setWordWrap(true);
    m_preview->setObjectName("texturePreview");
    m_preview->setAccessibleName(tr("Texture preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_preview->setMargin(6);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_scope);
    column->addWidget(m_tree, 1);
    column->addWidget(m_empty, 1);
    column->addWidget(m_preview);

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &DetailsPanel::refresh);
    connect(m_scope, &QTabBar::currentChanged, this, [this] {
        m_chosenImage = -1;
        m_tree->clear();
        refresh();
    });
    connect(m_tree, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* item) { remember(item, true); });
    connect(m_tree, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* item) { remember(item, false); });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        while (item && !item->data(0, LinkKind).isValid())
            item = item->parent();
        m_chosenImage = item ? imageOf(m_document.scene(), {Subject::Kind(item->data(0, LinkKind).toInt()),
                                                            item->data(0, LinkIndex).toInt()})
                             : -1;
        m_pause.start(0);
    });
    connect(m_tree, &QTreeWidget::itemActivated, this, &DetailsPanel::follow);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & (Change::File | Change::Selection)) {
            m_chosenImage = -1;
            m_scope->setCurrentIndex(m_document.state().nodes.isEmpty() ? 0 : 1);
        }
        if (changes != Change::Playhead)
            m_pause.start(0);
        else if (!m_pause.isActive() && m_scope->currentIndex() == 1)
            m_pause.start(120);
    });
}

void DetailsPanel::refresh() {
    if (!isVisible())
        return;
    const Scene& scene = m_document.scene();
    const QList<NodeId>& selected = m_document.state().nodes;
    const bool isOfNode = m_scope->currentIndex() == 1;
    const bool isEmpty = isOfNode ? selected.isEmpty() : scene.nodes.isEmpty() && scene.source.format.isEmpty();
    m_empty->setText(isOfNode ? tr("Click a part in the viewport or in the outliner.")
                              : tr("Open a file to see what it holds."));
    m_empty->setVisible(isEmpty);
    m_tree->setVisible(!isEmpty);
    m_image = -1;
    const QSignalBlocker quiet(m_tree);
    const SceneDetails source(m_document.rig(), m_document.moment(), m_document.pose());
    const Subject subject =
        isOfNode && !isEmpty ? Subject{Subject::Kind::Node, scene.nodes.indexOf(selected.back())} : Subject();
    fill(m_tree->invisibleRootItem(), isEmpty ? Details() : source.of(subject), source, isOfNode ? "node" : "file");
    showPreview(m_chosenImage >= 0 && m_chosenImage < scene.images.size() ? m_chosenImage : m_image);
}

void DetailsPanel::fill(QTreeWidgetItem* parent, const Details& details, const SceneDetails& source,
                        const QString& path) {
    const int count = int(std::min(details.size(), mostRows + 1));
    while (parent->childCount() > count)
        delete parent->child(parent->childCount() - 1);
    const Detail more{.label = tr("And %1 more").arg(qint64(details.size()) - qint64(mostRows))};
    for (int row = 0; row < count; ++row) {
        const Detail& detail = std::size_t(row) < mostRows ? details[row] : more;
        QTreeWidgetItem* item = row < parent->childCount() ? parent->child(row) : new QTreeWidgetItem(parent);
        const QString own =
            path + '/' +
            (!detail.key.isEmpty() ? detail.key : (path == "file" ? detail.label : QString::number(row)));
        const bool isBranch = detail.link || !detail.children.empty();
        const QString text = detail.text();
        item->setText(0, detail.label);
        item->setText(1, text);
        item->setToolTip(0, plainToolTip(detail.label));
        item->setToolTip(1, plainToolTip(text));
        item->setForeground(0, detail.link && text.isEmpty()
                                   ? theme::shade(linkColour)
                                   : (isBranch && !detail.link ? theme::text : theme::dimText));
        item->setForeground(1, detail.link ? theme::shade(linkColour) : (isBranch ? theme::dimText : theme::text));
        item->setFirstColumnSpanned(text.isEmpty());
        item->setData(0, Path, own);
        item->setData(0, LinkKind, detail.link ? int(detail.link->kind) : QVariant());
        item->setData(0, LinkIndex, detail.link ? detail.link->index : QVariant());
        item->setChildIndicatorPolicy(isBranch ? QTreeWidgetItem::ShowIndicator
                                               : QTreeWidgetItem::DontShowIndicator);
        const bool isOpen = isBranch && m_isOpen.value(own, startsOpen(own));
        if (isOpen && detail.link && m_image < 0)
            m_image = imageOf(m_document.scene(), *detail.link);
        // The depth is bounded by what the user has opened.
        fill(item, !isOpen ? Details() : (detail.link ? source.of(*detail.link) : detail.children), source, own);
        item->setExpanded(isOpen);
    }
}

void DetailsPanel::remember(const QTreeWidgetItem* item, bool isOpen) {
    m_isOpen.insert(item->data(0, Path).toString(), isOpen);
    m_pause.start(0);
}

/// A node or a mesh gets selected, a clip becomes the active one, and anything else opens.
void DetailsPanel::follow(const QTreeWidgetItem* item) {
    const Scene& scene = m_document.scene();
    const auto kind = Subject::Kind(item->data(0, LinkKind).toInt());
    const int index = item->data(0, LinkIndex).toInt();
    const auto later = [this](const std::function<void()>& act) {
        QMetaObject::invokeMethod(this, act, Qt::QueuedConnection);
    };
    if ((kind == Subject::Kind::Node && index < scene.nodes.size()) ||
        (kind == Subject::Kind::Mesh && index < scene.parts.size()))
        later([this, node = kind == Subject::Kind::Node ? scene.nodes.at(index).id : scene.parts[index].node] {
            m_document.selectNodes({node});
        });
    else
        remember(item, !item->isExpanded());
    if (kind == Subject::Kind::Clip && index < scene.clips.size())
        m_document.activateClip(index);
}

void DetailsPanel::showPreview(int image) {
    m_preview->setVisible(image >= 0);
    const QByteArray bytes = m_document.scene().images.value(image).bytes;
    if (bytes.isEmpty()) {
        m_decoding.cancel();
        m_preview->setText(tr("The texture was not found."));
    }
    if (std::exchange(m_previewed, bytes).isSharedWith(bytes) || bytes.isEmpty())
        return;
    m_decoding.start<QImage>(
        tr("Reading the texture"),
        [bytes, size = QSize(std::max(width() - 12, 64), previewHeight)](const Progress&) {
            return decodeImage(bytes).map([&](const QImage& pixels) {
                const bool enlarges = pixels.width() < size.width() && pixels.height() < size.height();
                return onChequers(pixels.scaled(size, Qt::KeepAspectRatio,
                                                enlarges ? Qt::FastTransformation : Qt::SmoothTransformation));
            });
        },
        [this](const Result<QImage>& picture) {
            if (picture)
                m_preview->setPixmap(QPixmap::fromImage(*picture));
            else
                m_preview->setText(tr("The texture cannot be shown."));
        });
}

/// The current row, and all that is open below it.
void DetailsPanel::copy() const {
    QStringList lines;
    const std::function<void(const QTreeWidgetItem*, int)> add = [&](const QTreeWidgetItem* item, int depth) {
        lines.append(QString(2 * depth, ' ') + item->text(0) + '\t' + item->text(1));
        for (int row = 0; row < item->childCount(); ++row)
            add(item->child(row), depth + 1);
    };
    if (m_tree->currentItem())
        add(m_tree->currentItem(), 0);
    QApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace keyloom
