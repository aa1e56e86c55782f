// float_encode and float_decode for the formats of the Open Compute Project that depart from
// IEEE 754.
#ifndef SWZ_BASE_SMALL_FLOAT_H
#define SWZ_BASE_SMALL_FLOAT_H

#include "base/number.h"

uint64_t small_float_encode(double value, FloatFormat format);
double small_float_decode(uint64_t bits, FloatFormat format);

#endif
