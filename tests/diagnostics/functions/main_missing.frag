#version 450
void Main() {} // error[entry-point]: define 'void main()'
