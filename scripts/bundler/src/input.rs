//! What the caller knows about the packages and about the judge.

use crate::stand_in::StandardCrate;
use std::path::PathBuf;

/// An index in `Graph::packages`.
pub type PackageId = usize;

/// The packages that a program may use.
#[derive(Default)]
pub struct Graph {
    pub packages: Vec<GraphPackage>,
    /// Those of the program. It may use the standard crates without naming them here.
    pub dependencies: Vec<GraphEdge>,
    /// The line map names the files of a library as seen from this folder.
    pub home: PathBuf,
}

#[derive(Clone)]
pub struct GraphEdge {
    /// The name by which the code knows it.
    pub name: String,
    pub package: PackageId,
}

pub struct GraphPackage {
    /// Such as `ac-library-rs`.
    pub name: String,
    /// Its own name in Rust code, such as `ac_library`.
    pub crate_name: String,
    pub supply: Supply,
}

/// How a paste gets the code of a package.
pub enum Supply {
    Pasted(Library),
    OnTheJudge,
    Absent,
    /// `JudgeSetup::standard_crates` tells whether the judge has it. If not, a stand-in is pasted.
    Standard(StandardCrate),
}

/// A crate that is pasted from its source files.
pub struct Library {
    /// The folder of its manifest.
    pub folder: PathBuf,
    /// Its first file.
    pub root: PathBuf,
    pub edition: Edition,
    pub features: Vec<String>,
    /// The lints that its manifest sets to `allow` or `warn`.
    pub allowed_lints: Vec<String>,
    pub licence: Option<String>,
    pub has_build_script: bool,
    pub dependencies: Vec<GraphEdge>,
}

#[derive(Default)]
pub struct JudgeSetup {
    /// The editions in which it may read the paste. There are none if it does not get the paste.
    pub editions: Vec<Edition>,
    /// Those that it has, and that so need no stand-in.
    pub standard_crates: Vec<StandardCrate>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edition {
    Of2015,
    Of2018,
    #[default]
    Of2021,
    Of2024,
}

impl GraphPackage {
    pub fn library(&self) -> Option<&Library> {
        match &self.supply {
            Supply::Pasted(library) => Some(library),
            Supply::OnTheJudge | Supply::Absent | Supply::Standard(_) => None,
        }
    }
}

impl JudgeSetup {
    pub(crate) fn reads_edition_2015(&self) -> bool {
        self.editions.contains(&Edition::Of2015)
    }
}

impl Edition {
    /// An edition that we do not know counts as the newest.
    pub fn named(year: &str) -> Edition {
        match year {
            "2015" => Edition::Of2015,
            "2018" => Edition::Of2018,
            "2021" => Edition::Of2021,
            _ => Edition::Of2024,
        }
    }

    pub fn year(self) -> &'static str {
        match self {
            Edition::Of2015 => "2015",
            Edition::Of2018 => "2018",
            Edition::Of2021 => "2021",
            Edition::Of2024 => "2024",
        }
    }
}
