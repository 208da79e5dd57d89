#include "core/io/read_scope.h"

#include "core/base/tr.h"
#include "core/io/files.h"

#include <QFileInfo>

#include <utility>

namespace keyloom {
namespace {

thread_local ReadScope* innermostScope = nullptr;

} // namespace

QList<OptionSpec> commonReadOptions() {
    return {{encodingOption,
             OptionSpec::Type::Encoding,
             Tr::tr("Text encoding"),
             Tr::tr("How to read text that is not Unicode; the default is windows-1252."),
             {"windows-1252", "windows-1250", "windows-1251", "Shift_JIS", "GB18030", "Big5", "EUC-KR"}},
            {outsideFilesOption, OptionSpec::Type::Flag, Tr::tr("Read files outside its folder"),
             Tr::tr("Follow the file's references anywhere on this machine. Only for files that you trust.")}};
}

Options commonOptionsIn(const Options& options) {
    Options common;
    for (const QLatin1String name : {encodingOption, outsideFilesOption}) {
        if (options.has(name))
            common.set(name, options.text(name));
    }
    return common;
}

ReadScope::ReadScope(const QString& path, const Options& options, Warnings& reported, const QString& second)
    : folder(QFileInfo(path).absolutePath()),
      secondFolder(second.isEmpty() ? QFileInfo(linkTarget(path)).absolutePath() : second),
      encoding(options.text(encodingOption)),
      allowsOutsideFiles(options.has(outsideFilesOption)),
      warnings(reported),
      m_outer(std::exchange(innermostScope, this)) {}

ReadScope::~ReadScope() {
    innermostScope = m_outer;
}

ReadScope* ReadScope::current() {
    return innermostScope;
}

} // namespace keyloom
