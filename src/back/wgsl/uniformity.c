// Finds where WGSL's uniformity analysis could object to the output. It follows the same rules, but
// takes a variable to be as varying everywhere as it is anywhere, and so errs towards objecting.

#include "back/wgsl/wgsl.h"
#include "pass/lower_interface.h"

// What a value, or the flow of control, depends on. Parameters may share a bit.
typedef uint64_t Sway;

enum {
    SWAY_VARIES = BIT(0),
    SWAY_OF_CALLER = BIT(1), // the flow of control where the function is called
    FIRST_PARAMETER_SWAY = 2,
    // Each round follows values once more against the order of the code.
    MOST_SWAY_ROUNDS = 16,
};

// What has to be uniform for one of UNIFORM_BARRIERS and its like.
typedef struct SwayDemand {
    Sway sway;
    Position position; // of the first operation that has made it vary, or else of the first
} SwayDemand;

typedef struct SwaySummary {
    SwayDemand demands[UNIFORM_KIND_COUNT];
    Sway result;
    Sway *values;
    Sway *contents; // by instruction: of a variable or a parameter; of a loop, its later rounds
} SwaySummary;

typedef enum SwayExit {
    EXIT_BY_BREAK,
    EXIT_BY_CONTINUE,
    EXIT_BY_RETURN,
    SWAY_EXIT_COUNT
} SwayExit;

typedef struct SwayedConstruct {
    Value opener;
    Sway before;
    Sway inside;                 // as each branch starts
    Sway yielded;                // by the first branch
    Sway exits[SWAY_EXIT_COUNT]; // the flow at the jumps within it
} SwayedConstruct;

typedef struct SwayAnalysis {
    const Module *module;
    SwaySummary *summaries; // by function
    const Function *function;
    SwaySummary *own;
    Sway *values; // by instruction; of a place, its indexes
    Sway flow;
    VECTOR(SwayedConstruct) open;
    bool has_changed;
    Name uniform_load;
} SwayAnalysis;

static Sway parameter_sway(Value parameter) {
    return BIT64(FIRST_PARAMETER_SWAY + parameter % (64 - FIRST_PARAMETER_SWAY));
}

// Places

// Of a value, or of what is read from a place.
static Sway sway_of(const SwayAnalysis *analysis, Value value) {
    Sway own = value_kind(value) ? 0 : analysis->values[value];
    if (!is_place(analysis->function, value))
        return own;
    Value root = root_of_place(analysis->function, value);
    if (!value_kind(root))
        return own | analysis->own->contents[root];
    const Global *global = global_at(analysis->module, root);
    bool is_fixed = global->space == SPACE_UNIFORM || global->space == SPACE_PUSH_CONSTANT ||
                    global->space == SPACE_RESOURCE ||
                    (global->space == SPACE_STORAGE && global->attributes.traits & TRAIT_READ_ONLY);
    return own | (is_fixed ? 0 : SWAY_VARIES);
}

static void add_to_contents(SwayAnalysis *analysis, Value holder, Sway sway) {
    analysis->has_changed |= (sway & ~analysis->own->contents[holder]) != 0;
    analysis->own->contents[holder] |= sway;
}

static void store_sway(SwayAnalysis *analysis, Value place, Sway sway) {
    Value root = root_of_place(analysis->function, place);
    if (!value_kind(root))
        add_to_contents(analysis, root, sway | analysis->flow | analysis->values[place]);
}

// Operations

static void demand_uniform(SwayAnalysis *analysis, uint32_t kind, Sway sway, Position position) {
    SwayDemand *demand = &analysis->own->demands[kind];
    if (!demand->sway || sway & ~demand->sway & SWAY_VARIES)
        demand->position = position;
    demand->sway |= sway;
}

// In the caller's terms, something of a callee's summary.
static Sway sway_at_call(const SwayAnalysis *analysis, const Instruction *call, Sway sway) {
    Sway own = (sway & SWAY_VARIES) | (sway & SWAY_OF_CALLER ? analysis->flow : 0);
    for (uint32_t i = 1; i < call->count; i++) {
        if (sway & parameter_sway(i))
            own |= sway_of(analysis, operands_of(analysis->function, call)[i]);
    }
    return own;
}

static Sway follow_call(SwayAnalysis *analysis, const Instruction *call) {
    const Value *operands = operands_of(analysis->function, call);
    const SwaySummary *callee = &analysis->summaries[value_index(operands[0])];
    for (uint32_t kind = 0; kind < UNIFORM_KIND_COUNT; kind++) {
        const SwayDemand *demand = &callee->demands[kind];
        if (demand->sway)
            demand_uniform(analysis, kind, sway_at_call(analysis, call, demand->sway),
                           demand->position);
    }
    for (uint32_t i = 1; i < call->count; i++) {
        if (is_place(analysis->function, operands[i]))
            store_sway(analysis, operands[i], sway_at_call(analysis, call, callee->contents[i]));
    }
    return sway_at_call(analysis, call, callee->result);
}

static Sway follow_operation(SwayAnalysis *analysis, const Instruction *instruction) {
    const Value *operands = operands_of(analysis->function, instruction);
    Op op = instruction->op;
    uint32_t properties = OPS[op].properties;
    bool reads = !(properties & PLACE) && op != OP_ARRAY_LENGTH;
    Sway sway = 0;
    for (uint32_t i = 0; i < instruction->count; i++)
        sway |= reads                     ? sway_of(analysis, operands[i])
                : value_kind(operands[i]) ? 0
                                          : analysis->values[operands[i]];
    if (op == OP_NATIVE_WRITE && instruction->immediate == analysis->uniform_load) {
        Sway address = value_kind(operands[0]) ? 0 : analysis->values[operands[0]];
        demand_uniform(analysis, UNIFORM_BARRIERS, analysis->flow | address, instruction->position);
        return 0;
    }
    if (op == OP_STORE)
        store_sway(analysis, operands[0], sway_of(analysis, operands[1]));
    if (properties & CONVERGENT) {
        bool is_relative = op >= OP_SUBGROUP_SHUFFLE_XOR && op <= OP_SUBGROUP_SHUFFLE_DOWN;
        uint32_t kind = op == OP_CONTROL_BARRIER                          ? UNIFORM_BARRIERS
                        : op < OP_GROUP_ANY || op == OP_NATIVE_DERIVATIVE ? UNIFORM_DERIVATIVES
                                                                          : UNIFORM_SUBGROUPS;
        demand_uniform(analysis, kind,
                       analysis->flow | (is_relative ? sway_of(analysis, operands[1]) : 0),
                       instruction->position);
    }
    return properties & (CONVERGENT | WRITES) || op == OP_NATIVE_READ ? SWAY_VARIES : sway;
}

// Control flow

static Sway join_exits(const SwayedConstruct *construct) {
    return construct->exits[EXIT_BY_BREAK] | construct->exits[EXIT_BY_CONTINUE] |
           construct->exits[EXIT_BY_RETURN];
}

// Control is as uniform as it was before, but for the jumps that leave the construct.
static Sway close_swayed(SwayAnalysis *analysis) {
    SwayedConstruct closed = analysis->open.items[--analysis->open.count];
    Op op = analysis->function->code.items[closed.opener].op;
    if (op == OP_LOOP)
        add_to_contents(analysis, closed.opener, analysis->flow | join_exits(&closed));
    Sway within = join_exits(&closed);
    if (op != OP_IF)
        closed.exits[EXIT_BY_BREAK] = 0;
    if (op == OP_LOOP)
        closed.exits[EXIT_BY_CONTINUE] = 0;
    for (uint32_t exit = 0; exit < SWAY_EXIT_COUNT; exit++)
        VECTOR_LAST(&analysis->open).exits[exit] |= closed.exits[exit];
    analysis->flow = closed.before | (join_exits(&closed) ? within : 0);
    return closed.inside | closed.yielded;
}

static Sway follow_flow(SwayAnalysis *analysis, Value index) {
    const Instruction *instruction = &analysis->function->code.items[index];
    SwayedConstruct *top = &VECTOR_LAST(&analysis->open);
    Op op = instruction->op;
    Sway operand =
        instruction->count && op != OP_CASE ? sway_of(analysis, instruction->operands[0]) : 0;
    switch (op) {
    case OP_IF:
    case OP_LOOP:
    case OP_SWITCH: {
        SwayedConstruct opened = {index, analysis->flow,
                                  .inside =
                                      analysis->flow | operand | analysis->own->contents[index]};
        VECTOR_PUSH(analysis->module->arena, &analysis->open, opened);
        analysis->flow = opened.inside;
        break;
    }
    case OP_ELSE:
    case OP_CASE:
        top->yielded = operand;
        analysis->flow = top->inside;
        break;
    case OP_CONTINUING:
        analysis->flow |= join_exits(top);
        break;
    case OP_END:
        return close_swayed(analysis) | operand;
    case OP_BREAK_UNLESS:
    case OP_BREAK:
        analysis->flow |= operand;
        top->exits[EXIT_BY_BREAK] |= analysis->flow;
        break;
    default:
        top->exits[op == OP_CONTINUE ? EXIT_BY_CONTINUE : EXIT_BY_RETURN] |= analysis->flow;
        analysis->own->result |= op == OP_CONTINUE ? 0 : operand | analysis->flow;
        break;
    }
    return 0;
}

// Functions

static void follow_function(SwayAnalysis *analysis) {
    const Function *function = analysis->function;
    analysis->flow = SWAY_OF_CALLER;
    analysis->has_changed = false;
    for (Value index = function->parameter_count + 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        if (OPS[instruction->op].properties & (CONTROL | EXITS))
            analysis->values[index] = follow_flow(analysis, index);
        else if (instruction->op == OP_CALL)
            analysis->values[index] = follow_call(analysis, instruction);
        else
            analysis->values[index] = follow_operation(analysis, instruction);
    }
}

static void summarize_sway(SwayAnalysis *analysis, Value value) {
    Arena *arena = analysis->module->arena;
    const Function *function = analysis->function = function_at(analysis->module, value);
    SwaySummary *own = analysis->own = &analysis->summaries[value_index(value)];
    analysis->values = own->values = NEW_ARRAY(arena, Sway, function->code.count);
    own->contents = NEW_ARRAY(arena, Sway, function->code.count);
    for (Value parameter = 1; parameter <= function->parameter_count; parameter++) {
        Sway *holder = is_place(function, parameter) ? own->contents : analysis->values;
        holder[parameter] = parameter_sway(parameter);
    }
    for (uint32_t round = 1; round == 1 || analysis->has_changed; round++) {
        for (Value index = 1; round == MOST_SWAY_ROUNDS && index < function->code.count; index++)
            own->contents[index] = UINT64_MAX;
        follow_function(analysis);
    }
}

// What varies between the invocations that start at an entry point.
static Sway varying_sway(const EntryPoint *entry) {
    Sway sway = SWAY_VARIES;
    for (uint32_t i = 0; entry->signature && i < entry->signature->parameters.count; i++) {
        if (!is_uniform_built_in(entry->signature->parameters.items[i].attributes.built_in) ||
            entry->stage != STAGE_COMPUTE)
            sway |= parameter_sway(i + 1);
    }
    return sway;
}

// BIT(kind) for those that the module has, and that are not known to be uniform.
static uint32_t find_doubtful_kinds(const Module *module) {
    uint32_t kinds = module_uses(module, OP_NATIVE_DERIVATIVE) ? BIT(UNIFORM_DERIVATIVES) : 0;
    for (Op op = OP_DPDX; op <= OP_FWIDTH_COARSE; op++)
        kinds |= module_uses(module, op) ? BIT(UNIFORM_DERIVATIVES) : 0;
    for (Op op = OP_GROUP_ANY; op <= OP_SUBGROUP_XOR; op++)
        kinds |= module_uses(module, op) ? BIT(UNIFORM_SUBGROUPS) : 0;
    kinds |= module_uses(module, OP_CONTROL_BARRIER) ? BIT(UNIFORM_BARRIERS) : 0;
    if (!module_uses(module, OP_IF) && !module_uses(module, OP_LOOP) &&
        !module_uses(module, OP_SWITCH))
        kinds &= BIT(UNIFORM_SUBGROUPS);
    return kinds & ~(uint32_t)module->proven_uniform;
}

static void summarize_sways(SwayAnalysis *analysis, U32Vector order) {
    const Module *module = analysis->module;
    analysis->summaries = NEW_ARRAY(module->arena, SwaySummary, module->functions.count);
    for (uint32_t i = 0; i < order.count; i++)
        summarize_sway(analysis, order.items[i]);
}

// The demand of that kind which some entry point fails to meet, or NULL.
static const SwayDemand *unmet_demand(const SwayAnalysis *analysis, uint32_t kind) {
    const Module *module = analysis->module;
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        const SwayDemand *demand = &analysis->summaries[value_index(entry->function)].demands[kind];
        if (demand->sway & varying_sway(entry))
            return demand;
    }
    return NULL;
}

static bool **find_varying_values(const SwayAnalysis *analysis, U32Vector order) {
    const Module *module = analysis->module;
    bool **may_vary = NEW_ARRAY(module->arena, bool *, module->functions.count);
    for (uint32_t i = 0; i < order.count; i++) {
        uint32_t number = value_index(order.items[i]);
        uint32_t count = module->functions.items[number]->code.count;
        may_vary[number] = NEW_ARRAY(module->arena, bool, count);
        const EntryPoint *last = &VECTOR_LAST(&module->entry_points);
        Sway varying =
            order.items[i] == last->function ? varying_sway(last) : ~(Sway)SWAY_OF_CALLER;
        for (Value index = 1; index < count; index++)
            may_vary[number][index] = analysis->summaries[number].values[index] & varying;
    }
    return may_vary;
}

void settle_uniformity(WgslOutput *output) {
    Module *module = output->module;
    uint32_t kinds = find_doubtful_kinds(module);
    if (!kinds)
        return;
    SwayAnalysis analysis = {.module = module, .uniform_load = uniform_load_name(module)};
    VECTOR_PUSH(module->arena, &analysis.open, (SwayedConstruct){0});
    U32Vector order = functions_in_call_order(module);
    summarize_sways(&analysis, order);
    if (kinds & BIT(UNIFORM_BARRIERS) && unmet_demand(&analysis, UNIFORM_BARRIERS)) {
        bool **may_vary = find_varying_values(&analysis, order);
        if (!defer_early_returns(module, order, may_vary))
            agree_on_conditions(module, order, may_vary);
        summarize_sways(&analysis, order);
        const SwayDemand *demand = unmet_demand(&analysis, UNIFORM_BARRIERS);
        if (demand)
            refuse_in_wgsl(output, demand->position,
                           "barriers in control flow that it cannot prove to be uniform");
    }
    if (kinds & BIT(UNIFORM_DERIVATIVES) && unmet_demand(&analysis, UNIFORM_DERIVATIVES))
        output->directives |= ALLOW_VARYING_DERIVATIVES;
    if (kinds & BIT(UNIFORM_SUBGROUPS) && unmet_demand(&analysis, UNIFORM_SUBGROUPS))
        output->directives |= ALLOW_VARYING_SUBGROUPS;
}
