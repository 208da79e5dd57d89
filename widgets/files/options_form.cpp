#include "widgets/files/options_form.h"

#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>

namespace keyloom {

void OptionsForm::setSpecs(const QList<OptionSpec>& specs, const Options& initial) {
    for (const Field& field : std::exchange(m_fields, {}))
        m_form->removeRow(field.widget);
    for (const OptionSpec& spec : specs) {
        const Field& field = m_fields.emplace_back(makeField(spec, initial.text(spec.name)));
        field.widget->setObjectName(spec.name);
        field.widget->setToolTip(plainToolTip(spec.help));
        m_form->addRow(spec.type == OptionSpec::Type::Flag ? QString() : spec.label, field.widget);
    }
}

OptionsForm::Field OptionsForm::makeField(const OptionSpec& spec, const QString& initial) {
    if (spec.type == OptionSpec::Type::Flag) {
        auto* box = new QCheckBox(spec.label);
        box->setChecked(!initial.isEmpty());
        connect(box, &QCheckBox::toggled, this, &OptionsForm::edited);
        return {spec.name, box, [box] { return box->isChecked() ? QString("true") : QString(); }};
    }
    if (!spec.choices.isEmpty()) {
        auto* combo = new QComboBox;
        combo->setEditable(spec.type != OptionSpec::Type::Choice);
        combo->addItem(tr("Automatic"));
        combo->addItems(spec.choices);
        if (!initial.isEmpty())
            combo->setCurrentText(initial);
        connect(combo, &QComboBox::currentTextChanged, this, &OptionsForm::edited);
        return {spec.name, combo, [combo] {
                    return combo->currentText() == combo->itemText(0) ? QString() : combo->currentText().trimmed();
                }};
    }
    auto* line = new QLineEdit(initial);
    line->setPlaceholderText(tr("Optional: %1").arg(spec.expectation()));
    connect(line, &QLineEdit::textChanged, this, &OptionsForm::edited);
    if (spec.type == OptionSpec::Type::File) {
        connect(line->addAction(theme::icon("open"), QLineEdit::TrailingPosition), &QAction::triggered, this,
                [line, title = spec.label] {
                    if (const QString path = QFileDialog::getOpenFileName(line, title, line->text());
                        !path.isEmpty())
                        line->setText(path);
                });
    }
    return {spec.name, line, [line] { return line->text().trimmed(); }};
}

Options OptionsForm::options() const {
    Options options;
    for (const Field& field : m_fields) {
        if (const QString text = field.text(); !text.isEmpty())
            options.set(field.name, text);
    }
    return options;
}

} // namespace keyloom
