// contains: OpExtInstImport "NonSemantic.DebugPrintf"
// contains: OpString "at %v3u: \\"%f\\""
// contains: OpExtInst %void .* %float_2$
#version 450
#extension GL_EXT_debug_printf : require

void main() {
    debugPrintfEXT("at %v3u: \"%f\"", gl_GlobalInvocationID, 2.0);
}
