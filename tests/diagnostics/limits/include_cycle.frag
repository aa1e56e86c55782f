// options: --default-version 450
#include "include_cycle.frag" // error[include]: guard it with '#pragma once'
