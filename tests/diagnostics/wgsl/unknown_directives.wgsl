enable f16, subgroups,;
enable f64; // error[undeclared-name]
enable linear_indexing; // error[undeclared-name]
requires linear_indexing, buffer_view,;
requires f16; // error[undeclared-name]
requires time_travel; // error[undeclared-name]
diagnostic(loud, derivative_uniformity); // error[undeclared-name]
