#include "tests/support/support.h"

#include "core/base/product.h"

namespace keyloom::test {
namespace {

template <typename T>
T valueOrDie(const Result<T>& result) {
    if (!result)
        qFatal("%s", qPrintable(result.error().toString()));
    return *result;
}

NodeId nodeOrDie(const Scene& scene, const QString& name) {
    const NodeId id = scene.nodes.find(name);
    if (id == NodeId::None)
        qFatal("there is no node named %s", qPrintable(name));
    return id;
}

} // namespace

QString text(double number) {
    return QString::number(number, 'g', 12);
}

QString text(const Vec3& point) {
    return QString("(%1, %2, %3)").arg(text(point.x), text(point.y), text(point.z));
}

QString text(Point point) {
    return QString("(%1, %2)").arg(text(point.input), text(point.value));
}

QString dataPath(const QString& name) {
    return KEYLOOM_SOURCE "/tests/data/" + name;
}

QString samplePath(const QString& name) {
    return sampleFolder() + '/' + name;
}

const FormatRegistry& formats() {
    static const FormatRegistry registry;
    return registry;
}

QByteArray contents(const QString& path) {
    return valueOrDie(readFile(path));
}

QList<Row> readTable(const QString& path) {
    QStringList lines = QString::fromUtf8(contents(path)).remove('\r').split('\n', Qt::SkipEmptyParts);
    const QStringList columns = lines.takeFirst().split(',');
    QList<Row> rows;
    for (const QString& line : std::as_const(lines)) {
        const QStringList fields = line.split(',');
        Row& row = rows.emplace_back();
        for (int column = 0; column < columns.size(); ++column)
            row.insert(columns[column], fields.value(column));
    }
    return rows;
}

Import import(const QString& path, const Options& options) {
    return valueOrDie(openFile(formats(), path, options));
}

Scene load(const QString& path, const Options& options) {
    return import(path, options).scene;
}

VerifiedExport exportTo(const Scene& scene, const ExportSettings& settings) {
    return valueOrDie(prepareExport(formats(), scene, settings).and_then([](const VerifiedExport& result) {
        return saveFiles(result.files).map([&] { return result; });
    }));
}

Options options(std::initializer_list<std::pair<QString, QString>> values) {
    Options all;
    for (const auto& [name, value] : values)
        all.set(name, value);
    return all;
}

QString joined(const Diagnostics& diagnostics) {
    QString all;
    for (const Diagnostic& diagnostic : diagnostics)
        all += diagnostic.toString() + '\n';
    return all;
}

QString joined(const QList<Loss>& losses) {
    QString all;
    for (const Loss& loss : losses)
        all += (loss.changesMotion ? "motion: " : "other: ") + loss.message + '\n';
    return all;
}

Vec3 worldPoint(const Scene& scene, const QString& node, double frame, const Vec3& local) {
    return transformPoint(
        Rig(scene).world(scene.nodes.indexOf(nodeOrDie(scene, node)), {scene.firstTimedClip(), frame}), local);
}

const Curve& curveOf(const Scene& scene, const QString& node, Channel channel) {
    for (const Clip& clip : scene.clips) {
        if (const Track* track = clip.find({nodeOrDie(scene, node), channel}))
            return *track->curve;
    }
    qFatal("%s has no track for channel %d", qPrintable(node), int(channel));
}

QString Folder::write(const QString& name, const QByteArray& bytes) const {
    QDir(path()).mkpath(QFileInfo(name).path());
    return valueOrDie(saveFiles({{filePath(name), bytes}}).map([&] { return filePath(name); }));
}

} // namespace keyloom::test
