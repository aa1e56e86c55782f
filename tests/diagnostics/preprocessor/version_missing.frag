void main() {} // error[version]: make '#version 450' its first line
