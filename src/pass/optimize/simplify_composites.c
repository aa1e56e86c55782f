// Takes parts from where they were made. Each component of a vector is traced back through
// swizzles and constructors, and the vector is put together again in the fewest instructions.

#include "pass/optimize/simplifier.h"

enum {
    LONGEST_TRACE = 8
};

// A scalar, or a component of a vector that was not just put together.
typedef struct Lane {
    Value source;
    uint32_t index;
} Lane;

typedef struct Lanes {
    const Type *type;
    Lane at[4];
} Lanes;

// Tracing

// One step back, through an operation that only moves components. Returns whether it is one.
static bool step_back(const Simplifier *simplifier, const Operation *operation, Lane *lane) {
    const Value *operands = operation->operands;
    uint32_t index = lane->index;
    switch (operation->op) {
    case OP_SPLAT:
        *lane = (Lane){operands[0], 0};
        return true;
    case OP_EXTRACT:
    case OP_SWIZZLE:
        if (simplified_type(simplifier, operands[0])->kind != TYPE_VECTOR)
            return false;
        *lane = (Lane){operands[0], swizzle_component(operation->immediate, index)};
        return true;
    case OP_INSERT:
        *lane = index == operation->immediate ? (Lane){operands[1], 0} : (Lane){operands[0], index};
        return true;
    case OP_SHUFFLE: {
        uint32_t chosen = shuffle_component(operation->immediate, index);
        *lane = (Lane){operands[chosen / 4], chosen % 4};
        return true;
    }
    case OP_CONSTRUCT:
        for (; index >= simplified_type(simplifier, *operands)->rows; operands++)
            index -= simplified_type(simplifier, *operands)->rows;
        *lane = (Lane){*operands, index};
        return true;
    default:
        return false;
    }
}

static Operation operation_of(const Simplifier *simplifier, Value value) {
    Instruction *instruction = (Instruction *)definition_of(simplifier->function, value);
    return (Operation){instruction->op, instruction->type, instruction->immediate,
                       changeable_operands(simplifier->function, instruction), instruction->count};
}

static Lane trace_lane(const Simplifier *simplifier, Lane lane) {
    for (uint32_t step = 0; step < LONGEST_TRACE; step++) {
        Operation made = operation_of(simplifier, lane.source);
        if (!step_back(simplifier, &made, &lane))
            break;
    }
    if (is_known(simplifier->module, lane.source) &&
        simplified_type(simplifier, lane.source)->kind == TYPE_VECTOR)
        return (Lane){constant_part(simplifier->module, lane.source, lane.index), 0};
    return lane;
}

static bool is_of_vector(const Simplifier *simplifier, Lane lane) {
    return simplified_type(simplifier, lane.source)->kind == TYPE_VECTOR;
}

// Putting together

static Value make_move(Simplifier *simplifier, Op op, const Type *type, uint32_t immediate,
                       Value first, Value second) {
    Value operands[] = {first, second};
    return make_numbered(simplifier, &(Operation){op, type, immediate, operands, second ? 2 : 1});
}

// How many lanes from `first` on come from one vector.
static uint32_t run_length(const Simplifier *simplifier, const Lanes *lanes, uint32_t first) {
    uint32_t end = first + 1;
    while (end < lanes->type->rows && lanes->at[end].source == lanes->at[first].source &&
           is_of_vector(simplifier, lanes->at[first]))
        end++;
    return end - first;
}

// Whether the lanes are all of their source, in order.
static bool is_whole_source(const Simplifier *simplifier, const Lane *run, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (run[i].index != i)
            return false;
    }
    return simplified_type(simplifier, run->source)->rows == count;
}

static Value make_run(Simplifier *simplifier, const Lane *run, uint32_t count) {
    if (is_whole_source(simplifier, run, count))
        return run->source;
    uint32_t swizzle = 0;
    for (uint32_t i = 0; i < count; i++)
        swizzle |= run[i].index << (2 * i);
    const Type *type = vector_type(simplified_type(simplifier, run->source)->scalar, count);
    return make_move(simplifier, count == 1 ? OP_EXTRACT : OP_SWIZZLE, type, swizzle, run->source,
                     0);
}

// The instructions that it takes to cut the runs out of their sources.
static uint32_t count_cuts(const Simplifier *simplifier, const Lanes *lanes) {
    uint32_t cuts = 0;
    for (uint32_t first = 0, count; first < lanes->type->rows; first += count) {
        count = run_length(simplifier, lanes, first);
        cuts += !is_whole_source(simplifier, &lanes->at[first], count);
    }
    return cuts;
}

static Value make_from_runs(Simplifier *simplifier, const Lanes *lanes) {
    Value runs[4];
    uint32_t run_count = 0;
    bool is_spread = true;
    bool is_all_known = true;
    for (uint32_t first = 0, count; first < lanes->type->rows; first += count) {
        count = run_length(simplifier, lanes, first);
        runs[run_count] = make_run(simplifier, &lanes->at[first], count);
        is_spread &= count == 1 && runs[run_count] == runs[0];
        is_all_known &= is_known(simplifier->module, runs[run_count++]);
    }
    if (run_count == 1)
        return runs[0];
    if (is_all_known)
        return constant_composite(simplifier->module, lanes->type, runs, run_count);
    if (is_spread)
        return make_move(simplifier, OP_SPLAT, lanes->type, 0, runs[0], 0);
    return make_numbered(simplifier, &(Operation){OP_CONSTRUCT, lanes->type, 0, runs, run_count});
}

// For a vector with one component replaced by a scalar. Otherwise it returns 0.
static Value make_insert(Simplifier *simplifier, const Lanes *lanes) {
    uint32_t rows = lanes->type->rows;
    uint32_t odd = 0;
    while (odd < rows && is_of_vector(simplifier, lanes->at[odd]))
        odd++;
    Value base = lanes->at[odd == 0].source;
    if (odd == rows || simplified_type(simplifier, base) != lanes->type)
        return 0;
    for (uint32_t i = 0; i < rows; i++) {
        if (i != odd && (lanes->at[i].source != base || lanes->at[i].index != i))
            return 0;
    }
    return make_move(simplifier, OP_INSERT, lanes->type, odd, base, lanes->at[odd].source);
}

// For lanes of two vectors, or of one and of constants. Otherwise it returns 0.
static Value make_shuffle(Simplifier *simplifier, const Lanes *lanes) {
    Value sources[2] = {0};
    Value constants[4];
    Value filler = 0;
    uint32_t choices = 0;
    for (uint32_t i = 0; i < lanes->type->rows; i++) {
        Lane lane = lanes->at[i];
        if (is_known(simplifier->module, lane.source)) {
            filler = lane.source;
            choices |= (4 + i) << (3 * i);
            continue;
        }
        uint32_t side = sources[0] && sources[0] != lane.source;
        if (!is_of_vector(simplifier, lane) || (sources[side] && sources[side] != lane.source))
            return 0;
        sources[side] = lane.source;
        choices |= (4 * side + lane.index) << (3 * i);
    }
    if (!filler == !sources[1])
        return 0;
    for (uint32_t i = 0; i < lanes->type->rows; i++)
        constants[i] =
            is_known(simplifier->module, lanes->at[i].source) ? lanes->at[i].source : filler;
    if (filler)
        sources[1] =
            constant_composite(simplifier->module, lanes->type, constants, lanes->type->rows);
    return make_move(simplifier, OP_SHUFFLE, lanes->type, choices, sources[0], sources[1]);
}

// Returns 0 if it would take more than `spare` instructions besides the last.
static Value make_from_lanes(Simplifier *simplifier, const Lanes *lanes, uint32_t spare) {
    uint32_t cuts = count_cuts(simplifier, lanes);
    if (cuts == 0 || run_length(simplifier, lanes, 0) == lanes->type->rows)
        return make_from_runs(simplifier, lanes);
    Value made = 0;
    if (!simplifier->optimizer->options.is_for_text) {
        made = make_insert(simplifier, lanes);
        made = made ? made : make_shuffle(simplifier, lanes);
    }
    return made || cuts > spare ? made : make_from_runs(simplifier, lanes);
}

static Value simplify_vector(Simplifier *simplifier, const Operation *operation) {
    Lanes lanes = {.type = operation->type};
    for (uint32_t i = 0; i < operation->type->rows; i++) {
        Lane lane = {0, i};
        if (!step_back(simplifier, operation, &lane))
            return 0;
        lanes.at[i] = trace_lane(simplifier, lane);
    }
    // Operands that were cut out for this alone are then not needed.
    uint32_t spare = 0;
    for (uint32_t i = 0; i < operation->count; i++) {
        Op op = definition_of(simplifier->function, operation->operands[i])->op;
        spare += op == OP_EXTRACT || op == OP_SWIZZLE;
    }
    return make_from_lanes(simplifier, &lanes, spare);
}

Value make_updated(Simplifier *simplifier, Value vector, uint32_t swizzle, Value components) {
    const Type *type = simplified_type(simplifier, vector);
    uint32_t count = simplified_type(simplifier, components)->rows;
    Value operands[] = {vector, components};
    if (count == 1)
        return make_simplest(simplifier, &(Operation){OP_INSERT, type, swizzle, operands, 2});
    uint32_t choices = 0;
    for (uint32_t i = 0; i < type->rows; i++) {
        uint32_t chosen = i;
        for (uint32_t k = 0; k < count; k++)
            chosen = swizzle_component(swizzle, k) == i ? 4 + k : chosen;
        choices |= chosen << (3 * i);
    }
    return make_simplest(simplifier, &(Operation){OP_SHUFFLE, type, choices, operands, 2});
}

// Matrices, arrays and structs

Value make_extract(Simplifier *simplifier, Value composite, uint32_t index) {
    const Type *type = part_type(simplified_type(simplifier, composite), index);
    return make_simplest(simplifier, &(Operation){OP_EXTRACT, type, index, &composite, 1});
}

// A part of an array or a struct that was loaded is loaded by itself, if that still can be done.
static Value load_part(Simplifier *simplifier, const Operation *access) {
    const Type *whole = simplified_type(simplifier, access->operands[0]);
    Value place = is_numeric(whole) ? 0 : unchanged_source(simplifier, access->operands[0]);
    if (!place)
        return 0;
    Value operands[] = {place, access->op == OP_INDEX ? access->operands[1] : 0};
    Operation part = {OP_ELEMENT, access->type, 0, operands, 2};
    if (whole->kind == TYPE_STRUCT)
        part = (Operation){OP_MEMBER, access->type, access->immediate, operands, 1};
    else if (access->op == OP_EXTRACT)
        operands[1] = constant_i32(simplifier->module, (int32_t)access->immediate);
    uint32_t flags = simplifier->flags;
    simplifier->flags = 0;
    place = make_simplest(simplifier, &part);
    simplifier->flags = flags;
    return make_load(simplifier, place);
}

static Value simplify_part(Simplifier *simplifier, const Operation *access) {
    Value whole = access->operands[0];
    const Type *type = simplified_type(simplifier, whole);
    if (!has_fixed_parts(type))
        return 0;
    if (access->op == OP_INDEX && is_known(simplifier->module, access->operands[1]) &&
        part_count(type) <= MAX_IMMEDIATE)
        return make_extract(simplifier, whole,
                            (uint32_t)integer_of(simplifier->module, access->operands[1]));
    if (access->op == OP_EXTRACT && type->kind == TYPE_VECTOR)
        return simplify_vector(simplifier, access);
    Operation made = operation_of(simplifier, whole);
    if (access->op == OP_EXTRACT && made.op == OP_CONSTRUCT)
        return made.operands[access->immediate];
    return load_part(simplifier, access);
}

// Returns the value whose parts the operands are, all and in order; or 0.
static Value find_taken_apart(const Simplifier *simplifier, const Operation *construct) {
    Value whole = 0;
    for (uint32_t i = 0; i < construct->count; i++) {
        const Instruction *part = definition_of(simplifier->function, construct->operands[i]);
        if (part->op != OP_EXTRACT || part->immediate != i || (i && part->operands[0] != whole))
            return 0;
        whole = part->operands[0];
    }
    return whole && simplified_type(simplifier, whole) == construct->type ? whole : 0;
}

Value simplify_composite(Simplifier *simplifier, const Operation *operation) {
    if (operation->op == OP_EXTRACT || operation->op == OP_INDEX)
        return simplify_part(simplifier, operation);
    if (operation->type->kind == TYPE_VECTOR)
        return simplify_vector(simplifier, operation);
    return has_fixed_parts(operation->type) ? find_taken_apart(simplifier, operation) : 0;
}
