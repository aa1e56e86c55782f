#version 100

#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
precision highp int;
#else
precision mediump float;
#endif

const int ground = 0;
const int gold = 1;
const int lacquer = 2;
const float farthest = 30.0;

struct scene_results {
    float nearest;
    int material;
};

uniform vec2 _imageDstTextureSize;
uniform vec2 _imageSrcTextureSizes[4];
uniform vec2 _imageDstRegionOrigin;
uniform vec2 _imageDstRegionSize;
uniform vec2 _imageSrcRegionOrigins[4];
uniform vec2 _imageSrcRegionSizes[4];
uniform mat4 _projectionMatrix;
uniform float Time;

uniform mediump sampler2D imageSrc0;
uniform mediump sampler2D imageSrc1;
uniform mediump sampler2D imageSrc2;
uniform mediump sampler2D imageSrc3;
varying vec2 location0;
varying vec4 location1;
varying vec4 location2;

vec2 rotate(vec2 p, float angle) {
    float c = cos(angle);
    float s = sin(angle);
    return mat2(vec2(c, s), vec2(-s, c)) * p;
}

float torus(vec3 p) {
    return length(vec2(length(p.xy) - 0.8, p.z)) - 0.24;
}

scene_results scene(vec3 p) {
    float nearest = 0.0;
    int material = 0;
    nearest = p.y + 0.95;
    material = ground;
    p.xz = rotate(p.xz, Time);
    p.yz = rotate(p.yz, 0.7);
    float d = torus(p - vec3(0.42, 0.0, 0.0));
    if (d < nearest) {
        nearest = d;
        material = gold;
    }
    float d_1 = torus(p.xzy + vec3(0.42, 0.0, 0.0));
    if (d_1 < nearest) {
        nearest = d_1;
        material = lacquer;
    }
    return scene_results(nearest, material);
}

float clearance(vec3 p) {
    float d = scene(p).nearest;
    return d;
}

float march(vec3 origin, vec3 direction) {
    float travelled = 0.01;
    for (int index = 0; index < 128; index++) {
        float d = clearance(origin + direction * travelled);
        travelled += d;
        if (d < 0.0005 || travelled > farthest) {
            break;
        }
    }
    return travelled;
}

vec3 sky(vec3 direction, vec3 toLight) {
    vec3 dusk = mix(vec3(1.0, 0.52, 0.3), vec3(0.05, 0.11, 0.3),
            sqrt(clamp(2.0 * direction.y, 0.0, 1.0)));
    float lamp = smoothstep(0.94, 0.97, dot(direction, toLight));
    return dusk + vec3(1.0, 0.93, 0.82) * (9.0 * lamp);
}

vec3 normalAt(vec3 p) {
    vec3 gradient = vec3(0.0);
    for (int axis = 0; axis < 3; axis++) {
        vec3 nudge = vec3(0.0);
        nudge[axis] = 0.002;
        gradient[axis] = clearance(p + nudge) - clearance(p - nudge);
    }
    return normalize(gradient);
}

float visibility(vec3 p, vec3 toLight) {
    float share = 1.0;
    float travelled = 0.03;
    for (int index = 0; index < 40; index++) {
        float d = clearance(p + toLight * travelled);
        share = min(share, 7.0 * d / travelled);
        travelled += clamp(d, 0.03, 0.15);
    }
    return smoothstep(0.0, 1.0, share);
}

vec3 trace(vec3 origin, vec3 direction) {
    vec3 scattered[3];
    scattered[0] = vec3(0.16, 0.2, 0.28);
    scattered[1] = vec3(0.22, 0.11, 0.01);
    scattered[2] = vec3(0.01, 0.33, 0.36);
    vec3 mirrored[3];
    mirrored[0] = vec3(0.06);
    mirrored[1] = vec3(1.0, 0.7, 0.27);
    mirrored[2] = vec3(0.07);
    vec3 toLight = vec3(-0.54715294, 0.7295372, 0.41036466);
    vec3 light = vec3(0.0);
    vec3 weight = vec3(1.0);
    for (int index = 0; index < 3; index++) {
        float travelled = march(origin, direction);
        if (travelled > farthest) {
            return light + weight * sky(direction, toLight);
        }
        float haze = smoothstep(5.0, farthest, travelled);
        light += weight * haze * sky(direction, toLight);
        weight *= 1.0 - haze;
        origin += direction * travelled;
        int material = scene(origin).material;
        vec3 normal = normalAt(origin);
        float sun = max(dot(normal, toLight), 0.0) * visibility(origin, toLight);
        float openness = clearance(origin + normal * 0.4) / 0.4;
        float grazing = pow(clamp(1.0 + dot(normal, direction), 0.0, 1.0), 5.0);
        vec3 shine = mix(mirrored[material], vec3(1.0), grazing);
        light += weight * scattered[material] * (vec3(1.4, 1.2, 1.0) * sun + 0.2 * openness);
        weight *= shine;
        direction = reflect(direction, normal);
    }
    return light;
}

vec4 Fragment(vec4 dstPos) {
    vec2 size = _imageDstRegionSize;
    vec3 eye = vec3(0.0, 0.7, 5.0);
    vec3 sum = vec3(0.0);
    vec2 offsets[4];
    offsets[0] = vec2(-3.0, -1.0);
    offsets[1] = vec2(1.0, -3.0);
    offsets[2] = vec2(3.0, 1.0);
    offsets[3] = vec2(-1.0, 3.0);
    for (int index = 0; index < 4; index++) {
        vec2 offset = offsets[index];
        vec2 p = (dstPos.xy - _imageDstRegionOrigin + offset / 8.0 - size / 2.0) / size.y;
        vec3 direction = normalize(vec3(p.x, -p.y, -1.55));
        direction.yz = rotate(direction.yz, -0.18);
        sum += 1.0 - exp(trace(eye, direction) * -1.4);
    }
    return vec4(sqrt(sum / 4.0), 1.0);
}

void main() {
    gl_FragColor = Fragment(gl_FragCoord);
}
