#include "core/xplane/simulator_names.h"

#include "core/base/tr.h"
#include "core/io/files.h"
#include "core/io/text.h"

namespace keyloom {
namespace {

/// The first word of each line. A dataref's second is its type, which tells an array.
QStringList namesIn(const QString& folder, const QString& file) {
    const QByteArray text =
        readFile(findReferencedFile(folder, "Resources/plugins/" + file)).map(unifiedText).value_or(QByteArray());
    TextScanner scanner(text);
    QStringList names;
    while (scanner.nextLine()) {
        const QString name = decodeName(scanner.word());
        if (name.contains('/'))
            names.append(scanner.word().ends_with(']') ? name + "[0]" : name);
    }
    return names;
}

} // namespace

Result<SimulatorNames> readSimulatorNames(const QString& folder) {
    SimulatorNames names{namesIn(folder, "DataRefs.txt"), namesIn(folder, "Commands.txt")};
    if (names.datarefs.isEmpty() && names.commands.isEmpty())
        return fail(
            Tr::tr(
                "there is no DataRefs.txt or Commands.txt here; choose X-Plane's folder, or its Resources/plugins"),
            folder);
    return names;
}

} // namespace keyloom
