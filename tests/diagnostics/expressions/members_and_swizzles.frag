#version 450
struct Light { vec3 color; float power; };

void main() {
    Light light, lights[2];
    vec2 v; mat2 m; float f;

    light.colour; // error[no-such-member]: 'color'
    lights.power; // error[no-such-member]: index it first
    lights[1].power;
    m.x; // error[no-such-member]: index it first
    m[0].x;

    v.yxyx; v.gr; v.ts; f.xxx;
    v.z; // error[invalid-swizzle]: 'vec2' has no component 'z'
    f.y; // error[invalid-swizzle]: 'float' has no component 'y'
    v.xg; // error[invalid-swizzle]: mixes the names
    v.uv; // error[invalid-swizzle]: 'xyzw', 'rgba' or 'stpq'
    v.xxxxx; // error[invalid-swizzle]: at most four
    v.xxx.w; // error[invalid-swizzle]: 'vec3' has no component 'w'

    lights.length(); v.length(); m.length();
    lights.length; // error[no-such-member]: write 'length()'
    v.length; // error[invalid-swizzle]: write 'length(v)'
    lights.size(); // error[no-such-member]: the only method is 'length'
    lights.length(0); // error[invalid-argument]: takes no arguments
    f.length(); // error[no-such-member]: 'float' has no length
    light.length(); // error[no-such-member]: 'Light' has no length
}
