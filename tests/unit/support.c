#include "support.h"

#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

int set_up_arena(void **state) {
    Arena *arena = malloc(sizeof *arena);
    if (!arena)
        return -1;
    *arena = arena_create(system_allocator());
    *state = arena;
    return 0;
}

int tear_down_arena(void **state) {
    arena_destroy(*state);
    free(*state);
    return 0;
}

// Marsaglia's xorshift, with a multiplication to mix the low bits.
void assert_contains(const char *text, const char *part) {
    assert_non_null(text);
    if (!strstr(text, part))
        fail_msg("'%s' is not in:\n%.600s", part, text);
}

swz_result *compile_string(swz_context *context, const char *source, const swz_options *options) {
    return swz_compile(context, source, strlen(source), options);
}

// Starts spirv-val, and returns the pipe that it reads a module from.
static FILE *start_validator(char *environment, pid_t *process) {
    const char *folder = getenv("SPIRV_TOOLS");
    bool has_folder = folder && *folder;
    char program[4096];
    snprintf(program, sizeof program, "%s%sspirv-val", has_folder ? folder : "",
             has_folder ? "/" : "");
    int ends[2];
    assert_int_equal(pipe(ends), 0);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addclose(&actions, ends[1]);
    char *arguments[] = {program, "--target-env", environment, "-", NULL};
    int error = posix_spawnp(process, program, &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (error)
        fail_msg("cannot run %s: %s", program, strerror(error));
    return fdopen(ends[1], "wb");
}

void assert_valid_spirv(const swz_result *result) {
    // The Vulkan that takes each minor version of SPIR-V.
    static char environments[][16] = {"vulkan1.0",       "vulkan1.1", "vulkan1.1", "vulkan1.1",
                                      "vulkan1.1spv1.4", "vulkan1.2", "vulkan1.3"};
    if (result->status != SWZ_OK)
        fail_msg("status %d:\n%.600s", result->status, result->log);
    assert_true(result->output_size >= 5 * sizeof(uint32_t));
    uint32_t minor = ((const uint32_t *)result->output)[1] >> 8 & UINT8_MAX;
    assert_true(minor < COUNT_OF(environments));

    signal(SIGPIPE, SIG_IGN);
    pid_t process;
    FILE *input = start_validator(environments[minor], &process);
    assert_non_null(input);
    size_t written = fwrite(result->output, 1, result->output_size, input);
    fclose(input);
    int status;
    assert_int_equal(waitpid(process, &status, 0), process);
    if (status != 0)
        fail_msg("%s", "spirv-val rejects the module");
    assert_int_equal(written, result->output_size);
}

void assert_refused(const swz_result *result, swz_status status, const char *code) {
    if (result->status != status || result->diagnostic_count == 0 ||
        strcmp(result->diagnostics[0]->code, code) != 0)
        fail_msg("expected status %d and '%s', but got status %d:\n%.600s", status, code,
                 result->status, result->log);
    assert_null(result->output);
    assert_int_equal(result->output_size, 0);
}

bool has_same_output(const swz_result *a, const swz_result *b) {
    return a->output && b->output && a->output_size == b->output_size &&
           memcmp(a->output, b->output, a->output_size) == 0;
}

static void *allocate_or_fail(void *user, size_t size) {
    Ledger *ledger = user;
    if (++ledger->requests == ledger->failing_request)
        return NULL;
    ledger->bytes_held += size;
    return malloc(size);
}

static void release(void *user, void *memory, size_t size) {
    ((Ledger *)user)->bytes_held -= size;
    free(memory);
}

swz_context *context_with_ledger(Ledger *ledger) {
    return swz_context_create(&(swz_allocator){allocate_or_fail, release, ledger});
}
