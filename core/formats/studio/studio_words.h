#pragma once

#include "core/scene/sprites.h"

#include <array>

/// What the reader and the writer must agree on.
namespace keyloom::studio {

struct TrackKind {
    const char* name;
    const char* type;
    Channel channel; ///< The first of four, for the tint.

    int width() const { return channel == Channel::TintRed ? 4 : 1; }
    Channel channelAt(int component) const { return Channel(int(channel) + component); }
};

inline constexpr std::array<TrackKind, 8> trackKinds{{{"position.x", "TRACK_FLOAT", Channel::LocationX},
                                                      {"position.y", "TRACK_FLOAT", Channel::LocationY},
                                                      {"rotation", "TRACK_FLOAT", flatRotation},
                                                      {"scale.x", "TRACK_FLOAT", Channel::ScaleX},
                                                      {"scale.y", "TRACK_FLOAT", Channel::ScaleY},
                                                      {"sort", "TRACK_INT", Channel::Sort},
                                                      {"visible", "TRACK_BOOL", Channel::Visible},
                                                      {"tint", "TRACK_COLOR", Channel::TintRed}}};

/// The top-level key that holds `ownFileMark` in a saved export. Studio ignores it.
inline constexpr const char* markKey = "keyloom";

/// The entries of this plugin's FormatData.
namespace kept {
inline constexpr QLatin1String guid("guid");
inline constexpr QLatin1String unknown("unknown");           ///< Members that Studio does not know.
inline constexpr QLatin1String isMissing("missing");         ///< An image that only a sprite names.
inline constexpr QLatin1String data("data");                 ///< An image's base64, if it is not the usual one.
inline constexpr QLatin1String lostFrame("lost_frame");      ///< The guid of a frame that no atlas has.
inline constexpr QLatin1String idleTracks("idle_tracks");    ///< Whole tracks that have no effect in Studio.
inline constexpr QLatin1String orphanTracks("orphans");      ///< Whole tracks that Studio cannot be given back.
inline constexpr QLatin1String trackUnknown("track_extras"); ///< Unknown members, by target and track name.
} // namespace kept

inline QCborMap keptIn(const FormatData& data) {
    return data.value(QLatin1String("studio")).toMap();
}

inline FormatData keeping(const QCborMap& entries) {
    return entries.isEmpty() ? FormatData() : FormatData{{QLatin1String("studio"), entries}};
}

} // namespace keyloom::studio
