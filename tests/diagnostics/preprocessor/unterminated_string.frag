#version 450
#extension GL_EXT_debug_printf : enable
void main() {
    debugPrintfEXT("open); // error[unterminated]: this string lacks its closing
}
