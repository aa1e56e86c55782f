// What pasted shaders rely on: the origin, derivatives, textures, and variables that start at zero.
float total;

void add(out vec3 sum) {
    for (float i; i++ < 3.;)
        sum += 0.02 * i;
    total += 0.1;
}

void mainImage(out vec4 color, in vec2 at) {
    vec2 uv = at / iResolution.xy;
    vec3 sum = vec3(9);
    add(sum);
    color.rgb += sum + 0.8 * texture(iChannel1, uv).rgb;
    color.r += 0.3 * gl_FragCoord.y / iResolution.y + total;
    color.g += 0.2 * dFdy(at.y) + 0.1 * sin(iTime + 9. * uv.x);
    color.b += iChannelResolution[1].x / 60.;
    color.a = 1.;
}
