#pragma once

#include <QByteArray>
#include <QList>

#include <bit>

/// Small ASCII FBX files, spelt out for tests.
namespace keyloom::test {

inline QByteArray fbxArray(const char* name, const QByteArray& numbers) {
    return name + (": *" + QByteArray::number(numbers.count(',') + 1)) + " {\na: " + numbers + "\n}\n";
}

inline QByteArray fbxProperty(const char* name, const char* type, const QByteArray& values,
                              const char* flags = "") {
    return "P: \"" + QByteArray(name) + "\", \"" + type + "\", \"\", \"" + flags + "\"," + values + '\n';
}

inline QByteArray fbxObject(const char* kind, int id, const QByteArray& name, const char* subtype,
                            const QByteArray& properties = {}, const QByteArray& fields = {}) {
    return kind + (": " + QByteArray::number(id)) + ", \"" + kind + "::" + name + "\", \"" + subtype +
           "\" {\nProperties70: {\n" + properties + "}\n" + fields + "}\n";
}

inline QByteArray fbxLink(int source, int destination, const QByteArray& property = {}) {
    return "C: \"" + QByteArray(property.isEmpty() ? "OO" : "OP") + "\"," + QByteArray::number(source) + ',' +
           QByteArray::number(destination) + (property.isEmpty() ? QByteArray() : ", \"" + property + '"') + '\n';
}

struct FbxKey {
    double seconds;
    double value;
    int flags = 0x4;
    float first = 0;
    float second = 0;
    int weights = 218434821;
};

inline QByteArray fbxCurve(int id, const QList<FbxKey>& keys, const QByteArray& fields = {}) {
    QList<QByteArrayList> lists(5);
    for (const FbxKey& key : keys) {
        lists[0] << QByteArray::number(qRound64(key.seconds * 46'186'158'000));
        lists[1] << QByteArray::number(key.value);
        lists[2] << QByteArray::number(key.flags);
        lists[3] << QByteArray::number(std::bit_cast<int>(key.first))
                 << QByteArray::number(std::bit_cast<int>(key.second)) << QByteArray::number(key.weights) << "0";
        lists[4] << "1";
    }
    return fbxObject("AnimationCurve", id, "", "", {},
                     fbxArray("KeyTime", lists[0].join(',')) + fbxArray("KeyValueFloat", lists[1].join(',')) +
                         fbxArray("KeyAttrFlags", lists[2].join(',')) +
                         fbxArray("KeyAttrDataFloat", lists[3].join(',')) +
                         fbxArray("KeyAttrRefCount", lists[4].join(',')) + fields);
}

/// In metres, at 24 frames a second. It has the stack 90, named Take, with its base layer 91.
inline QByteArray fbxText(const QByteArray& objects, const QByteArray& connections,
                          const QByteArray& settings = {}) {
    return "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nGlobalSettings: {\nProperties70: "
           "{\n" +
           settings + fbxProperty("UnitScaleFactor", "double", "100") + fbxProperty("TimeMode", "enum", "11") +
           "}\n}\nObjects: {\n" + fbxObject("AnimationStack", 90, "Take", "") +
           fbxObject("AnimationLayer", 91, "Base", "") + objects + "}\nConnections: {\n" + fbxLink(91, 90) +
           connections + "}\n";
}

/// The Model 1, named Door, whose X moves by these keys.
inline QByteArray fbxSlide(const QList<FbxKey>& keys, const QByteArray& fields = {}) {
    return fbxText(fbxObject("Model", 1, "Door", "Null") + fbxObject("AnimationCurveNode", 2, "T", "") +
                       fbxCurve(3, keys, fields),
                   fbxLink(1, 0) + fbxLink(2, 91) + fbxLink(2, 1, "Lcl Translation") + fbxLink(3, 2, "d|X"));
}

/// The Model Panel: two quads on six points, each with a material of its own. It has two UV sets, colours, hard
/// edges, a blend shape with an in-between, a dual-quaternion skin on the bone Hinge, and user properties.
inline QByteArray fbxPanel() {
    const auto element = [](const char* kind, const char* name, const char* mapping, const QByteArray& arrays) {
        return "LayerElement" + QByteArray(kind) + ": 0 {\nName: \"" + name + "\"\nMappingInformationType: \"" +
               mapping + "\"\nReferenceInformationType: \"" +
               (arrays.contains("Index") ? "IndexToDirect" : "Direct") + "\"\n" + arrays + "}\n";
    };
    const auto shape = [](int id, const char* name, const char* offset) {
        return fbxObject("Geometry", id, name, "Shape", {},
                         fbxArray("Indexes", "0") + fbxArray("Vertices", offset));
    };
    const QByteArray identity = "1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1";
    const QByteArray mesh = fbxArray("Vertices", "0,0,0,1,0,0,2,0,0,0,1,0,1,1,0,2,1,0") +
                            fbxArray("PolygonVertexIndex", "1,2,5,-5,0,1,4,-4") +
                            element("UV", "paint", "ByPolygonVertex",
                                    fbxArray("UV", "0,0,1,0,1,1,0,1") + fbxArray("UVIndex", "0,1,2,3,0,1,2,3")) +
                            element("UV", "lightmap", "ByVertice", fbxArray("UV", "0,0,0.5,0,1,0,0,1,0.5,1,1,1")) +
                            element("Color", "dirt", "ByPolygon", fbxArray("Colors", "1,0,0,1,0,0,1,0.5")) +
                            element("Smoothing", "", "ByPolygon", fbxArray("Smoothing", "1,2")) +
                            element("Material", "", "ByPolygon", fbxArray("Materials", "1,0"));
    return fbxText(
        fbxObject("Model", 1, "Panel", "Mesh",
                  fbxProperty("Health", "int", "7,0,10", "AU") +
                      fbxProperty("Note", "KString", "\"a &quot;door&quot;\"", "U") +
                      fbxProperty("Wind", "Vector", "1,2,3", "AU")) +
            fbxObject("Model", 2, "Hinge", "LimbNode") + fbxObject("Geometry", 3, "PanelShape", "Mesh", {}, mesh) +
            fbxObject("Material", 4, "Red", "",
                      fbxProperty("DiffuseColor", "Color", "1,0,0") +
                          fbxProperty("DiffuseFactor", "Number", "0.5")) +
            fbxObject("Material", 5, "Glass", "", fbxProperty("Opacity", "double", "0.25")) +
            fbxObject("Deformer", 6, "Dents", "BlendShape") +
            fbxObject("Deformer", 7, "Dents.Corner", "BlendShapeChannel",
                      fbxProperty("DeformPercent", "Number", "75"), fbxArray("FullWeights", "50,100")) +
            shape(8, "Half", "0,0,1") + shape(9, "Corner", "0,0,5") +
            fbxObject("Deformer", 10, "Bind", "Skin", {}, "SkinningType: \"DualQuaternion\"\n") +
            fbxObject("Deformer", 11, "", "Cluster", {},
                      fbxArray("Indexes", "2,5") + fbxArray("Weights", "1,1") + fbxArray("Transform", identity) +
                          fbxArray("TransformLink", identity)),
        fbxLink(1, 0) + fbxLink(2, 0) + fbxLink(3, 1) + fbxLink(4, 1) + fbxLink(5, 1) + fbxLink(6, 3) +
            fbxLink(7, 6) + fbxLink(8, 7) + fbxLink(9, 7) + fbxLink(10, 3) + fbxLink(11, 10) + fbxLink(2, 11));
}

} // namespace keyloom::test
