// Results, each of which is one block of memory that depends on nothing else.

#include "api/session.h"
#include "back/reflect/reflect.h"
#include "base/characters.h"
#include "base/render.h"

typedef struct OwnedResult {
    swz_result result;
    Allocator allocator;
    size_t size;
} OwnedResult;

static const swz_result OUT_OF_MEMORY = {.status = SWZ_ERROR_OUT_OF_MEMORY,
                                         .log = "error: out of memory\n"};

swz_result *out_of_memory_result(void) {
    return (swz_result *)&OUT_OF_MEMORY;
}

void swz_result_free(swz_result *result) {
    if (!result || result == &OUT_OF_MEMORY)
        return;
    OwnedResult *owned = (OwnedResult *)result;
    Allocator allocator = owned->allocator;
    allocator.release(allocator.user, owned, owned->size);
}

// The block is laid out twice: first without memory, to find its size.
typedef struct Packer {
    char *memory;
    size_t size;
} Packer;

static void *pack_space(Packer *packer, size_t size) {
    void *space = packer->memory ? packer->memory + packer->size : NULL;
    packer->size += (size_t)round_up(size, sizeof(uint64_t));
    return space;
}

// Adds a terminator.
static const char *pack_bytes(Packer *packer, const void *bytes, size_t size) {
    char *copy = bytes ? pack_space(packer, size + 1) : NULL;
    if (copy) {
        memcpy(copy, bytes, size);
        copy[size] = '\0';
    }
    return copy;
}

static const char *pack_string(Packer *packer, const char *string) {
    return string ? pack_bytes(packer, string, strlen(string)) : NULL;
}

static void pack_diagnostics(Packer *packer, swz_result *result, const Located *located) {
    size_t count = result->diagnostic_count;
    const swz_diagnostic **pointers = pack_space(packer, count * sizeof(swz_diagnostic *));
    swz_diagnostic *copies = pack_space(packer, count * sizeof *copies);
    result->diagnostics = pointers;
    for (size_t i = 0; i < count; i++) {
        const Diagnostic *diagnostic = located[i].diagnostic;
        swz_diagnostic copy = {.severity = (swz_severity)diagnostic->severity,
                               .code = code_text(diagnostic->code),
                               .line = located[i].location.line,
                               .column = located[i].location.column,
                               .length = diagnostic->span.length};
        copy.message = pack_string(packer, diagnostic->message);
        copy.help = pack_string(packer, diagnostic->help);
        copy.file = pack_string(packer, located[i].location.name);
        if (packer->memory) {
            copies[i] = copy;
            pointers[i] = &copies[i];
        }
    }
}

// An output with its reflection: the session's, or that of a stage.
typedef struct Product {
    LinkedStage written;
    const char *reflection_json;
    size_t reflection_size;
} Product;

// What is made for a result in the arena, before its size is known.
typedef struct Contents {
    const Located *located;
    const char *log;
    Product own;
    Product *stages;
    uint32_t stage_count;
} Contents;

static const swz_reflection *reflect_product(const Session *session, const Product *product,
                                             ReflectionSpace *space) {
    swz_reflection *reflection =
        reflect_module(space, product->written.module, product->written.output_map);
    reflection->language = session->origin->language;
    reflection->is_shadertoy = session->origin->is_shadertoy;
    reflection->kage_unit = session->origin->kage_unit;
    reflection->target = session->options.target;
    return reflection;
}

static swz_stage_result pack_product(Packer *packer, const Session *session,
                                     const Product *product) {
    const LinkedStage *written = &product->written;
    swz_stage_result packed = {.stage = (swz_stage)(written->stage + 1),
                               .output_size = written->output_size};
    packed.output = pack_bytes(packer, written->output, written->output_size);
    packed.reflection_json = pack_string(packer, product->reflection_json);
    ReflectionSpace space = {.arena = session->arena,
                             .memory = pack_space(packer, product->reflection_size)};
    if (space.memory && product->reflection_size)
        packed.reflection = reflect_product(session, product, &space);
    return packed;
}

static void pack_stages(Packer *packer, swz_result *result, const Session *session,
                        const Contents *contents) {
    size_t count = contents->stage_count;
    const swz_stage_result **pointers = pack_space(packer, count * sizeof(swz_stage_result *));
    swz_stage_result *copies = pack_space(packer, count * sizeof *copies);
    result->stages = count ? pointers : NULL;
    result->stage_count = count;
    for (size_t i = 0; i < count; i++) {
        swz_stage_result copy = pack_product(packer, session, &contents->stages[i]);
        if (packer->memory) {
            copies[i] = copy;
            pointers[i] = &copies[i];
        }
    }
}

static swz_status status_of(const Session *session) {
    const Diagnostics *diagnostics = &session->diagnostics;
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        if (diagnostics->list.items[i].code == CODE_INTERNAL)
            return SWZ_ERROR_INTERNAL;
    }
    return diagnostics->error_count ? session->failure : SWZ_OK;
}

static swz_result pack_result(Packer *packer, const Session *session, const Contents *contents) {
    pack_space(packer, sizeof(OwnedResult));
    swz_stage_result own = pack_product(packer, session, &contents->own);
    swz_result result = {.status = status_of(session),
                         .output = own.output,
                         .output_size = own.output_size,
                         .diagnostic_count = session->diagnostics.list.count,
                         .included_file_count = session->included_files.count,
                         .reflection = own.reflection,
                         .reflection_json = own.reflection_json};
    pack_stages(packer, &result, session, contents);
    result.log = pack_string(packer, contents->log);
    pack_diagnostics(packer, &result, contents->located);
    const char **files = pack_space(packer, result.included_file_count * sizeof *files);
    result.included_files = files;
    for (size_t i = 0; i < result.included_file_count; i++) {
        const char *name = pack_string(packer, session->included_files.items[i]);
        if (packer->memory)
            files[i] = name;
    }
    return result;
}

// Whichever phase stumbles on a character that only looks right, that is the cause.
static void help_with_character(Arena *arena, Diagnostic *diagnostic, const Location *location) {
    if (!diagnostic->help && location->file && diagnostic->severity != SEVERITY_NOTE)
        diagnostic->help = explain_character(arena, location->line_text + location->column - 1);
}

static const Located *locate_diagnostics(Session *session, Text *log) {
    Diagnostics *diagnostics = &session->diagnostics;
    diagnostics_sort(diagnostics);
    Located *located = NEW_ARRAY(session->arena, Located, diagnostics->list.count);
    Locator locator = {0};
    if (session->module)
        locator = locator_create(session->arena, session->all_sources ? session->all_sources
                                                                      : &session->module->sources);
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        located[i].diagnostic = &diagnostics->list.items[i];
        Position position = located[i].diagnostic->span.position;
        located[i].location =
            position ? locate(&locator, position) : (Location){.name = session_file_name(session)};
        help_with_character(session->arena, &diagnostics->list.items[i], &located[i].location);
        if (session->options.log_format == SWZ_LOG_JSON)
            render_json(log, &located[i]);
        else
            render_text(log, &located[i], session->options.log_format == SWZ_LOG_COLOR);
    }
    return located;
}

static Product prepare_product(const Session *session, LinkedStage written) {
    Product product = {.written = written};
    if (!written.output_map)
        return product;
    ReflectionSpace space = {.arena = session->arena};
    const swz_reflection *reflection = reflect_product(session, &product, &space);
    if (session->options.flags & SWZ_REFLECT)
        product.reflection_size = space.size;
    if (session->options.flags & SWZ_REFLECT_JSON) {
        Text json = text_create(session->arena);
        print_reflection(&json, reflection);
        product.reflection_json = text_string(&json);
    }
    return product;
}

static void prepare_products(const Session *session, Contents *contents) {
    contents->own = prepare_product(session, (LinkedStage){.module = session->module,
                                                           .output = session->output,
                                                           .output_size = session->output_size,
                                                           .output_map = session->output_map});
    contents->stage_count = session->stages.count;
    contents->stages = arena_array(session->arena, session->stages.count, sizeof(Product));
    for (uint32_t i = 0; i < session->stages.count; i++)
        contents->stages[i] = prepare_product(session, session->stages.items[i]);
}

void make_result(Session *session) {
    static_assert((int)SEVERITY_NOTE == (int)SWZ_SEVERITY_NOTE, "the severities are in one order");
    Text log = text_create(session->arena);
    Contents contents = {0};
    contents.located = session->diagnostics.list.count ? locate_diagnostics(session, &log) : NULL;
    contents.log = text_string(&log);
    if (!session->diagnostics.error_count)
        prepare_products(session, &contents);

    Packer packer = {0};
    pack_result(&packer, session, &contents);
    Allocator allocator = session->arena->allocator;
    OwnedResult *owned = allocator.allocate(allocator.user, packer.size);
    if (!owned)
        arena_out_of_memory(session->arena);
    owned->allocator = allocator;
    owned->size = packer.size;
    session->result = &owned->result;
    packer = (Packer){.memory = (char *)owned};
    owned->result = pack_result(&packer, session, &contents);
}
