#include "core/base/float_text.h"

#include <QTest>

#include <array>
#include <bit>
#include <charconv>

using namespace keyloom;

/// The standard library says what is right.
class FloatTextTest : public QObject {
    Q_OBJECT

    static bool isSpeltAsStandard(float value) {
        std::array<char, longestFloatText> own{};
        std::array<char, 64> standard{};
        const std::string_view expected(
            standard.data(), std::to_chars(standard.begin(), standard.end(), value, std::chars_format::fixed).ptr);
        return std::string_view(own.data(), spellFloat(own.data(), value)) == expected;
    }

private Q_SLOTS:
    void floatsOfEverySizeAreSpeltAsStandard() {
        for (std::uint32_t bits = 1; bits < 0x7F800000; bits += 997) {
            const auto value = std::bit_cast<float>(bits);
            if (!isSpeltAsStandard(value) || !isSpeltAsStandard(-value))
                QFAIL(qPrintable(QString::number(bits, 16)));
        }
    }

    void soAreThoseBesidePowersOfTwoAndTen() {
        for (const double base : {2.0, 10.0}) {
            for (int exponent = -30; exponent <= 30; ++exponent) {
                const auto power = std::bit_cast<std::uint32_t>(float(std::pow(base, exponent)));
                for (std::uint32_t bits = power - 3; bits <= power + 3; ++bits)
                    QVERIFY2(isSpeltAsStandard(std::bit_cast<float>(bits)), qPrintable(QString::number(bits, 16)));
            }
        }
    }

    void zeroHasNoSign() {
        std::array<char, longestFloatText> text{};
        QCOMPARE(QByteArrayView(text.data(), spellFloat(text.data(), -0.0F)), QByteArrayView("0"));
    }
};

QTEST_APPLESS_MAIN(FloatTextTest)
#include "float_text_test.moc"
