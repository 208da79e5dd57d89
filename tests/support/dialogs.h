#pragma once

#include "tests/support/window_driver.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

/// Answers for WindowDriver::whenAsked().
namespace keyloom::test {

/// Answers a file dialog.
inline auto choosing(const QString& path) {
    return [path](QWidget* dialog) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path); // Typing it would go to the pop-up of completions.
        QTest::keyClick(name, Qt::Key_Return);
    };
}

/// Answers a message box, and keeps what it said.
inline auto pressing(QMessageBox::StandardButton button, QString& said) {
    return [button, &said](QWidget* dialog) {
        auto* box = qobject_cast<QMessageBox*>(dialog);
        said = box->text();
        QTest::mouseClick(box->button(button), Qt::LeftButton);
    };
}

/// Types a path into the export dialog, and returns the report once it is there.
inline QString fillInExport(QWidget* dialog, const QString& path) {
    typeInto(dialog->findChild<QLineEdit*>("path"), path);
    const auto* report = dialog->findChild<QListWidget*>("report");
    QString lines;
    if (QTest::qWaitFor([&] { return report->isEnabled(); }, 60'000)) {
        for (int row = 0; row < report->count(); ++row)
            lines += report->item(row)->text() + '\n';
    }
    return lines;
}

inline void pressExport(QWidget* dialog) {
    QTest::mouseClick(dialog->findChild<QPushButton*>("export"), Qt::LeftButton);
}

} // namespace keyloom::test
