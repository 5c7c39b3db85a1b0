//! Curves that make a movement start or stop gently.
