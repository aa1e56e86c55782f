#version 450
void helper() {
    if (true) {
}

void main() { // note: it is probably missing before this function
} // error[syntax]: expected '}', found the end of the file