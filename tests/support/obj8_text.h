#pragma once

#include "tests/support/support.h"

Q_DECLARE_METATYPE(keyloom::Vec3)

namespace keyloom::test {

/// An X-Plane object whose tables hold one triangle, (0,0,0) (0,3,0) (3,0,0), followed by these commands.
inline QByteArray obj8Text(const QByteArray& commands) {
    return "I\n800\nOBJ\nPOINT_COUNTS 3 0 0 3\nVT 0 0 0 0 0 1 0 0\nVT 0 3 0 0 0 1 0 1\nVT 3 0 0 0 0 1 1 0\n"
           "IDX 0\nIDX 1\nIDX 2\n" +
           commands;
}
inline constexpr int firstObj8Command = 11;

/// The lines that start with `keyword`, without their indentation.
inline QStringList obj8Lines(const QByteArray& text, const QString& keyword) {
    QStringList lines;
    for (const QByteArray& line : text.split('\n')) {
        if (QString(line.trimmed()).startsWith(keyword))
            lines.append(line.trimmed());
    }
    return lines;
}

} // namespace keyloom::test
