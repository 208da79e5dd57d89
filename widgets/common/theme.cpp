#include "widgets/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QProxyStyle>

namespace keyloom::theme {
namespace {

class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        const bool isOff = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_UnderlineShortcut ||
                           hint == SH_EtchDisabledText || hint == SH_ComboBox_Popup;
        return isOff ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

} // namespace

QColor channelColour(Channel channel) {
    static constexpr std::array<QRgb, 16> colours{0xff5c6c, 0x8ad64a, 0x4d9fff, 0xff8f66, 0x45d6a4, 0x8f8cff,
                                                  0xf2cf5a, 0xf78fc0, 0xc9dd7a, 0x7fd3ee, 0xd9d9e0, 0xc79be8,
                                                  0xe8766b, 0x6fcf7f, 0x6f9ff0, 0xa9adb8};
    return colours[std::size_t(channel) % colours.size()];
}

QColor handleColour(HandleType type) {
    static constexpr std::array<QRgb, 5> colours{0xc4c9d2, 0xf09ab4, 0x6fd07a, 0xe8e060, 0xf0b090};
    return colours[std::size_t(type)];
}

QIcon icon(const QString& name) {
    return QIcon(":/icons/" + name + ".svg");
}

void apply() {
    QApplication::setStyle(new Style);
    QPalette palette(panel);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, dimText.darker(150));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::Highlight, QColor(0x35, 0x58, 0x8f));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, dimText.darker(125));
    palette.setColor(QPalette::Link, accent);
    QApplication::setPalette(palette);

    // Inter's narrow, even digits suit panels full of numbers; without it the system's font serves.
    if (QFontDatabase::hasFamily("Inter")) {
        QFont font("Inter");
        font.setPointSizeF(std::max(9.0, QApplication::font().pointSizeF() - 1));
        QApplication::setFont(font);
    }
    QFile sheet(":/theme.qss");
    if (sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
    QApplication::setWindowIcon(icon("keyloom"));
}

} // namespace keyloom::theme
