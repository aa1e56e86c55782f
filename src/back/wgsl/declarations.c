// Declarations of variables, values and functions.

#include "back/wgsl/wgsl.h"
#include "pass/lower_interface.h"

// Globals

static const char *global_address_space(Printer *printer, const Global *global) {
    switch (global->space) {
    case SPACE_RESOURCE:
        return "var ";
    case SPACE_PRIVATE:
        return "var<private> ";
    case SPACE_WORKGROUP:
        if (is_block(global->type))
            refuse_feature(printer, "workgroup variables that share their memory");
        return "var<workgroup> ";
    case SPACE_UNIFORM:
        return "var<uniform> ";
    case SPACE_STORAGE:
        return global->attributes.traits & TRAIT_READ_ONLY ? "var<storage, read> "
                                                           : "var<storage, read_write> ";
    case SPACE_PUSH_CONSTANT:
        wgsl_output(printer)->directives |= REQUIRE_IMMEDIATES;
        return "var<immediate> ";
    default:
        refuse_feature(printer, "variables of this kind");
    }
}

static void refuse_long_array(Printer *printer, const Type *type) {
    if (has_array_longer_than(type, UINT16_MAX))
        refuse_feature(printer, "arrays of more than %d elements outside storage", UINT16_MAX);
}

// Reflection then describes an image as it has to be bound.
static void record_image(Module *module, Global *global) {
    Image image = global->type->image;
    image.shape = (uint8_t)wgsl_image_shape(global->type);
    global->source_type = image_type(module, TYPE_IMAGE, global->type->scalar, image);
    if (image.usage != IMAGE_STORAGE)
        return;
    global->attributes.traits &= ~(uint32_t)(TRAIT_READ_ONLY | TRAIT_WRITE_ONLY);
    global->attributes.traits |= image.access == ACCESS_READ    ? TRAIT_READ_ONLY
                                 : image.access == ACCESS_WRITE ? TRAIT_WRITE_ONLY
                                                                : 0;
}

void declare_wgsl_global(Printer *printer, uint32_t index) {
    Module *module = printer->module;
    Global *global = module->globals.items[index];
    const Attributes *attributes = &global->attributes;
    const bool *is_viewed = wgsl_output(printer)->is_viewed;
    const Type *type = global->type;
    if (printer->globals[index].has_bare_members)
        type = member_of(type, 0)->type;
    printer->position = global->position;
    if (global->space != SPACE_STORAGE && !(is_viewed && is_viewed[index]))
        refuse_long_array(printer, type);
    Interruption interruption = begin_part(printer);
    if (has_slot(attributes, SLOT_BINDING)) {
        put_wgsl_attribute(printer, "@group(", attributes->numbers[SLOT_SET]);
        put_wgsl_attribute(printer, "@binding(", attributes->numbers[SLOT_BINDING]);
    } else if (global->space == SPACE_RESOURCE || global->space == SPACE_UNIFORM ||
               global->space == SPACE_STORAGE) {
        refuse_feature(printer, "resources without a binding");
    }
    put(printer, global_address_space(printer, global));
    put(printer, printer->globals[index].name);
    put(printer, ": ");
    (is_viewed && is_viewed[index] ? put_buffer_type : put_wgsl_type)(printer, type);
    if (global->initializer && global->initializer != constant_zero(module, type)) {
        put(printer, " = ");
        put_value(printer, global->initializer, PRECEDENCE_ANY);
    }
    put(printer, ";\n");
    end_part(printer, interruption, PART_GLOBALS);
    if (type->kind == TYPE_IMAGE)
        record_image(module, global);
}

// Other names

void put_wgsl_declarator(Printer *printer, const Declarator *declarator) {
    static const char keywords[][10] = {[DECLARATOR_VARIABLE] = "var ",
                                        [DECLARATOR_VALUE] = "let ",
                                        [DECLARATOR_CONSTANT] = "const ",
                                        [DECLARATOR_DERIVED_SPECIALIZED] = "override "};
    if (declarator->kind == DECLARATOR_SPECIALIZED) {
        put_override(printer, declarator);
        return;
    }
    // An array stays a variable, which drivers index without a copy.
    bool is_value = declarator->kind == DECLARATOR_VARIABLE && !declarator->is_written &&
                    !(declarator->type->contains & CONTAINS_ARRAY);
    if (declarator->kind == DECLARATOR_VARIABLE || declarator->kind == DECLARATOR_PLACE_PARAMETER)
        refuse_long_array(printer, declarator->type);
    put(printer, keywords[is_value ? DECLARATOR_VALUE : declarator->kind]);
    put(printer, declarator->name);
    if (declarator->initializer)
        return;
    bool is_pointer = declarator->kind == DECLARATOR_PLACE_PARAMETER &&
                      !(declarator->type->contains & CONTAINS_RESOURCE);
    put(printer, is_pointer ? ": ptr<function, " : ": ");
    put_wgsl_type(printer, declarator->type);
    put(printer, is_pointer ? ">" : "");
}

// An entry point's parameters have a line each, where they are several.
void put_wgsl_prototype(Printer *printer, const Prototype *prototype) {
    enum {
        MOST_WRITTEN_PARAMETERS = 255
    };
    const EntryPoint *entry = prototype->entry;
    uint32_t count = prototype->parameter_count;
    if (count > MOST_WRITTEN_PARAMETERS)
        refuse_feature(printer, "functions with more than %d parameters", MOST_WRITTEN_PARAMETERS);
    if (entry)
        put_entry_attributes(printer, entry);
    put(printer, "fn ");
    put(printer, prototype->name);
    put(printer, "(");
    bool is_tall = entry && count > 1;
    for (uint32_t i = 0; i < count; i++) {
        put(printer, is_tall ? "\n    " : i ? ", " : "");
        if (entry)
            put_stage_attributes(printer, &entry->signature->parameters.items[i], NULL);
        put_wgsl_declarator(printer, &prototype->parameters[i]);
        put(printer, is_tall ? "," : "");
    }
    put(printer, is_tall ? "\n)" : ")");
    if (prototype->result == VOID_TYPE)
        return;
    put(printer, " -> ");
    if (entry)
        put_result_attributes(printer, entry);
    put_wgsl_type(printer, prototype->result);
}
