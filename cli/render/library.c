#include "library.h"

#include "../support.h"

#include <dlfcn.h>
#include <string.h>

static _Noreturn void fail_to_load(const char *file, const char *remedy) {
    fail("cannot load %s (%s); install %s", file, dlerror(), remedy);
}

void load_library(const char *file, const char *names, void *functions, const char *remedy) {
    void *library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        fail_to_load(file, remedy);
    char *next = functions;
    for (const char *name = names; *name; name += strlen(name) + 1) {
        void *function = dlsym(library, name);
        if (!function)
            fail_to_load(file, remedy);
        memcpy(next, &function, sizeof function);
        next += sizeof function;
    }
}
