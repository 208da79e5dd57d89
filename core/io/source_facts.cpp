#include "core/io/source_facts.h"

#include "core/base/product.h"
#include "core/io/text.h"

namespace keyloom {

QString ownImporter() {
    return "Keyloom " + productVersion();
}

void addMetadata(Source& source, const QCborMap& metadata) {
    constexpr qsizetype mostFacts = 200;
    constexpr qsizetype longest = 300;
    for (auto entry = metadata.begin(); entry != metadata.end() && source.facts.size() < mostFacts; ++entry) {
        const QCborValue value = entry.value();
        source.facts.insert(
            "metadata." + singleLine(entry.key().toString().left(longest)),
            singleLine((value.isString() ? value.toString() : value.toDiagnosticNotation()).left(longest)));
    }
}

} // namespace keyloom
