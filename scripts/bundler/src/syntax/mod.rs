//! Reads Rust as tokens. This is the only folder that knows how Rust is spelt.

pub mod attributes;
pub mod contents;
pub mod items;
pub mod mentions;
pub mod tokens;
