#pragma once

#include "core/io/format_plugin.h"
#include "core/io/json_text.h"

#include <QHash>
#include <QSet>

#include <initializer_list>

namespace keyloom::studio {

/// What the steps of reading one project share.
struct Reading {
    Warnings& warnings;
    const Progress& progress;
    Scene scene;
    QHash<QString, NodeId> nodes;
    QSet<NodeId> baseNodes; ///< Those with no transform in the file.

    /// A number that fits Studio's single precision. Anything else that is there earns a warning.
    std::optional<double> number(const Json& value, const char* what) const;
    Vec2 pair(const Json& owner, const char* key, const Vec2& otherwise, const char* parts = "xy") const;
    Vec4 colour(const Json& value) const;
};

/// The members of `object` that are not `known`. "size.w" names a member of a member.
QCborMap unknownMembers(const Json& object, std::initializer_list<std::string_view> known);

Result<Scene> parse(const QByteArray& bytes, Warnings& warnings, const Progress& progress);
Status readClips(const Json& animations, Reading& reading);

} // namespace keyloom::studio
