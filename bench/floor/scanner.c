// Times GLSL's scanner alone: it cuts each file into tokens and interns their names, and follows
// no directive. Prints the bytes, the tokens and the seconds of all the files, each at its best.
//
//     swizzle-bench-scanner FILE...

#include "front/glsl/preprocess/lexer.h"
#include "front/glsl/tables.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    TRIES = 5,
    LARGEST_FILE = 1 << 20
};

static double read_clock(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static uint32_t count_tokens(Arena *arena, const char *text, uint32_t size) {
    Names names;
    names_init(&names, arena, find_glsl_word, min_u32(size / 32 + 96, 1024));
    names.plain_token = TOKEN_NAME;
    TokenVector tokens = {0};
    VECTOR_RESERVE(arena, &tokens, size + 1);
    Lexer lexer = {.at = text, .text = text, .end = text + size, .start = 1, .names = &names};
    for (;;) {
        Token token = lex_plain_run(&lexer, &tokens);
        if (token.kind == TOKEN_END)
            return tokens.count;
        if (token.kind == TOKEN_NAME)
            name_entry(&names, token.name)->token = TOKEN_NAME;
        VECTOR_PUSH(arena, &tokens, token);
    }
}

static uint32_t read_padded(const char *path, char *text) {
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(text, 1, LARGEST_FILE, file) : LARGEST_FILE;
    if (size == LARGEST_FILE) {
        fprintf(stderr, "swizzle-bench-scanner: '%s' is missing or too large\n", path);
        exit(EXIT_FAILURE);
    }
    fclose(file);
    memset(text + size, 0, 1 + SCAN_PADDING);
    return (uint32_t)size;
}

int main(int argc, char **argv) {
    static char text[LARGEST_FILE + SCAN_PADDING];
    static jmp_buf escape;
    if (setjmp(escape)) {
        fputs("swizzle-bench-scanner: out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    Arena arena = arena_create(system_allocator());
    arena.escape = &escape;
    size_t bytes = 0;
    size_t tokens = 0;
    double seconds = 0;
    for (int i = 1; i < argc; i++) {
        uint32_t size = read_padded(argv[i], text);
        uint32_t count = 0;
        double best = INFINITY;
        for (int attempt = 0; attempt < TRIES; attempt++) {
            double start = read_clock();
            count = count_tokens(&arena, text, size);
            best = fmin(best, read_clock() - start);
            arena_reset(&arena);
        }
        bytes += size;
        tokens += count;
        seconds += best;
    }
    arena_destroy(&arena);
    printf("%zu %zu %.9f\n", bytes, tokens, seconds);
    return EXIT_SUCCESS;
}
