#pragma once

#include "core/base/diagnostic.h"

#include <QCborMap>

namespace keyloom::studio {

/// JSON as Studio's reader needs it: single-precision numbers with no exponent, raw UTF-8, and no empty string.
/// Members and items that are empty strings are left out, and counted. Fails on a number that is too large.
Result<QByteArray> plainJson(const QCborMap& root, int& emptyStrings);

} // namespace keyloom::studio
