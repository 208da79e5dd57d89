#pragma once

#include <QWidget>

namespace keyloom {

/// What the window shows before anything is open: ways to begin, the samples, and recent files.
class StartPage final : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

Q_SIGNALS:
    void newRequested(bool isFlat);
    void browseRequested();
    void openRequested(const QString& path);
    void compareRequested(const QString& first, const QString& second);
};

} // namespace keyloom
