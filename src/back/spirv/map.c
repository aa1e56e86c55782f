// Tells reflection what was written. SPIR-V keeps every name as it is.

#include "back/spirv/writer.h"

OutputMap map_output(const Writer *writer) {
    const Module *module = writer->module;
    const Names *names = &module->names;
    OutputMap map = output_map_create(writer->arena, module);
    for (uint32_t i = 0; i < writer->options.entry_point_count; i++) {
        const EntryPoint *entry = &writer->options.entry_points[i];
        map.entry_points[entry - module->entry_points.items] = name_text(names, entry->name);
    }
    for (uint32_t i = 0; i < module->globals.count; i++) {
        if (writer->globals[i].type)
            map.globals[i] = name_text(names, module->globals.items[i]->name);
    }
    for (uint32_t i = 0; i < module->constants.count; i++) {
        if (writer->constant_ids[i] && module->constants.items[i].kind == CONSTANT_PARAMETER)
            map.constants[i] = "";
    }
    // Of a constant's several names, the first is written.
    for (uint32_t i = module->named_constants.count; i-- > 0;) {
        NamedConstant named = module->named_constants.items[i];
        if (map.constants[value_index(named.value)])
            map.constants[value_index(named.value)] = name_text(names, named.name);
    }
    return map;
}
