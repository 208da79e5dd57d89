#include "app/cli/console.h"

#include "core/io/text.h"

#include <QJsonDocument>

#include <condition_variable>
#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace keyloom::cli {
namespace {

void paintBar(const std::stop_token& stop, const std::string& label, const Progress& progress) {
    constexpr int width = 30;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    bool isShowing = false;
    while (!sleeper.wait_for(lock, stop, std::chrono::milliseconds(isShowing ? 100 : 400),
                             [&] { return stop.stop_requested(); })) {
        const int filled = std::clamp(int(progress.fraction() * width), 0, width);
        std::cerr << '\r' << label << " [" << std::string(filled, '#') << std::string(width - filled, '-') << ']'
                  << std::flush;
        isShowing = true;
    }
    if (isShowing)
        std::cerr << "\r\x1b[K" << std::flush;
}

} // namespace

void print(const QByteArray& text) {
    std::cout.write(text.constData(), text.size());
}

void printLine(const QString& line) {
    print(line.toUtf8() + '\n');
}

void printJson(const QJsonObject& object) {
    print(QJsonDocument(object).toJson());
}

bool finishOutput() {
    return std::cout.flush().good();
}

void report(Diagnostic diagnostic) {
    if (diagnostic.file.isEmpty())
        diagnostic.file = "keyloom-cli";
    // Names from files must not break the line, nor steer the terminal.
    std::cerr << singleLine(diagnostic.toString()).toStdString() << '\n';
}

void reportProblems(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity != Severity::Note)
            report(diagnostic);
    }
}

ProgressBar::ProgressBar(const QString& label) {
    if (isatty(2))
        m_painter = std::jthread(paintBar, label.toStdString(), m_progress);
}

} // namespace keyloom::cli
