// The source's inputs and outputs, where an entry point has parameters and a result in their place.

#include "back/text/internal.h"
#include "pass/lower_interface.h"

void hide_lowered_interface(Printer *printer) {
    const Module *module = printer->module;
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const StageSignature *signature = module->entry_points.items[i].signature;
        for (uint32_t k = 0; signature && k < signature->origins.count; k++)
            printer->globals[value_index(signature->origins.items[k].global)].is_live = false;
    }
}

void name_lowered_interface(Printer *printer, const Prototype *prototype) {
    const StageSignature *signature = prototype->entry->signature;
    for (uint32_t i = 0; i < signature->origins.count; i++) {
        const StageOrigin *origin = &signature->origins.items[i];
        const char *name =
            !origin->is_passed  ? NULL
            : origin->structure ? member_names(printer, origin->structure)[origin->index]
            : origin->index == STAGE_RESULT ? ""
                                            : prototype->parameters[origin->index].name;
        if (origin->block_member != WHOLE_GLOBAL) {
            const Type *block = global_at(printer->module, origin->global)->type;
            member_names(printer, block)[origin->block_member] = name ? name : "";
            name = "";
        }
        printer->globals[value_index(origin->global)].name = name;
    }
}
