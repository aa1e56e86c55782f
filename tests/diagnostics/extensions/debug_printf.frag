#version 450
#extension GL_EXT_debug_printf : require
void main() {
    debugPrintfEXT("%v4f \"%d\"\n", gl_FragCoord, 1);
    debugPrintfEXT(); // error[no-overload]: at least 1
    debugPrintfEXT(1.0); // error[invalid-argument]: must be a string
    debugPrintfEXT("%f", mat2(1)); // error[invalid-argument]: only scalars and vectors
}
