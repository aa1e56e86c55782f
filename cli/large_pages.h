// Memory for the library. The first touch of each 4 KiB page costs about as much as compiling what
// goes into it, so large blocks ask for 2 MiB pages where the system has them.
#ifndef SWZ_CLI_LARGE_PAGES_H
#define SWZ_CLI_LARGE_PAGES_H

#include "swizzle.h"

extern const swz_allocator LARGE_PAGE_ALLOCATOR;

#endif
