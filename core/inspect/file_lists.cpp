#include "core/inspect/file_lists.h"

#include <QDir>
#include <QRegularExpression>

namespace keyloom {
namespace {

/// Puts take2 before take10.
QString sortKey(const QString& name) {
    static const QRegularExpression piece("\\d+|\\D+");
    QString key;
    for (const QRegularExpressionMatch& match : piece.globalMatch(name.toLower()))
        key += match.captured().front().isDigit() ? match.captured().rightJustified(20, '0') : match.captured();
    return key + '/' + name;
}

QStringList readableExtensions(const FormatRegistry& formats) {
    QStringList extensions;
    for (const FormatInfo& format : formats.formats())
        extensions += format.reads ? format.extensions : QStringList();
    extensions.removeDuplicates();
    return extensions;
}

} // namespace

QString openFilters(const FormatRegistry& formats) {
    QStringList filters{
        FormatInfo{.name = Tr::tr("All that Keyloom opens"), .extensions = readableExtensions(formats)}
            .dialogFilter()};
    for (const FormatInfo& format : formats.formats()) {
        if (format.reads)
            filters.append(format.dialogFilter());
    }
    filters.append(Tr::tr("All files (*)"));
    return filters.join(";;");
}

QString neighbouringFile(const FormatRegistry& formats, const QString& path, Side side) {
    if (path.isEmpty())
        return {};
    const QFileInfo current(path);
    QStringList patterns;
    for (const QString& extension : readableExtensions(formats))
        patterns.append("*." + extension);
    QMap<QString, QString> files;
    for (const QFileInfo& file : current.dir().entryInfoList(patterns, QDir::Files))
        files.insert(sortKey(file.fileName()), file.absoluteFilePath());
    files.remove(sortKey(current.fileName()));
    if (files.isEmpty())
        return {};
    const auto after = files.upperBound(sortKey(current.fileName()));
    if (side == Side::Right)
        return after == files.end() ? files.first() : *after;
    return after == files.begin() ? files.last() : *std::prev(after);
}

} // namespace keyloom
