#include "widgets/common/name_completer.h"

#include "core/cockpit/simulator_names.h"
#include "core/scene/controls.h"
#include "core/scene/manipulator_kinds.h"

#include <QCompleter>
#include <QLineEdit>
#include <QSettings>

namespace keyloom {
namespace {

constexpr QLatin1String folderSetting("simulator/folder");

/// The lists have thousands of lines, so they are read once for each folder.
const SimulatorNames& simulatorNames() {
    static QString folder;
    static SimulatorNames names;
    if (std::exchange(folder, simulatorFolder()) != simulatorFolder())
        names = folder.isEmpty() ? SimulatorNames() : readSimulatorNames(folder).value_or(SimulatorNames());
    return names;
}

} // namespace

QString simulatorFolder() {
    return QSettings().value(folderSetting).toString();
}

Result<qsizetype> useSimulatorFolder(const QString& folder) {
    return readSimulatorNames(folder).map([&](const SimulatorNames& names) {
        QSettings().setValue(folderSetting, folder);
        return names.datarefs.size() + names.commands.size();
    });
}

void completeNames(QLineEdit* field, NameKind kind, const Scene& scene) {
    QStringList names;
    for (const Control& control : kind == NameKind::Dataref ? controlsOf(scene) : QList<Control>())
        names.append(control.name);
    for (const Part& part : scene.parts)
        names.append(fieldOf(part.manipulator, kind == NameKind::Dataref ? "control" : "command"));
    names += kind == NameKind::Dataref ? simulatorNames().datarefs : simulatorNames().commands;
    names.removeDuplicates();
    names.removeIf([](const QString& name) { return name.isEmpty() || name == "none"; });
    auto* completer = new QCompleter(names, field);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setMaxVisibleItems(12);
    field->setCompleter(completer);
}

} // namespace keyloom
