#include "widgets/inspector/key_section.h"

#include "core/document/key_commands.h"
#include "widgets/common/labels.h"
#include "widgets/common/number_field.h"

namespace keyloom {

KeySection::KeySection(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_title(plainLabel({}, "heading")),
      m_inputTitle(plainLabel({}, "dim")) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(3);
    grid->addWidget(m_title, 0, 0, 1, 3);
    grid->addWidget(m_inputTitle, 1, 1, Qt::AlignRight);
    grid->addWidget(plainLabel(tr("Value"), "dim"), 1, 2, Qt::AlignRight);
    grid->setColumnMinimumWidth(0, 120);
    m_rows = {addRow(grid, std::nullopt, tr("Key")), addRow(grid, Side::Left, tr("Left handle")),
              addRow(grid, Side::Right, tr("Right handle"))};
    m_rows.front().input->setObjectName("keyInput");
    m_rows.front().value->setObjectName("keyValue");

    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & (Change::SelectedKeys | Change::Curves))
            showKey();
    });
    showKey();
}

KeySection::Row KeySection::addRow(QGridLayout* grid, std::optional<Side> side, const QString& name) {
    const Row row{side, plainLabel({}, "dim"), new NumberField(tr("%1: position").arg(name), 4),
                  new NumberField(tr("%1: value").arg(name), 4)};
    const int line = grid->rowCount();
    grid->addWidget(row.label, line, 0);
    grid->addWidget(row.input, line, 1);
    grid->addWidget(row.value, line, 2);
    connect(row.input, &NumberField::committed, this,
            [this, side](double shown) { setCoordinate(side, &Point::input, shown); });
    connect(row.value, &NumberField::committed, this,
            [this, side](double shown) { setCoordinate(side, &Point::value, shown); });
    return row;
}

void KeySection::setCoordinate(std::optional<Side> side, double Point::*coordinate, double shown) {
    const EditState& state = m_document.state();
    const std::optional<KeyRef> key = firstSelectedKey(state.keys);
    if (!key)
        return;
    const Curve& curve = *state.curve(key->track);
    const double factor = coordinate == &Point::value ? state.displayFactorOf(key->track) : 1;
    if (side) {
        Point target = curve.handle(key->index, *side);
        target.*coordinate = shown / factor;
        m_document.edit(tr("Move Handle"), moveHandle(state, *key, *side, target));
    } else {
        Point offset;
        offset.*coordinate = shown - curve.point(key->index).*coordinate * factor;
        m_document.edit(tr("Move Keys"), moveSelectedKeys(state, offset));
    }
}

void KeySection::showKey() {
    const EditState& state = m_document.state();
    const std::optional<KeyRef> selected = firstSelectedKey(state.keys);
    setVisible(selected.has_value());
    if (!selected)
        return;
    const Curve& curve = *state.curve(selected->track);
    const Key key = curve.key(selected->index);
    const QString channel =
        channelLabel(selected->track.channel, state.scene.nodes[selected->track.node].rotationForm);
    const qsizetype count = countSelected(state.keys);
    m_title->setText(count == 1 ? tr("Key of %1").arg(channel)
                                : tr("First of %1 keys, on %2").arg(count).arg(channel));
    m_inputTitle->setText(state.activeClip().isTimed() ? tr("Frame") : tr("Control"));

    for (const Row& row : m_rows) {
        const bool isUsed = !row.side || curve.usesHandle(selected->index, *row.side);
        for (QWidget* widget : std::initializer_list<QWidget*>{row.label, row.input, row.value})
            widget->setVisible(isUsed);
        const Point point = row.side ? key.handle(*row.side).at : key.at;
        row.input->setValue(point.input);
        row.value->setValue(point.value * state.displayFactorOf(selected->track));
        if (row.side)
            row.label->setText((*row.side == Side::Left ? tr("Left: %1") : tr("Right: %1"))
                                   .arg(handleTypeLabels().at(int(key.handle(*row.side).type))));
        else
            row.label->setText(interpolationLabels().at(int(key.toNext)));
    }
}

} // namespace keyloom
