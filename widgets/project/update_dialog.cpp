#include "widgets/project/update_dialog.h"

#include "core/base/watched_work.h"
#include "core/project/sources.h"
#include "widgets/style/labels.h"
#include "widgets/style/message_list.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>

namespace keyloom {

using Kind = UpdateItem::Kind;

constexpr int mostRowsOnShow = 100;

UpdateDialog::UpdateDialog(SourceUpdate update, const Merged& first, QWidget* parent)
    : QDialog(parent),
      m_update(std::move(update)),
      m_merged(first),
      m_summary(plainLabel()),
      m_list(new QTreeWidget) {
    setWindowTitle(tr("Update from %1").arg(QFileInfo(m_update.source().path).fileName()));
    resize(820, 480);
    m_summary->setWordWrap(true);
    m_list->setAccessibleName(tr("What the update found"));
    m_list->setHeaderLabels({tr("Part"), tr("What happened"), tr("What to do")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    connect(m_list->verticalScrollBar(), &QScrollBar::valueChanged, this, &UpdateDialog::offerChoices);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_list->header()->setDefaultSectionSize(170);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("&Update"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("update");
    m_accept->setDefault(true);
    for (const bool followsSource : first.hasOpenItems() ? QList{false, true} : QList<bool>()) {
        QPushButton* all = buttons->addButton(
            followsSource ? tr("Follow the &Source in All") : tr("Keep All of &Mine"), QDialogButtonBox::ResetRole);
        all->setObjectName(followsSource ? "allSource" : "allMine");
        all->setAutoDefault(false);
        connect(all, &QPushButton::clicked, this, [this, followsSource] { decideConflicts(followsSource); });
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_summary);
    layout->addWidget(m_list, 1);
    layout->addWidget(buttons);
    showItems();
}

void UpdateDialog::decide(const QString& key, bool followsSource) {
    m_decisions.followsSource.insert(key, followsSource);
    mergeAgain();
}

void UpdateDialog::decideConflicts(bool followsSource) {
    for (const UpdateItem& item : std::as_const(m_merged.items)) {
        if (item.isOpen || item.kind == Kind::Conflict)
            m_decisions.followsSource.insert(item.key, followsSource);
    }
    mergeAgain();
}

void UpdateDialog::mergeAgain() {
    m_summary->setText(tr("Merging..."));
    m_accept->setEnabled(false);
    const auto merge = [update = m_update, decisions = m_decisions](const Progress& progress) {
        Result<Merged> merged = cancelled();
        runWatched(progress, [&] { merged = update.merge(decisions); });
        return merged;
    };
    m_merging.start<Merged>({}, merge, [this](const Result<Merged>& merged) {
        if (!merged)
            return m_summary->setText(asSentence(merged.error().message));
        m_merged = *merged;
        showItems();
    });
    m_merging.await();
}

void UpdateDialog::showItems() {
    m_summary->setText(summaryOf(m_merged) + '\n' +
                       (m_merged.hasOpenItems()
                            ? tr("Choose what to do where a row asks for it.")
                            : tr("All else that you set up is kept. The update is one undo step.")));
    m_accept->setEnabled(!m_merged.hasOpenItems());
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    const QSize choiceSize = QComboBox().sizeHint();
    for (const UpdateItem& item : std::as_const(m_merged.items)) {
        auto* row = new QTreeWidgetItem(
            m_list, {item.name.isEmpty() ? tr("The whole scene") : item.name, asSentence(item.message)});
        row->setIcon(0, theme::icon(std::array{"warning", "remove", "add"}.at(std::size_t(item.kind))));
        row->setToolTip(1, plainToolTip(row->text(1)));
        row->setSizeHint(2, choiceSize);
    }
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
    offerChoices();
}

/// Only in the rows on show, since a source can bring thousands.
void UpdateDialog::offerChoices() {
    const int first = m_list->verticalScrollBar()->value();
    for (int index = first; index < std::min(first + mostRowsOnShow, m_list->topLevelItemCount()); ++index) {
        QTreeWidgetItem* row = m_list->topLevelItem(index);
        if (m_list->itemWidget(row, 2))
            continue;
        const UpdateItem& item = m_merged.items.at(index);
        auto* choice = new QComboBox;
        choice->setAccessibleName(tr("What to do about %1").arg(row->text(0)));
        choice->setPlaceholderText(tr("Choose..."));
        choice->addItems(item.kind == Kind::Conflict ? QStringList{tr("Keep mine"), tr("Take the source's")}
                         : item.kind == Kind::Orphan ? QStringList{tr("Keep it"), tr("Remove it")}
                                                     : QStringList{tr("Leave it out"), tr("Add it")});
        choice->setCurrentIndex(item.isOpen ? -1 : int(item.followsSource));
        connect(
            choice, &QComboBox::activated, this, [this, key = item.key](int chosen) { decide(key, chosen == 1); },
            Qt::QueuedConnection);
        m_list->setItemWidget(row, 2, choice);
    }
}

} // namespace keyloom
