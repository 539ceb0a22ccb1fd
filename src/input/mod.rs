//! Where a maze comes from: a file, standard input, or the binary itself.
