// Text as editors save it, made the UTF-8 that the library takes.
#ifndef SWZ_CLI_ENCODING_H
#define SWZ_CLI_ENCODING_H

#include "support.h"

// Converts UTF-16 that starts with a byte order mark, and drops the mark. Other text is left alone.
void convert_to_utf8(Buffer *text);

#endif
