#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <tl/expected.hpp>

#include <cstdint>

namespace keyloom {

enum class Severity : std::uint8_t { Note, Warning, Error };

/// What a reader's message is about. The numbers are stored in projects: add to the end only.
enum class Topic : std::uint8_t {
    General,
    Loss,               ///< Something of the file is not in the scene.
    PossibleMotionLoss, ///< The reader cannot tell whether it got the motion right.
    MotionLoss,
    StandIn,     ///< Another file was taken for one that is missing.
    OutsideFile, ///< A file was left unread, because it lies too far from the one that names it.
    Encoding,    ///< The text's encoding was assumed.
};

constexpr bool affectsMotion(Topic topic) {
    return topic == Topic::PossibleMotionLoss || topic == Topic::MotionLoss;
}
constexpr bool isLoss(Topic topic) {
    return topic == Topic::Loss || affectsMotion(topic);
}

/// Something to tell the user, and where it is.
struct Diagnostic {
    Severity severity = Severity::Error;
    QString file;
    int line = 0; ///< From 1; 0 where there is none.
    QString message;
    Topic topic = Topic::General;
    QByteArray digest; ///< Of a loss: see ImportLoss.

    /// `FILE:LINE: severity: message`, leaving out what is unknown.
    QString toString() const;
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = QList<Diagnostic>;

/// A value, or the error that prevented it.
template <typename T>
using Result = tl::expected<T, Diagnostic>;
using Status = Result<void>;
using Failure = tl::unexpected<Diagnostic>;

/// The file may be left out: whoever opened it fills it in.
Failure fail(const QString& message, const QString& file = {}, int line = 0);

template <typename T>
Failure failure(const Result<T>& failed) {
    return Failure(failed.error());
}

/// Stable and never translated, because scripts match on it.
QString severityName(Severity severity);

/// "'a', 'b', 'c' and 4 more", for messages about many things.
QString quotedList(const QStringList& names);

} // namespace keyloom
