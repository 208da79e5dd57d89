#include "core/io/seal.h"

#include "core/base/product.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QtEndian>

#include <zlib.h>

namespace keyloom {
namespace {

constexpr qsizetype checksumDigits = 16;
constexpr std::string_view blankMark(ownFileMark);
constexpr std::string_view markWords = blankMark.substr(0, blankMark.size() - checksumDigits);

/// Of the first mark's checksum, or -1.
qsizetype checksumPlace(const QByteArray& bytes) {
    const qsizetype mark = bytes.indexOf(QByteArrayView(markWords));
    return mark < 0 || mark + qsizetype(blankMark.size()) > bytes.size() ? -1 : mark + qsizetype(markWords.size());
}

void writeChecksum(QByteArray& bytes, qsizetype place, QByteArrayView checksum) {
    bytes.replace(place, checksumDigits, checksum);
    // In a PNG the mark ends a text chunk, which has a CRC of its own.
    const qsizetype chunk = bytes.startsWith("\x89PNG") ? bytes.lastIndexOf("tEXt", place) : -1;
    if (const qsizetype end = place + checksumDigits; chunk >= 0 && end + 4 <= bytes.size())
        qToBigEndian(
            quint32(crc32(0, reinterpret_cast<const Bytef*>(bytes.constData() + chunk), uInt(end - chunk))),
            bytes.data() + end);
}

/// With the mark blank, and with the line ends that version control may have changed.
QByteArray unsealed(QByteArray bytes) {
    if (const qsizetype place = checksumPlace(bytes); place >= 0)
        writeChecksum(bytes, place, blankMark.substr(markWords.size()));
    return bytes.replace("\r\n", "\n");
}

QByteArray checksumOf(const OutputFile& file, const QString& output) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData((QFileInfo(output).fileName() + '/' + QFileInfo(file.path).fileName() + '/').toUtf8());
    hash.addData(unsealed(file.bytes));
    return hash.result().toHex().left(checksumDigits);
}

} // namespace

void seal(OutputFile& file, const QString& output) {
    const qsizetype place = checksumPlace(file.bytes);
    if (place >= 0 && QByteArrayView(file.bytes).sliced(place).startsWith(blankMark.substr(markWords.size())))
        writeChecksum(file.bytes, place, checksumOf(file, output));
}

bool replacesForeignFile(const OutputFile& file, const QString& output) {
    if (!QFileInfo::exists(file.path))
        return false;
    const Result<QByteArray> existing = readFile(file.path);
    if (!existing)
        return true;
    const qsizetype place = checksumPlace(*existing);
    const bool isSealed =
        place >= 0 && existing->sliced(place, checksumDigits) == checksumOf({file.path, *existing}, output);
    return !isSealed && !isSameButForSeal(*existing, file.bytes);
}

bool isSameButForSeal(const QByteArray& a, const QByteArray& b) {
    return a == b || unsealed(a) == unsealed(b);
}

bool holdsOwnFileMark(std::string_view line) {
    return line.find(markWords.substr(0, markWords.size() - 1)) != std::string_view::npos;
}

} // namespace keyloom
