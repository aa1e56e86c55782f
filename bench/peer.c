#include "peer.h"

#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern char **environ;

static FILE *questions;
static FILE *answers;

static void require(bool condition, const char *complaint) {
    if (!condition) {
        fprintf(stderr, "swizzle-bench: the peer %s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

void peer_start(char **command) {
    int input[2];
    int output[2];
    require(pipe(input) == 0 && pipe(output) == 0, "can't be given pipes");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
    posix_spawn_file_actions_addclose(&actions, input[1]);
    pid_t process;
    int error = posix_spawnp(&process, command[0], &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(input[0]);
    close(output[1]);
    questions = fdopen(input[1], "w");
    answers = fdopen(output[0], "r");
    require(!error && questions && answers, "can't be started");
}

double peer_time(const Case *shader) {
    static const char prefix[] = "seconds ";
    fputs(shader->file->path, questions);
    if (shader->entry_point)
        fprintf(questions, "\t%s", shader->entry_point);
    for (size_t i = 0; i < shader->macro_count; i++)
        fprintf(questions, "\t%s=%s", shader->macros[i].name, shader->macros[i].value);
    fputc('\n', questions);
    fflush(questions);
    char line[BUFSIZ];
    do
        require(fgets(line, sizeof line, answers), "ended without an answer");
    while (strncmp(line, prefix, strlen(prefix)) != 0);
    return strtod(line + strlen(prefix), NULL);
}
