#pragma once

#include <QString>

namespace keyloom {

/// A message as a sentence: with a capital and a full stop.
inline QString asSentence(const QString& message) {
    const bool isClosed = message.endsWith('.') || message.endsWith(u'\u3002');
    return message.left(1).toUpper() + message.mid(1) + (isClosed ? "" : ".");
}

} // namespace keyloom
