//! The solver, through the binary.
