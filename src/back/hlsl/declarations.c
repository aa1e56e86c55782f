// The declarations of HLSL's functions, local variables and constants.

#include "back/hlsl/hlsl.h"

static const char *hlsl_storage_of(const Declarator *declarator) {
    switch (declarator->kind) {
    case DECLARATOR_VARIABLE:
    case DECLARATOR_VALUE:
    case DECLARATOR_PARAMETER:
        return "";
    case DECLARATOR_PLACE_PARAMETER:
        if (declarator->type->contains & CONTAINS_OPAQUE || !declarator->is_written)
            return "";
        return declarator->flags & FLAG_OUTPUT_ONLY ? "out " : "inout ";
    default:
        return "static const ";
    }
}

// The application sets it by defining a macro.
static void put_hlsl_specialized(Printer *printer, const Declarator *declarator) {
    static const char macro[] = "SWIZZLE_CONSTANT_";
    uint32_t id = constant_at(printer->module, declarator->value)->immediate;
    put(printer, "#ifndef ");
    put_numbered(printer, macro, id, "\n#define ");
    put_numbered(printer, macro, id, " ");
    put_constant_contents(printer, declarator->initializer, PRECEDENCE_UNARY);
    put(printer, "\n#endif\nstatic const ");
    hlsl_put_typed_name(printer, declarator->type, declarator->name);
    put(printer, " = ");
    put_numbered(printer, macro, id, "");
}

void hlsl_put_declarator(Printer *printer, const Declarator *declarator) {
    if (declarator->kind == DECLARATOR_SPECIALIZED) {
        put_hlsl_specialized(printer, declarator);
        return;
    }
    put(printer, hlsl_storage_of(declarator));
    if (declarator->flags & FLAG_PRECISE && declarator->type->contains & SCALARS_FLOAT)
        put(printer, "precise ");
    hlsl_put_typed_name(printer, declarator->type, declarator->name);
}

// A function can return an array only by another name.
static const char *hlsl_array_name(Printer *printer, const Type *type) {
    static const char key[] = "array";
    const char *name = find_helper(printer, key, type);
    if (name)
        return name;
    Interruption interruption = begin_part(printer);
    hlsl_put_type(printer, without_arrays(type));
    put(printer, "_array");
    for (const Type *inner = type; inner->kind == TYPE_ARRAY; inner = inner->element)
        put_numbered(printer, inner == type ? "" : "x", inner->length, "");
    name = add_helper(printer, key, type, text_string(&printer->out));
    printer->out.bytes.count = 0;
    put(printer, "typedef ");
    hlsl_put_typed_name(printer, type, name);
    put(printer, ";\n");
    end_part(printer, interruption, PART_TYPES);
    return name;
}

static void put_hlsl_entry_attributes(Printer *printer, const EntryPoint *entry) {
    if (entry->modes & BIT64(MODE_EARLY_FRAGMENT_TESTS))
        put(printer, "[earlydepthstencil]\n");
    if (entry->modes & BIT64(MODE_FULL_QUADS)) {
        hlsl_require(printer, HLSL_NEEDS_QUAD_VOTES);
        put(printer, "[WaveOpsIncludeHelperLanes]\n");
    }
    if (entry->subgroup_size) {
        hlsl_require(printer, HLSL_NEEDS_WAVE_SIZE);
        put_numbered(printer, "[WaveSize(", entry->subgroup_size, ")]\n");
    }
    for (uint32_t axis = 0; axis < 3 && entry->stage == STAGE_COMPUTE; axis++) {
        put(printer, axis ? ", " : "[numthreads(");
        hlsl_put_count(printer,
                       constant_at(printer->module, entry->workgroup_size)->operands[axis]);
        put(printer, axis == 2 ? ")]\n" : "");
    }
}

static void declare_hlsl_stage_struct(Printer *printer, const EntryPoint *entry, const Type *type) {
    if (!type)
        return;
    map_add(printer->arena, &hlsl_output(printer)->stage_structs, type->id,
            (uint32_t)(entry - printer->module->entry_points.items) + 1);
    struct_name(printer, type);
}

void hlsl_put_prototype(Printer *printer, const Prototype *prototype) {
    const StageSignature *signature = prototype->entry ? prototype->entry->signature : NULL;
    if (signature) {
        declare_hlsl_stage_struct(printer, prototype->entry, signature->inputs);
        declare_hlsl_stage_struct(printer, prototype->entry, signature->outputs);
        put_hlsl_entry_attributes(printer, prototype->entry);
    }
    if (prototype->result_flags & FLAG_PRECISE)
        put(printer, "precise ");
    if (prototype->result->kind == TYPE_ARRAY)
        put(printer, hlsl_array_name(printer, prototype->result));
    else
        hlsl_put_type(printer, prototype->result);
    put(printer, " ");
    put(printer, prototype->name);
    put(printer, "(");
    for (uint32_t i = 0; i < prototype->parameter_count; i++) {
        const Declarator *parameter = &prototype->parameters[i];
        put(printer, i ? ", " : "");
        if (signature && parameter->type != signature->inputs)
            hlsl_put_stage_member(printer, &signature->parameters.items[i], parameter->name, false);
        else
            hlsl_put_declarator(printer, parameter);
    }
    put(printer, ")");
}

// '[unroll]' is no hint but a demand, which fails where the count is unknown, so it is left out.
// So is '[flatten]' for FXC, which refuses it around stores.
void hlsl_put_hints(Printer *printer, Op op, uint32_t hints) {
    if (printer->conditions & HLSL_LEGACY)
        return;
    if (hints & HINT_DONT_FLATTEN)
        put(printer, op == OP_LOOP ? "[loop] " : "[branch] ");
    else if (hints & HINT_FLATTEN && op != OP_LOOP)
        put(printer, "[flatten] ");
}
