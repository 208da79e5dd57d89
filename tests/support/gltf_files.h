#pragma once

#include <QByteArrayList>
#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace keyloom::test {

/// A .gltf that is put together piece by piece. Its JSON is written with single quotes.
struct Draft {
    QByteArray buffer;
    QByteArrayList views;
    QByteArrayList accessors;

    template <typename Number>
    Draft& view(std::initializer_list<Number> numbers, const QByteArray& more = {}) {
        const auto length = qsizetype(numbers.size() * sizeof(Number));
        views.append("{'buffer': 0, 'byteOffset': " + QByteArray::number(buffer.size()) +
                     ", 'byteLength': " + QByteArray::number(length) + more + '}');
        buffer.append(reinterpret_cast<const char*>(numbers.begin()), length);
        return *this;
    }
    Draft& accessor(const QByteArray& members) {
        accessors.append('{' + members + '}');
        return *this;
    }
    Draft& floats(std::initializer_list<float> numbers, int width) {
        accessor("'bufferView': " + QByteArray::number(views.size()) +
                 ", 'componentType': 5126, 'count': " + QByteArray::number(qsizetype(numbers.size()) / width) +
                 ", 'type': '" + (width == 1 ? "SCALAR" : "VEC" + QByteArray::number(width)) + "'");
        return view(numbers);
    }
    QByteArray text(const QByteArray& members) const {
        QByteArray all = "{'asset': {'version': '2.0', 'generator': 'By hand', 'copyright': 'Nobody'},\n'buffers': "
                         "[{'uri': 'data:;base64," +
                         buffer.toBase64() + "'}],\n'bufferViews': [" + views.join(',') + "],\n'accessors': [" +
                         accessors.join(',') + "],\n" + members + '}';
        return all.replace('\'', '"');
    }
};

/// The member that makes a mesh of triangle().
inline const QByteArray oneMesh = "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}], ";

inline Draft triangle() {
    return Draft().floats({0, 0, 0, 1, 0, 0, 0, 1, 0}, 3);
}

inline constexpr const char* validatorScript =
    "const fs = require('fs'), path = require('path'), validator = require('gltf-validator');"
    "(async () => { for (const file of process.argv.slice(1)) {"
    "  const beside = async uri => new Uint8Array(fs.readFileSync(path.join(path.dirname(file), "
    "decodeURIComponent(uri))));"
    "  const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)), "
    "{externalResourceFunction: beside});"
    "  for (const issue of report.issues.messages.filter(issue => issue.severity == 0))"
    "    console.log(file, issue.pointer, issue.message);"
    "} console.log('done'); })();";

inline bool mayLackValidator() {
    return !QDir(QCoreApplication::applicationDirPath()).exists("../node_modules/gltf-validator") &&
           !qEnvironmentVariableIsSet("KEYLOOM_REQUIRE_VALIDATOR");
}

/// A line for each error that Khronos's validator finds, and then "done".
inline QString khronosErrorsIn(const QStringList& paths) {
    QProcess node;
    node.setWorkingDirectory(QCoreApplication::applicationDirPath() + "/..");
    node.setProcessChannelMode(QProcess::MergedChannels);
    node.start("node", QStringList{"-e", validatorScript} + paths);
    node.waitForFinished(120'000);
    return node.readAll();
}

} // namespace keyloom::test
