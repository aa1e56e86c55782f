#version 450
void main() {
    float x; // error[invalid-character]: a non-breaking space; retype it
    x​ = 1.0; // error[invalid-character]: a zero-width space; delete it
    ﻿x = 2.0; // error[invalid-character]: a byte order mark; delete it
}
