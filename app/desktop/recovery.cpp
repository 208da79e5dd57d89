#include "app/desktop/panels.h"
#include "core/document/autosave.h"
#include "core/inspect/open_file.h"
#include "widgets/files/prompts.h"

#include <QFileInfo>
#include <QLocale>

namespace keyloom {
namespace {

using Slots = std::vector<std::shared_ptr<AutosaveSlot>>;

void offerFirst(MainWindow& window, Slots abandoned);

void recover(MainWindow& window, const std::shared_ptr<AutosaveSlot>& slot) {
    window.files().loading().start<Import>(
        MainWindow::tr("Recovering"),
        [&formats = window.formats(), path = slot->projectPath()](const Progress& progress) {
            return openFile(formats, path, {}, progress);
        },
        [&window, slot](const Result<Import>& import) {
            if (!import)
                return showError(&window,
                                 MainWindow::tr("The work could not be recovered. Its file has been kept."),
                                 import.error());
            window.files().whenEditsAreSettled([&window, slot, scene = import->scene] {
                window.files().showRecovered(scene, slot->origin(), slot->time());
                window.findChild<Autosave*>()->adopt(slot);
            });
        });
}

/// One that is neither recovered nor discarded is offered again at the next start.
void offerFirst(MainWindow& window, Slots abandoned) {
    if (abandoned.empty())
        return;
    const std::shared_ptr<AutosaveSlot> slot = abandoned.front();
    abandoned.erase(abandoned.begin());
    const QString name = QFileInfo(slot->origin().path).fileName();
    const auto discard = [&window, slot, abandoned] {
        slot->clear();
        offerFirst(window, abandoned);
    };
    window.recoveryNotices().post(
        MainWindow::tr("Keyloom did not close properly. It kept your unsaved work on %1, from %2.")
            .arg(name.isEmpty() ? MainWindow::tr("a new scene") : name,
                 QLocale().toString(slot->time(), QLocale::ShortFormat)),
        {{"recover", MainWindow::tr("Recover"), [&window, slot] { recover(window, slot); }},
         {"discardRecovered", MainWindow::tr("Discard"), discard}});
}

} // namespace

void addRecovery(MainWindow& window) {
    auto* autosave = new Autosave(window.document(), window.formats(), &window);
    QObject::connect(autosave, &Autosave::failed, &window, [&window](const Diagnostic& error) {
        window.notices().post(MainWindow::tr("Autosave failed, so save your work soon. %1").arg(error.toString()));
    });
    offerFirst(window, AutosaveSlot::abandoned());
}

} // namespace keyloom
