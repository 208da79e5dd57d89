#include "core/base/number_text.h"
#include "core/io/format_plugin.h"
#include "core/io/imports.h"
#include "core/io/text.h"

#include <QFileInfo>
#include <QObject>

#include <map>

namespace keyloom {
namespace {

constexpr double metresPerFoot = 0.3048;
constexpr std::size_t mostAttachments = 1000;

/// The properties under one `_obja/N/`.
struct Attachment {
    QString file;
    int line = 0;
    Vec3 feet{0};
    Vec3 degrees{0}; ///< Heading, pitch and roll.
    QString hideControl;
    bool ridesOnFlightModel = false;

    /// Heading to the right, then the nose up, then the right wing down, as X-Plane gives an aircraft's own
    /// attitude.
    Mat4 placement() const {
        const Vec3 angles = glm::radians(degrees);
        return translation(feet * metresPerFoot) *
               Mat4(rotationAbout({0, -1, 0}, angles.x) * rotationAbout({1, 0, 0}, angles.y) *
                    rotationAbout({0, 0, -1}, angles.z));
    }
};

Status readProperty(Attachment& attachment, const QString& key, TextScanner& scanner) {
    const QHash<QString, double*> numbers{
        {"_v10_att_x_acf_prt_ref", &attachment.feet.x}, {"_v10_att_y_acf_prt_ref", &attachment.feet.y},
        {"_v10_att_z_acf_prt_ref", &attachment.feet.z}, {"_v10_att_psi_ref", &attachment.degrees.x},
        {"_v10_att_the_ref", &attachment.degrees.y},    {"_v10_att_phi_ref", &attachment.degrees.z}};
    if (double* number = numbers.value(key))
        return scanner.number(QT_TRANSLATE_NOOP("keyloom::Tr", "the attachment's place")).map([&](double value) {
            *number = value;
        });
    if (key == "_v10_att_file_stl") {
        attachment.file = decodeName(scanner.rest());
        attachment.line = scanner.lineNumber();
    } else if (key == "_obj_hide_dataref") {
        attachment.hideControl = decodeName(scanner.word());
    } else if (key == "_v10_att_wing" || key == "_v10_att_body" || key == "_v10_att_gear") {
        attachment.ridesOnFlightModel |= parseNumber(scanner.word()).value_or(-1) >= 0;
    }
    return {};
}

Result<std::map<int, Attachment>> readAttachments(const QByteArray& text) {
    TextScanner scanner(text);
    QStringList header;
    while (header.size() < 3 && scanner.nextLine())
        header.append(decodeName(scanner.word()));
    if (header.value(2) != "ACF")
        return scanner.error(Tr::tr("an aircraft must start with the lines I, 1100 Version and ACF; save an older "
                                    "one again in Plane Maker"));
    std::map<int, Attachment> attachments;
    while (scanner.nextLine()) {
        if (scanner.word() != "P" || !scanner.rest().starts_with("_obja/"))
            continue;
        const QStringList steps = decodeName(scanner.word()).split('/');
        if (steps.size() != 3)
            continue;
        if (const Status read = readProperty(attachments[steps[1].toInt()], steps[2], scanner); !read)
            return failure(read);
        if (attachments.size() > mostAttachments)
            return scanner.error(Tr::tr("there are more than %1 attachments").arg(mostAttachments));
    }
    return attachments;
}

void addAttachment(Scene& scene, const Attachment& attachment, const ReadRequest& request, Warnings& warnings,
                   Diagnostics& ofObjects) {
    const QString folder = QFileInfo(request.path).absolutePath();
    QString path = findReferencedFile(folder + "/objects", attachment.file);
    path = path.isEmpty() ? findReferencedFile(folder, attachment.file) : path;
    if (path.isEmpty())
        return warnings.warn(Tr::tr("the attached object '%1' is absent").arg(attachment.file), attachment.line);
    const Result<Import> object = request.readCompanion(path);
    if (!object) {
        Diagnostic cause = object.error();
        cause.severity = Severity::Warning;
        cause.message = Tr::tr("this attached object was left out: %1").arg(cause.message);
        return warnings.add(cause);
    }
    ofObjects += object->diagnostics;
    if (attachment.ridesOnFlightModel)
        warnings.warn(Tr::tr("'%1' rides on a wing, body or gear of the flight model, which is not followed here; "
                             "it is shown at its offset alone")
                          .arg(attachment.file),
                      attachment.line);
    if (attachment.degrees != Vec3(0))
        warnings.note(Tr::tr("'%1' is turned by heading, then pitch, then roll; that order has not been checked in "
                             "the simulator")
                          .arg(attachment.file),
                      attachment.line);

    Node holder = scene.nodes[attach(scene, {object->scene, path}, attachment.placement())];
    holder.sourceLine = attachment.line;
    if (validateControlName(attachment.hideControl))
        holder.visibility = {{false, attachment.hideControl, 0.5, 1.5}};
    scene.nodes.update(holder);
    scene.exports.append({.path = scene.imports.back().path, .format = object->format, .node = holder.id});
}

} // namespace

/// An aircraft with the objects that it attaches. Each can be written back to its own file; the aircraft never is.
class AcfPlugin final : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEYLOOM_FORMAT_PLUGIN_IID FILE "acf.json")
    Q_INTERFACES(keyloom::FormatPlugin)

public:
    Result<Scene> read(const ReadRequest& request, Warnings& warnings) const override {
        const auto attachments = readFile(request.path).map(unifiedText).and_then(readAttachments);
        if (!attachments)
            return failure(attachments);
        Scene scene{
            .source = {.description = Tr::tr("X-Plane aircraft"), .facts = {{"units", "1 m"}, {"up_axis", "+Y"}}}};
        Diagnostics ofObjects; // They come after what is wrong with the aircraft itself.
        double done = 0;
        for (const auto& [number, attachment] : *attachments) {
            if (request.progress.isCancelled())
                return cancelled();
            if (!attachment.file.isEmpty())
                addAttachment(scene, attachment, request, warnings, ofObjects);
            request.progress.report(++done / double(attachments->size()));
        }
        for (const Diagnostic& diagnostic : std::as_const(ofObjects))
            warnings.add(diagnostic);
        return scene;
    }
};

} // namespace keyloom

#include "acf_plugin.moc"
