//! Why a program could not be built.

#[derive(Debug)]
pub enum BuildError {
    /// The program is at fault. This is the verdict `CE`.
    Refused(Refusal),
    /// Anything else, such as a file that cannot be read or a missing compiler.
    Other(anyhow::Error),
}

#[derive(Debug)]
pub enum Refusal {
    /// What the compiler said.
    Errors(String),
    TooLong {
        length: usize,
        limit: usize,
        unit: &'static str,
    },
    /// Only the edition stands in the way.
    Edition {
        judge: &'static str,
        /// Whether it is not known which edition the judge uses.
        uncertain: bool,
        edition: &'static str,
        accepted_by: &'static str,
        errors: String,
    },
    /// `mod name;`, which needs a second file.
    Module(String),
    /// Items that a stand-in lacks, each with its crate's name, and crates that the judge lacks.
    Missing {
        judge: &'static str,
        items: Vec<(&'static str, String)>,
        crates: Vec<String>,
        /// Whether the manifest could name them for this judge.
        has_other_crates: bool,
    },
    /// The real itertools compiles it and the stand-in does not, for want of these methods if any
    /// is recognised.
    StandInGap {
        methods: Vec<&'static str>,
        errors: String,
    },
}

impl BuildError {
    pub fn refused(errors: &[u8]) -> BuildError {
        BuildError::Refused(Refusal::Errors(String::from_utf8_lossy(errors).into()))
    }
}

impl<E: Into<anyhow::Error>> From<E> for BuildError {
    fn from(error: E) -> BuildError {
        BuildError::Other(error.into())
    }
}
