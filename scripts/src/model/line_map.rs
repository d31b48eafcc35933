//! The bundler tells which file each line of a program came from.

pub use bundler::LineMap;
