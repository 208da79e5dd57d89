#include "widgets/inspector/file_section.h"

#include "core/document/document.h"
#include "widgets/actions/follow.h"
#include "widgets/style/labels.h"

namespace keyloom {

FileSection::FileSection(Document& document, QWidget* parent) : QWidget(parent), m_form(new QFormLayout(this)) {
    m_form->setContentsMargins(0, 0, 0, 0);
    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(3);
    m_form->addRow(plainLabel(tr("File"), "heading"));
    m_form->addRow(plainLabel(tr("None is open."), "dim"));
    followWhileShown(this, document, [this, &document](Changes changes) {
        if (changes & (Change::Structure | Change::Curves))
            showSummary(sceneSummary(document.scene()));
    });
}

void FileSection::showSummary(const Summary& summary) {
    Summary shown = summary;
    // The file's own notes can be any length, and Details has them.
    shown.removeIf([](const auto& line) { return line.first.startsWith("metadata."); });
    const Summary before = std::exchange(m_shown, shown);
    // A drag can change the count of keys at every step, and new labels are slow to make.
    if (std::ranges::equal(before, m_shown, {}, &Summary::value_type::first, &Summary::value_type::first)) {
        for (int line = 0; line < m_shown.size(); ++line)
            qobject_cast<QLabel*>(m_form->itemAt(line + 1, QFormLayout::FieldRole)->widget())
                ->setText(m_shown.at(line).second);
        return;
    }
    while (m_form->rowCount() > 1)
        m_form->removeRow(1);
    for (const auto& [title, text] : std::as_const(m_shown)) {
        QLabel* value = plainLabel(text);
        value->setMinimumWidth(1);
        value->setWordWrap(true);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_form->addRow(plainLabel(title, "dim"), value);
    }
}

} // namespace keyloom
