// Prints a shader that swizzle_add_shaders made into a header.

#include <stdio.h>

#if __has_include("shaders/tinted.frag.h") // the linter has none
#include "shaders/tinted.frag.h"

int main(void) {
    return fwrite(tinted_frag_spv, sizeof tinted_frag_spv, 1, stdout) != 1;
}
#endif
