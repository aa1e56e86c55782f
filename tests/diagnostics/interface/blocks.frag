#version 450
layout(binding = 0) uniform Scene { float time; } scene; // note: it was declared here
layout(binding = 1) buffer Scene { float stored; };
layout(binding = 2) uniform Scene { float again; }; // error[redeclared-name]: name of a block
float Scene; // error[redeclared-name]
float stored; // error[redeclared-name]
layout(binding = 10) uniform Other { float x; } scene; // error[redeclared-name]: declares 'scene'

const Loose { float a; }; // error[invalid-interface]: must be 'uniform', 'buffer', 'in' or 'out'
layout(binding = 3) uniform Two { float b; } one, two; // error[syntax]: one name at most
layout(binding = 5) uniform Grid { float d; } grid[2][2]; // error[invalid-interface]: of arrays
layout(binding = 6, std430) uniform Tight { float e; }; // error[unavailable]: scalar_block_layout
uniform Unbound { float f; }; // error[missing-layout]: 'Unbound' needs a binding

layout(binding = 7) uniform Members {
    uniform float repeats_storage;
    buffer float other_storage; // error[invalid-qualifier]: a member of this block
    flat int interpolated; // error[invalid-qualifier]
    layout(binding = 1) float bound; // error[invalid-layout]: a block's member
    layout(std140) float packing; // error[invalid-layout]
    sampler2D map; // error[invalid-type]: a block cannot hold 'sampler2D'
    float initialized = 1.0; // error[invalid-initializer]
    struct Inner { float x; } inner; // error[invalid-type]: inside a struct or a block
};

layout(binding = 8) buffer Lists {
    float inner_open[2][]; // error[array-size]: needs a size
    float outer_open[][2];
};

void main() {
    layout(binding = 9) uniform Local { float g; }; // error[invalid-interface]: at file scope
    float time = scene; // error[invalid-type]: only be used through its members
    scene.tmie; // error[no-such-member]: 'time'
    Scene copy; // error[misused-name]: the name of a block, not a type
}
