#include "core/edit/posing/pose_clipboard.h"

#include "core/base/tr.h"
#include "core/pose/channel_fit.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace keyloom {

QByteArray poseText(const Scene& scene, const PoseValues& pose) {
    QJsonArray entries;
    for (const auto& [id, transform] : pose.asKeyValueRange()) {
        QJsonArray numbers;
        for (int channel = 0; channel < transformChannelCount; ++channel)
            numbers.append(transform[Channel(channel)]);
        entries.append(QJsonObject{{"name", scene.nodes[id].name},
                                   {"id", qint64(id)},
                                   {"form", int(scene.nodes[id].rotationForm)},
                                   {"values", numbers}});
    }
    return QJsonDocument(entries).toJson(QJsonDocument::Compact);
}

Result<PastedPose> pastedPose(const Rig& rig, const Moment& moment, const QByteArray& text) {
    const NodeTree& nodes = rig.scene().nodes;
    QHash<QString, NodeId> byName;
    for (int node = nodes.size() - 1; node >= 0; --node)
        byName.insert(nodes.at(node).name, nodes.at(node).id);

    PastedPose pasted;
    const QJsonArray entries = QJsonDocument::fromJson(text).array();
    for (const QJsonValue entry : entries) {
        const QString name = entry["name"].toString();
        const QJsonArray numbers = entry["values"].toArray();
        const int form = entry["form"].toInt(-1);
        if (numbers.size() != transformChannelCount || form < 0 || form > int(RotationForm::Spherical))
            continue;
        // Names may repeat, so the node that it was copied from comes first.
        auto id = NodeId(std::uint32_t(entry["id"].toInteger()));
        if (!nodes.contains(id) || nodes[id].name != name)
            id = byName.value(name);
        if (id == NodeId::None) {
            pasted.unmatched.append(name);
            continue;
        }
        Transform values;
        for (int channel = 0; channel < transformChannelCount; ++channel)
            values[Channel(channel)] = numbers[channel].toDouble();
        const RotationForm own = nodes[id].rotationForm;
        // Angles keep their whole turns; a quaternion takes the sign of its neighbours.
        if (own != RotationForm(form) || own >= RotationForm::Quaternion)
            values.rotation = rotationChannelsNear(rotationMatrix(RotationForm(form), values.rotation), own,
                                                   rig.channels(nodes.indexOf(id), moment).rotation);
        pasted.values.insert(id, values);
    }
    if (!pasted.values.isEmpty())
        return pasted;
    return fail(pasted.unmatched.isEmpty() ? Tr::tr("there is no pose on the clipboard")
                                           : Tr::tr("nothing was pasted, because this scene has no node named %1")
                                                 .arg(quotedList(pasted.unmatched)));
}

} // namespace keyloom
