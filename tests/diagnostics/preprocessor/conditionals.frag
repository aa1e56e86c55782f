#version 450
#define ONE 1

#if ONE + 1 == 2 && defined(ONE) && !defined TWO && UNKNOWN == 0
#endif
#if // error[invalid-directive]: expected a number
#endif
#if 1.5 // error[invalid-directive]: a 32-bit integer
#endif
#if 4294967296 // error[invalid-directive]: a 32-bit integer
#endif
#if (ONE // error[invalid-directive]: expected ')'
#endif
#if defined(ONE // error[invalid-directive]: expected ')'
#endif
#if defined 3 // error[invalid-directive]: the name of a macro
#endif
#if ONE = 1 // error[invalid-directive]: '=' is left over
#endif
#if ONE / 0 // error[invalid-directive]: division by zero
#endif
#if ONE % 0 // error[invalid-directive]: division by zero
#endif
#if ONE || ONE / 0
#elif 1 / 0
#endif

#ifdef // error[invalid-directive]: '#ifdef' needs the name of a macro
#endif
#ifndef ONE TWO // error[invalid-directive]: 'TWO' is left over after '#ifndef'
#endif ONE // error[invalid-directive]: left over after '#endif'

#else // error[invalid-directive]: '#else' has no '#if'
#elif 1 // error[invalid-directive]: '#elif' has no '#if'
#endif // error[invalid-directive]: '#endif' has no '#if'

#if 0
#nonsense is skipped, and so are @ and $
#error skipped
#else
#else // error[invalid-directive]: '#else' comes after the '#else'
#elif 1 // error[invalid-directive]: '#elif' comes after the '#else'
#endif

void main() {}
