#pragma once

#include "core/curve/key.h"
#include "core/scene/channel.h"

#include <QColor>
#include <QIcon>

/// The dark theme. What Qt's own widgets need is in resources/theme.qss.
namespace keyloom::theme {

inline constexpr QColor panel(0x28, 0x2b, 0x31);
inline constexpr QColor base(0x21, 0x23, 0x28);
inline constexpr QColor ruler(0x1b, 0x1d, 0x21);
inline constexpr QColor graph(0x2c, 0x2f, 0x36);
inline constexpr QColor outOfRange(0x21, 0x23, 0x28);
inline constexpr QColor minorGrid(255, 255, 255, 9);
inline constexpr QColor majorGrid(255, 255, 255, 22);
inline constexpr QColor text(0xd5, 0xd9, 0xe0);
inline constexpr QColor dimText(0x9a, 0xa1, 0xad);
inline constexpr QColor accent(0x4f, 0x8f, 0xe8);
inline constexpr QColor selection(0xff, 0xa1, 0x33);
inline constexpr QColor breakdown(0x6f, 0xd8, 0xc4);
inline constexpr QColor previewRange(0xff, 0xa1, 0x33, 20);
inline constexpr QColor invalid(0xf0, 0x7a, 0x7a);
inline constexpr QColor key(0x10, 0x11, 0x14);

/// X is red, Y green and Z blue, in a shade for each property.
QColor channelColour(Channel channel);
QColor handleColour(HandleType type);
QIcon icon(const QString& name);

/// Gives the application its style, palette and font.
void apply();

} // namespace keyloom::theme
