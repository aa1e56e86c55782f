// The heads of functions. Metal has no global variables: an entry point declares them all, as
// parameters or as its own variables, and passes them to the functions that need them.

#include "back/msl/msl.h"
#include "pass/lower_interface.h"

enum {
    MSL_LONGEST_HEAD = 100
};

static bool msl_is_buffer_array(const Global *global) {
    return msl_table_of(global) == MSL_TABLE_BUFFERS && global->type->kind == TYPE_ARRAY;
}

static void msl_put_space(Printer *printer, const Global *global) {
    switch (global->space) {
    case SPACE_STORAGE:
        put(printer, global->attributes.traits & TRAIT_READ_ONLY ? "const " : "");
        put(printer, global->attributes.traits & TRAIT_VOLATILE ? "volatile " : "");
        if (global->attributes.traits & MSL_COHERENT_TRAITS) {
            msl_require(printer, MSL_COHERENCE);
            put(printer, "coherent(device) ");
        }
        put(printer, "device ");
        break;
    case SPACE_UNIFORM:
    case SPACE_PUSH_CONSTANT:
        put(printer, "constant ");
        break;
    case SPACE_WORKGROUP:
        put(printer, "threadgroup ");
        break;
    case SPACE_PRIVATE:
        put(printer, "thread ");
        break;
    default:
        refuse_feature(printer, "variables of this kind");
    }
}

// Parameters

// What a global is passed as, up to its name. An array of buffers is one of pointers.
static void msl_put_passed_type(Printer *printer, Value value) {
    const Global *global = global_at(printer->module, value);
    const Type *type = global->type;
    if (global->position)
        printer->position = global->position;
    if (global->space == SPACE_RESOURCE) {
        msl_put_resource_type(printer, type, global->attributes.traits);
        put(printer, " ");
        return;
    }
    msl_put_space(printer, global);
    if (printer->globals[value_index(value)].has_bare_members)
        type = member_of(type, 0)->type;
    bool is_pointer = is_unsized_array(type) || msl_is_buffer_array(global);
    put_type(printer, is_pointer ? type->element : type);
    put(printer, is_pointer ? "* " : "& ");
}

// Parameters are written a line each, and joined afterwards if they fit on one.
static void msl_begin_parameter(Printer *printer) {
    put(printer, VECTOR_LAST(&printer->out.bytes) == '(' ? "\n    " : ",\n    ");
}

static void msl_join_parameters(Printer *printer, uint32_t start) {
    char *head = printer->out.bytes.items + start;
    uint32_t size = printer->out.bytes.count - start;
    char joined[MSL_LONGEST_HEAD];
    uint32_t length = 0;
    for (uint32_t i = 0; i < size; i++) {
        if (length == sizeof joined - strlen(" {"))
            return;
        if (head[i] == '\n') // the last space of the indent stays, after a comma
            i += head[i - 1] == ',' ? 4 : 5;
        joined[length++] = head[i];
    }
    memcpy(head, joined, length);
    printer->out.bytes.count = start + length;
}

static void msl_put_global_parameter(Printer *printer, Value value) {
    msl_begin_parameter(printer);
    msl_put_passed_type(printer, value);
    if (msl_is_buffer_array(global_at(printer->module, value)))
        put(printer, "thread* ");
    put_value(printer, value, PRECEDENCE_ANY);
}

// Each buffer of an array is a parameter of its own.
static const char *msl_buffer_element_name(Printer *printer, Value array, uint32_t index) {
    Map *known = &msl_writer(printer)->buffer_elements;
    uint64_t key = (uint64_t)array << 32 | index;
    if (!map_get(known, key)) {
        const char *whole = printer->globals[value_index(array)].name;
        const char *name =
            claim_name(printer, format_string(printer->arena, "%s_%u", whole, index));
        map_add(printer->arena, known, key, intern_string(&printer->module->names, name));
    }
    return name_text(&printer->module->names, map_get(known, key));
}

static void msl_put_resource_parameters(Printer *printer, Value value) {
    static const char attributes[][12] = {" [[buffer(", " [[texture(", " [[sampler("};
    const Global *global = global_at(printer->module, value);
    bool is_spread = msl_is_buffer_array(global);
    for (uint32_t i = 0; i < (is_spread ? global->type->length : 1); i++) {
        msl_begin_parameter(printer);
        msl_put_passed_type(printer, value);
        put(printer, is_spread ? msl_buffer_element_name(printer, value, i)
                               : printer->globals[value_index(value)].name);
        put_numbered(printer, attributes[msl_table_of(global)],
                     global->attributes.numbers[SLOT_BINDING] + i, ")]]");
    }
}

// Entry points

// The application dispatches this many threads a threadgroup, and the compiler must allow for them.
static void msl_put_threadgroup_size(Printer *printer, const EntryPoint *entry) {
    const Module *module = printer->module;
    uint64_t total = 1;
    put(printer, "// Threads in a threadgroup: ");
    for (uint32_t axis = 0; axis < 3; axis++) {
        Value size = constant_at(module, entry->workgroup_size)->operands[axis];
        put(printer, axis ? " x " : "");
        if (is_known(module, size))
            put_number(printer, (uint64_t)integer_of(module, size));
        else
            put_value(printer, size, PRECEDENCE_UNARY);
        total = saturate_u32(total * (uint64_t)integer_of(module, size));
    }
    put(printer, "\n");
    if (!is_known(module, entry->workgroup_size) || !msl_allows(printer->options, MSL_THREAD_LIMIT))
        return;
    msl_require(printer, MSL_THREAD_LIMIT);
    put_numbered(printer, "[[max_total_threads_per_threadgroup(", total, ")]]\n");
}

static void msl_put_entry_parameters(Printer *printer, const Prototype *prototype) {
    const EntryPoint *entry = prototype->entry;
    for (uint32_t i = 0; i < prototype->parameter_count; i++) {
        const Member *parameter = &entry->signature->parameters.items[i];
        if (parameter->position)
            printer->position = parameter->position;
        msl_begin_parameter(printer);
        msl_put_declarator(printer, &prototype->parameters[i]);
        if (parameter->attributes.built_in)
            msl_put_built_in(printer, entry, &parameter->attributes, false);
        else
            put(printer, " [[stage_in]]");
    }
    const U32Vector *globals = &printer->passed_globals[value_index(prototype->function)];
    for (uint32_t i = 0; i < globals->count; i++) {
        if (msl_table_of(global_at(printer->module, globals->items[i])) != MSL_TABLE_NONE)
            msl_put_resource_parameters(printer, globals->items[i]);
    }
}

static void msl_put_parameters(Printer *printer, const Prototype *prototype) {
    for (uint32_t i = 0; i < prototype->parameter_count; i++) {
        msl_begin_parameter(printer);
        msl_put_declarator(printer, &prototype->parameters[i]);
    }
    if (!prototype->function)
        return;
    const U32Vector *globals = &printer->passed_globals[value_index(prototype->function)];
    for (uint32_t i = 0; i < globals->count; i++)
        msl_put_global_parameter(printer, globals->items[i]);
}

void msl_put_prototype(Printer *printer, const Prototype *prototype) {
    const EntryPoint *entry = prototype->entry;
    if (entry && entry->signature->inputs) // so that they are declared before the outputs
        struct_name(printer, entry->signature->inputs);
    if (entry && entry->stage == STAGE_COMPUTE)
        msl_put_threadgroup_size(printer, entry);
    if (entry &&
        entry->modes & (BIT64(MODE_EARLY_FRAGMENT_TESTS) | BIT64(MODE_POST_DEPTH_COVERAGE)))
        put(printer, "[[early_fragment_tests]]\n");
    uint32_t start = printer->out.bytes.count;
    // Without 'static', two files that have a function's name in common could not be linked.
    put(printer, !entry                           ? "static "
                 : entry->stage == STAGE_VERTEX   ? "vertex "
                 : entry->stage == STAGE_FRAGMENT ? "fragment "
                                                  : "kernel ");
    put_type(printer, prototype->result);
    put(printer, " ");
    put(printer, prototype->name);
    put(printer, "(");
    (entry ? msl_put_entry_parameters : msl_put_parameters)(printer, prototype);
    put(printer, ")");
    msl_join_parameters(printer, start);
}

void msl_put_hints(Printer *printer, Op op, uint32_t hints) {
    if (op == OP_LOOP && hints & (HINT_FLATTEN | HINT_DONT_FLATTEN))
        put(printer, hints & HINT_FLATTEN ? "_Pragma(\"unroll\") " : "_Pragma(\"nounroll\") ");
}

// An entry point's variables

static void msl_put_buffer_array(Printer *printer, Value value) {
    msl_put_passed_type(printer, value);
    put_value(printer, value, PRECEDENCE_ANY);
    put(printer, "[] = {");
    for (uint32_t i = 0; i < global_at(printer->module, value)->type->length; i++) {
        put(printer, i ? ", " : "");
        put(printer, msl_buffer_element_name(printer, value, i));
    }
    put(printer, "}");
}

static void msl_put_variable(Printer *printer, Value value) {
    const Global *global = global_at(printer->module, value);
    if (global->space != SPACE_PRIVATE)
        msl_put_space(printer, global);
    if (global->space == SPACE_WORKGROUP && is_block(global->type))
        refuse_feature(printer, "blocks that share threadgroup memory");
    put_type(printer, global->type);
    put(printer, " ");
    put_value(printer, value, PRECEDENCE_ANY);
    if (global->initializer) {
        put(printer, " = ");
        put_value(printer, global->initializer, PRECEDENCE_ANY);
    }
}

void msl_put_prologue(Printer *printer, const Prototype *prototype) {
    const U32Vector *globals = &printer->passed_globals[value_index(prototype->function)];
    for (uint32_t i = 0; prototype->entry && i < globals->count; i++) {
        const Global *global = global_at(printer->module, globals->items[i]);
        if (msl_table_of(global) != MSL_TABLE_NONE && !msl_is_buffer_array(global))
            continue;
        if (global->position)
            printer->position = global->position;
        put_indent(printer);
        (msl_is_buffer_array(global) ? msl_put_buffer_array : msl_put_variable)(printer,
                                                                                globals->items[i]);
        put(printer, ";\n");
    }
}
