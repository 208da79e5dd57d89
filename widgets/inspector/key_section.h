#pragma once

#include "core/document/document.h"

#include <QGridLayout>
#include <QLabel>

namespace keyloom {

class NumberField;

/// Exact numbers of the first selected key and its handles. Changing the key's moves all selected keys with it.
class KeySection final : public QWidget {
    Q_OBJECT

public:
    explicit KeySection(Document& document, QWidget* parent = nullptr);

private:
    /// The key itself, or one of its handles.
    struct Row {
        std::optional<Side> side;
        QLabel* label = nullptr;
        NumberField* input = nullptr;
        NumberField* value = nullptr;
    };

    Row addRow(QGridLayout* grid, std::optional<Side> side, const QString& name);
    void setCoordinate(std::optional<Side> side, double Point::*coordinate, double shown);
    void showKey();

    Document& m_document;
    QLabel* m_title;
    QLabel* m_inputTitle;
    std::vector<Row> m_rows;
};

} // namespace keyloom
