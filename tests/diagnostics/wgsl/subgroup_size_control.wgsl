enable subgroups, subgroup_size_control;

var<private> run_time = 8;

@compute @workgroup_size(24) @subgroup_size(12) fn not_a_power() {} // error[invalid-attribute]
@compute @workgroup_size(8) @subgroup_size(0) fn zero() {} // error[invalid-attribute]
@compute @workgroup_size(8) @subgroup_size(-8) fn negative() {} // error[invalid-attribute]
@compute @workgroup_size(8) @subgroup_size(8.0) fn float() {} // error[invalid-attribute]
@compute @workgroup_size(8) @subgroup_size(run_time) fn variable() {} // error[not-constant]
@compute @workgroup_size(8) @subgroup_size(8) @subgroup_size(8) fn twice() {} // error[invalid-attribute]
@fragment @subgroup_size(8) fn fragment() {} // error[wrong-stage]
@subgroup_size(8) fn helper() {} // error[wrong-stage]
