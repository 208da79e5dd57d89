#include "core/formats/assimp/conversion.h"
#include "core/image/image_codec.h"
#include "core/io/image_files.h"

#include <QCborArray>
#include <QCryptographicHash>
#include <QFileInfo>

#include <assimp/GltfMaterial.h>
#include <assimp/ObjMaterial.h>

namespace keyloom::assimp {
namespace {

QByteArray bytesOf(const aiTexture& texture) {
    // A height of 0 means that the texels are really the bytes of an image file.
    if (texture.mHeight == 0)
        return {reinterpret_cast<const char*>(texture.pcData), qsizetype(texture.mWidth)};
    return encodePng(QImage(reinterpret_cast<const uchar*>(texture.pcData), int(texture.mWidth),
                            int(texture.mHeight), QImage::Format_ARGB32));
}

class MaterialConverter {
public:
    explicit MaterialConverter(Conversion& conversion) : m_conversion(conversion) {}

    void add(const aiMaterial& source) {
        unsigned uvSet = 0;
        Material material{.name = toText(source.GetName())};
        material.image = imageOf(source, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}, &uvSet);
        material.emissionImage = imageOf(source, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR});
        material.normalImage = imageOf(source, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA});
        readColours(source, material);
        m_conversion.scene.materials.append(material);
        m_conversion.materialStates.append(stateOf(source, material));
        m_conversion.materialUvSets.append(uvSet);

        for (int type = aiTextureType_DIFFUSE; type <= AI_TEXTURE_TYPE_MAX; ++type) {
            aiString reference;
            if (source.GetTexture(aiTextureType(type), 0, &reference) != aiReturn_SUCCESS || reference.length == 0)
                continue;
            const int image = m_indices.value(toText(reference), -2);
            if (image == material.image || image == material.emissionImage || image == material.normalImage)
                continue;
            if (!m_withOtherMaps.contains(material.name))
                m_withOtherMaps.append(material.name);
            m_otherMaps.addData(QByteArray::number(type) + unreadMap(reference));
        }
        m_conversion.scene.materials.back().formatData = furtherValuesOf(source);
    }

    void report() const {
        if (!m_withOtherMaps.isEmpty())
            m_conversion.warnings.lose(
                Topic::Loss,
                Tr::tr("of the textures of %1, only the colour, emission and normal maps were kept")
                    .arg(quotedList(m_withOtherMaps)),
                m_otherMaps.result());
    }

private:
    QByteArray unreadMap(const aiString& reference) const {
        if (const aiTexture* embedded = m_conversion.source.GetEmbeddedTexture(reference.C_Str()))
            return bytesOf(*embedded);
        const QString found = locateReference(QFileInfo(m_conversion.path).path(), toText(reference)).path;
        return readFile(found).value_or(fileNameIn(toText(reference)).toUtf8());
    }

    /// The values that the model lacks, where the file gives them, so that they are compared and their loss is
    /// told.
    static FormatData furtherValuesOf(const aiMaterial& source) {
        QCborMap values;
        const auto take = [&](const char* name, float plain, const char* key, unsigned type, unsigned index) {
            if (float value = plain; source.Get(key, type, index, value) == aiReturn_SUCCESS && value != plain)
                values.insert(QLatin1String(name), value);
        };
        take("metallic", 0, AI_MATKEY_METALLIC_FACTOR);
        take("roughness", 1, AI_MATKEY_ROUGHNESS_FACTOR);
        take("shininess", 0, AI_MATKEY_SHININESS);
        take("reflectivity", 0, AI_MATKEY_REFLECTIVITY);
        take("refraction", 1, AI_MATKEY_REFRACTI);
        if (aiColor3D colour(0);
            source.Get(AI_MATKEY_COLOR_SPECULAR, colour) == aiReturn_SUCCESS && !colour.IsBlack())
            values.insert(QLatin1String("specular"), QCborArray{colour.r, colour.g, colour.b});
        std::array<aiTextureMapMode, 3> wraps{};
        aiString reference;
        source.GetTexture(aiTextureType_DIFFUSE, 0, &reference, nullptr, nullptr, nullptr, nullptr, wraps.data());
        if (wraps[0] != aiTextureMapMode_Wrap || wraps[1] != aiTextureMapMode_Wrap)
            values.insert(QLatin1String("wrapping"), QCborArray{int(wraps[0]), int(wraps[1])});
        return values.isEmpty() ? FormatData() : FormatData{{QLatin1String("assimp"), values}};
    }

    int imageOf(const aiMaterial& source, std::initializer_list<aiTextureType> types, unsigned* uvSet = nullptr) {
        for (const aiTextureType type : types) {
            aiString reference;
            if (source.GetTexture(type, 0, &reference, nullptr, uvSet) == aiReturn_SUCCESS && reference.length > 0)
                return imageFor(reference);
        }
        return -1;
    }

    int imageFor(const aiString& reference) {
        const QString path = toText(reference);
        QList<Image>& images = m_conversion.scene.images;
        if (m_indices.contains(path))
            return m_indices.value(path);
        if (const aiTexture* embedded = m_conversion.source.GetEmbeddedTexture(reference.C_Str())) {
            const QString name = fileNameIn(toText(embedded->mFilename));
            images.append(
                {name.isEmpty() ? QString("image%1").arg(images.size() + 1) : name, bytesOf(*embedded), true});
        } else {
            // glTF and COLLADA name their images by URI.
            const QString folder = QFileInfo(m_conversion.path).path();
            const QString unescaped = QString::fromUtf8(QByteArray::fromPercentEncoding(path.toUtf8()));
            images.append(loadImageFile(folder,
                                        locateReference(folder, unescaped).path.isEmpty() ? path : unescaped,
                                        m_conversion.warnings));
        }
        return *m_indices.insert(path, int(images.size()) - 1);
    }

    void readColours(const aiMaterial& source, Material& material) const {
        aiColor4D colour(0.6F, 0.6F, 0.6F, 1);
        if (source.Get(AI_MATKEY_BASE_COLOR, colour) != aiReturn_SUCCESS)
            source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        material.colour = {colour.r, colour.g, colour.b, colour.a};
        aiColor3D emission(0);
        source.Get(AI_MATKEY_COLOR_EMISSIVE, emission);
        material.emission = {emission.r, emission.g, emission.b};
        if (m_conversion.family == Family::Gltf)
            return;

        // Exporters disagree on whether 0 is clear or solid, and nobody means a mesh to be invisible.
        float opacity = 1;
        source.Get(AI_MATKEY_OPACITY, opacity);
        material.colour.a = opacity > 0 && opacity < 1 ? opacity : 1;
        // Outside glTF and Wavefront, an image stands in for the colour instead of being tinted by it.
        if (material.image >= 0 && (m_conversion.family != Family::Wavefront || Vec3(material.colour) == Vec3(0)))
            material.colour = {1, 1, 1, material.colour.a};
    }

    DrawState stateOf(const aiMaterial& source, const Material& material) const {
        if (m_conversion.family != Family::Gltf) {
            const bool isCutOut = source.GetTextureCount(aiTextureType_OPACITY) > 0;
            int illumination = 0; // Wavefront's model 4 is see-through.
            source.Get(AI_MATKEY_OBJ_ILLUM, illumination);
            // Modelling programs show both sides, so these files were made without a thought for winding.
            return {.alpha = material.colour.a < 1 || (isCutOut && illumination == 4)
                                 ? AlphaMode::Blend
                                 : (isCutOut ? AlphaMode::Cutout : AlphaMode::Opaque),
                    .isTwoSided = true};
        }
        aiString mode;
        float cutoff = 0.5;
        bool isTwoSided = false;
        source.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
        source.Get(AI_MATKEY_GLTF_ALPHACUTOFF, cutoff);
        source.Get(AI_MATKEY_TWOSIDED, isTwoSided);
        return {.alpha = toText(mode) == "BLEND" ? AlphaMode::Blend
                                                 : (toText(mode) == "MASK" ? AlphaMode::Cutout : AlphaMode::Opaque),
                .alphaCutoff = cutoff,
                .isTwoSided = isTwoSided};
    }

    Conversion& m_conversion;
    QHash<QString, int> m_indices;
    QStringList m_withOtherMaps;
    QCryptographicHash m_otherMaps{QCryptographicHash::Sha1};
};

} // namespace

void convertMaterials(Conversion& conversion) {
    MaterialConverter converter(conversion);
    for (const aiMaterial* material : std::span(conversion.source.mMaterials, conversion.source.mNumMaterials))
        converter.add(*material);
    converter.report();
}

} // namespace keyloom::assimp
