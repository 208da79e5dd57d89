#pragma once

#include "widgets/inspector/channel_row.h"
#include "widgets/inspector/colour_button.h"

#include <QComboBox>
#include <QPushButton>

namespace keyloom {

class HidingForm;

/// A light on the active node: its kind, colour, reach and cone.
class LightSection final : public QWidget {
    Q_OBJECT

public:
    explicit LightSection(Document& document, QWidget* parent = nullptr);

private:
    void change(const char* property, const Argument& value);
    void listLights();
    void showLight();

    Document& m_document;
    QList<int> m_lights; ///< Into Scene::lights.
    HidingForm* m_form;
    QComboBox* m_which;
    QComboBox* m_kind;
    ColourButton* m_colour;
    NumberField* m_reach;
    NumberField* m_cone;
    QPushButton* m_unlock;
};

} // namespace keyloom
