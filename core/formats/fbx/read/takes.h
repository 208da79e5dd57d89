#pragma once

#include "core/formats/fbx/read/reading.h"

/// A file's animation, alike for stacks and for the takes of version 6.
namespace keyloom::fbx {

struct KeyedProperty {
    struct Component {
        const Record* curve = nullptr; ///< With a key at least.
        std::optional<double> value;   ///< For want of keys.
    };

    const Object* owner = nullptr;
    std::string_view name;
    std::array<Component, 4> components;
    int line = 0;
};

struct TakeLayer {
    const Object* object = nullptr; ///< Null in version 6.
    std::vector<KeyedProperty> properties;
};

struct Take {
    const Object* stack = nullptr; ///< Null in version 6.
    QString name;
    std::optional<std::pair<std::int64_t, std::int64_t>> ticks;
    std::vector<TakeLayer> layers;
};

std::vector<Take> findTakes(Reading& reading);

} // namespace keyloom::fbx
