#pragma once

#include <QCoreApplication>

namespace keyloom {

/// Translation for code that is not a QObject: `Tr::tr("text")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(keyloom::Tr)
};

} // namespace keyloom
