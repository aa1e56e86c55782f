// Loads a shared library when it is needed, so that the command starts and runs without it.
#ifndef SWZ_CLI_RENDER_LIBRARY_H
#define SWZ_CLI_RENDER_LIBRARY_H

#ifdef __APPLE__
#define LIBRARY_FILE(name, version) "lib" name "." version ".dylib"
#else
#define LIBRARY_FILE(name, version) "lib" name ".so." version
#endif

// Fills a struct of function pointers. `names` has the name of each and a NUL, and then an empty
// name. If anything is missing, this says that `remedy` must be installed, and exits.
void load_library(const char *file, const char *names, void *functions, const char *remedy);

#endif
