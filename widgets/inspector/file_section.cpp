#include "widgets/inspector/file_section.h"

#include "core/document/document.h"
#include "widgets/common/labels.h"

namespace keyloom {

FileSection::FileSection(Document& document, QWidget* parent) : QWidget(parent), m_form(new QFormLayout(this)) {
    m_form->setContentsMargins(0, 0, 0, 0);
    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(3);
    m_form->addRow(plainLabel(tr("File"), "heading"));
    m_form->addRow(plainLabel(tr("None is open."), "dim"));
    connect(&document, &Document::changed, this, [this, &document](Changes changes) {
        if (changes & (Change::Structure | Change::Curves))
            showSummary(sceneSummary(document.scene()));
    });
}

void FileSection::showSummary(const Summary& summary) {
    if (std::exchange(m_shown, summary) == summary)
        return;
    while (m_form->rowCount() > 1)
        m_form->removeRow(1);
    for (const auto& [title, text] : summary) {
        // The file's own notes can be any length, and Details has them.
        if (title.startsWith("metadata."))
            continue;
        QLabel* value = plainLabel(text);
        value->setMinimumWidth(1);
        value->setWordWrap(true);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_form->addRow(plainLabel(title, "dim"), value);
    }
}

} // namespace keyloom
