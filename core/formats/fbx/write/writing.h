#pragma once

#include "core/formats/fbx/write/entry.h"
#include "core/formats/fbx/write/lowering.h"

#include <deque>

namespace keyloom::fbx {

using FileId = std::int64_t;

/// A property of the file that tracks can drive.
struct WrittenProperty {
    FileId owner;
    QString name;
    PropertyBinding binding;
};

/// What the steps of writing one file share.
struct Writing {
    const Scene& scene; ///< Lowered.
    const WriteRequest& request;
    Export& report;
    std::deque<Entry> objects;
    Entry connections{"Connections"};
    std::vector<FileId> models;    ///< By node index.
    std::vector<FileId> materials; ///< By index.
    std::map<ObjectId, std::vector<WrittenProperty>> keyable;

    /// It stays where it is while others are added.
    Entry& addObject(const char* kind, const QString& name, const char* ofClass, const QString& subtype = {});
    void connect(FileId source, FileId destination, const QString& property = {});
    bool isKeyed(ObjectId object, const PropertyBinding& binding) const;
    /// Lets the object's tracks drive a property, which is flagged as animated if there are any. It must have
    /// been set by then.
    void bind(ObjectId object, FileId owner, PropertyMap& properties, const QString& name,
              const PropertyBinding& binding);
    FileId modelOf(NodeId node) const { return models[scene.nodes.indexOf(node)]; }
};

inline FileId idOf(const Entry& object) {
    return std::get<FileId>(object.values.front());
}

void addProperties(Entry& owner, const PropertyMap& properties);

Result<Export> exportScene(const Scene& scene, const WriteRequest& request);
// In this order.
void writeMaterials(Writing& writing);
void writeNodes(Writing& writing);
void writeMeshes(Writing& writing);
/// `fileRate` is the frame rate of the file as a whole.
void writeClip(Writing& writing, int clip, double fileRate, const Slacks& slacks);

} // namespace keyloom::fbx
