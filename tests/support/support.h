#pragma once

#include "core/export/verified_export.h"
#include "core/inspect/open_file.h"

#include <QTemporaryDir>
#include <QTest>

/// Fails the test with the complaint, unless it is empty. It is evaluated once, which QVERIFY2's arguments are not.
#define QVERIFY_NO_COMPLAINT(complaint)                                                                            \
    do {                                                                                                           \
        const QString complaintText = complaint;                                                                   \
        QVERIFY2(complaintText.isEmpty(), qPrintable(complaintText));                                              \
    } while (false)

#define QCOMPARE_NEAR(actual, expected, tolerance)                                                                 \
    QVERIFY_NO_COMPLAINT(keyloom::test::unlessNear(actual, expected, tolerance))
#define QVERIFY_CONTAINS(haystack, needle) QVERIFY_NO_COMPLAINT(keyloom::test::unlessContains(haystack, needle))
#define QVERIFY_OK(result) QVERIFY_NO_COMPLAINT(keyloom::test::unlessOk(result))

namespace keyloom::test {

inline double gap(double a, double b) {
    return std::abs(a - b);
}
inline double gap(const Vec3& a, const Vec3& b) {
    return glm::distance(a, b);
}
inline double gap(Point a, Point b) {
    return std::hypot(a.input - b.input, a.value - b.value);
}
QString text(double number);
QString text(const Vec3& point);
QString text(Point point);

template <typename T>
QString unlessNear(const T& actual, const T& expected, double tolerance) {
    return gap(actual, expected) <= tolerance ? QString() : text(actual) + " is not near " + text(expected);
}
inline QString unlessContains(const QString& haystack, const QString& needle) {
    return haystack.contains(needle) ? QString() : '"' + needle + "\" is not in: " + haystack;
}
template <typename T>
QString unlessOk(const Result<T>& result) {
    return result ? QString() : result.error().toString();
}

QString dataPath(const QString& name);
QString samplePath(const QString& name);
const FormatRegistry& formats();

/// A row of a CSV file with no quoted fields, by column name.
struct Row : QHash<QString, QString> {
    double number(const char* column) const { return value(column).toDouble(); }
    Vec3 position() const { return {number("x"), number("y"), number("z")}; }
};
QList<Row> readTable(const QString& path);

/// These end the program if they fail, since the test cannot go on.
Import import(const QString& path, const Options& options = {});
Scene load(const QString& path, const Options& options = {});
VerifiedExport exportTo(const Scene& scene, const ExportSettings& settings);

Options options(std::initializer_list<std::pair<QString, QString>> values);
QByteArray contents(const QString& path);
/// All of them as the CLI would print them.
QString joined(const Diagnostics& diagnostics);
QString joined(const QList<Loss>& losses);

/// The world position of a point in the named node's space, in the first clip.
Vec3 worldPoint(const Scene& scene, const QString& node, double frame, const Vec3& local = Vec3(0));
const Curve& curveOf(const Scene& scene, const QString& node, Channel channel);

class Folder : public QTemporaryDir {
public:
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
};

} // namespace keyloom::test
