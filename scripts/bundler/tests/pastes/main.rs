//! Calls the bundler on small projects. Rustc's build of the same files is the reference.

mod forms;
mod generator;
mod limits;
mod project;
mod random;
mod stand_ins;
