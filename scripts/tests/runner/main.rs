//! Tests of the runner's real binary, on small problems of their own in a temporary workspace.
//! Only `shipped`, `mutants` and `pictures` look at the real problems.
//!
//! A test that cannot run on every system is ignored on the others, with a reason that starts with
//! `needs`. `test --all` names each such test as skipped.

mod attempts;
mod brute_force;
mod bundles;
mod c_and_cpp;
mod cargo_test;
mod checkers;
mod checkouts;
mod class;
mod compare;
mod compilers;
mod confinement;
mod course;
mod debug;
mod environment;
mod files;
mod fixture;
mod helpers;
mod judges;
mod languages;
mod layers;
mod libraries;
mod limits;
mod modules;
mod mutants;
mod names;
mod new;
mod node;
mod own_names;
mod pastes;
mod pictures;
mod platforms;
mod practice;
mod processes;
mod proof;
mod round;
mod sandbox;
mod setup;
mod shipped;
mod stale;
mod stand_ins;
mod stored;
mod stress;
mod students;
mod surroundings;
mod template;
mod tickets;
mod tools;
mod verdicts;
