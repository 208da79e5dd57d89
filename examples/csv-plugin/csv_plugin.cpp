// A small but whole format: a row for each node and moment, with its place in the world. It opens in a spreadsheet.

#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/io/format_plugin.h"
#include "core/io/text.h"
#include "core/pose/rig.h"

#include <QObject>
#include <QRegularExpression>

using namespace keyloom;

namespace {

constexpr std::string_view header = "node,fps,frame,x,y,z,turn_x,turn_y,turn_z,scale_x,scale_y,scale_z";

/// Names that need no quotes, cannot be a formula, and differ from each other.
QMap<NodeId, QString> plainNames(const NodeTree& nodes) {
    static const QRegularExpression unsafe("\\W", QRegularExpression::UseUnicodePropertiesOption);
    QMap<NodeId, QString> names;
    for (const Node& node : nodes)
        names.insert(node.id, QString("%1_%2").arg(QString(node.name).replace(unsafe, "_")).arg(names.size()));
    return names;
}

} // namespace

class CsvPlugin final : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEYLOOM_FORMAT_PLUGIN_IID FILE "csv.json")
    Q_INTERFACES(keyloom::FormatPlugin)

public:
    Result<Scene> read(const ReadRequest& request, Warnings& /*warnings*/) const override {
        const Result<QByteArray> text = readFile(request.path).map(unifiedText);
        if (!text)
            return failure(text);
        TextScanner scanner(*text);
        if (!scanner.nextLine() || scanner.rest() != header)
            return scanner.error(tr("the first line must be %1").arg(decodeName(header)));
        Clip clip{.name = "Table"};
        Scene scene;
        QHash<QString, NodeId> nodes;
        QMap<TrackId, std::vector<Key>> keys;
        while (scanner.nextLine()) {
            const QStringList fields = decodeName(scanner.rest()).split(',');
            std::array<double, 11> numbers{};
            for (int index = 0; index < 11; ++index) {
                const std::optional<double> number = parseNumber(fields.value(index + 1));
                if (!number)
                    return scanner.error(tr("column %1 must be a number").arg(index + 2));
                numbers[index] = *number;
            }
            if (!nodes.contains(fields[0]))
                nodes.insert(fields[0], scene.nodes.add({.name = fields[0]}));
            clip.fps = numbers[0];
            for (int index = 0; index < 9; ++index)
                keys[{nodes[fields[0]], channelOf(Property(index / 3), index % 3)}].push_back(
                    {{numbers[1], numbers[index + 2]}});
        }
        for (auto track = keys.begin(); track != keys.end(); ++track)
            clip.setCurve(track.key(), Curve(*track));
        clip.range = clip.keyRange().value_or(Range());
        scene.clips = {clip};
        return scene; // The host checks it, so keys out of order need no test here.
    }

    Result<Export> write(const Scene& scene, const WriteRequest& request) const override {
        const int chosen = request.clip >= 0 ? request.clip : scene.firstTimedClip();
        const Clip clip = scene.clips.value(chosen);
        const double step = request.options.number("step").value_or(1);
        const double steps = std::ceil(clip.range.length() / step);
        if (steps > limits::frames)
            return fail(tr("there would be too many rows; give a larger step"));

        Export written{.nodeNames = plainNames(scene.nodes), .writesMeshes = false};
        written.clips = chosen >= 0 ? QList{chosen} : QList<int>();
        QByteArray text = QByteArray(header.data(), header.size()) + '\n';
        const Rig rig(scene);
        std::vector<Vec3> angles(scene.nodes.size());
        for (int count = 0; count <= steps; ++count) {
            if (request.progress.isCancelled())
                return cancelled();
            const double frame = std::min(clip.range.first + count * step, clip.range.last);
            const Pose pose = rig.pose({chosen, frame});
            for (int node = 0; node < scene.nodes.size(); ++node) {
                const Decomposition parts = decompose(pose.world[node]);
                angles[node] = eulerAngles(parts.rotation, RotationForm::EulerXYZ, angles[node]);
                QStringList fields{written.nodeNames[scene.nodes.at(node).id], exactText(clip.fps),
                                   exactText(frame)};
                for (const Vec3& three : {parts.location, angles[node], parts.scale()})
                    fields += {exactText(three.x), exactText(three.y), exactText(three.z)};
                text += fields.join(',').toUtf8() + '\n';
            }
        }
        written.files = {{request.path, text}};
        return written; // The host reads it back, measures the error between the rows, and saves it.
    }
};

#include "csv_plugin.moc"
