#include "pass/lower_operations.h"

#include "ir/evaluate.h"
#include "ir/print.h"
#include "pass/expansion.h"
#include "pass/refuse.h"
#include "pass/rewrite.h"

typedef enum ExpansionCondition {
    WITH_ANYTHING,
    WITH_BITS, // the target can cast floats to integers
    WITH_2_COLUMNS,
    WITH_3_COLUMNS,
    WITH_SUM, // there is a third operand
    WITH_SIGNED_SUM,
} ExpansionCondition;

typedef struct ExpansionRow {
    uint16_t op;
    uint8_t condition;
    uint32_t first;
    const char *name; // of the function, or NULL if it is built inline
    const char *parameters;
    const char *formula;
    Value (*build)(Expander *expander, const Wanted *wanted);
} ExpansionRow;

static const ExpansionRow EXPANSION_ROWS[] = {
#define ON_F16 BIT(SCALAR_F16)
#define ON_F32 BIT(SCALAR_F32)
#define ON_I32 BIT(SCALAR_I32)
#define ON_U32 BIT(SCALAR_U32)
#define WHERE(condition, op, first, name, parameters, formula) \
    {op, condition, first, name, parameters, formula, NULL},
#define INLINE(op, first, parameters, formula) \
    WHERE(WITH_ANYTHING, op, first, NULL, parameters, formula)
#define CALLED(...) WHERE(WITH_ANYTHING, __VA_ARGS__)
#define BUILT(op, first, name, parameters, build) \
    {op, WITH_ANYTHING, first, name, parameters, NULL, build},
#include "pass/expansions.def"
#undef BUILT
#undef CALLED
#undef INLINE
#undef WHERE
#undef ON_U32
#undef ON_I32
#undef ON_F32
#undef ON_F16
};

typedef struct Expansions {
    const Lacks *lacks;
    // The rows of each operation are a list, in which a row is one more than its index.
    uint16_t first_row[LACK_COUNT];
    uint16_t *next_row;
    Map functions; // by signature
} Expansions;

// What is lacking

static bool is_lacking(const Expansions *shared, uint32_t op, const Type *first,
                       const Type *result) {
    for (uint32_t row = shared->first_row[op]; row; row = shared->next_row[row - 1]) {
        const Lack *lack = &shared->lacks->rows[row - 1];
        if (is_in_type_set(first, lack->first) && is_in_type_set(result, lack->result))
            return true;
    }
    return false;
}

static const Type *first_type(const Module *module, const Function *function,
                              const Wanted *wanted) {
    return wanted->count ? value_type(module, function, wanted->operands[0]) : wanted->type;
}

// The operation or the form of it that the target lacks, or 0.
static uint32_t find_lack(const Expansions *shared, const Module *module, const Function *function,
                          const Wanted *wanted) {
    Op op = wanted->op;
    if (!shared->first_row[op] && op != OP_BITCAST && op != OP_SAMPLE)
        return 0;
    const Type *first = first_type(module, function, wanted);
    uint32_t form = op;
    if (op == OP_SAMPLE && wanted->immediate & IMAGE_PROJECTED)
        form = LACK_PROJECTION;
    if (op == OP_BITCAST && is_numeric(first) && is_numeric(wanted->type) &&
        first->rows != wanted->type->rows)
        form = LACK_RESIZING_BITCAST;
    if (is_lacking(shared, form, first, wanted->type))
        return form;
    return form != op && is_lacking(shared, op, first, wanted->type) ? op : 0;
}

static bool is_lacking_zero(const Expansions *shared, const Module *module, Value value) {
    if (!is_constant(value) || constant_at(module, value)->kind != CONSTANT_ZERO)
        return false;
    const Type *type = constant_at(module, value)->type;
    return is_lacking(shared, LACK_LONG_ZERO, type, type) && has_long_zero(type);
}

// Choosing an expansion

static bool meets_condition(const Expander *expander, ExpansionCondition condition,
                            const Type *first, const Wanted *wanted) {
    switch (condition) {
    case WITH_BITS:
        return !is_lacking(expander->shared, OP_BITCAST, F32_TYPE, U32_TYPE);
    case WITH_2_COLUMNS:
        return first->columns == 2;
    case WITH_3_COLUMNS:
        return first->columns == 3;
    case WITH_SUM:
        return wanted->count == 3;
    case WITH_SIGNED_SUM:
        return wanted->count == 3 && is_signed(wanted->type->scalar);
    default:
        return true;
    }
}

static const ExpansionRow *choose_expansion(const Expander *expander, uint32_t lack,
                                            const Wanted *wanted) {
    static const ExpansionRow choice = {.build = expand_choice};
    static const ExpansionRow by_parts = {
        .name = "", .parameters = "a b c d", .build = expand_by_parts};
    const Builder *builder = &expander->builder;
    const Type *first = first_type(builder->module, builder->function, wanted);
    for (uint32_t i = 0; i < COUNT_OF(EXPANSION_ROWS); i++) {
        const ExpansionRow *row = &EXPANSION_ROWS[i];
        if (row->op == lack && is_in_type_set(first, row->first) &&
            meets_condition(expander, row->condition, first, wanted))
            return row;
    }
    Op op = wanted->op;
    if (op == OP_SELECT && value_kind(wanted->operands[2]) == VALUE_INSTRUCTION &&
        instruction_at(builder, wanted->operands[2])->op == OP_SPLAT)
        return &choice;
    bool has_parts = first->kind == TYPE_VECTOR || first->kind == TYPE_MATRIX;
    bool is_by_parts = OPS[op].properties & BY_COMPONENT || op == OP_CONVERT ||
                       (op == OP_SCALE && first->kind == TYPE_MATRIX);
    if (!has_parts || !is_by_parts)
        refuse_operation(expander->shared->lacks->diagnostics, builder->position,
                         expander->shared->lacks->target, op);
    return &by_parts;
}

// Functions

static Value build_expansion(Expander *expander, const ExpansionRow *row, const Wanted *wanted) {
    return row->build ? row->build(expander, wanted)
                      : expand_formula(expander, row->parameters, row->formula, wanted);
}

// As in "inverse_mat3". The names of packing functions already say all.
static Name expansion_name(Module *module, const char *name, Op op, const Type *type) {
    static const char scalars[SCALAR_COUNT][2][8] = {
        {"bool", "b"},     {"int8", "i8"},     {"uint8", "u8"},    {"int16", "i16"},
        {"uint16", "u16"}, {"int", "i"},       {"uint", "u"},      {"int64", "i64"},
        {"uint64", "u64"}, {"bfloat", "bf16"}, {"half", "f16"},    {"float", ""},
        {"double", "d"},   {"e5m2", "e5m2"},   {"e4m3", "e4m3"},   {"e3m2", "e3m2"},
        {"e2m3", "e2m3"},  {"e2m1", "e2m1"},   {"ue8m0", "ue8m0"}, {"mxint8", "mxint8"}};
    Text text = text_create(module->arena);
    text_append(&text, *name ? name : in_words(module->arena, op_name(op), '_'));
    if (op >= OP_PACK_UNORM_4X8 && op <= OP_UNPACK_HALF_2X16)
        return intern_string(&module->names, text_string(&text));
    text_append(&text, "_");
    if (type->kind == TYPE_STRUCT && type->structure->name) {
        text_append(&text, name_text(&module->names, type->structure->name));
    } else if (!is_numeric(type)) {
        text_append(&text, type->kind == TYPE_ARRAY ? "array" : "struct");
    } else if (type->kind == TYPE_SCALAR) {
        text_append(&text, scalars[type->scalar][0]);
    } else {
        char size[] = {(char)('0' + part_count(type)), 'x', (char)('0' + type->rows)};
        text_append(&text, scalars[type->scalar][1]);
        text_append(&text, type->kind == TYPE_MATRIX ? "mat" : "vec");
        text_append_bytes(&text, size, size[0] == size[2] ? 1 : 3);
    }
    return intern_string(&module->names, text_string(&text));
}

static Value define_expansion(const Expander *caller, const ExpansionRow *row,
                              const Wanted *wanted) {
    Module *module = caller->builder.module;
    const Type *first = first_type(module, caller->builder.function, wanted);
    Name name = expansion_name(module, row->name, wanted->op, first);
    Value function = add_function(module, name, wanted->type, caller->builder.position);
    Expander expander = {caller->builder, caller->flags & FLAG_PRECISE, caller->shared};
    builder_begin(&expander.builder, function_at(module, function), 32);

    Value parameters[MOST_EXPANDED_OPERANDS];
    const char *names = row->parameters;
    for (uint32_t i = 0; i < wanted->count; i++) {
        size_t length = strcspn(names, " ");
        parameters[i] = build_nullary(&expander.builder, OP_PARAMETER,
                                      type_of(&caller->builder, wanted->operands[i]),
                                      intern(&module->names, names, length));
        names += length + 1;
    }
    expander.builder.function->parameter_count = wanted->count;
    Wanted inner = {wanted->op, wanted->type, 0, parameters, wanted->count};
    build_control(&expander.builder, OP_RETURN, 0, build_expansion(&expander, row, &inner));
    return function;
}

static Value call_expansion(Expander *expander, const ExpansionRow *row, const Wanted *wanted) {
    Builder *builder = &expander->builder;
    Value operands[1 + MOST_EXPANDED_OPERANDS];
    const Type *signature = wanted->type;
    for (uint32_t i = 0; i < wanted->count; i++) {
        operands[i + 1] = wanted->operands[i];
        signature = place_type(builder->module, signature, type_of(builder, operands[i + 1])->id);
    }
    uint64_t key = (uint64_t)signature->id << 32 | (uint64_t)wanted->op << 8 |
                   (expander->flags & FLAG_PRECISE);
    operands[0] = map_get(&expander->shared->functions, key);
    if (!operands[0]) {
        operands[0] = define_expansion(expander, row, wanted);
        map_add(builder->module->arena, &expander->shared->functions, key, operands[0]);
    }
    return build(builder, OP_CALL, wanted->type, 0, operands, wanted->count + 1);
}

// Building

static Value fold_wanted(Module *module, const Wanted *wanted) {
    for (uint32_t i = 0; i < wanted->count; i++) {
        if (!is_known(module, wanted->operands[i]))
            return 0;
    }
    return OPS[wanted->op].evaluator ? evaluate(module, wanted->op, wanted->type, wanted->immediate,
                                                wanted->operands, wanted->count)
                                     : 0;
}

Value expand(Expander *expander, const Wanted *wanted) {
    Builder *builder = &expander->builder;
    uint32_t lack = find_lack(expander->shared, builder->module, builder->function, wanted);
    Value start = builder->function->code.count;
    Value value = lack ? fold_wanted(builder->module, wanted)
                       : build(builder, wanted->op, wanted->type, wanted->immediate,
                               wanted->operands, wanted->count);
    if (!value) {
        const ExpansionRow *row = choose_expansion(expander, lack, wanted);
        value = (row->name ? call_expansion : build_expansion)(expander, row, wanted);
    }
    if (value_kind(value) == VALUE_INSTRUCTION && value >= start)
        instruction_at(builder, value)->flags = expander->flags;
    return value;
}

Value expand_unary(Expander *expander, Op op, const Type *type, Value operand) {
    return expand(expander, &(Wanted){op, type, 0, &operand, 1});
}

Value expand_binary(Expander *expander, Op op, const Type *type, Value a, Value b) {
    return expand(expander, &(Wanted){op, type, 0, (Value[]){a, b}, 2});
}

Value expand_convert(Expander *expander, Value value, Scalar scalar) {
    const Type *type = type_of(&expander->builder, value);
    if (type->scalar == scalar)
        return value;
    return expand_unary(expander, OP_CONVERT, with_scalar(type, scalar), value);
}

Value expand_named(Expander *expander, const char *name, size_t length, Value value) {
    Builder *builder = &expander->builder;
    Name interned = intern(&builder->module->names, name, length);
    Value copy = build(builder, OP_COPY, type_of(builder, value), interned, &value, 1);
    instruction_at(builder, copy)->flags = expander->flags;
    return copy;
}

// The pass

static Wanted wanted_by(const Function *function, const Instruction *instruction) {
    return (Wanted){(Op)instruction->op, instruction->type, instruction->immediate,
                    operands_of(function, instruction), instruction->count};
}

static bool needs_expanding(const Expansions *shared, const Module *module,
                            const Function *function, const Instruction *instruction) {
    Wanted wanted = wanted_by(function, instruction);
    for (uint32_t i = 0; shared->first_row[LACK_LONG_ZERO] && i < wanted.count; i++) {
        if (is_lacking_zero(shared, module, wanted.operands[i]))
            return true;
    }
    return find_lack(shared, module, function, &wanted);
}

static Value expand_instruction(Expander *expander, Rewriter *rewriter, Value old) {
    Module *module = expander->builder.module;
    const Instruction *instruction = rewrite_at(rewriter, old);
    Wanted wanted = wanted_by(&rewriter->old, instruction);
    expander->builder.position = instruction->position;
    expander->flags = instruction->flags;
    if (wanted.op == OP_STORE && is_lacking_zero(expander->shared, module, wanted.operands[1])) {
        store_zero_by_loops(expander, rewritten(rewriter, wanted.operands[0]));
        return 0;
    }
    Value *operands = arena_array(module->arena, wanted.count, sizeof *operands);
    for (uint32_t i = 0; i < wanted.count; i++) {
        operands[i] = rewritten(rewriter, wanted.operands[i]);
        if (!is_lacking_zero(expander->shared, module, operands[i]))
            continue;
        Wanted zero = {.type = constant_at(module, operands[i])->type};
        operands[i] =
            call_expansion(expander, choose_expansion(expander, LACK_LONG_ZERO, &zero), &zero);
    }
    wanted.operands = operands;
    return expand(expander, &wanted);
}

// `zeroed` are the globals that it is to clear first.
static void expand_function(Expansions *shared, Module *module, Function *function,
                            U32Vector zeroed) {
    Value first = 1;
    while (first < function->code.count &&
           !needs_expanding(shared, module, function, &function->code.items[first]))
        first++;
    if (first >= function->code.count && !zeroed.count)
        return;
    Rewriter rewriter = rewrite_begin(module, function);
    Expander expander = {rewriter.builder, 0, shared};
    for (uint32_t i = 0; i < zeroed.count; i++)
        store_zero_by_loops(&expander, zeroed.items[i]);
    for (Value old = 1; old < rewriter.old.code.count; old++) {
        bool expands = old >= first && needs_expanding(shared, module, &rewriter.old,
                                                       &rewriter.old.code.items[old]);
        rewriter.renamed[old] =
            expands ? expand_instruction(&expander, &rewriter, old) : rewrite_copy(&rewriter, old);
    }
}

// Takes the initializers that loops have to replace, and returns the live globals that had them.
static U32Vector take_long_zeros(const Expansions *shared, Module *module) {
    U32Vector zeroed = {0};
    const bool *is_live = NULL;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        if (global->space != SPACE_PRIVATE || !is_lacking_zero(shared, module, global->initializer))
            continue;
        global->initializer = 0;
        is_live = is_live ? is_live : find_live_globals(module);
        if (is_live[i])
            VECTOR_PUSH(module->arena, &zeroed, make_value(VALUE_GLOBAL, i));
    }
    return zeroed;
}

void lower_operations(Module *module, const Lacks *lacks) {
    Expansions shared = {lacks, .next_row = NEW_ARRAY(module->arena, uint16_t, lacks->count)};
    for (uint32_t i = 0; i < lacks->count; i++) {
        const Lack *lack = &lacks->rows[i];
        if (lack->unless & lacks->conditions)
            continue;
        shared.next_row[i] = shared.first_row[lack->op];
        shared.first_row[lack->op] = (uint16_t)(i + 1);
    }
    U32Vector zeroed = take_long_zeros(&shared, module);
    uint32_t count = module->functions.count;
    bool *is_entry = NEW_ARRAY(module->arena, bool, count);
    for (uint32_t i = 0; i < module->entry_points.count; i++)
        is_entry[value_index(module->entry_points.items[i].function)] = true;
    for (uint32_t i = 0; i < count; i++)
        expand_function(&shared, module, module->functions.items[i],
                        is_entry[i] ? zeroed : (U32Vector){0});
}
