#pragma once

#include "core/document/document.h"
#include "core/edit/keys/key_moves.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace keyloom {

class NumberField;

/// Exact numbers of the first selected key and its handles. A new place moves all selected keys by as much; a new
/// value or kind goes to all of them.
class KeySection final : public QWidget {
    Q_OBJECT

public:
    explicit KeySection(Document& document, QWidget* parent = nullptr);

private:
    /// The key itself, or one of its handles.
    struct Row {
        std::optional<Side> side;
        QLabel* label = nullptr;
        QComboBox* kind = nullptr;
        NumberField* input = nullptr;
        NumberField* value = nullptr;
    };

    Row addRow(QGridLayout* grid, std::optional<Side> side, const QString& name, const char* objectName);
    void setCoordinate(std::optional<Side> side, bool isValue, double shown);
    void setKind(std::optional<Side> side, int kind);
    void run(const char* command, const Arguments& arguments);
    void showKey();

    Document& m_document;
    QLabel* m_title;
    QLabel* m_inputTitle;
    QCheckBox* m_breakdown;
    std::vector<Row> m_rows;
};

} // namespace keyloom
