#version 450
#if 0
#if 1
#else
#if 1
#else
#endif
#elif 1 // error[invalid-directive]: comes after the '#else'
#endif
#endif
void main() {}
