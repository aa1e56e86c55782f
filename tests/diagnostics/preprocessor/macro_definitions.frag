#version 450
#define // error[invalid-macro]: '#define' needs a name
#define 3 4 // error[invalid-macro]: needs a name, not '3'
#undef // error[invalid-macro]: '#undef' needs a name
#undef NEVER_DEFINED
#undef FIRST SECOND // error[invalid-directive]: 'SECOND' is left over

#define GL_MINE 1 // error[reserved-name]: start with 'GL_'
#define GLOW 1
#undef GL_core_profile // error[reserved-name]
#define __LINE__ 1 // error[reserved-name]: '__LINE__' is predefined
#undef __VERSION__ // error[reserved-name]: '__VERSION__' is predefined
#define defined 1 // error[reserved-name]

#define TWICE(a, a) a // error[invalid-macro]: already has a parameter named 'a'
#define NUMBERED(1) 1 // error[invalid-macro]: among a macro's parameters
#define TRAILING(a,) a // error[invalid-macro]: among a macro's parameters
#define VARIADIC(...) 1 // error[invalid-macro]: among a macro's parameters
#define SPACED (1)

#define LEADING ## a // error[invalid-macro]: a token on each side
#define ENDING(a) a ## // error[invalid-macro]: a token on each side

#define SUM 1 + 2
#define SUM   1   +   2 // note: it was defined here
#define SUM 1+2 // error[invalid-macro]: put '#undef SUM'
#undef SUM
#define SUM 3
#define SAME(a) a
#define SAME(b) b // error[invalid-macro]: already defined differently

void main() {}
