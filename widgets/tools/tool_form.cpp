#include "widgets/tools/tool_form.h"

#include "core/base/number_text.h"
#include "widgets/fields/number_field.h"
#include "widgets/style/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QSlider>

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

constexpr int sliderSteps = 1000;

bool isLogarithmic(Range range) {
    return range.first > 0 && range.last >= 99.9 * range.first;
}

int positionOf(double value, Range range) {
    value = std::clamp(value, range.first, range.last);
    return int(std::lround(sliderSteps * (isLogarithmic(range)
                                              ? std::log(value / range.first) / std::log(range.last / range.first)
                                              : (value - range.first) / range.length())));
}

double valueAt(int position, const ToolField& field) {
    const double fraction = double(position) / sliderSteps;
    if (!isLogarithmic(field.slider) || field.decimals == 0)
        return roundedTo(isLogarithmic(field.slider)
                             ? field.slider.first * std::pow(field.slider.last / field.slider.first, fraction)
                             : field.slider.first + fraction * field.slider.length(),
                         field.decimals);
    const double value = field.slider.first * std::pow(field.slider.last / field.slider.first, fraction);
    return roundedTo(value, std::clamp(1 - int(std::floor(std::log10(value))), 0, field.decimals));
}

void addNumberRow(QGridLayout* grid, int row, ToolSession& session) {
    const ToolField field = session.fields()[row];
    auto* number = new NumberField(field.label, std::max(field.decimals, 3));
    number->setObjectName(QString("tool.") + field.name);
    number->setFixedWidth(62);
    number->setValue(field.value);
    grid->addWidget(number, row, 2);
    grid->addWidget(plainLabel(field.unit, "dim"), row, 3);

    QSlider* slider = nullptr;
    if (field.slider.length() > 0) {
        slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(QString("slider.") + field.name);
        slider->setAccessibleName(field.label);
        slider->setRange(0, sliderSteps);
        slider->setSingleStep(field.decimals == 0 ? std::max(1, int(sliderSteps / field.slider.length())) : 10);
        slider->setPageStep(100);
        slider->setValue(positionOf(field.value, field.slider));
        grid->addWidget(slider, row, 1);
        QObject::connect(slider, &QSlider::valueChanged, number, [=, &session](int position) {
            session.setValue(row, valueAt(position, field));
            number->setValue(session.fields().value(row).value);
        });
    }
    QObject::connect(number, &NumberField::committed, number, [=, &session](double value) {
        session.setValue(row, value);
        number->setValue(session.fields().value(row).value);
        if (slider) {
            const QSignalBlocker isOnlyShown(slider);
            slider->setValue(positionOf(value, field.slider));
        }
    });
}

} // namespace

QWidget* makeToolForm(ToolSession& session) {
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins(0, 4, 0, 4);
    grid->setColumnStretch(1, 1);
    for (int row = 0; row < session.fields().size(); ++row) {
        const ToolField& field = session.fields()[row];
        if (field.kind == ToolField::Kind::Flag) {
            auto* box = new QCheckBox(field.label);
            box->setObjectName(QString("tool.") + field.name);
            box->setChecked(field.value != 0);
            grid->addWidget(box, row, 0, 1, 4);
            QObject::connect(box, &QCheckBox::toggled, box,
                             [row, &session](bool isSet) { session.setValue(row, isSet); });
            continue;
        }
        grid->addWidget(plainLabel(field.label, "dim"), row, 0);
        if (field.kind == ToolField::Kind::Number) {
            addNumberRow(grid, row, session);
            continue;
        }
        auto* combo = new QComboBox;
        combo->setObjectName(QString("tool.") + field.name);
        combo->setAccessibleName(field.label);
        combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        combo->addItems(field.choices);
        combo->setCurrentIndex(int(field.value));
        grid->addWidget(combo, row, 1, 1, 3);
        QObject::connect(combo, &QComboBox::currentIndexChanged, combo,
                         [row, &session](int index) { session.setValue(row, index); });
    }
    return form;
}

} // namespace keyloom
