#pragma once

#include <QCborValue>

namespace keyloom {

/// Unlike QCborValue::toInteger(), it takes no real number, since one from a file may fit no integer.
inline qint64 integerIn(const QCborValue& value, qint64 otherwise = 0) {
    return value.isInteger() ? value.toInteger() : otherwise;
}

} // namespace keyloom
