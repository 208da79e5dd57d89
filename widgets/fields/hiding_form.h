#pragma once

#include <QGridLayout>
#include <QHash>
#include <QLabel>

namespace keyloom {

/// Labels and fields in rows that come and go. QFormLayout can hide rows too, but in Qt 6.4 it then writes past the
/// end of its own arrays.
class HidingForm final : public QGridLayout {
public:
    explicit HidingForm(QWidget* parent = nullptr);

    /// Across both columns.
    void addRow(QWidget* field);
    void addRow(QLabel* label, QWidget* field);
    void showRow(QWidget* field, bool isShown);

private:
    QHash<QWidget*, QLabel*> m_labels;
};

} // namespace keyloom
