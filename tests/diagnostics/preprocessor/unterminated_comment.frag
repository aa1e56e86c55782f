#version 450
void main() {} /* closed */
/* open // error[unterminated]: this comment lacks its
