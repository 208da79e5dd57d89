#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;

uniform mat4 toView;
uniform mat4 projection;
uniform vec2 nudge; // Moves the picture sideways, to draw an outline.
uniform int has;    // Bits: 1 normals, 2 UVs, 4 colours, 8 a skin, 16 heat, 32 imageUvs, 64 emissionUvs.
uniform int firstVertex; // The mesh's, in buffers that it shares.
uniform ivec3 morphing; // How many targets have a weight, the palette's entry for the first, and the vertex count.
uniform ivec3 dual;     // 1 for a dual-quaternion skin, the palette's entry for its first joint, and the skin's for its shares.

uniform usamplerBuffer skin;   // For each vertex, its first influence and their end; then (joint, weight) pairs; then shares.
uniform samplerBuffer palette; // Three rows of each joint's matrix; each one's DualQuaternion; (shape, factor) pairs.
uniform samplerBuffer morphs;  // For each shape, all position offsets and then all normal offsets.
uniform samplerBuffer heats;
uniform samplerBuffer imageUvs; // For a map that uses a further set of UVs.
uniform samplerBuffer emissionUvs;

// The image's UVs, and then the emission's. Their transforms are left to the fragment shader, because the driver
// sends all uniforms of this one again for each part.
out vec4 mapUvs;

#ifdef MATERIAL
uniform int furtherUvs; // A bit for each map that has its UVs in a table.
uniform samplerBuffer colourUvs, glowUvs, normalUvs, occlusionUvs, metalUvs;
uniform mat4 mapTransforms[5];
uniform int tangentWidth; // 0 for a mesh with none.
uniform samplerBuffer tangents;
uniform int shownWidth; // Of the set in shownSet; -2 for the mesh's own UVs, -4 for its colours, and 0 for none.
uniform samplerBuffer shownSet;

out vec2 imageUv[5]; // Images are uploaded top row first.
out vec4 tangent;    // Zero for a mesh with none.
out vec4 shownValue; // With an alpha of 0 for a mesh that lacks the set.
#endif

out Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec4 colour;
    float heat;
} vertex;

int ownIndex() {
    return gl_VertexID - firstVertex;
}

vec3 offsetAt(int entry) {
    return vec3(texelFetch(morphs, 3 * entry).r, texelFetch(morphs, 3 * entry + 1).r,
                texelFetch(morphs, 3 * entry + 2).r);
}

mat4 dualQuaternionBlend(uvec2 span, float total) {
    vec4 first = texelFetch(palette, dual.y + 5 * int(texelFetch(skin, int(span.x)).x));
    vec4 real = vec4(0.0);
    vec4 moment = vec4(0.0);
    mat3 stretch = mat3(0.0);
    for (uint entry = span.x; entry < span.y; ++entry) {
        uvec2 influence = texelFetch(skin, int(entry)).xy;
        int at = dual.y + 5 * int(influence.x);
        float weight = uintBitsToFloat(influence.y) / total;
        float signedWeight = dot(texelFetch(palette, at), first) < 0.0 ? -weight : weight;
        real += signedWeight * texelFetch(palette, at);
        moment += signedWeight * texelFetch(palette, at + 1);
        stretch += weight * mat3(texelFetch(palette, at + 2).xyz, texelFetch(palette, at + 3).xyz,
                                 texelFetch(palette, at + 4).xyz);
    }
    moment /= length(real);
    real = normalize(real);
    mat4 blend = mat4(1.0);
    for (int axis = 0; axis < 3; ++axis)
        blend[axis].xyz = stretch[axis] + 2.0 * cross(real.xyz, cross(real.xyz, stretch[axis]) + real.w * stretch[axis]);
    blend[3].xyz = 2.0 * (real.w * moment.xyz - moment.w * real.xyz + cross(real.xyz, moment.xyz));
    return blend;
}

mat4 skinToView() {
    uvec2 span = texelFetch(skin, ownIndex()).xy;
    mat4 rows = mat4(0.0);
    for (uint entry = span.x; entry < span.y; ++entry) {
        uvec2 influence = texelFetch(skin, int(entry)).xy;
        int row = 3 * int(influence.x);
        rows += uintBitsToFloat(influence.y) * mat4(texelFetch(palette, row), texelFetch(palette, row + 1),
                                                    texelFetch(palette, row + 2), vec4(0.0, 0.0, 0.0, 1.0));
    }
    if (!(rows[3][3] > 0.0))
        return toView;
    mat4 linear = transpose(rows) / rows[3][3];
    float share = dual.x != 0 ? uintBitsToFloat(texelFetch(skin, dual.z + ownIndex()).x) : 0.0;
    return share == 0.0 ? linear : (1.0 - share) * linear + share * dualQuaternionBlend(span, rows[3][3]);
}

#ifdef MATERIAL
vec2 uvOfMap(int map, samplerBuffer table, vec2 first) {
    vec2 own = (furtherUvs & (1 << map)) != 0 ? texelFetch(table, ownIndex()).xy : first;
    vec2 moved = (mat3(mapTransforms[map]) * vec3(own, 1.0)).xy;
    return vec2(moved.x, 1.0 - moved.y);
}

vec3 tripleAt(samplerBuffer table, int entry) {
    return vec3(texelFetch(table, entry).r, texelFetch(table, entry + 1).r, texelFetch(table, entry + 2).r);
}

void passMaterialInputs(vec2 first, mat3 axes) {
    imageUv[0] = uvOfMap(0, colourUvs, first);
    imageUv[1] = uvOfMap(1, glowUvs, first);
    imageUv[2] = uvOfMap(2, normalUvs, first);
    imageUv[3] = uvOfMap(3, occlusionUvs, first);
    imageUv[4] = uvOfMap(4, metalUvs, first);

    tangent = vec4(0.0);
    if (tangentWidth > 0) {
        vec3 along = axes * tripleAt(tangents, tangentWidth * ownIndex());
        bool isLeftHanded = tangentWidth > 3 && texelFetch(tangents, tangentWidth * ownIndex() + 3).r < 0.0;
        tangent = vec4(along / max(length(along), 1e-20), isLeftHanded != (determinant(axes) < 0.0) ? -1.0 : 1.0);
    }

    shownValue = vec4(0.0);
    if (shownWidth < 0)
        shownValue = shownWidth == -2 ? vec4(first, 0.0, 1.0) : vec4(colour.rgb, 1.0);
    else if (shownWidth == 2)
        shownValue = vec4(texelFetch(shownSet, ownIndex()).xy, 0.0, 1.0);
    else if (shownWidth > 2)
        shownValue = vec4(tripleAt(shownSet, shownWidth * ownIndex()), 1.0);
}
#endif

void main() {
    vec3 point = position;
    vec3 facing = normal;
    for (int index = 0; index < morphing.x; ++index) {
        vec2 target = texelFetch(palette, morphing.y + index).xy;
        int entry = 2 * int(target.x) * morphing.z + ownIndex();
        point += target.y * offsetAt(entry);
        facing += target.y * offsetAt(entry + morphing.z);
    }
    mat4 matrix = toView;
    if ((has & 8) != 0)
        matrix = skinToView();

    // Cofactors take normals through any matrix, flat ones too.
    mat3 axes = mat3(matrix);
    axes /= max(length(axes[0]) + length(axes[1]) + length(axes[2]), 1e-30);
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    facing = cofactors * facing * (dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);

    vertex.position = (matrix * vec4(point, 1.0)).xyz;
    vertex.normal = (has & 1) != 0 && dot(facing, facing) > 1e-30 ? normalize(facing) : vec3(0.0);
    vertex.uv = (has & 2) != 0 ? vec2(uv.x, 1.0 - uv.y) : vec2(0.0, 1.0); // Images are uploaded top row first.
    vec2 first = (has & 2) != 0 ? uv : vec2(0.0);
#ifdef MATERIAL
    passMaterialInputs(first, axes);
#else
    vec2 ofImage = (has & 32) != 0 ? texelFetch(imageUvs, ownIndex()).xy : first;
    vec2 ofEmission = (has & 64) != 0 ? texelFetch(emissionUvs, ownIndex()).xy : first;
    mapUvs = vec4(ofImage, ofEmission);
#endif
    vertex.colour = (has & 4) != 0 ? colour : vec4(1.0);
    vertex.heat = 0.0;
    if ((has & 16) != 0)
        vertex.heat = texelFetch(heats, ownIndex()).r;
    gl_Position = projection * vec4(vertex.position, 1.0);
    gl_Position.xy += nudge * gl_Position.w;
}
