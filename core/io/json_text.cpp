#include "core/io/json_text.h"

#include "core/base/number_text.h"
#include "core/io/text.h"

#include <QCborArray>
#include <QCborMap>

#include <charconv>
#include <cmath>

namespace keyloom {
namespace {

constexpr int deepestKept = 64;

/// The parser has checked that each escape is whole.
QString unescaped(const QString& text) {
    QString plain;
    plain.reserve(text.size());
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (text[index] != '\\') {
            plain.append(text[index]);
        } else if (text[++index] == 'u') {
            plain.append(QChar(QStringView(text).mid(index + 1, 4).toUShort(nullptr, 16)));
            index += 4;
        } else {
            const qsizetype control = QLatin1String("bfnrt").indexOf(text[index]);
            plain.append(control < 0 ? text[index] : QChar("\b\f\n\r\t"[control]));
        }
    }
    return plain;
}

} // namespace

Json::Kind Json::kind() const {
    return m_text ? m_text->m_tokens[m_token].kind : Kind::Absent;
}

int Json::line() const {
    return m_text ? m_text->m_tokens[m_token].line : 0;
}

std::string_view Json::source() const {
    const JsonText::Token& token = m_text->m_tokens[m_token];
    return {m_text->m_text.constData() + token.start, token.length};
}

std::optional<double> Json::number() const {
    return isNumber() ? parseNumber(source()) : std::nullopt;
}

QString Json::string() const {
    const QString text = isString() ? decodeName(source()) : QString();
    return kind() == Kind::String && text.contains('\\') ? unescaped(text) : text;
}

QByteArray Json::bytes() const {
    if (!isString() || source().find('\\') != std::string_view::npos)
        return string().toUtf8();
    return {source().data(), qsizetype(source().size())};
}

Json Json::operator[](std::string_view key) const {
    Json found;
    if (!isObject())
        return found;
    const std::vector<JsonText::Token>& tokens = m_text->m_tokens;
    for (std::uint32_t token = m_token + 1; token < tokens[m_token].next; token = tokens[token + 1].next) {
        if (Json(m_text, token).source() == key)
            found = {m_text, token + 1};
    }
    return found;
}

std::vector<Json> Json::items() const {
    std::vector<Json> all;
    if (!isArray())
        return all;
    const std::vector<JsonText::Token>& tokens = m_text->m_tokens;
    for (std::uint32_t token = m_token + 1; token < tokens[m_token].next; token = tokens[token].next)
        all.push_back({m_text, token});
    return all;
}

std::vector<std::pair<Json, Json>> Json::members() const {
    std::vector<std::pair<Json, Json>> all;
    if (!isObject())
        return all;
    const std::vector<JsonText::Token>& tokens = m_text->m_tokens;
    for (std::uint32_t token = m_token + 1; token < tokens[m_token].next; token = tokens[token + 1].next)
        all.emplace_back(Json(m_text, token), Json(m_text, token + 1));
    return all;
}

std::optional<qint64> Json::integer() const {
    const std::string_view text = isNumber() ? source() : std::string_view();
    qint64 value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

QCborValue Json::toCbor(int depth) const {
    if (isString())
        return string();
    if (kind() == Kind::True || kind() == Kind::False)
        return isTrue();
    if (const std::optional<double> value = number())
        return std::abs(*value) < 9e15 && *value == std::floor(*value) ? QCborValue(qint64(*value))
                                                                       : QCborValue(*value);
    if (isArray() && depth < deepestKept) {
        QCborArray array;
        for (const Json& item : items())
            array.append(item.toCbor(depth + 1));
        return array;
    }
    if (isObject() && depth < deepestKept) {
        QCborMap map;
        for (const auto& [key, value] : members())
            map.insert(key.string(), value.toCbor(depth + 1));
        return map;
    }
    return nullptr;
}

} // namespace keyloom
