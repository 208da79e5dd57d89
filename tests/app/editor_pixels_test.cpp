#include "tests/support/support.h"
#include "widgets/curves/curve_trace.h"
#include "widgets/curves/pixel_band.h"
#include "widgets/timeaxis/key_columns.h"

#include <random>

using namespace keyloom;

/// The editors' own drawing, against the plain way to get each result.
class EditorPixelsTest : public QObject {
    Q_OBJECT

    static QImage noise() {
        std::mt19937 random(1);
        QImage image(41, 21, QImage::Format_RGB32);
        for (int pixel = 0; pixel < image.width() * image.height(); ++pixel)
            image.setPixel(pixel % image.width(), pixel / image.width(), QRgb(random()) | 0xff000000);
        return image;
    }

private Q_SLOTS:
    void aFillMixesAsAPainterDoes() {
        for (const int alpha : {0, 1, 70, 254, 255}) {
            const QColor ink(250, 10, 130, alpha);
            const QRect area(3, -2, 35, 9);
            QImage filled = noise();
            PixelBand(filled).fill(area, ink);
            QImage painted = noise();
            QPainter(&painted).fillRect(area, ink);
            for (qsizetype byte = 0; byte < filled.sizeInBytes(); ++byte)
                QVERIFY(std::abs(filled.constBits()[byte] - painted.constBits()[byte]) <= 2);
        }
    }

    void aMarkLooksTheSameWhenBandsCutIt() {
        const KeyStamp stamp(KeyShape::Diamond, 5.5, Qt::yellow, Qt::black, 1);
        QImage whole = noise();
        stamp.press(PixelBand(whole), {15, 10});
        QCOMPARE(whole.pixelColor(15, 10), QColor(Qt::yellow));
        QImage cut = noise();
        for (const QRect& rows : {QRect(0, 0, 41, 9), QRect(0, 9, 41, 12)}) {
            for (const auto& columns : {std::pair(0, 14), std::pair(14, 41)}) {
                PixelBand band = PixelBand(cut).levelWith(rows);
                std::tie(band.first, band.end) = columns;
                stamp.press(band, {15, 10});
            }
        }
        QCOMPARE(cut, whole);
    }

    void anOvershootNarrowerThanAPixelShows() {
        std::vector<Key> keys;
        for (int index = 0; index <= 100; ++index) {
            const double input = index;
            keys.push_back({{input, 0},
                            Interpolation::Bezier,
                            {{input - 0.3, index == 56 ? 40.0 : 0.0}, HandleType::Free},
                            {{input + 0.3, index == 55 ? 40.0 : 0.0}, HandleType::Free}});
        }
        const Curve curve(keys);
        std::array<TracedSpan, 10> spans;
        traceCurve({{}, curve, nullptr, {0, 0.1}, {0, 1}}, {}, spans);
        // Both handles at 40 lift the middle to 30.
        QVERIFY(spans[5].bottom > 26 && spans[5].bottom <= 30);
        QCOMPARE(spans[4].bottom, 0);
        QCOMPARE(spans[6].bottom, 0);
    }

    void columnsHoldTheKeysOfEveryCurve() {
        std::mt19937 random(1);
        for (int round = 0; round < 50; ++round) {
            const Axis axis{double(random() % 300), 0.25 * double(1 << (random() % 4))};
            constexpr int width = 100;
            EditState state{.scene = {.clips = {{}}}, .clip = 0};
            QList<TrackId> tracks;
            std::vector<double> inputs;
            for (int key = 0; key < 60; ++key)
                inputs.push_back(10.0 * key);
            KeyMask mask(inputs.size());
            std::array<std::pair<bool, bool>, width> expected{};
            // Each curve differs from the last in one key at most, since those that are alike are skipped.
            for (int curve = 0; curve < 30; ++curve) {
                const std::size_t changed = random() % inputs.size();
                inputs[changed] = 10.0 * double(changed) + double(random() % 2 * (random() % 9));
                mask[random() % mask.size()] = random() % 4 == 0;
                const TrackId id = tracks.emplace_back(TrackId{state.scene.nodes.add({}), Channel::LocationX});
                state.scene.clips[0].setCurve(id, Curve::linear(inputs, inputs));
                state.keys.insert(id, mask);
                for (std::size_t key = 0; key < inputs.size(); ++key) {
                    if (const double x = axis.toPixel(inputs[key]); x >= 0 && x < width)
                        expected[int(x)] = {true, expected[int(x)].second || mask[key]};
                }
            }
            const std::vector<KeyColumn> columns = keyColumns(state, tracks, axis, width);
            for (int x = 0; x < width; ++x)
                QCOMPARE(std::pair(columns[x].hasKey, columns[x].isSelected), expected[x]);
        }
    }
};

QTEST_MAIN(EditorPixelsTest)
#include "editor_pixels_test.moc"
