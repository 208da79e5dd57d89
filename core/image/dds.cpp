#include "core/image/dds.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QtEndian>

#include <array>

namespace keyloom {
namespace {

enum class Compression : std::uint8_t { Bc1, Bc2, Bc3 };

struct Layout {
    QSize size;
    Compression compression = Compression::Bc1;
    qsizetype firstBlock = 128;

    int blockBytes() const { return compression == Compression::Bc1 ? 8 : 16; }
};

using Colour = std::array<int, 4>;
using Block = std::array<Colour, 16>;

Result<Layout> layoutOf(const QByteArray& bytes) {
    if (bytes.size() < 136)
        return fail(Tr::tr("the DDS image is cut short"));
    const auto word = [&](qsizetype at) { return qFromLittleEndian<quint32>(bytes.constData() + at); };
    Layout layout;
    qsizetype kind = QList<QByteArray>{"DXT1", "DXT3", "DXT5"}.indexOf(bytes.mid(84, 4));
    // The newer header numbers the same three from 70, each in three flavours.
    if (bytes.mid(84, 4) == "DX10" && word(128) >= 70 && word(128) <= 78) {
        kind = (word(128) - 70) / 3;
        layout.firstBlock = 148;
    }
    if (kind < 0)
        return fail(Tr::tr("the DDS image is not compressed as BC1, BC2 or BC3"));
    layout.compression = Compression(kind);

    const double width = word(16);
    const double height = word(12);
    if (width * height == 0 || width * height * 4 > limits::imageMegabytes * 1e6)
        return fail(Tr::tr("the DDS image has no pixels, or more than the limit"));
    layout.size = {int(width), int(height)};
    if (std::ceil(width / 4) * std::ceil(height / 4) * layout.blockBytes() >
        double(bytes.size() - layout.firstBlock))
        return fail(Tr::tr("the DDS image is cut short"));
    return layout;
}

Colour from565(int packed) {
    return {((packed >> 11) * 255 + 15) / 31, (((packed >> 5) & 63) * 255 + 31) / 63,
            ((packed & 31) * 255 + 15) / 31, 255};
}

Block decodeColours(const char* bytes, bool mayBeClear) {
    const int first = qFromLittleEndian<quint16>(bytes);
    const int second = qFromLittleEndian<quint16>(bytes + 2);
    std::array<Colour, 4> palette{from565(first), from565(second)};
    const bool hasClear = mayBeClear && first <= second;
    for (int channel = 0; channel < 4; ++channel) {
        const int a = palette[0][channel];
        const int b = palette[1][channel];
        palette[2][channel] = hasClear ? (a + b) / 2 : (2 * a + b) / 3;
        palette[3][channel] = hasClear ? 0 : (a + 2 * b) / 3;
    }
    Block block;
    const auto choices = qFromLittleEndian<quint32>(bytes + 4);
    for (int pixel = 0; pixel < 16; ++pixel)
        block[pixel] = palette[(choices >> (2 * pixel)) & 3];
    return block;
}

int rampedAlpha(quint64 bits, int pixel) {
    const int a = int(bits & 255);
    const int b = int((bits >> 8) & 255);
    const int choice = int((bits >> (16 + 3 * pixel)) & 7);
    if (choice < 2)
        return choice == 0 ? a : b;
    if (a > b)
        return ((8 - choice) * a + (choice - 1) * b) / 7;
    return choice >= 6 ? (choice - 6) * 255 : ((6 - choice) * a + (choice - 1) * b) / 5;
}

Block decodeBlock(const char* bytes, Compression compression) {
    if (compression == Compression::Bc1)
        return decodeColours(bytes, true);
    Block block = decodeColours(bytes + 8, false);
    const auto bits = qFromLittleEndian<quint64>(bytes);
    for (int pixel = 0; pixel < 16; ++pixel)
        block[pixel][3] =
            compression == Compression::Bc2 ? int((bits >> (4 * pixel)) & 15) * 17 : rampedAlpha(bits, pixel);
    return block;
}

} // namespace

bool isDds(const QByteArray& bytes) {
    return bytes.startsWith("DDS ");
}

QSize ddsSize(const QByteArray& bytes) {
    return layoutOf(bytes).value_or(Layout()).size;
}

Result<QImage> decodeDds(const QByteArray& bytes) {
    const Result<Layout> layout = layoutOf(bytes);
    if (!layout)
        return failure(layout);
    QImage image(layout->size, QImage::Format_RGBA8888);
    if (image.isNull())
        return fail(Tr::tr("there is not enough memory for the image"));
    const char* next = bytes.constData() + layout->firstBlock;
    for (int top = 0; top < image.height(); top += 4) {
        for (int left = 0; left < image.width(); left += 4, next += layout->blockBytes()) {
            const Block block = decodeBlock(next, layout->compression);
            for (int row = 0; row < std::min(4, image.height() - top); ++row) {
                uchar* out = image.scanLine(top + row) + qsizetype(4) * left;
                for (int column = 0; column < std::min(4, image.width() - left); ++column)
                    out = std::copy(block[4 * row + column].begin(), block[4 * row + column].end(), out);
            }
        }
    }
    return image;
}

} // namespace keyloom
