vec4 brighten(vec4 color) {
    return color * 2;
}
