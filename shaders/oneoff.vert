// One-off shapes share a batch in which each vertex names its instance: three texels of three words.

uniform usamplerBuffer instances;

layout(location = 3) in int owner;

void main() {
    uvec3 pose = texelFetch(instances, 3 * owner).xyz;
    uvec3 before = texelFetch(instances, 3 * owner + 1).xyz;
    uvec3 look = texelFetch(instances, 3 * owner + 2).xyz;
    place(uintBitsToFloat(pose), uintBitsToFloat(before), uintBitsToFloat(look.xy), unpackUnorm4x8(look.z));
}
