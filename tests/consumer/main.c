// A user of the library: consumer FILE TARGET. It prints the output, and exits with the status.

#include <swizzle.h>

#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

// The library has a function and a table of these names, which must not clash.
int report_error;
int KEYWORDS;

int main(int argc, char **argv) {
    static char source[1 << 16];
    FILE *file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return 100;
    size_t size = fread(source, 1, sizeof source, file);
    fclose(file);
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif

    swz_options options = {.file_name = argv[1], .target = (swz_target)strtol(argv[2], NULL, 10)};
    swz_result *result = swz_compile(NULL, source, size, &options);
    int status = result->status;
    if (status == SWZ_OK)
        fwrite(result->output, 1, result->output_size, stdout);
    else
        fputs(result->log, stderr);
    swz_result_free(result);
    return status;
}
