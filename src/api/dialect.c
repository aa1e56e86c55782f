// Tells the author of a Vulkan shader that a slip has had it read as OpenGL's.

#include "api/session.h"

VulkanFault find_vulkan_fault(const Session *session) {
    const Diagnostics *diagnostics = &session->diagnostics;
    VulkanFault fault = {.lacks_only_slots = true};
    for (uint32_t i = diagnostics->list.count; i-- > 0;) {
        const Diagnostic *each = &diagnostics->list.items[i];
        if (each->severity != SEVERITY_ERROR)
            continue;
        fault.lacks_only_slots &= each->code == CODE_MISSING_LAYOUT;
        fault.span = each->span;
        fault.first = session->result->diagnostics[i];
    }
    return fault;
}

// Only Vulkan has sets. A recent shader that numbers some of its interface likely meant to number
// all, which matters once something is written.
static bool seems_meant_for_vulkan(const Session *session) {
    enum {
        FIRST_LIKELY_VERSION = 440
    };
    const Module *module = session->module;
    bool numbers_some = false;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Attributes *attributes = &module->globals.items[i]->attributes;
        if (has_slot(attributes, SLOT_SET))
            return true;
        numbers_some |= has_slot(attributes, SLOT_LOCATION) || has_slot(attributes, SLOT_BINDING);
    }
    return numbers_some && session->vulkan_fault.lacks_only_slots && !session->only_validates &&
           module->source_version >= FIRST_LIKELY_VERSION;
}

void warn_of_dialect(Session *session) {
    const VulkanFault *fault = &session->vulkan_fault;
    if (session->origin->rules != RULES_OF_GL_DRIVER || session->origin->is_shadertoy ||
        session->options.environment == SWZ_ENV_OPENGL || !seems_meant_for_vulkan(session))
        return;
    // The two readings have the same first file, but perhaps not the same includes.
    const SourceFile *file = session->module->sources.files.items;
    bool is_placed = !session->sources && fault->span.position - file->start < file->size;
    // The shader is valid, so this is never made an error.
    Diagnostics *diagnostics = &session->diagnostics;
    bool warnings_are_errors = diagnostics->warnings_are_errors;
    diagnostics->warnings_are_errors = false;
    report_warning(diagnostics, is_placed ? fault->span : NOWHERE, CODE_DIALECT,
                   "the shader is read as OpenGL's and ported, as it breaks Vulkan's rules: %s",
                   fault->first->message);
    report_help(diagnostics, "%s%sif it is OpenGL's, give '--dialect opengl'",
                fault->first->help ? fault->first->help : "", fault->first->help ? "; or " : "");
    diagnostics->warnings_are_errors = warnings_are_errors;
    session->vulkan_fault.first = NULL; // once for a program
}
