#version 450
int main() { // error[entry-point]: must be 'void main()'
    return 0;
}
