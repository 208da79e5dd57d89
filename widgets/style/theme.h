#pragma once

#include "core/curve/key.h"
#include "core/scene/channel.h"

#include <QColor>
#include <QIcon>

/// The colours are given for the dark theme, and apply() changes them for the light one. What Qt's own widgets need
/// is in resources/theme.qss.
namespace keyloom::theme {

inline constexpr QColor viewportText(0xd5, 0xd9, 0xe0);
inline constexpr QColor viewportSelection(0xff, 0xa1, 0x33);
inline constexpr QColor viewportShadow(0x10, 0x11, 0x14);

inline QColor panel(0x28, 0x2b, 0x31);
inline QColor base(0x21, 0x23, 0x28);
inline QColor ruler(0x1b, 0x1d, 0x21);
inline QColor graph(0x2c, 0x2f, 0x36);
inline QColor outOfRange(0x21, 0x23, 0x28);
inline QColor minorGrid(255, 255, 255, 9);
inline QColor majorGrid(255, 255, 255, 22);
inline QColor text(0xd5, 0xd9, 0xe0);
inline QColor dimText(0x9a, 0xa1, 0xad);
inline QColor accent(0x4f, 0x8f, 0xe8);
inline QColor selection(0xff, 0xa1, 0x33);
inline QColor breakdown(0x6f, 0xd8, 0xc4);
inline QColor previewRange(0xff, 0xa1, 0x33, 20);
inline QColor invalid(0xf0, 0x7a, 0x7a);
inline QColor key(0x10, 0x11, 0x14);

/// A colour that was chosen for the dark theme, as it should be in the present one. The viewport is dark in both.
QColor shade(const QColor& dark);
/// X is red, Y green and Z blue, in a shade for each property.
QColor channelColour(Channel channel);
QColor handleColour(HandleType type);
QIcon icon(const QString& name);

/// Gives the application its style, palette and font.
void apply(bool isLight = false);
/// The rest of the look. Call it once the panels are built: with a style sheet, Qt styles a widget again for each
/// parent that it gets.
void applyStyleSheet();

} // namespace keyloom::theme
