#version 450
#ifdef OUTER // error[unterminated]: this '#ifdef' lacks its '#endif'
#if 1
#endif
void main() {}
