#version 330 core
// glTF's metal and roughness model, in the camera's space.
in Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec4 colour;
    float heat;
} vertex;
in vec2 imageUv[5];
in vec4 tangent;
in vec4 shownValue;

// As Shading in view.h.
const int showsMaterial = 1, showsBaseColour = 2, showsMetallic = 3, showsRoughness = 4, showsOcclusion = 5,
          showsEmission = 6, showsNormals = 7, showsTangents = 8, showsUvSet = 9;
const float pi = 3.14159265;
const vec3 notThere = vec3(0.3); // For an input that the mesh lacks.

uniform int shading;
uniform sampler2D colourMap, emissionMap, normalMap, occlusionMap, metalMap, roughnessMap;
uniform vec4 colour;
uniform vec3 emission;
uniform vec4 metalMask; // Picks and scales a channel.
uniform vec4 roughnessMask;
uniform float roughnessOffset;
uniform vec3 normalMapping; // 1 if there is a map, its scale, and 1 if its blue is not Z.
uniform float occlusionStrength;
uniform bool isUnlit;
uniform vec4 tint;
uniform vec3 alphas; // As in mesh.frag.

uniform mat4 viewToWorld;
uniform bool isOrthographic;
uniform float skyStrength;
uniform int lightCount;
uniform samplerBuffer lights; // Each a ShaderLight of lighting.h.

out vec4 fragment; // Premultiplied.

vec3 unitOr(vec3 vector, vec3 otherwise) {
    return dot(vector, vector) > 1e-36 ? normalize(vector) : otherwise;
}

// The tangent, bitangent and normal of the side that is seen. A mesh with no tangents gets them from the way that
// its normal map lies on each triangle.
mat3 tangentFrame() {
    vec3 right = dFdx(vertex.position);
    vec3 up = dFdy(vertex.position);
    float pixel = max(length(right) + length(up), 1e-30);
    right /= pixel;
    up /= pixel;
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 normal = unitOr(vertex.normal, side * unitOr(cross(right, up), vec3(0.0, 0.0, 1.0)));

    vec2 uvRight = dFdx(imageUv[2]) * vec2(1.0, -1.0);
    vec2 uvUp = dFdy(imageUv[2]) * vec2(1.0, -1.0);
    float turn = sign(uvRight.x * uvUp.y - uvUp.x * uvRight.y);
    bool isGiven = dot(tangent.xyz, tangent.xyz) > 1e-12;
    vec3 along = isGiven ? tangent.xyz : (right * uvUp.y - up * uvRight.y) * turn;
    float handedness = isGiven ? (tangent.w < 0.0 ? -1.0 : 1.0) : turn * sign(dot(cross(right, up), normal));
    along = unitOr(along - normal * dot(normal, along), vec3(0.0));
    return side * mat3(along, cross(normal, along) * handedness, normal);
}

vec3 mappedNormal(mat3 frame) {
    vec3 texel = texture(normalMap, imageUv[2]).rgb * 2.0 - 1.0;
    if (normalMapping.z > 0.0)
        texel.z = sqrt(max(1.0 - dot(texel.xy, texel.xy), 0.0));
    texel.xy *= normalMapping.y;
    return normalMapping.x > 0.0 ? unitOr(frame * texel, frame[2]) : frame[2];
}

// The sky over a darker ground, as a surface of this roughness mirrors it. At 1 it is what a matt one receives.
vec3 sky(vec3 direction, float roughness) {
    float height = (mat3(viewToWorld) * direction).y;
    float blur = roughness * roughness;
    float width = mix(0.02, 1.0, min(blur * 1.6, 1.0));
    vec3 above = mix(vec3(0.52, 0.52, 0.52), vec3(0.3, 0.34, 0.42), mix(max(height, 0.0), 0.6, blur));
    return skyStrength * mix(vec3(0.13, 0.12, 0.11), above, clamp(0.5 + 0.5 * height / width, 0.0, 1.0));
}

// What multiplies and what adds to the reflectance, over all directions: Karis's fit of the split sum.
vec2 splitSum(float roughness, float facing) {
    vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float grazing = min(fit.x * fit.x, exp2(-9.28 * facing)) * fit.x + fit.y;
    return vec2(-1.04, 1.04) * grazing + fit.zw;
}

// GGX with Smith's correlated masking. A light with a radius widens the highlight as roughness does.
float specularLobe(float alpha, float radius, float cosHalf, float cosLight, float cosEye) {
    float squared = alpha * alpha;
    float widened = min(squared + 0.05 * radius * radius, 1.0);
    float spread = cosHalf * cosHalf * (widened - 1.0) + 1.0;
    float masking = cosLight * sqrt(mix(cosEye * cosEye, 1.0, squared))
                  + cosEye * sqrt(mix(cosLight * cosLight, 1.0, squared));
    return widened / (pi * spread * spread) * 0.5 / max(masking, 1e-5);
}

vec3 reflectedLight(vec3 base, float metallic, float roughness, float occlusion, vec3 normal) {
    vec3 eye = isOrthographic ? vec3(0.0, 0.0, 1.0) : normalize(-vertex.position);
    float cosEye = clamp(dot(normal, eye), 1e-3, 1.0);
    vec3 reflectance = mix(vec3(0.04), base, metallic);
    vec3 diffuse = base * (1.0 - metallic);

    vec2 sum = splitSum(roughness, cosEye);
    vec3 mirrored = normalize(mix(reflect(-eye, normal), normal, pow(roughness, 3.0)));
    vec3 total = occlusion * ((reflectance * sum.x + sum.y) * sky(mirrored, roughness)
                              + diffuse * (1.0 - 0.04 * sum.x - sum.y) * sky(normal, 1.0));

    for (int index = 0; index < lightCount; ++index) {
        vec4 place = texelFetch(lights, 4 * index);
        vec4 strength = texelFetch(lights, 4 * index + 1);
        vec4 axis = texelFetch(lights, 4 * index + 2);
        vec2 cone = texelFetch(lights, 4 * index + 3).xy;
        vec3 towards = place.xyz - vertex.position * place.w;
        float squared = max(dot(towards, towards), 1e-12);
        towards *= inversesqrt(squared);
        float inCone = clamp(dot(axis.xyz, -towards) * cone.x + cone.y, 0.0, 1.0);
        float ofRange = squared * axis.w * axis.w * place.w;
        float cosLight = max(dot(normal, towards), 0.0);
        float share = cosLight * inCone * inCone * max(1.0 - ofRange * ofRange, 0.0) / squared;

        vec3 halfway = unitOr(towards + eye, normal);
        float schlick = pow(clamp(1.0 - dot(halfway, eye), 0.0, 1.0), 5.0);
        float lobe = specularLobe(roughness * roughness, strength.w, clamp(dot(normal, halfway), 0.0, 1.0), cosLight,
                                  cosEye);
        vec3 reflected = mix(reflectance, vec3(1.0), schlick) * lobe
                       + diffuse / pi * (1.0 - mix(0.04, 1.0, schlick));
        // The built-in lamps are part of the environment, which is what an occlusion map shades.
        total += strength.rgb * share * reflected * (strength.w > 0.1 ? occlusion : 1.0);
    }
    return total;
}

// Khronos PBR Neutral, which leaves a base colour as it is until it nears white.
vec3 toneMapped(vec3 light) {
    float least = min(light.r, min(light.g, light.b));
    light -= least < 0.08 ? least - least * least / 0.16 : 0.04;
    float peak = max(light.r, max(light.g, light.b));
    if (peak <= 0.76)
        return light;
    float compressed = 1.0 - 0.24 * 0.24 / (peak - 0.52);
    return mix(vec3(compressed), light * compressed / peak, 1.0 / (0.15 * (peak - compressed) + 1.0));
}

vec3 srgb(vec3 linear) {
    linear = clamp(linear, 0.0, 1.0);
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

vec3 directionColour(vec3 direction) {
    return direction == vec3(0.0) ? notThere : mat3(viewToWorld) * direction * 0.5 + 0.5;
}

// U in red and V in green, with eight squares to a side in blue.
vec3 uvColour(vec2 uv) {
    vec2 cell = floor(uv * 8.0);
    return vec3(fract(uv), 0.35 * mod(cell.x + cell.y, 2.0));
}

void main() {
    vec4 base = colour * vertex.colour * texture(colourMap, imageUv[0]);
    vec3 glow = emission * texture(emissionMap, imageUv[1]).rgb;
    float occlusion = mix(1.0, texture(occlusionMap, imageUv[3]).r, occlusionStrength);
    float metallic = clamp(dot(metalMask, texture(metalMap, imageUv[4])), 0.0, 1.0);
    float roughness = clamp(roughnessOffset + dot(roughnessMask, texture(roughnessMap, imageUv[4])), 0.0, 1.0);
    mat3 frame = tangentFrame();
    vec3 normal = mappedNormal(frame);
    if (base.a < alphas.x)
        discard;

    vec3 shown;
    if (shading == showsMaterial && isUnlit)
        shown = srgb(base.rgb + glow);
    else if (shading == showsMaterial)
        shown = srgb(toneMapped(max(reflectedLight(base.rgb, metallic, roughness, occlusion, normal) + glow, 0.0)));
    else if (shading == showsBaseColour || shading == showsEmission)
        shown = srgb(shading == showsBaseColour ? base.rgb : glow);
    else if (shading <= showsOcclusion)
        shown = vec3(shading == showsMetallic ? metallic : (shading == showsRoughness ? roughness : occlusion));
    else if (shading <= showsTangents)
        shown = directionColour(shading == showsNormals ? normal : frame[0]);
    else if (shownValue.a < 0.5)
        shown = notThere;
    else
        shown = shading == showsUvSet ? uvColour(shownValue.xy) : srgb(shownValue.rgb);

    float relief = 0.6 + 0.4 * max(frame[2].z, 0.0);
    float alpha = clamp(mix(1.0, base.a, alphas.y), 0.0, 1.0) * alphas.z;
    fragment = vec4(mix(shown, tint.rgb * relief, tint.a) * alpha, alpha);
}
