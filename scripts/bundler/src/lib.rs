//! Makes the one Rust file that a judge gets.
