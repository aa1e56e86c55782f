// Gathers the loose uniforms of all stages in one block, which each stage that has any declares
// whole.

#include "base/text.h"
#include "ir/layout.h"
#include "pass/port/steps.h"

// One uniform of the program, by the stages whose declarations say most about it.
typedef struct GatheredUniform {
    uint32_t stage; // where it is longest, as an array may be sized by its use
    Global longest;
    uint32_t initializing_stage;
    Value initializer;
} GatheredUniform;

typedef struct UniformGathering {
    const PortedProgram *program;
    VECTOR(GatheredUniform) uniforms;
    Map places; // by shared name: an index into `uniforms`, plus 1
} UniformGathering;

// A subroutine uniform is its stage's alone, though another may have one of the same name.
static void name_for_stage(Module *module, Global *global) {
    const char *name =
        format_string(module->arena, "%s_%s", stage_short_name(sole_entry(module)->stage),
                      name_text(&module->names, global->name));
    global->name = intern_string(&module->names, name);
}

static void list_loose_uniforms(UniformGathering *gathering, uint32_t stage) {
    const PortedProgram *program = gathering->program;
    Module *module = program->stages[stage];
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        if (global->space != SPACE_LOOSE_UNIFORM)
            continue;
        if (global->dispatcher && program->count > 1)
            name_for_stage(module, global);
        Name name = shared_name(program, module, global->name);
        uint32_t place = map_get(&gathering->places, name);
        VECTOR_RESERVE(program->arena, &gathering->uniforms, 1);
        if (!place) {
            place = ++gathering->uniforms.count;
            VECTOR_LAST(&gathering->uniforms) =
                (GatheredUniform){.stage = stage, .longest = *global};
            map_add(program->arena, &gathering->places, name, place);
        }
        GatheredUniform *uniform = &gathering->uniforms.items[place - 1];
        if (global->type->length > uniform->longest.type->length) {
            uniform->stage = stage;
            uniform->longest = *global;
        }
        if (global->initializer) {
            uniform->initializing_stage = stage;
            uniform->initializer = global->initializer;
        }
    }
}

static Member member_for_own_uniform(Module *module, Value value, const GatheredUniform *uniform) {
    const Global *global = global_at(module, value);
    uint32_t length = uniform->longest.type->length;
    if (global->type->kind == TYPE_ARRAY && global->type->length != length)
        retype_array(module, value, array_type(module, global->type->element, length, 0));
    return (Member){.type = global->type,
                    .name = global->name,
                    .position = global->position,
                    .attributes.precision = global->attributes.precision};
}

static void check_gathered_size(const PortedProgram *program, const Global *block) {
    const Type *type = block->type;
    if (type->length > MAX_STRUCT_MEMBERS || type->weight > MAX_TYPE_WEIGHT ||
        layout_of(type, (LayoutRules){PACKING_STD140, false}).size > INT32_MAX)
        refuse_at(program->options->diagnostics, block->position, CODE_LIMIT,
                  "the uniforms are too many or too large for one block");
}

static void gather_in_stage(const UniformGathering *gathering, Module *module) {
    const PortedProgram *program = gathering->program;
    uint32_t global_count = module->globals.count;
    Member *members = NEW_ARRAY(module->arena, Member, gathering->uniforms.count);
    MemberHome *homes = NEW_ARRAY(module->arena, MemberHome, global_count);
    Position position = 0;
    for (uint32_t i = 0; i < global_count; i++) {
        const Global *global = module->globals.items[i];
        if (global->space != SPACE_LOOSE_UNIFORM)
            continue;
        uint32_t index =
            map_get(&gathering->places, shared_name(program, module, global->name)) - 1;
        members[index] = member_for_own_uniform(module, make_value(VALUE_GLOBAL, i),
                                                &gathering->uniforms.items[index]);
        homes[i] = (MemberHome){make_value(VALUE_GLOBAL, global_count), index};
        position = position ? position : global->position;
    }
    if (!position)
        return;

    Importer *importers = NEW_ARRAY(module->arena, Importer, program->count);
    for (uint32_t i = 0; i < program->count; i++)
        importers[i] = (Importer){.into = module, .from = program->stages[i]};
    for (uint32_t i = 0; i < gathering->uniforms.count; i++) {
        const GatheredUniform *uniform = &gathering->uniforms.items[i];
        if (!members[i].type) {
            members[i].type = import_type(&importers[uniform->stage], uniform->longest.type);
            members[i].name = import_name(&importers[uniform->stage], uniform->longest.name);
            members[i].position = position;
            members[i].attributes.precision = uniform->longest.attributes.precision;
        }
        if (uniform->initializer)
            members[i].initializer = import_constant(&importers[uniform->initializing_stage],
                                                     uniform->initializer, members[i].type);
    }
    Value block = add_bare_block(module, intern_string(&module->names, "Uniforms"), SPACE_UNIFORM,
                                 members, gathering->uniforms.count);
    global_at(module, block)->is_gathered = true;
    check_gathered_size(program, global_at(module, block));
    move_into_blocks(module, homes, global_count);
}

void gather_uniforms(const PortedProgram *program) {
    UniformGathering gathering = {.program = program};
    for (uint32_t i = 0; i < program->count; i++)
        list_loose_uniforms(&gathering, i);
    for (uint32_t i = 0; gathering.uniforms.count && i < program->count; i++)
        gather_in_stage(&gathering, program->stages[i]);
}
