//! A paste behaves as cargo's build does.
