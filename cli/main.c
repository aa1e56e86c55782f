// The swizzle command.

#include "../compat/drop_in.h"
#include "command.h"
#include "platform.h"

int main(int argc, char **argv) {
    prepare_process();
    int status;
    if (run_drop_in(argv, &status))
        return status;

    Command command;
    parse_command(&command, argc, argv);
    status = command.links ? run_linked_command(&command) : run_command(&command);
    free_command(&command);
    return status;
}
