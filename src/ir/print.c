#include "ir/print.h"

#include "base/string_list.h"
#include "ir/annotations.h"
#include "ir/constants.h"

// Beyond this depth, code is indented no further.
enum {
    DEEPEST_INDENT = 32
};

// The names lie end to end, without the padding that rows of one length would have.
typedef struct OpNames {
#define OP(identifier, ...) char of_##identifier[sizeof #identifier];
#include "ir/ops.def"
#undef OP
} OpNames;

const char *op_name(Op op) {
    static const OpNames names = {
#define OP(identifier, ...) #identifier,
#include "ir/ops.def"
#undef OP
    };
    static const uint16_t offsets[] = {
#define OP(identifier, ...) offsetof(OpNames, of_##identifier),
#include "ir/ops.def"
#undef OP
    };
    return (const char *)&names + offsets[op];
}

const char *built_in_identifier(BuiltIn built_in) {
    static const char identifiers[] = "\0"
#define BUILT_IN(identifier, spirv) #identifier "\0"
#include "ir/built_ins.def"
#undef BUILT_IN
        ;
    return nth_string(identifiers, built_in);
}

static void print_lowered(Text *out, const char *identifier) {
    for (; *identifier; identifier++) {
        bool is_upper = *identifier >= 'A' && *identifier <= 'Z';
        text_append_repeated(out, (char)(is_upper ? *identifier | 0x20 : *identifier), 1);
    }
}

static void print_value(Text *out, const Module *module, Value value);

static void print_values(Text *out, const Module *module, const Value *values, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        text_append(out, i ? ", " : "");
        print_value(out, module, values[i]);
    }
}

static void print_image_type(Text *out, const Type *type) {
    static const char usages[][9] = {"combined", "texture", "storage"};
    static const char dimensions[][9] = {"1d",   "2d",     "3d",      "cube",
                                         "rect", "buffer", "subpass", "external"};
    static const char formats[][16] = {
        "",
#define FORMAT(identifier, name, scalar, spirv, is_in_es) " " name,
#include "ir/formats.def"
#undef FORMAT
    };
    uint32_t shape = type->image.shape;
    text_format(out, " %s %s%s%s%s%s", usages[type->image.usage], dimensions[image_dimension(type)],
                shape & SHAPE_ARRAYED ? " array" : "", shape & SHAPE_MULTISAMPLED ? " ms" : "",
                shape & SHAPE_DEPTH ? " depth" : "", formats[type->image.format]);
}

static void print_type(Text *out, const Module *module, const Type *type) {
    static const char scalars[SCALAR_COUNT + 1][7] = {
        "bool", "i8",  "u8",   "i16",  "u16",  "i32",  "u32",  "i64",   "u64",    "bf16", "f16",
        "f32",  "f64", "e5m2", "e4m3", "e3m2", "e2m3", "e2m1", "ue8m0", "mxint8", ""};
    static const char kinds[SIMPLE_TYPE_COUNT][24] = {
        [TYPE_ERROR] = "error",
        [TYPE_VOID] = "void",
        [TYPE_LONG_VECTOR] = "vector_",
        [TYPE_COOPERATIVE_VECTOR] = "cooperative_vector_",
        [TYPE_COOPERATIVE_MATRIX] = "cooperative_",
        [TYPE_TENSOR_LAYOUT] = "tensor_layout",
        [TYPE_TENSOR_VIEW] = "tensor_view",
        [TYPE_INTRINSIC] = "intrinsic",
        [TYPE_STRING] = "string",
        [TYPE_IMAGE] = "image<",
        [TYPE_SAMPLER] = "sampler",
        [TYPE_ACCELERATION_STRUCTURE] = "acceleration_structure",
        [TYPE_COUNTER] = "counter",
        [TYPE_TENSOR] = "tensor_",
        [TYPE_RAY_QUERY] = "ray_query",
        [TYPE_HIT_OBJECT] = "hit_object",
        [TYPE_HIT_OBJECT_NV] = "hit_object_nv",
        [TYPE_ATOMIC] = "atomic_",
    };
    text_format(out, "%s%s", kinds[type->kind], scalars[type->scalar]);
    switch (type->kind) {
    case TYPE_MATRIX:
        text_format(out, "x%ux%u", type->columns, type->rows);
        break;
    case TYPE_VECTOR:
        text_format(out, "x%u", type->rows);
        break;
    case TYPE_ARRAY:
    case TYPE_LONG_VECTOR:
    case TYPE_COOPERATIVE_VECTOR:
        text_append(out, "[");
        if (type->size)
            print_value(out, module, type->size);
        else if (type->length)
            text_format(out, "%u", type->length);
        text_append(out, "]");
        if (type->kind == TYPE_ARRAY)
            print_type(out, module, type->element);
        break;
    case TYPE_BUFFER:
    case TYPE_POINTER:
        text_append(out, "*");
        print_type(out, module, type->element);
        break;
    case TYPE_STRUCT:
        text_format(out, "%s#%u", name_text(&module->names, type->structure->name),
                    type->id - FIRST_MODULE_TYPE);
        break;
    case TYPE_IMAGE:
        print_image_type(out, type);
        text_append(out, ">");
        break;
    default:
        if (type->length) {
            text_append(out, "<");
            print_values(out, module, type->parameters, type->length);
            text_append(out, ">");
        }
        break;
    }
}

// Scalars and vectors are written where they are used. The rest are listed once, by number.
static bool is_printed_inline(const Constant *constant) {
    return constant->kind == CONSTANT_STRING ||
           (is_scalar_or_vector(constant->type) && !constant->fallback);
}

static void print_scalar(Text *out, Scalar scalar, uint64_t bits) {
    if (scalar == SCALAR_BOOL)
        text_append(out, bits ? "true" : "false");
    else if (is_float(scalar))
        format_float(out, number_from_bits(scalar, bits), float_format(scalar));
    else if (is_signed(scalar))
        text_format(out, "%lld", (long long)bits);
    else
        text_format(out, "%lluu", (unsigned long long)bits);
}

static void print_constant(Text *out, const Module *module, const Constant *constant) {
    switch (constant->kind) {
    case CONSTANT_SCALAR:
        print_scalar(out, constant->type->scalar, constant->bits);
        return;
    case CONSTANT_ZERO:
        text_append(out, "zero");
        return;
    case CONSTANT_STRING:
        text_append_json(out, name_text(&module->names, constant->immediate));
        return;
    case CONSTANT_PARAMETER:
        text_format(out, "id %u, default ", constant->immediate);
        print_value(out, module, constant->fallback);
        return;
    case CONSTANT_OPERATION:
        print_lowered(out, op_name(constant->op));
        if (constant->op == OP_EXTRACT)
            text_format(out, " #%u", constant->immediate);
        break;
    default:
        break;
    }
    text_append(out, "(");
    print_values(out, module, constant->operands, constant->count);
    text_append(out, ")");
}

static void print_value(Text *out, const Module *module, Value value) {
    uint32_t index = value_index(value);
    if (value_kind(value) == VALUE_INSTRUCTION)
        text_format(out, "%%%u", index);
    else if (value_kind(value) == VALUE_GLOBAL)
        text_format(out, "@%s#%u", name_text(&module->names, global_at(module, value)->name),
                    index);
    else if (value_kind(value) == VALUE_FUNCTION)
        text_format(out, "%s#%u", name_text(&module->names, function_at(module, value)->name),
                    index);
    else if (is_printed_inline(constant_at(module, value)))
        print_constant(out, module, constant_at(module, value));
    else
        text_format(out, "$%u", index);
}

static const char PRECISION_NAMES[][9] = {"", " lowp", " mediump", ""};

static void print_annotations(Text *out, const Module *module, uint32_t list) {
    FOR_EACH_ANNOTATION (each, module, list) {
        text_format(out, " %s", name_text(&module->names, each->name));
        if (ANNOTATIONS[each->kind].has_number)
            text_format(out, "=%u", each->number);
    }
}

static void print_attributes(Text *out, const Module *module, const Attributes *attributes) {
    static const char traits[TRAIT_COUNT][21] = {"flat",
                                                 "no_perspective",
                                                 "centroid",
                                                 "sample",
                                                 "patch",
                                                 "per_vertex",
                                                 "per_primitive",
                                                 "invariant",
                                                 "precise",
                                                 "read_only",
                                                 "write_only",
                                                 "restrict",
                                                 "volatile",
                                                 "coherent",
                                                 "device_coherent",
                                                 "workgroup_coherent",
                                                 "subgroup_coherent",
                                                 "shader_call_coherent",
                                                 "non_private",
                                                 "row_major",
                                                 "heap",
                                                 "smooth",
                                                 "nontemporal",
                                                 "tile",
                                                 "per_view",
                                                 "fetched"};
    static const char slots[SLOT_COUNT][17] = {
        "location",         "component", "index",      "set",        "binding",
        "input_attachment", "offset",    "align",      "xfb_buffer", "xfb_offset",
        "xfb_stride",       "stream",    "heap_stride"};
    text_append(out, attributes->built_in ? " " : "");
    print_lowered(out, built_in_identifier(attributes->built_in));
    text_append(out, PRECISION_NAMES[attributes->precision]);
    for (uint32_t rest = attributes->traits; rest; rest &= rest - 1)
        text_format(out, " %s", traits[lowest_bit(rest)]);
    for (uint32_t rest = attributes->filled; rest; rest &= rest - 1)
        text_format(out, " %s=%u", slots[lowest_bit(rest)], attributes->numbers[lowest_bit(rest)]);
    print_annotations(out, module, attributes->annotations);
}

static void print_struct(Text *out, const Module *module, const Type *type) {
    static const char packings[PACKING_COUNT][8] = {"", " std140", " std430", " scalar"};
    text_append(out, type->structure->is_block ? "block " : "struct ");
    print_type(out, module, type);
    text_format(out, "%s\n", packings[type->structure->packing]);
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = member_of(type, i);
        text_format(out, "  %s: ", name_text(&module->names, member->name));
        print_type(out, module, member->type);
        print_attributes(out, module, &member->attributes);
        text_append(out, "\n");
    }
}

static void print_global(Text *out, const Module *module, Value value) {
    static const char spaces[SPACE_COUNT][24] = {"function",
                                                 "private",
                                                 "input",
                                                 "output",
                                                 "resource",
                                                 "uniform",
                                                 "storage",
                                                 "push_constant",
                                                 "workgroup",
                                                 "physical",
                                                 "task_payload",
                                                 "ray_payload",
                                                 "incoming_ray_payload",
                                                 "hit_attribute",
                                                 "callable_data",
                                                 "incoming_callable_data",
                                                 "shader_record",
                                                 "hit_object_attribute",
                                                 "hit_object_attribute_nv",
                                                 "intrinsic",
                                                 "loose_uniform",
                                                 "counter",
                                                 "resource_heap",
                                                 "sampler_heap"};
    const Global *global = global_at(module, value);
    text_format(out, "%s ", spaces[global->space]);
    print_value(out, module, value);
    text_append(out, ": ");
    print_type(out, module, global->type);
    print_attributes(out, module, &global->attributes);
    if (global->initializer) {
        text_append(out, " = ");
        print_value(out, module, global->initializer);
    }
    text_append(out, "\n");
}

static void print_instruction(Text *out, const Module *module, const Function *function,
                              Value index) {
    const Instruction *instruction = &function->code.items[index];
    Op op = instruction->op;
    if (instruction->type != VOID_TYPE) {
        text_format(out, "%%%u: ", index);
        print_type(out, module, instruction->type);
        text_append(out, " = ");
    }
    print_lowered(out, op_name(op));
    text_append(out, instruction->count ? " " : "");
    print_values(out, module, operands_of(function, instruction), instruction->count);
    bool is_named = op == OP_COPY || (op >= OP_PARAMETER && op <= OP_VARIABLE);
    if (is_named && instruction->immediate)
        text_format(out, " '%s'", name_text(&module->names, instruction->immediate));
    else if (instruction->immediate || op == OP_MEMBER || op == OP_EXTRACT)
        text_format(out, " #%u", (unsigned)instruction->immediate);
    text_format(out, "%s%s%s%s\n", PRECISION_NAMES[instruction->flags & FLAG_PRECISION_MASK],
                instruction->flags & FLAG_PRECISE ? " precise" : "",
                instruction->flags & FLAG_NONUNIFORM ? " nonuniform" : "",
                instruction->flags & FLAG_OUTPUT_ONLY ? " out" : "");
}

static void print_function(Text *out, const Module *module, Value value) {
    const Function *function = function_at(module, value);
    text_append(out, "\nfunction ");
    print_value(out, module, value);
    text_append(out, ": ");
    print_type(out, module, function->result);
    text_append(out, "\n");
    uint32_t depth = 1;
    for (Value index = 1; index < function->code.count; index++) {
        Op op = function->code.items[index].op;
        if (op == OP_NOP)
            continue;
        bool divides = op == OP_ELSE || op == OP_CONTINUING || op == OP_CASE;
        depth -= divides || op == OP_END;
        text_append_repeated(out, ' ', (size_t)2 * min_u32(depth, DEEPEST_INDENT));
        print_instruction(out, module, function, index);
        depth += divides || opens_construct(op);
    }
}

static void print_entry_point(Text *out, const Module *module, const EntryPoint *entry) {
    static const struct {
        char name[32];
        bool has_number;
    } modes[] = {
#define MODE(identifier, has_number, spirv) {" " #identifier, has_number},
#include "ir/modes.def"
#undef MODE
    };
    text_format(out, "entry %s ", stage_short_name(entry->stage));
    print_value(out, module, entry->function);
    if (entry->workgroup_size) {
        text_append(out, " workgroup_size=");
        print_value(out, module, entry->workgroup_size);
    }
    for (uint64_t rest = entry->modes; rest; rest &= rest - 1) {
        print_lowered(out, modes[lowest_bit(rest)].name);
        if (modes[lowest_bit(rest)].has_number)
            text_format(out, "=%u", entry->mode_numbers[lowest_bit(rest)]);
    }
    print_annotations(out, module, entry->annotations);
    text_append(out, "\n");
}

static void print_constants(Text *out, const Module *module) {
    for (uint32_t i = 0; i < module->constants.count; i++) {
        const Constant *constant = &module->constants.items[i];
        if (is_printed_inline(constant))
            continue;
        text_format(out, "constant $%u: ", i);
        print_type(out, module, constant->type);
        text_append(out, " = ");
        print_constant(out, module, constant);
        text_append(out, "\n");
    }
    for (uint32_t i = 0; i < module->named_constants.count; i++) {
        NamedConstant named = module->named_constants.items[i];
        text_format(out, "name %s = ", name_text(&module->names, named.name));
        print_value(out, module, named.value);
        text_append(out, "\n");
    }
}

void print_module(Text *out, const Module *module) {
    for (uint32_t i = 0; i < module->entry_points.count; i++)
        print_entry_point(out, module, &module->entry_points.items[i]);
    for (uint32_t i = 0; i < module->types.count; i++) {
        if (module->types.items[i]->kind == TYPE_STRUCT)
            print_struct(out, module, module->types.items[i]);
    }
    print_constants(out, module);
    for (uint32_t i = 0; i < module->globals.count; i++)
        print_global(out, module, make_value(VALUE_GLOBAL, i));
    for (uint32_t i = 0; i < module->functions.count; i++)
        print_function(out, module, make_value(VALUE_FUNCTION, i));
}
