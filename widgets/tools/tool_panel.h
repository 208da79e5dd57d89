#pragma once

#include "core/document/tool_session.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace keyloom {

/// The settings of the open tool with what its preview did; or, while none is open, the tools to choose from.
class ToolPanel final : public QStackedWidget {
    Q_OBJECT

public:
    explicit ToolPanel(ToolSession& session, QWidget* parent = nullptr);

    /// Lists actions that open forms, under a heading.
    void addTools(const QString& heading, const QList<QAction*>& actions);

protected:
    /// Enter and Escape act on the open tool from anywhere in the window that has no use for them itself.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeToolPage();
    void showTool();
    void showOutcome();

    ToolSession& m_session;
    QVBoxLayout* m_list;
    QVBoxLayout* m_page = nullptr;
    QWidget* m_form;
    QLabel* m_title;
    QLabel* m_help;
    QLabel* m_outcome;
    QPushButton* m_apply;
};

} // namespace keyloom
