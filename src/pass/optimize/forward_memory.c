// Knows what places hold, so that loads become the values that were stored or loaded before, and
// stores that are overwritten or change nothing go.

#include "pass/optimize/simplifier.h"

enum {
    NARROW_SCALARS = SCALARS_8_BIT | SCALARS_16_BIT | SCALARS_SUB_BYTE
};

static Memory memory_at(const Simplifier *simplifier, Value place) {
    return memory_of(simplifier->optimizer, simplifier->function, place);
}

// Times

// When a place may last have changed.
static uint32_t change_time(const Simplifier *simplifier, Memory memory) {
    uint32_t shared = max_u32(simplifier->any_write_time, simplifier->shared_write_time);
    switch (memory.kind) {
    case MEMORY_LOCAL:
        return facts_of(simplifier, memory.root)->write_time;
    case MEMORY_PRIVATE:
        return max_u32(facts_of(simplifier, memory.root)->write_time, simplifier->any_write_time);
    case MEMORY_CONSTANT:
        return simplifier->start_time;
    case MEMORY_SHARED:
        return shared;
    case MEMORY_PARAMETER:
        return max_u32(shared, simplifier->private_write_time);
    default:
        return UINT32_MAX;
    }
}

static void note_write(Simplifier *simplifier, Memory memory) {
    uint32_t now = ++simplifier->clock;
    if (memory.kind == MEMORY_LOCAL || memory.kind == MEMORY_PRIVATE)
        facts_of(simplifier, memory.root)->write_time = now;
    if (memory.kind == MEMORY_PRIVATE)
        simplifier->private_write_time = now;
    else if (memory.kind == MEMORY_PARAMETER || memory.kind == MEMORY_VOLATILE)
        simplifier->any_write_time = now;
    else if (memory.kind != MEMORY_LOCAL)
        simplifier->shared_write_time = now;
}

static void note_read(Simplifier *simplifier, Memory memory) {
    if (memory.kind == MEMORY_LOCAL || memory.kind == MEMORY_PRIVATE)
        facts_of(simplifier, memory.root)->read_time = ++simplifier->clock;
    else if (memory.kind == MEMORY_PARAMETER)
        simplifier->any_read_time = ++simplifier->clock;
}

static bool has_effects(const Optimizer *optimizer, Op op, const Value *operands) {
    if (op == OP_CALL)
        return !optimizer->functions[value_index(operands[0])].is_pure;
    return OPS[op].properties & WRITES;
}

// For what an operation with effects may write besides the places that it is given.
static void note_other_writes(Simplifier *simplifier, Op op) {
    bool is_of_shared = op == OP_IMAGE_STORE || (op >= OP_ATOMIC_LOAD && op <= OP_MEMORY_BARRIER);
    *(is_of_shared ? &simplifier->shared_write_time : &simplifier->any_write_time) =
        ++simplifier->clock;
}

void note_accesses(Simplifier *simplifier, const Operation *operation) {
    Op op = operation->op;
    bool writes = has_effects(simplifier->optimizer, op, operation->operands);
    if (writes)
        note_other_writes(simplifier, op);
    // Older shaders count on the invocations of a subgroup to keep in step.
    else if (OPS[op].properties & CONVERGENT && op >= OP_GROUP_ANY)
        simplifier->shared_write_time = ++simplifier->clock;
    bool reads_any = OPS[op].properties & WRITES;
    for (uint32_t i = 0; i < operation->count; i++) {
        Value operand = operation->operands[i];
        reads_any |= value_kind(operand) == VALUE_FUNCTION;
        if (!is_place(simplifier->function, operand))
            continue;
        Memory memory = memory_at(simplifier, operand);
        note_read(simplifier, memory);
        if (writes)
            note_write(simplifier, memory);
    }
    if (reads_any)
        simplifier->any_read_time = ++simplifier->clock;
}

void note_loop_writes(Simplifier *simplifier, Value loop) {
    const Rewriter *rewriter = &simplifier->rewriter;
    const Function *old = &rewriter->old;
    simplifier->shared_write_time = ++simplifier->clock; // a loop may wait for another invocation
    for (uint32_t index = loop + 1, depth = 1; depth; index++) {
        const Instruction *instruction = &old->code.items[index];
        const Value *operands = operands_of(old, instruction);
        depth += opens_construct(instruction->op);
        depth -= instruction->op == OP_END;
        if (!has_effects(simplifier->optimizer, instruction->op, operands))
            continue;
        if (!is_store(instruction->op))
            note_other_writes(simplifier, instruction->op);
        for (uint32_t i = 0; i < instruction->count; i++) {
            if (!is_place(old, operands[i]))
                continue;
            Memory memory = memory_of(simplifier->optimizer, old, operands[i]);
            memory.root = rewritten(rewriter, memory.root); // 0 if it is declared in the loop
            note_write(simplifier, memory);
        }
    }
}

// Contents

static void remember_content(Simplifier *simplifier, Value place, Value content, Value store) {
    Facts *facts = facts_of(simplifier, place);
    facts->content = content;
    facts->content_section = simplifier->section;
    facts->content_time = ++simplifier->clock;
    facts->store = store;
    facts->is_undefined = false;
}

static Value own_content(const Simplifier *simplifier, Value place, Memory memory) {
    const Facts *facts = facts_of(simplifier, place);
    if (facts->content_time > change_time(simplifier, memory) &&
        simplifier->is_open.items[facts->content_section])
        return facts->is_undefined
                   ? constant_zero(simplifier->module, simplified_type(simplifier, place))
                   : facts->content;
    if (value_kind(place) != VALUE_GLOBAL || memory.kind != MEMORY_PRIVATE ||
        simplifier->optimizer->globals[value_index(place)].is_written)
        return 0;
    const Global *global = global_at(simplifier->module, place);
    return global->space == SPACE_PRIVATE ? global->initializer : 0;
}

Value unchanged_source(const Simplifier *simplifier, Value value) {
    const Instruction *load = definition_of(simplifier->function, value);
    if (load->op != OP_LOAD)
        return 0;
    Value place = load->operands[0];
    return own_content(simplifier, place, memory_at(simplifier, place)) == value ? place : 0;
}

// What a place holds, or 0. That of a part may follow from that of the whole.
static Value recall_content(Simplifier *simplifier, Value place, Memory memory) {
    Value content = own_content(simplifier, place, memory);
    Instruction access = *definition_of(simplifier->function, place);
    if (content || (access.op != OP_MEMBER && access.op != OP_ELEMENT))
        return content;
    Value whole = recall_content(simplifier, access.operands[0], memory);
    if (!whole)
        return 0;
    const Type *type = simplified_type(simplifier, whole);
    if (!is_numeric(type) && unchanged_source(simplifier, whole) == access.operands[0])
        return 0; // it is better to load the part than the whole
    int32_t part = known_part(simplifier->module, simplifier->function, &access);
    if (part >= 0)
        return make_extract(simplifier, whole, (uint32_t)part);
    // Anything but a vector or a constant would go back into a variable.
    if (type->kind != TYPE_VECTOR &&
        !(is_known(simplifier->module, whole) && has_fixed_parts(type)))
        return 0;
    Value operands[] = {whole, access.operands[1]};
    return make_simplest(simplifier, &(Operation){OP_INDEX, access.type, 0, operands, 2});
}

Value make_variable(Simplifier *simplifier, const Operation *variable) {
    Value value = make_as_it_is(simplifier, variable);
    if (is_numeric(variable->type) && !(variable->type->contains & NARROW_SCALARS)) {
        remember_content(simplifier, value, 0, 0);
        facts_of(simplifier, value)->is_undefined = true;
    }
    return value;
}

// Loads and stores

// A variable is promoted only if it is always taken whole. An input is loaded once for all parts.
static bool is_taken_whole(const Simplifier *simplifier, Value vector, Memory memory) {
    const Type *type = simplified_type(simplifier, vector);
    if (vector != memory.root || type->kind != TYPE_VECTOR)
        return false;
    if (memory.kind == MEMORY_LOCAL)
        return !simplifier->optimizer->options.is_for_text;
    return memory.kind == MEMORY_CONSTANT && value_kind(vector) == VALUE_GLOBAL &&
           !(type->contains & NARROW_SCALARS);
}

Value make_load(Simplifier *simplifier, Value place) {
    Memory memory = memory_at(simplifier, place);
    const Instruction *access = definition_of(simplifier->function, place);
    if (access->op == OP_ELEMENT && is_taken_whole(simplifier, access->operands[0], memory))
        make_load(simplifier, access->operands[0]);
    Value content = recall_content(simplifier, place, memory);
    if (content)
        return content;
    note_read(simplifier, memory);
    const Type *type = simplified_type(simplifier, place);
    Value load = make_as_it_is(simplifier, &(Operation){OP_LOAD, type, 0, &place, 1});
    // Text may have to name a load that is used again, which an index or such an array can't bear.
    if (!simplifier->optimizer->options.has_static_indexing &&
        !(type->contains & CONTAINS_SPECIALIZED_ARRAY))
        remember_content(simplifier, place, load, 0);
    return load;
}

// Whether nothing can have seen what the last store to a place has put there.
static bool is_overwritten(const Simplifier *simplifier, Value place, Memory memory) {
    const Facts *facts = facts_of(simplifier, place);
    uint32_t seen = max_u32(facts_of(simplifier, memory.root)->read_time, simplifier->jump_time);
    if (memory.kind == MEMORY_PRIVATE)
        seen = max_u32(seen, simplifier->any_read_time);
    return facts->store && facts->content_section == simplifier->section &&
           facts->content_time > max_u32(seen, simplifier->start_time);
}

static void store_whole(Simplifier *simplifier, Value place, Value value, Memory memory) {
    bool is_own = memory.kind == MEMORY_LOCAL || memory.kind == MEMORY_PRIVATE;
    if (is_own && facts_of(simplifier, place)->content == value &&
        own_content(simplifier, place, memory) == value)
        return;
    if (is_own && is_overwritten(simplifier, place, memory))
        simplifier->function->code.items[facts_of(simplifier, place)->store] =
            (Instruction){.type = VOID_TYPE};
    Value operands[] = {place, value};
    Value store = make_as_it_is(simplifier, &(Operation){OP_STORE, VOID_TYPE, 0, operands, 2});
    note_write(simplifier, memory);
    if (is_own)
        remember_content(simplifier, place, value, store);
}

// Returns whether the store was to components of a vector, and has become one to all of it.
static bool widen_store(Simplifier *simplifier, const Operation *store, Memory memory) {
    Value vector = store->operands[0];
    uint32_t swizzle = store->immediate;
    if (store->op == OP_STORE) {
        const Instruction *access = definition_of(simplifier->function, vector);
        int32_t part = known_part(simplifier->module, simplifier->function, access);
        if (part < 0 || simplified_type(simplifier, access->operands[0])->kind != TYPE_VECTOR)
            return false;
        vector = access->operands[0];
        swizzle = (uint32_t)part;
    }
    if (simplifier->optimizer->options.is_for_text || memory.kind > MEMORY_PRIVATE ||
        !(is_taken_whole(simplifier, vector, memory) || own_content(simplifier, vector, memory)))
        return false;
    simplifier->flags =
        vector == memory.root ? definition_of(simplifier->function, vector)->flags : 0;
    Value updated =
        make_updated(simplifier, make_load(simplifier, vector), swizzle, store->operands[1]);
    simplifier->flags = 0;
    store_whole(simplifier, vector, updated, memory);
    return true;
}

static bool is_never_read(const Simplifier *simplifier, Memory memory) {
    return memory.kind == MEMORY_PRIVATE &&
           global_at(simplifier->module, memory.root)->space == SPACE_PRIVATE &&
           !simplifier->optimizer->globals[value_index(memory.root)].is_read;
}

void make_store(Simplifier *simplifier, const Operation *store) {
    Memory memory = memory_at(simplifier, store->operands[0]);
    if (is_never_read(simplifier, memory) || widen_store(simplifier, store, memory))
        return;
    if (store->op == OP_STORE) {
        store_whole(simplifier, store->operands[0], store->operands[1], memory);
    } else {
        make_as_it_is(simplifier, store);
        note_write(simplifier, memory);
    }
}
