#include "core/xplane/motion_stamp.h"

#include <QCryptographicHash>

namespace keyloom {
namespace {

class Stamp {
public:
    void add(std::span<const double> numbers) {
        m_hash.addData(
            QByteArrayView(reinterpret_cast<const char*>(numbers.data()), qsizetype(numbers.size_bytes())));
    }
    template <glm::length_t Size>
    void add(const glm::vec<Size, double>& vector) {
        add(std::span(&vector.x, Size));
    }
    void add(const QByteArray& bytes) { m_hash.addData(bytes); }

    void add(const Node& node) {
        add(node.rest.location);
        add(node.rest.rotation);
        add(node.rest.scale);
        for (int column = 0; column < 4; ++column)
            add(node.offset[column]);
        if (const std::optional<Pivots>& pivots = node.pivots) {
            for (const Vec3& each : {pivots->rotationOffset, pivots->rotationPivot, pivots->scalingOffset,
                                     pivots->scalingPivot, pivots->preRotation, pivots->postRotation})
                add(each);
        }
    }

    void add(const Curve& curve) {
        add(curve.inputs());
        add(curve.values());
        QByteArray styles;
        for (const Curve::Style style : curve.styles())
            styles.append(char(style.toNext)).append(char(style.left)).append(char(style.right));
        add(styles);
        for (const Curve::Handles& handles : curve.handles().toVector())
            add(Vec4(handles.left.input, handles.left.value, handles.right.input, handles.right.value));
        add(std::span(&curve.rules().loopPeriod, 1));
    }

    QByteArray result() const { return m_hash.result(); }

private:
    QCryptographicHash m_hash{QCryptographicHash::Sha1};
};

} // namespace

QByteArray motionStamp(const Rig& rig, int node) {
    const Scene& scene = rig.scene();
    Stamp stamp;
    for (; node >= 0; node = scene.nodes.parentIndex(node)) {
        stamp.add(scene.nodes.at(node));
        for (const int clip : rig.clipsDriving(node)) {
            stamp.add(scene.clips[clip].control.toUtf8());
            for (const Track* track : rig.driversOf(node, clip)) {
                if (movesNode(track->id.channel) || !isNode(track->id.object))
                    stamp.add(*track->curve);
            }
        }
    }
    return stamp.result();
}

QList<NodeId> staleManipulators(const Rig& rig) {
    QList<NodeId> stale;
    for (const Part& part : rig.scene().parts) {
        if (!part.manipulatorStamp.isEmpty() &&
            part.manipulatorStamp != motionStamp(rig, rig.scene().nodes.indexOf(part.node)))
            stale.append(part.node);
    }
    return stale;
}

} // namespace keyloom
