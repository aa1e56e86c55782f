// Dunes at sundown, as one would paste them from Shadertoy: no '#version', and no 'main'.
//
//     swizzle render dunes.frag --size 800x400 --uniform iTime=2 -o dunes.png

const vec3 SUN = normalize(vec3(0.55, 0.13, 1.0));
const float FARTHEST = 90.0;

// A wave with sharp crests and round troughs.
float ridge(float phase) {
    float wave = sin(phase);
    return 1.0 - sqrt(wave * wave + 0.002);
}

float height(vec2 at) {
    float bend = 1.1 * sin(0.23 * at.y) + 0.5 * sin(0.51 * at.y + 0.2 * at.x);
    float large = ridge(0.24 * at.x + 0.11 * at.y + 0.7 * bend);
    float small = ridge(0.45 * at.y - 0.33 * at.x + 0.9 * sin(0.4 * at.x));
    return large * (1.5 + 0.6 * sin(0.13 * at.y + 0.09 * at.x)) + 0.5 * small * (1.0 - large);
}

vec3 sky(vec3 ray) {
    float up = max(ray.y, 0.0);
    float toward_sun = max(dot(ray, SUN), 0.0);
    vec3 color = mix(vec3(0.95, 0.42, 0.22), vec3(0.25, 0.16, 0.33), smoothstep(0.0, 0.2, up));
    color = mix(color, vec3(0.03, 0.05, 0.16), smoothstep(0.1, 0.45, up));
    return color + vec3(1.0, 0.5, 0.15) * (0.5 * pow(toward_sun, 14.0) + pow(toward_sun, 300.0));
}

float march(vec3 eye, vec3 ray) {
    float travelled = 0.5;
    for (int i = 0; i < 160 && travelled < FARTHEST; i++) {
        vec3 at = eye + travelled * ray;
        float above = at.y - height(at.xz);
        if (above < 0.001 * travelled)
            break;
        travelled += above;
    }
    return travelled;
}

float sunlight(vec3 from) {
    float clearance = 1.0;
    for (float travelled = 0.2; travelled < 14.0; travelled *= 1.15) {
        vec3 at = from + travelled * SUN;
        clearance = min(clearance, 0.5 + 14.0 * (at.y - height(at.xz)) / travelled);
    }
    return smoothstep(0.0, 1.0, clearance);
}

vec3 sand(vec3 at, float depth) {
    vec2 nudge = vec2(0.02, 0.0);
    vec2 slope = height(at.xz) - vec2(height(at.xz + nudge), height(at.xz + nudge.yx));
    float ripple = sin(22.0 * at.z + 9.0 * at.x + 2.5 * sin(2.0 * at.x) + 1.5 * sin(3.1 * at.z));
    slope.y += 0.0016 * ripple * exp(-0.13 * depth);
    vec3 normal = normalize(vec3(slope.x, nudge.x, slope.y));
    vec3 light = vec3(4.2, 1.9, 0.7) * max(dot(normal, SUN), 0.0) * sunlight(at);
    light += vec3(0.1, 0.09, 0.26) * (0.5 + 0.2 * at.y + 0.6 * normal.x + 0.3 * normal.y);
    return vec3(0.8, 0.52, 0.33) * light;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 screen = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    vec3 eye = vec3(0.0, 4.2, 0.8 * iTime);
    vec3 ray = normalize(vec3(screen.x, screen.y - 0.25, 2.2));

    vec3 color = sky(ray);
    float depth = march(eye, ray);
    if (depth < FARTHEST)
        color = mix(sand(eye + depth * ray, depth), color, smoothstep(0.0, FARTHEST, depth));
    else
        color += 4.0 * smoothstep(0.9994, 0.9996, dot(ray, SUN));
    fragColor = vec4(pow(1.0 - exp(-1.4 * color), vec3(0.55)), 1.0);
}
