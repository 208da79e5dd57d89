#pragma once

#include "core/base/tr.h"
#include "core/project/source_merge.h"

#include <QSet>

/// What the steps of a merge share. Only this folder uses it.
namespace keyloom::merging {

/// Equal but for the rounding that exporting the same model twice brings.
template <typename T>
bool isAlike(const T& a, const T& b) {
    return a == b;
}
inline bool isAlike(double a, double b) {
    return std::abs(a - b) <= 1e-6 * std::max(1.0, std::abs(a));
}
template <glm::length_t Size>
bool isAlike(const glm::vec<Size, double>& a, const glm::vec<Size, double>& b) {
    return glm::distance(a, b) <= 1e-6 * std::max(1.0, glm::length(a));
}
bool isAlike(const QList<Shared<Curve>>& a, const QList<Shared<Curve>>& b);

/// All three scenes have the project's ids.
struct Merge {
    const Scene& base;   ///< The source as it was.
    const Scene& ours;   ///< The project.
    const Scene& theirs; ///< The source as it is.
    NodeId holder;       ///< The parent, in the project, of the source's roots.
    const Decisions& decisions;
    Merged out;
    bool hasOtherReader = false; ///< See reader_change.h.
    bool isOnlyReread = false;   ///< The file is the same, so whatever differs is that reader's doing.

    /// Where the user moved a node's pivot: from the space of the source's mesh to the node's.
    QMap<NodeId, Mat4> pivotShifts;
    /// Nodes whose rotation has different forms in the three, and so comes whole from one side: true for the
    /// source's.
    QMap<NodeId, bool> wholeRotations;
    /// The same for all of a node's transform, where the sides split it differently between pivots and channels.
    QMap<NodeId, bool> wholeTransforms;
    /// Nodes that take the source's sprite, once its picture is in the project.
    QList<NodeId> freshSprites;
    QSet<QString> listed;

    bool isInAll(NodeId id) const {
        return base.nodes.contains(id) && ours.nodes.contains(id) && theirs.nodes.contains(id);
    }

    /// Whether the track goes with the rest of its node's rotation or transform, and if so, to the source's side.
    std::optional<bool> wholeSideOf(TrackId id) const {
        if (movesNode(id.channel) && wholeTransforms.contains(id.object))
            return wholeTransforms.value(id.object);
        if (propertyOf(id.channel) == Property::Rotation && wholeRotations.contains(id.object))
            return wholeRotations.value(id.object);
        return std::nullopt;
    }

    /// Lists an item, once, and says whether to follow the source in it.
    bool decide(UpdateItem item) {
        const bool isDecided = decisions.followsSource.contains(item.key) || decisions.byKind.contains(item.kind);
        item.followsSource =
            decisions.followsSource.value(item.key, decisions.byKind.value(item.kind, !item.isOpen));
        item.isOpen = item.isOpen && !isDecided;
        if (!listed.contains(item.key))
            out.items.append(item);
        listed.insert(item.key);
        return item.followsSource;
    }

    /// Whether to take the source's version of one item. `what` is only called for a conflict, and names the
    /// item.
    template <typename T, typename What>
    bool takesSource(NodeId node, const T& was, const T& mine, const T& fresh, What what) {
        if (mine == was || mine == fresh)
            return true;
        if (isOnlyReread || isAlike(fresh, was))
            return false;
        const QString item = what();
        return decide({.key = QString("conflict %1 %2").arg(quint32(node)).arg(item),
                       .name = ours.nodes.contains(node) ? ours.nodes[node].name : QString(),
                       .message = Tr::tr("changed both here and in the source: %1").arg(item),
                       .isOpen = true});
    }

    template <typename T, typename What>
    T chosen(NodeId node, const T& was, const T& mine, const T& fresh, What what) {
        return takesSource(node, was, mine, fresh, what) ? fresh : mine;
    }
};

/// For each of the base's clips, its index in `other`, or -1: by name, or else the one that was renamed.
QList<int> findClips(const Scene& base, const Scene& other);

/// In this order. Together they give `out.scene` all that the source has, including what the user does not want of
/// it.
Status mergeNodes(Merge& merge);
void mergeParts(Merge& merge);
void mergeClips(Merge& merge);

/// The items of a list that hang on each node, in order.
template <typename Item>
QMap<NodeId, QList<Item>> byNode(const QList<Item>& items) {
    QMap<NodeId, QList<Item>> grouped;
    for (const Item& item : items)
        grouped[item.node].append(item);
    return grouped;
}

} // namespace keyloom::merging
