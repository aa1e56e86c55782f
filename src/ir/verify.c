#include "ir/verify.h"

#include "ir/constants.h"
#include "ir/print.h"

// An IF, LOOP or SWITCH that is still open.
typedef struct OpenConstruct {
    Op opener;
    Op section;           // the latest of the opener, ELSE, CONTINUING and CASE
    uint32_t first_value; // where the section's values start in Verifier.visible
    const Type *yielded;  // by the first branch
    bool allows_break;
    bool allows_continue;
} OpenConstruct;

typedef struct Verifier {
    const Module *module;
    const Function *function;
    Arena *scratch;
    VECTOR(OpenConstruct) open;
    U32Vector visible;
    bool *is_visible;
} Verifier;

static const Type *verified_type(const Verifier *verifier, Value value) {
    return value_type(verifier->module, verifier->function, value);
}

static bool operand_exists(const Verifier *verifier, Value value, Value user) {
    const Module *module = verifier->module;
    switch (value_kind(value)) {
    case VALUE_INSTRUCTION:
        return value < user && verifier->is_visible[value];
    case VALUE_CONSTANT:
        return value_index(value) < module->constants.count;
    case VALUE_GLOBAL:
        return value_index(value) < module->globals.count;
    default:
        return value_index(value) < module->functions.count &&
               function_at(module, value)->code.count > 0;
    }
}

static bool keeps_typing_rule(const Verifier *verifier, const Instruction *instruction,
                              const Value *operands) {
    const Type *type = instruction->type;
    const Type *first = instruction->count ? verified_type(verifier, operands[0]) : VOID_TYPE;
    bool all_alike = true;
    for (uint32_t i = 0; i < instruction->count; i++) {
        const Type *operand = verified_type(verifier, operands[i]);
        all_alike &= operand == first;
        if (OPS[instruction->op].properties & BY_COMPONENT &&
            (operand->rows != type->rows || operand->columns != type->columns))
            return false;
    }
    switch (OPS[instruction->op].typing) {
    case TYPING_NO_RESULT:
        return type == VOID_TYPE;
    case TYPING_SAME:
        return all_alike && type == first;
    case TYPING_FIRST:
        return type == first;
    case TYPING_SCALAR:
        return type == vector_type(first->scalar, max_u32(first->rows, 1));
    case TYPING_COMPARISON:
        return all_alike && type->scalar == SCALAR_BOOL;
    case TYPING_PART:
        if (instruction->count == 2)
            return first->kind != TYPE_STRUCT && type == part_type(first, 0) &&
                   is_integer_scalar(verified_type(verifier, operands[1]));
        return instruction->immediate < part_count(first) &&
               type == part_type(first, instruction->immediate);
    default:
        return type != ERROR_TYPE;
    }
}

// An image argument may have a format that its parameter leaves open.
static bool argument_fits(const Type *argument, const Type *parameter) {
    return argument == parameter || (without_arrays(argument)->kind == TYPE_IMAGE &&
                                     without_arrays(parameter)->kind == TYPE_IMAGE);
}

static bool is_sound_call(const Verifier *verifier, const Instruction *call,
                          const Value *operands) {
    if (call->count == 0 || value_kind(operands[0]) != VALUE_FUNCTION)
        return false;
    const Function *callee = function_at(verifier->module, operands[0]);
    if (call->count != callee->parameter_count + 1 || call->type != callee->result)
        return false;
    for (uint32_t i = 1; i < call->count; i++) {
        const Instruction *parameter = &callee->code.items[i];
        if (!argument_fits(verified_type(verifier, operands[i]), parameter->type) ||
            is_place(verifier->function, operands[i]) != (parameter->op == OP_PLACE_PARAMETER))
            return false;
    }
    return true;
}

static bool is_sound_construction(const Verifier *verifier, const Instruction *instruction,
                                  const Value *operands) {
    const Type *type = instruction->type;
    uint32_t filled = 0;
    for (uint32_t i = 0; i < instruction->count && filled < part_count(type); i++) {
        const Type *part = verified_type(verifier, operands[i]);
        bool is_run = type->kind == TYPE_VECTOR && part->kind == TYPE_VECTOR;
        if (is_run ? part->scalar != type->scalar : part != part_type(type, i))
            return false;
        filled += is_run ? part->rows : 1;
    }
    return filled == part_count(type) && instruction->count <= filled;
}

static bool keeps_own_rule(const Verifier *verifier, const Instruction *instruction,
                           const Value *operands) {
    const Function *function = verifier->function;
    const Type *first = instruction->count ? verified_type(verifier, operands[0]) : VOID_TYPE;
    switch (instruction->op) {
    case OP_IF:
    case OP_BREAK_UNLESS:
        return first == BOOL_TYPE;
    case OP_SWITCH:
        return is_integer_scalar(first);
    case OP_CASE:
        return instruction->count == 0 || is_known(verifier->module, operands[0]);
    case OP_RETURN:
        return first == function->result;
    case OP_CALL:
        return is_sound_call(verifier, instruction, operands);
    case OP_CONSTRUCT:
        return is_sound_construction(verifier, instruction, operands);
    case OP_STORE:
        return is_place(function, operands[0]) && !is_place(function, operands[1]) &&
               first == verified_type(verifier, operands[1]);
    case OP_LOAD:
    case OP_MEMBER:
    case OP_ELEMENT:
    case OP_VIEW:
    case OP_STORE_COMPONENTS:
    case OP_ARRAY_LENGTH:
        return is_place(function, operands[0]);
    default:
        // Whatever can be folded works on values.
        for (uint32_t i = 0; i < instruction->count; i++) {
            if (OPS[instruction->op].evaluator && is_place(function, operands[i]))
                return false;
        }
        return true;
    }
}

static void hide_values_from(Verifier *verifier, uint32_t first) {
    while (verifier->visible.count > first)
        verifier->is_visible[verifier->visible.items[--verifier->visible.count]] = false;
}

static void enter_construct(Verifier *verifier, Op op) {
    OpenConstruct outer = VECTOR_LAST(&verifier->open);
    OpenConstruct inner = {.opener = op,
                           .section = op,
                           .first_value = verifier->visible.count,
                           .yielded = VOID_TYPE,
                           .allows_break = op != OP_IF || outer.allows_break,
                           .allows_continue = op == OP_LOOP || outer.allows_continue};
    VECTOR_PUSH(verifier->scratch, &verifier->open, inner);
}

// Follows the structure of control flow, and returns whether the instruction fits in it.
static bool follow_control(Verifier *verifier, const Instruction *instruction,
                           const Value *operands) {
    Op op = instruction->op;
    OpenConstruct *open = &VECTOR_LAST(&verifier->open);
    const Type *yielded = instruction->count ? verified_type(verifier, operands[0]) : VOID_TYPE;
    Op section = open->section;
    if (section == OP_SWITCH && op != OP_CASE && op != OP_END)
        return false;
    switch (op) {
    case OP_IF:
    case OP_LOOP:
    case OP_SWITCH:
        enter_construct(verifier, op);
        return true;
    case OP_ELSE:
    case OP_CASE:
        open->section = op;
        open->yielded = op == OP_ELSE ? yielded : VOID_TYPE;
        hide_values_from(verifier, open->first_value);
        return op == OP_ELSE ? section == OP_IF : open->opener == OP_SWITCH;
    case OP_CONTINUING:
        open->section = op;
        open->allows_break = false;
        open->allows_continue = false;
        return section == OP_LOOP;
    case OP_END:
        if (section == OP_NOP || section == OP_LOOP)
            return false;
        hide_values_from(verifier, open->first_value);
        verifier->open.count--;
        return yielded == open->yielded && yielded == instruction->type;
    case OP_BREAK_UNLESS:
        return section == OP_LOOP || (section == OP_CONTINUING && instruction[1].op == OP_END);
    case OP_BREAK:
        return open->allows_break;
    case OP_CONTINUE:
        return open->allows_continue;
    default:
        return true;
    }
}

static const char *verify_instruction(Verifier *verifier, Value index) {
    const Function *function = verifier->function;
    const Instruction *instruction = &function->code.items[index];
    const Value *operands = operands_of(function, instruction);
    Op op = instruction->op;
    if (OPS[op].operand_count != ANY_OPERANDS && OPS[op].operand_count != instruction->count)
        return "has the wrong number of operands";
    bool is_parameter = op == OP_PARAMETER || op == OP_COPY_PARAMETER || op == OP_PLACE_PARAMETER;
    if (is_parameter != (index <= function->parameter_count))
        return "is out of place among the parameters";
    for (uint32_t i = 0; i < instruction->count; i++) {
        if (!operand_exists(verifier, operands[i], index))
            return "uses a value that is not available there";
    }
    if (!keeps_typing_rule(verifier, instruction, operands) ||
        !keeps_own_rule(verifier, instruction, operands))
        return "has operands or a result of the wrong type";
    bool is_last = index + 1 == function->code.count;
    if ((is_last && op == OP_BREAK_UNLESS) || !follow_control(verifier, instruction, operands))
        return "breaks the structure of control flow";

    verifier->is_visible[index] = instruction->type != VOID_TYPE;
    // A variable stays in reach, as one declared in a case is in the next.
    if (op != OP_VARIABLE)
        VECTOR_PUSH(verifier->scratch, &verifier->visible, index);
    return NULL;
}

const char *verify_function(const Module *module, const Function *function, Arena *scratch) {
    Verifier verifier = {.module = module, .function = function, .scratch = scratch};
    verifier.is_visible = NEW_ARRAY(scratch, bool, function->code.count);
    VECTOR_PUSH(scratch, &verifier.open, (OpenConstruct){.opener = OP_NOP, .section = OP_NOP});
    const char *name = name_text(&module->names, function->name);
    for (Value index = 1; index < function->code.count; index++) {
        const char *fault = verify_instruction(&verifier, index);
        if (fault) {
            return format_string(scratch, "in '%s', %%%u (%s) %s", name, index,
                                 op_name(function->code.items[index].op), fault);
        }
    }
    if (verifier.open.count != 1)
        return format_string(scratch, "in '%s', a construct lacks its END", name);
    return NULL;
}

const char *verify_module(const Module *module, Arena *scratch) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        Value initializer = global->initializer;
        if (initializer &&
            (!is_constant(initializer) || constant_at(module, initializer)->type != global->type))
            return format_string(scratch, "global %u has a wrong initializer", i);
    }
    for (uint32_t i = 0; i < module->functions.count; i++) {
        const char *fault = verify_function(module, module->functions.items[i], scratch);
        if (fault)
            return fault;
    }
    return NULL;
}
