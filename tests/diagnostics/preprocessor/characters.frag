#version 450
// Comments may hold anything: @ $ ` é
void main() {
    float x = 1.0;
    x = @x; // error[invalid-character]: '@' cannot stand outside a comment
    x = $x; // error[invalid-character]: '$'
    x = −x; // error[invalid-character]: this is a minus sign; write '-'
    x = –x; // error[invalid-character]: this is a dash; write '-'
    x = x − 1.0; // error[invalid-character]: this is a minus sign
    x = x \
        - 1.0;
}
