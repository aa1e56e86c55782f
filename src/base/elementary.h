// The elementary functions, so that a folded constant is the same with every C library.
//
// They need only IEEE arithmetic and square roots, and work with some 75 bits, so a result is
// nearly always the nearest double. Zeros, infinities and faults give what C's functions give.
#ifndef SWZ_BASE_ELEMENTARY_H
#define SWZ_BASE_ELEMENTARY_H

double real_exp(double x);
double real_exp2(double x);
double real_log(double x);
double real_log2(double x);
double real_pow(double x, double y);

double real_sinh(double x);
double real_cosh(double x);
double real_tanh(double x);
double real_asinh(double x);
double real_acosh(double x);
double real_atanh(double x);

double real_sin(double x);
double real_cos(double x);
double real_tan(double x);
double real_asin(double x);
double real_acos(double x);
double real_atan(double x);
double real_atan2(double y, double x);

#endif
