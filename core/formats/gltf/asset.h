#pragma once

#include "core/io/format_plugin.h"
#include "core/io/json_text.h"

#include <map>
#include <set>

namespace keyloom::gltf {

/// The JSON and the binary chunk of a .glb, or the JSON of a .gltf. They point into `file`, which must outlive
/// them.
struct Chunks {
    QByteArray json;
    std::optional<QByteArray> binary;
    bool isBinary = false;
};
Result<Chunks> splitChunks(const QByteArray& file);

/// Checked access to a file's lists, buffers and accessors. The first fault refuses the file; what was asked for
/// is then empty, so a reader may carry on until it next looks at status().
class Asset {
public:
    Asset(const Json& root, const Chunks& chunks, const ReadRequest& request);

    const Json& root() const { return m_root; }
    Status status() const;
    void refuse(const QString& message, const Json& where);
    /// 0 in a binary file.
    int lineOf(const Json& value) const { return m_chunks.isBinary ? 0 : value.line(); }

    /// One of the top-level arrays, or "lights" or "variants".
    const std::vector<Json>& list(const std::string& name);
    /// -1 if the reference is absent or out of range; the latter refuses the file.
    int indexIn(const std::string& name, const Json& reference);
    Json itemOf(const std::string& name, const Json& reference);
    /// Such as "accessor 3 ('hips')".
    QString describe(const char* kind, const std::string& name, int index);

    /// Counts memory that the file's size does not pay for. False once that is past the limit.
    bool spend(double bytes, const Json& where);
    /// The same for memory that is given back at once.
    bool allows(double bytes, const Json& where) { return spend(bytes, where) && spend(-bytes, where); }

    QByteArrayView viewBytes(const Json& reference);
    /// The numbers of an accessor whose elements have `width` of them, made float and normalised as it says.
    std::vector<float> floats(const Json& reference, int width);
    std::vector<std::uint32_t> integers(const Json& reference, int width);
    /// How many numbers an element of the accessor has; 0 for a type that is not known.
    int widthOf(const Json& reference);

    /// Exactly as they are stored, whatever its type.

    std::vector<double> storedNumbers(int accessor);
    QByteArrayView viewBytes(int index);
    /// Whether something has asked for this item of "accessors" or "bufferViews".
    bool wasRead(const std::string& name, int index) const {
        return (name == "accessors" ? m_accessorsRead : m_viewsRead).contains(index);
    }
    /// Stands in for an accessor's data, which was compressed.
    void supply(int accessor, std::vector<double> numbers);

private:
    template <typename Number>
    std::vector<Number> numbers(int index, int width);
    template <typename Number>
    void applySparse(int accessor, std::size_t width, std::vector<Number>& all);
    template <typename Number>
    std::vector<Number> decode(int accessor, const Json& source, const Json& type, double count,
                               std::pair<int, int> shape);
    /// The bytes of a buffer view, or of its compressed form.
    QByteArrayView stretchOf(const Json& view, int index);
    /// Of a view that EXT_meshopt_compression holds.
    QByteArray decompressed(const Json& extension, int index);
    QByteArrayView buffer(const Json& reference);

    Json m_root;
    const Chunks& m_chunks;
    const ReadRequest& m_request;
    std::optional<Diagnostic> m_error;
    std::map<std::string, std::vector<Json>> m_lists;
    std::set<int> m_viewsRead;
    std::set<int> m_accessorsRead;
    std::map<int, QByteArray> m_decompressed;
    std::map<int, QByteArray> m_buffers;
    std::map<QString, QByteArray> m_files;
    std::map<int, std::vector<double>> m_supplied;
    double m_bytesRead;
    double m_spent = 0;
};

/// The bytes of a "data:" URI; nothing for any other.
std::optional<QByteArray> dataIn(const Json& uri);
/// Whether a URI names something other than a local file.
bool isRemote(const QString& uri);
/// The path that a URI means. Many exporters write paths with nothing escaped.
QString pathOf(const QString& uri, const QString& folder);

} // namespace keyloom::gltf
