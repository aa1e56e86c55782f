// The swizzle command.

#include "command.h"

#include <signal.h>

int main(int argc, char **argv) {
    // A closed pipe or a limit on file size is a failed write, and not the end of the process.
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN);
#endif
    Command command;
    parse_command(&command, argc, argv);
    int status = command.links ? run_linked_command(&command) : run_command(&command);
    free_command(&command);
    return status;
}
