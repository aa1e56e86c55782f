#version 450
void first() {
    early; // error[undeclared-name]
    {
        float inner = early + late +; // error[syntax]
        inner += sin(1.0);
    }
    inner; // error[undeclared-name]
}
void main() {
    late; // error[undeclared-name]
}
