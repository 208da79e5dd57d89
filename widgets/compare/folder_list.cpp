#include "widgets/compare/folder_list.h"

#include "core/diff/report/text_report.h"
#include "widgets/style/labels.h"
#include "widgets/style/message_list.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace keyloom {

FolderList::FolderList(CompareSession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_verdict(plainLabel({}, "heading")), m_files(new QTreeWidget) {
    m_verdict->setObjectName("folderVerdict");
    m_verdict->setWordWrap(true);
    m_verdict->setContentsMargins(10, 8, 10, 8);
    m_files->setObjectName("folderFiles");
    m_files->setAccessibleName(tr("Files"));
    m_files->setHeaderLabels({tr("File"), tr("Result")});
    m_files->setRootIsDecorated(false);
    m_files->setUniformRowHeights(true);
    m_files->setTextElideMode(Qt::ElideMiddle);
    m_files->header()->setStretchLastSection(false);
    m_files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_files->header()->resizeSection(1, 104);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_verdict);
    column->addWidget(m_files, 1);

    connect(&session, &CompareSession::foldersChanged, this, &FolderList::fill);
    connect(&session, &CompareSession::entryAdded, this, [this] {
        addRow(m_session.folders()->entries.size() - 1);
        showVerdict();
    });
    connect(m_files, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!item)
            return;
        const FolderEntry entry = m_session.folders()->entries.value(item->data(0, Qt::UserRole).toLongLong());
        m_chosen = entry.name();
        m_session.openEntry(entry);
    });
    fill();
}

void FolderList::fill() {
    const QSignalBlocker quiet(m_files);
    m_files->clear();
    setVisible(m_session.folders());
    if (!m_session.folders())
        return m_chosen.clear();
    for (qsizetype index = 0; index < m_session.folders()->entries.size(); ++index)
        addRow(index);
    showVerdict();
}

void FolderList::addRow(qsizetype index) {
    using Kind = FolderEntry::Status;
    const FolderEntry& entry = m_session.folders()->entries[index];
    if (entry.status == Kind::NotCompared)
        return;
    const bool hasDistance = entry.comparison && entry.comparison->largest.distance > entry.comparison->tolerance;
    auto* item = new QTreeWidgetItem(
        m_files, {entryName(entry), hasDistance ? tr("%1 off").arg(lengthText(entry.comparison->a,
                                                                              entry.comparison->largest.distance))
                                                : statusLabel(entry.status)});
    item->setData(0, Qt::UserRole, index);
    item->setIcon(0, theme::icon(entry.status <= Kind::Different
                                     ? "loss"
                                     : (entry.status < Kind::Renamed ? "warning" : "exact")));
    for (const int column : {0, 1})
        item->setToolTip(column,
                         plainToolTip(entry.summary.isEmpty() ? entryName(entry) : asSentence(entry.summary)));
    if (entry.name() == m_chosen && m_files->signalsBlocked())
        m_files->setCurrentItem(item);
}

void FolderList::showVerdict() {
    m_verdict->setText(m_session.folderTask().isRunning()
                           ? tr("Comparing. Files done: %1.").arg(m_files->topLevelItemCount())
                           : verdictText(*m_session.folders()));
}

} // namespace keyloom
