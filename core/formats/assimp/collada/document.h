#pragma once

#include "core/base/diagnostic.h"
#include "core/base/tr.h"

#include <QHash>

#include <pugixml.hpp>

#include <memory>
#include <vector>

/// What Keyloom reads of a COLLADA file itself: names, joints, transforms and all motion. Assimp reads the rest.
namespace keyloom::collada {

using Element = pugi::xml_node;

class Document {
public:
    /// By its extension or its first bytes.
    static bool isCollada(const QString& path);
    /// A .dae, or a .zae archive that holds one.
    static Result<std::unique_ptr<Document>> load(const QString& path);

    Element root() const { return m_xml.document_element(); }
    /// The one that the file shows.
    Element visualScene() const {
        return find(root().child("scene").child("instance_visual_scene").attribute("url").value());
    }
    /// By its id, with or without a '#'. Null if there is none.
    Element find(QByteArrayView url) const;
    /// What the parent's <input> of this semantic points at.
    Element input(Element parent, const char* semantic) const;
    /// 0 in an archive.
    int lineOf(Element element) const { return lineAt(element.offset_debug()); }

    bool isArchive() const { return m_isArchive; }
    /// The id of the geometry that a controller deforms, through any others.
    QByteArray geometryOf(Element controller) const;
    /// The <morph> of the geometry with this id, or null.
    Element morphOf(const QByteArray& geometry) const { return m_morphs.value(geometry); }

private:
    Status parse(const QByteArray& bytes);
    int lineAt(std::ptrdiff_t offset) const;

    pugi::xml_document m_xml;
    QHash<QByteArray, Element> m_byId;
    QHash<QByteArray, Element> m_morphs;
    std::vector<std::ptrdiff_t> m_lineStarts;
    bool m_isArchive = false;
};

inline bool isNamed(Element element, QByteArrayView name) {
    return QByteArrayView(element.name()) == name;
}

/// Its name, or else its id or sid.
QString nameOf(Element element);

/// As XML, with all below it.
QByteArray textOf(Element element);

/// The words of an element's text, which live as long as the document.
std::vector<std::string_view> wordsOf(Element element);
/// The same as finite numbers.
Result<std::vector<double>> numbersOf(Element element, const Document& document);

/// Calls `visit` with every element below `top`, in the file's order, at any depth.
template <typename Visit>
void forEachBelow(Element top, Visit visit) {
    top.find_node([&](Element element) {
        if (element.type() == pugi::node_element)
            visit(element);
        return false;
    });
}

} // namespace keyloom::collada
