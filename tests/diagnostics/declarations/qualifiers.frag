#version 450
layout(location = 0) flat smooth in float a; // error[invalid-qualifier]: one interpolation
layout(location = 1) centroid sample in float b; // error[invalid-qualifier]: one auxiliary
layout(location = 2) highp lowp in float c; // error[invalid-qualifier]: one precision
layout(location = 3) in uniform float d; // error[invalid-qualifier]: 'uniform' cannot go
layout(location = 4) const in float e; // error[invalid-qualifier]: 'const' does not apply
layout(location = 5) patch in float f; // error[invalid-qualifier]: 'patch' does not apply
layout(location = 6) readonly in float g; // error[invalid-qualifier]: 'readonly' does not
layout(location = 7) invariant in float h; // error[invalid-qualifier]: 'invariant' does not
highp in centroid layout(location = 8) noperspective float any_order;
layout(location = 9) varying float old; // error[unavailable]: 'in' in a fragment shader
layout(location = 0) flat out vec4 color; // error[invalid-qualifier]: 'flat' does not apply

const const int doubled = 1; // error[invalid-qualifier]: only one
inout float both; // error[invalid-qualifier]: only a parameter can be 'inout'
flat int plain; // error[invalid-qualifier]: a plain global variable
coherent int not_memory; // error[invalid-qualifier]
shared float tile[4]; // error[wrong-stage]: 'shared' cannot be used in a fragment shader
subroutine void Shade(); // error[wrong-dialect]: does not exist in Vulkan
const untyped = 1; // error[syntax]
uniform untyped_too; // error[invalid-qualifier]: a type is missing before 'untyped_too'
const; // error[invalid-qualifier]: qualifiers alone

void main() {
    uniform float local; // error[invalid-qualifier]: a local variable
    in float incoming; // error[invalid-qualifier]: a local variable
    layout(location = 0) float placed; // error[invalid-layout]: a local variable
    readonly float guarded; // error[invalid-qualifier]
    layout(early_fragment_tests) in; // error[invalid-qualifier]: at file scope
    precise highp float exact;
}
