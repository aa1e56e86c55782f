// Promotes local variables to values. The writer's one walk keeps what each holds, and notes that
// on every edge to a block where control flow joins. There, differing values get a phi.
//
// A phi is written only if a load needs it, which is known at the function's end. So phis are kept
// aside, and spliced into the body then.

#include "back/spirv/writer.h"

typedef struct Definition {
    Id id;        // 0 while it is undefined
    uint32_t phi; // one more than its place among the phis, or 0
} Definition;

typedef struct PromotedVariable {
    Value variable;
    Value last_access;
    Value tracked_by; // the latest construct that has it in its list
    Definition current;
} PromotedVariable;

typedef struct Edge {
    struct Edge *next;
    Id block;
    Definition *values; // of the construct's tracked variables
} Edge;

typedef struct Phi {
    Id id;
    Value variable;
    uint32_t offset; // in the body
    uint32_t column; // in the values of each edge
    const Edge *edges;
    bool is_used;
} Phi;

typedef struct Promotion {
    U32Vector numbers; // by instruction: one more than its place among the variables, or 0
    VECTOR(PromotedVariable) variables;
    VECTOR(Phi) phis;
    U32Vector unvisited; // phis that are used
} Promotion;

// Which variables

static bool is_promotable(const Instruction *instruction) {
    const Type *type = instruction->type;
    return instruction->op == OP_VARIABLE &&
           (is_numeric(type) || is_long_vector(type) || type->kind == TYPE_COOPERATIVE_MATRIX);
}

// Each edge notes all that its construct stores. Returns whether that takes about linear time.
static bool is_worth_promoting(Writer *writer) {
    enum {
        NOTES_PER_INSTRUCTION = 32
    };
    typedef struct Tally {
        uint32_t stores; // that came before it
        uint32_t jumps;
    } Tally;
    const Function *function = writer->function;
    VECTOR(Tally) open = {0};
    Tally total = {0};
    uint64_t notes = 0;
    for (Value index = 1; index < function->code.count; index++) {
        Op op = function->code.items[index].op;
        total.stores += op == OP_STORE;
        total.jumps +=
            op == OP_BREAK || op == OP_BREAK_UNLESS || op == OP_CONTINUE || op == OP_CASE;
        if (opens_construct(op)) {
            VECTOR_PUSH(writer->arena, &open,
                        ((Tally){total.stores, op == OP_IF ? UINT32_MAX : total.jumps}));
        } else if (op == OP_END && open.count) {
            Tally before = open.items[--open.count];
            uint64_t edges = 3 + (total.jumps - min_u32(before.jumps, total.jumps));
            notes +=
                edges * min_u32(total.stores - before.stores, writer->promotion->variables.count);
        }
    }
    return notes <= (uint64_t)NOTES_PER_INSTRUCTION * max_u32(function->code.count, 4096);
}

void choose_promoted(Writer *writer) {
    if (!writer->promotion)
        writer->promotion = NEW(writer->arena, Promotion);
    Promotion *promotion = writer->promotion;
    const Function *function = writer->function;
    promotion->variables.count = promotion->phis.count = 0;
    VECTOR_RESERVE(writer->arena, &promotion->numbers, function->code.count);
    uint32_t *numbers = promotion->numbers.items;
    numbers[0] = 0;
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        const Value *operands = operands_of(function, instruction);
        for (uint32_t i = 0; i < instruction->count; i++) {
            if (value_kind(operands[i]) != VALUE_INSTRUCTION || !numbers[operands[i]])
                continue;
            promotion->variables.items[numbers[operands[i]] - 1].last_access = index;
            if (instruction->op != OP_LOAD && instruction->op != OP_STORE)
                numbers[operands[i]] = 0;
        }
        if (is_promotable(instruction))
            VECTOR_PUSH(writer->arena, &promotion->variables,
                        (PromotedVariable){.variable = index});
        numbers[index] = is_promotable(instruction) ? promotion->variables.count : 0;
    }
    if (promotion->variables.count && !is_worth_promoting(writer))
        memset(numbers, 0, function->code.count * sizeof *numbers);
}

static PromotedVariable *promoted_at(const Writer *writer, Value place) {
    const Promotion *promotion = writer->promotion;
    uint32_t number = value_kind(place) == VALUE_INSTRUCTION ? promotion->numbers.items[place] : 0;
    return number ? &promotion->variables.items[number - 1] : NULL;
}

// Loads and stores

static Id definition_id(Writer *writer, Definition definition, Value variable) {
    Promotion *promotion = writer->promotion;
    if (definition.phi && !promotion->phis.items[definition.phi - 1].is_used) {
        promotion->phis.items[definition.phi - 1].is_used = true;
        VECTOR_PUSH(writer->arena, &promotion->unvisited, definition.phi - 1);
    }
    const Type *type = operand_type(writer, variable);
    writer->computed_scalars |= type->contains;
    return definition.id ? definition.id
                         : emit_unique(writer, SpvOpUndef, type_id(writer, type), NULL, 0);
}

bool access_promoted(Writer *writer, Value index) {
    const Instruction *access = &writer->function->code.items[index];
    PromotedVariable *promoted = promoted_at(writer, access->operands[0]);
    if (promoted && access->op == OP_LOAD)
        writer->ids[index] = definition_id(writer, promoted->current, promoted->variable);
    else if (promoted)
        promoted->current = (Definition){operand_id(writer, access->operands[1]), 0};
    return promoted != NULL;
}

// Edges

void note_edge(Writer *writer, const Construct *construct, Edge **edges) {
    if (!construct->tracked.count || !writer->block)
        return;
    Edge *edge = arena_allocate(writer->arena, sizeof *edge);
    *edge = (Edge){*edges, writer->block,
                   arena_array(writer->arena, construct->tracked.count, sizeof(Definition))};
    for (uint32_t i = 0; i < construct->tracked.count; i++)
        edge->values[i] = promoted_at(writer, construct->tracked.items[i])->current;
    *edges = edge;
}

// A construct's own variable matters only if it passes to a later section: from one case to the
// next, or from a loop's body to its continuing code.
void track_promoted(Writer *writer, Construct *construct, Value opener) {
    const Function *function = writer->function;
    if (!writer->promotion || !writer->promotion->variables.count)
        return;
    Value divider = section_end(function, opener + 1);
    Value end =
        function->code.items[divider].op == OP_END ? divider : construct_end(function, divider);
    Value first_join = construct->op == OP_SWITCH ? opener
                       : construct->op == OP_LOOP ? divider
                                                  : end;
    for (Value index = opener + 1; index < end; index++) {
        const Instruction *store = &function->code.items[index];
        PromotedVariable *promoted =
            store->op == OP_STORE ? promoted_at(writer, store->operands[0]) : NULL;
        if (!promoted || promoted->tracked_by == opener ||
            (promoted->variable > opener && promoted->last_access < first_join))
            continue;
        promoted->tracked_by = opener;
        VECTOR_PUSH(writer->arena, &construct->tracked, promoted->variable);
    }
    note_edge(writer, construct, &construct->entering);
}

void note_entering_edge(Writer *writer, const Construct *construct, Edge **edges) {
    if (!construct->entering)
        return;
    Edge *edge = arena_copy(writer->arena, construct->entering, sizeof *edge);
    edge->next = *edges;
    *edges = edge;
}

static void define_by_phi(Writer *writer, Value variable, uint32_t column, const Edge *edges) {
    Promotion *promotion = writer->promotion;
    Phi phi = {new_id(writer), variable, writer->sections[SECTION_BODY].count,
               column,         edges,    false};
    VECTOR_PUSH(writer->arena, &promotion->phis, phi);
    promoted_at(writer, variable)->current = (Definition){phi.id, promotion->phis.count};
}

void join_edges(Writer *writer, const Construct *construct, const Edge *edges) {
    bool is_reached = edges != NULL;
    edges = is_reached ? edges : construct->entering;
    for (uint32_t i = 0; i < construct->tracked.count; i++) {
        const Edge *other = is_reached ? edges->next : NULL;
        while (other && other->values[i].id == edges->values[i].id)
            other = other->next;
        if (other)
            define_by_phi(writer, construct->tracked.items[i], i, edges);
        else
            promoted_at(writer, construct->tracked.items[i])->current = edges->values[i];
    }
}

void begin_loop_phis(Writer *writer, const Construct *loop) {
    for (uint32_t i = 0; i < loop->tracked.count; i++)
        define_by_phi(writer, loop->tracked.items[i], i, loop->entering);
}

void end_loop_phis(Writer *writer, const Construct *loop) {
    if (loop->entering)
        note_edge(writer, loop, &loop->entering->next);
}

// Writing

static void write_phi(Writer *writer, const Phi *phi) {
    const Instruction *variable = &writer->function->code.items[phi->variable];
    Id type = type_id(writer, variable->type);
    uint32_t first = writer->scratch.count;
    push_word(writer, type);
    push_word(writer, phi->id);
    for (const Edge *edge = phi->edges; edge; edge = edge->next) {
        Id value = definition_id(writer, edge->values[phi->column], phi->variable);
        push_word(writer, value);
        push_word(writer, edge->block);
    }
    emit_into(writer, SECTION_FUNCTIONS, SpvOpPhi, writer->scratch.items + first,
              writer->scratch.count - first);
    writer->scratch.count = first;
    decorate_precision(writer, phi->id, variable->type, variable->flags);
}

uint32_t write_body_with_phis(Writer *writer) {
    Promotion *promotion = writer->promotion;
    while (promotion->unvisited.count) {
        Phi phi = promotion->phis.items[promotion->unvisited.items[--promotion->unvisited.count]];
        for (const Edge *edge = phi.edges; edge; edge = edge->next)
            definition_id(writer, edge->values[phi.column], phi.variable);
    }
    uint32_t moved = 0;
    for (uint32_t i = 0; i < promotion->phis.count; i++) {
        const Phi *phi = &promotion->phis.items[i];
        if (!phi->is_used)
            continue;
        move_words(writer, SECTION_BODY, moved, phi->offset);
        moved = phi->offset;
        write_phi(writer, phi);
    }
    return moved;
}
