// The options that say where GLSL's resources go, and the blocks that relaxed rules add.
#ifndef SWZ_API_READ_GLSL_BINDINGS_H
#define SWZ_API_READ_GLSL_BINDINGS_H

#include "api/session.h"
#include "front/glsl/unit.h"

BindingRules make_binding_rules(Session *session);
// For Session.stages, or else Session.checked, once they have been checked.
void add_default_blocks(Session *session);

#endif
