#version 450
#
#pragma anything at all (
#pragma optimize(off)
#defien A 1 // error[invalid-directive]: 'define'
#import common // error[invalid-directive]: 'import' is not a directive
#version 450 // error[version]: must come first, and only once
#error the tile size is not set
//^ error[error-directive]: the tile size is not set
#line // error[invalid-directive]: expected a number
#line 1.5 // error[invalid-directive]: a 32-bit integer
#pragma shader_stage(pixels) // error[wrong-stage]: expected a stage
#pragma shader_stage(fragment)
#pragma shader_stage(fragment)
#pragma shader_stage(vertex) // error[wrong-stage]: names another stage

void main() {}
