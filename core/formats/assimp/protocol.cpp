#include "core/formats/assimp/protocol.h"

#include "core/io/scene_bytes.h"

#include <QCborArray>

namespace keyloom::assimp {
namespace {

enum Field : std::uint8_t { SceneField, ErrorField, DiagnosticsField, FilesField, EncodingField };

QCborArray encode(const Diagnostic& diagnostic) {
    return {int(diagnostic.severity), diagnostic.line, diagnostic.message, int(diagnostic.topic),
            diagnostic.digest};
}

Diagnostic decode(const QCborValue& value) {
    return {Severity(value[0].toInteger()), {},
            int(value[1].toInteger()),      value[2].toString(),
            Topic(value[3].toInteger()),    value[4].toByteArray()};
}

} // namespace

QByteArray encodeAnswer(const Result<Scene>& scene, ReadScope& scope) {
    QCborArray list;
    for (const Diagnostic& diagnostic : scope.warnings.take({}))
        list.append(encode(diagnostic));
    QCborMap answer{{DiagnosticsField, list},
                    {FilesField, QCborArray::fromStringList(scope.filesRead)},
                    {EncodingField, scope.encodingTaken}};
    if (scene)
        answer.insert(SceneField, sceneToCbor(*scene));
    else
        answer.insert(ErrorField, encode(scene.error()));
    return answer.toCborValue().toCbor();
}

Result<Scene> decodeAnswer(const QByteArray& bytes, ReadScope& scope) {
    const QCborMap answer = QCborValue::fromCbor(bytes).toMap();
    const QCborArray list = answer.value(DiagnosticsField).toArray();
    for (const QCborValue& diagnostic : list)
        scope.warnings.add(decode(diagnostic));
    scope.filesRead += answer.value(FilesField).toVariant().toStringList();
    scope.encodingTaken = answer.value(EncodingField).toString();
    if (answer.contains(ErrorField))
        return Failure(decode(answer.value(ErrorField)));
    if (!answer.contains(SceneField))
        return fail(Tr::tr("the Assimp reader gave no answer; install Keyloom again"));
    return sceneFromCbor(answer.value(SceneField).toMap());
}

} // namespace keyloom::assimp
