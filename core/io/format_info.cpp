#include "core/io/format_info.h"

#include "core/base/tr.h"
#include "core/io/read_scope.h"

#include <QJsonArray>
#include <QVariant>

namespace keyloom {

FormatInfo FormatInfo::fromJson(const QJsonObject& object, const QString& pluginPath) {
    const auto strings = [&](const char* key) { return object[key].toVariant().toStringList(); };
    const auto options = [&](const char* key) {
        QList<OptionSpec> specs;
        for (const auto& spec : object[key].toArray())
            specs.append(OptionSpec::fromJson(spec.toObject()));
        return specs;
    };
    return {.id = object["id"].toString(),
            .aliases = strings("aliases"),
            .name = Tr::tr(object["name"].toString().toUtf8().constData()),
            .extensions = strings("extensions"),
            .signature = object["signature"].toString(),
            .reads = object["reads"].toBool(),
            .writes = object["writes"].toBool(),
            .isProject = object["project"].toBool(),
            .isFallback = object["fallback"].toBool(),
            .holds = strings("holds"),
            .readOptions = options("read_options") + commonReadOptions(),
            .writeOptions = options("write_options"),
            .pluginPath = pluginPath};
}

QString FormatInfo::dialogFilter() const {
    return name + " (*." + extensions.join(" *.") + ')';
}

} // namespace keyloom
