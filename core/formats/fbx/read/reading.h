#pragma once

#include "core/formats/fbx/bindings.h"
#include "core/formats/fbx/read/object_graph.h"
#include "core/io/format_plugin.h"

#include <atomic>
#include <functional>
#include <set>

namespace keyloom::fbx {

/// The channels of the scene that a property of the file drives.
struct Target {
    ObjectId object;
    PropertyBinding binding;
};

/// Counts what a file makes Keyloom hold or do. Objects can be connected many times over, so a small file could
/// otherwise stand for an endless scene. Any thread may use it.
class Allowance {
public:
    explicit Allowance(std::size_t fileBytes) : m_most(std::min(3e8 + 1000 * double(fileBytes), 1.6e10)) {}

    /// Roughly in bytes.
    void spend(double amount, const Place& place);

private:
    double m_most;
    std::atomic<std::int64_t> m_spent = 0;
};

/// What the steps of reading one file share.
struct Reading {
    const ParsedFile& file;
    const ObjectGraph& graph;
    const ReadRequest& request;
    Warnings& warnings;
    Allowance allowance;
    Scene scene;
    QString application; ///< That saved the file.
    double ticksPerSecond = usualTicksPerSecond;
    double fps = 30;

    std::vector<const Object*> models; ///< By node index; null for a node that was added.
    std::unordered_map<const Object*, NodeId> nodes;
    std::unordered_map<const Object*, int> materials;
    std::multimap<std::pair<const Object*, std::string_view>, Target> targets;
    std::set<const Object*> understood; ///< Of the kinds that are not always.
    /// The heavy work, which runs on all cores once every step has added its share.
    std::vector<std::function<void()>> jobs;

    void bind(const Object& owner, ObjectId object, const PropertyBindings& bindings);
    /// Those of the object's own properties that `wants` accepts.
    PropertyMap keptProperties(const Object& object, const std::function<bool(const FileProperty&)>& wants);
    /// All its own, and those of `needed` that its template has.
    PropertyMap keptProperties(const Object& object, std::span<const char* const> needed = {});
};

/// As PropertyMap holds it.
QCborArray entryOf(const FileProperty& property);

Result<Scene> readScene(const ReadRequest& request, Warnings& warnings);
void readNodes(Reading& reading);
/// Gives a node custom properties for a property of its Model, camera or light. False if that holds no numbers.
bool adoptProperty(Reading& reading, Node& node, const Object& owner, const FileProperty& property);
void readMaterials(Reading& reading);
DrawState drawStateOf(const Material& material);
/// These two add jobs, and return what completes the scene after those have run.
std::function<void()> readMeshes(Reading& reading);
std::function<void()> readClips(Reading& reading);
/// Reports, as losses, all else that the file has and the scene has not. It comes last.
void reportUnread(Reading& reading);
/// Adds the clips of the files NAME@CLIP.fbx that lie beside NAME.fbx.
Status addClipFiles(Scene& scene, const ReadRequest& request, Warnings& warnings);

} // namespace keyloom::fbx
