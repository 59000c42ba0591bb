//! Reading and writing files, through the binary.
