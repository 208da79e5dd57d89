#pragma once

#include "core/pose/rig.h"

#include <QJsonObject>

/// All that is known of each thing in a scene, in one form for the Details panel and for `info --json`.
namespace keyloom {

struct Subject {
    enum class Kind : std::uint8_t { File, Node, Mesh, Material, Image, Clip };
    Kind kind = Kind::File;
    int index = 0; ///< Into the scene's list of that kind; a mesh is a part.
};

/// A value, a group of details, or a link to another subject.
struct Detail {
    QString key; ///< For programs. The details of a list have none.
    QString label;
    QJsonValue value;
    QString unit; ///< Shown after the value, such as "m".
    std::vector<Detail> children;
    std::optional<Subject> link;
    QString wording; ///< For a value that is a name for programs.

    /// The value for people.
    QString text() const;
};
using Details = std::vector<Detail>;

class SceneDetails {
public:
    /// Transforms and bounds are those of `pose`, which must be of that moment. Both must outlive this.
    SceneDetails(const Rig& rig, Moment moment, const Pose& pose);

    Details of(Subject subject) const;
    /// Arrays of nodes, meshes, materials, images and clips, in which a link is an index.
    QJsonObject json() const;

private:
    Details ofFile() const;
    Details ofNode(int index) const;
    Details ofMesh(int index) const;
    Details ofMaterial(int index) const;
    Details ofImage(int index) const;
    Details ofClip(int index) const;
    void addRoles(const Node& node, int index, Details& details) const;
    Detail linkTo(const char* key, const QString& label, Subject subject) const;
    Detail linksTo(const char* key, const QString& label, Subject::Kind kind,
                   const std::vector<int>& indices) const;
    Detail trackDetail(const Clip& clip, const Track& track, bool namesNode) const;

    /// What hangs on a node, or refers to it.
    struct Owned {
        std::vector<int> parts;
        std::vector<int> lights;
        std::vector<int> children;
        std::vector<int> clips;
        const Joint* joint = nullptr; ///< In the first skin that has it.
    };

    const Rig& m_rig;
    const Scene& m_scene;
    Moment m_moment;
    const Pose& m_pose;
    std::vector<Owned> m_owned;
};

/// What a scene calls a subject.
QString subjectName(const Scene& scene, Subject subject);

} // namespace keyloom
