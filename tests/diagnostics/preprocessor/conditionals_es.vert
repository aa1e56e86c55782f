#version 310 es
#if UNKNOWN // error[invalid-directive]: 'UNKNOWN' is not a macro
#endif
#if defined(UNKNOWN) && UNKNOWN
#endif
#if GL_ES || UNKNOWN
#endif

void main() {}
