#include "widgets/project/project_panel.h"

#include "core/project/saved_exports.h"
#include "widgets/style/labels.h"
#include "widgets/style/panel.h"
#include "widgets/style/theme.h"

#include <QDir>
#include <QHeaderView>
#include <QMenu>
#include <QTreeWidget>

namespace keyloom {
namespace {

enum Group : std::uint8_t { Sources, Exports };

QString optionsText(const QMap<QString, QString>& options) {
    QStringList words;
    for (auto option = options.begin(); option != options.end(); ++option)
        words.append(option.value() == "true" ? option.key() : option.key() + ' ' + option.value());
    return words.join(", ");
}

} // namespace

ProjectPanel::ProjectPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_tree(new QTreeWidget), m_bar(layOutPanel(this, m_tree)) {
    m_bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_tree->setObjectName("projectFiles");
    m_tree->setAccessibleName(tr("Sources and saved exports"));
    m_tree->setStatusTip(
        tr("Double-click a source to update from it, or an export to change it. Right-click for more."));
    m_tree->setHeaderLabels({tr("File"), tr("Holds"), tr("State")});
    m_tree->header()->setDefaultSectionSize(240);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &ProjectPanel::showMenu);
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        const int row = item->parent() && !item->isDisabled() ? item->parent()->indexOfChild(item) : -1;
        if (row >= 0)
            Q_EMIT item->parent() == m_tree->topLevelItem(Sources) ? updateRequested(row) : editRequested(row);
    });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        Q_EMIT shownChanged(NodeId(item->data(0, Qt::UserRole).toUInt()), item->checkState(0) == Qt::Checked);
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & Change::File)
            m_remarks.clear();
        if (changes & (Change::Project | Change::Structure))
            rebuild();
    });
    rebuild();
}

void ProjectPanel::addCommands(const QList<QAction*>& commands) {
    m_bar->addActions(commands);
}

void ProjectPanel::setRemark(const QString& path, bool isExport, const QString& icon, const QString& text) {
    m_remarks.insert({path, isExport}, {icon, text});
    rebuild();
}

void ProjectPanel::setHiddenNodes(const QList<NodeId>& nodes) {
    if (std::exchange(m_hidden, nodes) != nodes)
        QMetaObject::invokeMethod(this, &ProjectPanel::rebuild, Qt::QueuedConnection);
}

QTreeWidgetItem* ProjectPanel::addFile(QTreeWidgetItem* group, const QString& path, const QString& details) {
    const auto [icon, remark] = m_remarks.value({path, group == m_tree->topLevelItem(Exports)});
    auto* item = new QTreeWidgetItem(group, {QFileInfo(path).fileName(), details, remark});
    item->setToolTip(0, plainToolTip(QDir::toNativeSeparators(path)));
    item->setToolTip(2, plainToolTip(remark));
    if (!icon.isEmpty())
        item->setIcon(2, theme::icon(icon));
    return item;
}

void ProjectPanel::rebuild() {
    const QSignalBlocker quiet(m_tree);
    const Scene& scene = m_document.scene();
    const auto holds = [&](NodeId node, const QMap<QString, QString>& options) {
        const QString what = scene.nodes.contains(node) ? scene.nodes[node].name : tr("The whole scene");
        return options.isEmpty() ? what : tr("%1 (%2)").arg(what, optionsText(options));
    };
    m_tree->clear();
    auto* sources = new QTreeWidgetItem(m_tree, {tr("Sources")});
    auto* exports = new QTreeWidgetItem(m_tree, {tr("Saved exports")});
    for (const ImportRecord& record : m_document.sources()) {
        QTreeWidgetItem* item = addFile(sources, record.path, holds(record.node, record.options));
        item->setData(0, Qt::UserRole, quint32(record.node));
        if (record.node != NodeId::None)
            item->setCheckState(0, m_hidden.contains(record.node) ? Qt::Unchecked : Qt::Checked);
    }
    for (const ExportTarget& target : scene.exports)
        addFile(exports, target.path,
                importWrittenBy(scene, target) >= 0 ? tr("Its own edits, written back")
                                                    : holds(target.node, target.options));
    for (QTreeWidgetItem* group : {sources, exports}) {
        if (group->childCount() > 0)
            continue;
        auto* none =
            new QTreeWidgetItem(group, {group == sources ? tr("None. An imported file is listed here.")
                                                         : tr("None yet. Add one, and one key repeats it.")});
        none->setDisabled(true);
        none->setFirstColumnSpanned(true);
    }
    m_tree->expandAll();
}

void ProjectPanel::showMenu(const QPoint& place) {
    QTreeWidgetItem* item = m_tree->itemAt(place) ? m_tree->itemAt(place) : m_tree->currentItem();
    if (!item || !item->parent() || item->isDisabled())
        return;
    const int row = item->parent()->indexOfChild(item);
    QMenu menu;
    if (item->parent() == m_tree->topLevelItem(Sources)) {
        menu.addAction(tr("&Update from It"), this, [this, row] { Q_EMIT updateRequested(row); });
        menu.addAction(tr("Update from &Another File..."), this, [this, row] { Q_EMIT locateRequested(row); });
    } else {
        menu.addAction(tr("&Write It Now"), this, [this, row] { Q_EMIT exportRequested(row); });
        menu.addAction(tr("&Change..."), this, [this, row] { Q_EMIT editRequested(row); });
        menu.addAction(tr("&Remove"), this, [this, row, revision = m_document.revision()] {
            m_document.run("removeExport", {{"export", row}}, {.revision = revision});
        });
    }
    menu.exec(m_tree->viewport()->mapToGlobal(place));
}

} // namespace keyloom
