#include "core/formats/assimp/protocol.h"

#include "core/io/scene_bytes.h"

#include <QCborArray>

namespace keyloom::assimp {
namespace {

enum Field : std::uint8_t { SceneField, ErrorField, DiagnosticsField };

QCborArray encode(const Diagnostic& diagnostic) {
    return {int(diagnostic.severity), diagnostic.line, diagnostic.message};
}

Diagnostic decode(const QCborValue& value) {
    return {Severity(value[0].toInteger()), {}, int(value[1].toInteger()), value[2].toString()};
}

} // namespace

QByteArray encodeAnswer(const Result<Scene>& scene, const Diagnostics& diagnostics) {
    QCborArray list;
    for (const Diagnostic& diagnostic : diagnostics)
        list.append(encode(diagnostic));
    QCborMap answer{{DiagnosticsField, list}};
    if (scene)
        answer.insert(SceneField, sceneToCbor(*scene));
    else
        answer.insert(ErrorField, encode(scene.error()));
    return answer.toCborValue().toCbor();
}

Result<Scene> decodeAnswer(const QByteArray& bytes, Warnings& warnings) {
    const QCborMap answer = QCborValue::fromCbor(bytes).toMap();
    if (answer.contains(ErrorField))
        return Failure(decode(answer.value(ErrorField)));
    if (!answer.contains(SceneField))
        return fail(Tr::tr("the Assimp reader gave no answer; check that the folder for temporary files has room"));
    const QCborArray list = answer.value(DiagnosticsField).toArray();
    for (const QCborValue& diagnostic : list)
        warnings.add(decode(diagnostic));
    return sceneFromCbor(answer.value(SceneField).toMap());
}

} // namespace keyloom::assimp
