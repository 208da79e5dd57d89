#include "core/formats/assimp/collada/assimp_input.h"

namespace keyloom::collada {
namespace {

Element positionsOf(Element geometry, const Document& document) {
    return document.input(geometry.child("mesh").child("vertices"), "POSITION").child("float_array");
}

/// Assimp repeats a position for each corner, and does not say which it was. So each position takes its number
/// along, as a tangent. Keyloom uses neither the file's own tangents nor the binormals that they become.
void numberPositions(Element geometry, std::size_t count) {
    forEachBelow(geometry, [](Element input) {
        if (QByteArrayView(input.attribute("semantic").value()).endsWith("TANGENT"))
            input.attribute("semantic").set_value("BINORMAL");
    });
    const QByteArray id = geometry.attribute("id").value() + QByteArray("-position-numbers");
    QByteArray source = "<source><float_array count='" + QByteArray::number(qulonglong(3 * count)) + "'>";
    for (std::size_t number = 0; number < count; ++number)
        source += QByteArray::number(qulonglong(number)) + " 0 0 ";
    source += "</float_array><technique_common><accessor stride='3' count='" +
              QByteArray::number(qulonglong(count)) +
              "'><param name='X' type='float'/><param name='Y' type='float'/><param name='Z' type='float'/>"
              "</accessor></technique_common></source>";
    Element mesh = geometry.child("mesh");
    mesh.append_buffer(source.constData(), std::size_t(source.size()));
    Element added = mesh.prepend_move(mesh.last_child());
    added.append_attribute("id").set_value(id.constData());
    added.first_child().append_attribute("id").set_value((id + "-array").constData());
    added.last_child().first_child().append_attribute("source").set_value(('#' + id + "-array").constData());
    Element input = mesh.child("vertices").append_child("input");
    input.append_attribute("semantic").set_value("TANGENT");
    input.append_attribute("source").set_value(('#' + id).constData());
}

/// Points a skin or an instance past a morph, at its base.
void bypassMorph(Element element, const Document& document) {
    pugi::xml_attribute url = element.attribute(isNamed(element, "skin") ? "source" : "url");
    const Element controller = document.find(url.value());
    if (!controller.child("morph"))
        return;
    url.set_value(('#' + document.geometryOf(controller)).constData());
    if (!isNamed(element, "skin"))
        element.set_name("instance_geometry");
}

Result<aiAnimMesh*> targetFor(const aiMesh& mesh, Element geometry, bool isRelative, const Document& document) {
    const Result<std::vector<double>> numbers = numbersOf(positionsOf(geometry, document), document);
    if (!numbers)
        return failure(numbers);
    auto target = std::make_unique<aiAnimMesh>();
    target->mName.Set(nameOf(geometry).toStdString());
    target->mNumVertices = mesh.mNumVertices;
    target->mVertices = new aiVector3D[mesh.mNumVertices];
    for (unsigned corner = 0; corner < mesh.mNumVertices; ++corner) {
        const std::size_t first = 3 * std::size_t(mesh.mTangents[corner].x);
        if (first + 3 > numbers->size())
            return fail(Tr::tr("the morph target '%1' has fewer vertices than its mesh").arg(nameOf(geometry)), {},
                        document.lineOf(geometry));
        const double* xyz = numbers->data() + first;
        const aiVector3D point{float(xyz[0]), float(xyz[1]), float(xyz[2])};
        target->mVertices[corner] = isRelative ? mesh.mVertices[corner] + point : point;
    }
    return target.release();
}

} // namespace

QByteArray textForAssimp(const Document& document) {
    pugi::xml_document copy;
    Element root = copy.append_child("COLLADA");
    root.append_attribute("version").set_value(document.root().attribute("version").value());
    for (const Element library : document.root()) {
        if (!isNamed(library, "library_animations") && !isNamed(library, "library_animation_clips"))
            root.append_copy(library);
    }
    std::vector<Element> unwanted;
    std::vector<Element> morphed;
    forEachBelow(root, [&](Element element) {
        if (isNamed(element, "skew") || (isNamed(element, "controller") && element.child("morph")))
            unwanted.push_back(element);
        else if (isNamed(element, "skin") || isNamed(element, "instance_controller"))
            bypassMorph(element, document);
        else if (isNamed(element, "geometry") && document.morphOf(element.attribute("id").value()))
            morphed.push_back(element);
    });
    for (const Element geometry : morphed)
        numberPositions(geometry, wordsOf(positionsOf(geometry, document)).size() / 3);
    // The last first, since one may lie inside another.
    for (auto element = unwanted.rbegin(); element != unwanted.rend(); ++element)
        element->parent().remove_child(*element);
    return textOf(root);
}

Status addMorphTargets(const aiScene& scene, const Document& document) {
    for (aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        const Element morph = document.morphOf(mesh->mName.C_Str());
        if (!morph || !mesh->mTangents)
            continue;
        const Element list = document.input(morph.child("targets"), "MORPH_TARGET");
        const std::vector<std::string_view> ids =
            wordsOf(list.child(list.child("IDREF_array") ? "IDREF_array" : "Name_array"));
        const Result<std::vector<double>> weights =
            numbersOf(document.input(morph.child("targets"), "MORPH_WEIGHT").child("float_array"), document);
        if (!weights)
            return failure(weights);
        const bool isRelative = QByteArrayView(morph.attribute("method").value()) == "RELATIVE";
        mesh->mAnimMeshes = ids.empty() ? nullptr : new aiAnimMesh*[ids.size()];
        for (const std::string_view id : ids) {
            const Result<aiAnimMesh*> target =
                targetFor(*mesh, document.find({id.data(), qsizetype(id.size())}), isRelative, document);
            if (!target)
                return failure(target);
            (*target)->mWeight =
                mesh->mNumAnimMeshes < weights->size() ? float((*weights)[mesh->mNumAnimMeshes]) : 0;
            mesh->mAnimMeshes[mesh->mNumAnimMeshes++] = *target;
        }
    }
    return {};
}

} // namespace keyloom::collada
