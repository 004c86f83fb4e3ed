//! What the class games share on the command line.
