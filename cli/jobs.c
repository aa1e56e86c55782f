// Runs the command on its inputs, on several threads. Messages come in the order of the inputs.

#include "clashes.h"
#include "formats.h"
#include "includes.h"
#include "large_pages.h"
#include "render/render.h"
#include "replace.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct Job {
    const char *input;
    Buffer output; // its path
    Buffer log;
    Buffer rule;
    int status;
} Job;

typedef struct Pool {
    const Command *command;
    Job *jobs;
    atomic_size_t next;
} Pool;

// What a thread keeps from one job to the next.
typedef struct Worker {
    swz_context *context;
    Buffer source;
    Includer includer;
} Worker;

static void fail_job(Job *job, const char *verb, const char *path, const char *reason) {
    add_failure(&job->log, "cannot %s '%s': %s", verb, path, reason);
    job->status = EXIT_CALL_AT_FAULT;
}

static void write_result(const Command *command, Job *job, const Shader *shader) {
    const swz_result *result = shader->result;
    const char *path = job->output.bytes;
    if (command->depfile && !format_rule(&job->rule, path, &job->input, 1, result)) {
        fail_job(job, "write", command->depfile,
                 "a path has a character that a depfile cannot hold");
        return;
    }
    bool spoils_source = is_source(path, &job->input, 1, result);
    if (spoils_source ||
        (command->depfile && is_source(command->depfile, &job->input, 1, result))) {
        fail_job(job, "write", spoils_source ? path : command->depfile,
                 "it is the shader's source");
        return;
    }
    Buffer made = {0}; // where the library's output is not what is written
    if (command->format == FORMAT_HEADER)
        format_header(&made, result->output, result->output_size, command->array_name, job->input);
    else if (command->action == ACTION_REFLECT)
        buffer_add_string(&made, result->reflection_json);
    else if (command->action == ACTION_RENDER)
        render_shader(&made, &command->drawing, shader);
    // A lone output is replaced together with its depfile, or not at all.
    NewFile files[] = {{path, result->output, result->output_size},
                       {command->depfile, job->rule.bytes, job->rule.size}};
    if (made.size)
        files[0] = (NewFile){path, made.bytes, made.size};
    int error = replace_files(files, command->depfile && command->input_count == 1 ? 2 : 1, &path);
    if (error)
        fail_job(job, "write", path, strerror(error));
    buffer_free(&made);
}

static swz_result *call_library(const Command *command, swz_context *context, const Buffer *source,
                                const swz_options *options) {
    switch (command->action) {
    case ACTION_CHECK:
        return swz_check(context, source->bytes, source->size, options, NULL);
    case ACTION_DUMP:
        return swz_dump(context, source->bytes, source->size, options, command->dump_kind);
    default:
        return swz_compile(context, source->bytes, source->size, options);
    }
}

static void run_job(const Command *command, Worker *worker, Job *job) {
    Buffer *source = &worker->source;
    FileIdentity identity;
    int error = read_file(job->input, source, &identity);
    if (error) {
        fail_job(job, "read", job->input, strerror(error));
        return;
    }
    Includer *includer = &worker->includer;
    swz_options options = command->options;
    options.file_name =
        name_file(includer, is_standard_stream(job->input) ? "<stdin>" : job->input, identity);
    options.include = find_include;
    options.include_user = includer;
    swz_result *result = call_library(command, worker->context, source, &options);
    buffer_add_string(&job->log, result->log);
    if (result->status != SWZ_OK)
        job->status = exit_status(result);
    else if (command->action != ACTION_CHECK)
        write_result(command, job, &(Shader){source, &options, result});
    swz_result_free(result);
    end_shader(includer);
}

static void *work(void *argument) {
    Pool *pool = argument;
    Worker worker = {.context = swz_context_create(&LARGE_PAGE_ALLOCATOR),
                     .includer = {.command = pool->command}};
    for (size_t index = pool->next++; index < pool->command->input_count; index = pool->next++)
        run_job(pool->command, &worker, &pool->jobs[index]);
    free_includer(&worker.includer);
    buffer_free(&worker.source);
    swz_context_free(worker.context);
    return NULL;
}

// This thread works too, so the jobs get done even if no other can be started.
static void run_pool(Pool *pool) {
    const Command *command = pool->command;
    size_t wanted = command->input_count == 1 ? 1
                    : command->thread_count   ? command->thread_count
                                              : core_count();
    wanted = wanted < command->input_count ? wanted : command->input_count;
    pthread_t *threads = allocate(wanted, sizeof *threads);
    size_t started = 0;
    while (started + 1 < wanted && pthread_create(&threads[started], NULL, work, pool) == 0)
        started++;
    work(pool);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    free(threads);
}

static void choose_output(const Command *command, Job *job) {
    const char *out = command->output;
    bool is_one_file =
        command->input_count == 1 && out && !is_separator(out[strlen(out) - 1]) && !is_folder(out);
    if (is_one_file) {
        buffer_add_string(&job->output, out);
    } else if (command->action != ACTION_COMPILE || is_standard_stream(job->input)) {
        if (out || command->input_count > 1)
            fail("this output has no name to go by in a folder; give -o a file");
        buffer_add_string(&job->output, "-");
    } else {
        int error = out && job->input == command->inputs[0] ? make_folders(out) : 0;
        if (error)
            fail("cannot make the folder '%s': %s", out, strerror(error));
        format_output_path(&job->output, command, base_name(job->input));
    }
}

static void check_outputs_differ(const Command *command, const Job *jobs) {
    PlannedOutput *outputs = allocate(command->input_count, sizeof *outputs);
    for (size_t i = 0; i < command->input_count; i++)
        outputs[i] = (PlannedOutput){jobs[i].output.bytes, jobs[i].input};
    refuse_clashes(command, outputs, command->input_count);
    free(outputs);
}

int run_command(const Command *command) {
    Pool pool = {.command = command, .jobs = allocate(command->input_count, sizeof(Job))};
    for (size_t i = 0; i < command->input_count; i++) {
        pool.jobs[i].input = command->inputs[i];
        if (command->action != ACTION_CHECK)
            choose_output(command, &pool.jobs[i]);
    }
    if (command->action == ACTION_COMPILE)
        check_outputs_differ(command, pool.jobs);
    run_pool(&pool);

    int status = EXIT_DONE;
    Buffer rules = {0};
    for (size_t i = 0; i < command->input_count; i++) {
        Job *job = &pool.jobs[i];
        if (job->log.size)
            fputs(job->log.bytes, stderr);
        if (job->rule.size)
            buffer_add_string(&rules, job->rule.bytes);
        status = job->status > status ? job->status : status;
        buffer_free(&job->output);
        buffer_free(&job->log);
        buffer_free(&job->rule);
    }
    int error = command->depfile && command->input_count > 1 && status == EXIT_DONE
                    ? replace_file(command->depfile, rules.bytes, rules.size)
                    : 0;
    if (error)
        fail("cannot write '%s': %s", command->depfile, strerror(error));
    buffer_free(&rules);
    free(pool.jobs);
    return status;
}
