#version 450
void helper() {} // error[entry-point]: define 'void main()'