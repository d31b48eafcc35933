//! Why a program does not compile. This is the verdict `CE`, and `show/` prints it.

/// Either part may be empty.
#[derive(Debug)]
pub struct Refusal {
    /// The cause in our own words, where we know it.
    pub explanation: String,
    /// What the compiler said.
    pub errors: String,
}

impl Refusal {
    pub fn new(explanation: &str, errors: &str) -> Refusal {
        Refusal {
            explanation: explanation.into(),
            errors: errors.into(),
        }
    }
}

impl std::error::Error for Refusal {}
