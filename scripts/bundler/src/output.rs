//! The file that a judge gets, and what it needs to compile.

use crate::input::PackageId;
use crate::line_map::LineMap;
use crate::modules::MissingModule;
use crate::stand_in::StandardCrate;

/// The program, then what it uses of its libraries, then the stand-ins.
#[derive(Clone)]
pub struct Paste {
    pub text: String,
    pub lines: LineMap,
    pub needs: Needs,
}

/// The other crates that a program uses, by the way in which the paste gets them.
#[derive(Clone, Default)]
pub struct Needs {
    pub libraries: Vec<PackageId>,
    pub stand_ins: Vec<StandardCrate>,
    /// The judge's own copies of the standard crates.
    pub standard_crates: Vec<StandardCrate>,
    /// The other crates of the judge. The paste calls each by its `crate_name`.
    pub on_the_judge: Vec<PackageId>,
    /// If the paste does not compile, these may be why.
    pub absent: Vec<AbsentUse>,
    /// The modules of those libraries that have no file.
    pub missing_modules: Vec<MissingModule>,
}

#[derive(Clone)]
pub struct AbsentUse {
    pub package: PackageId,
    /// The library that uses it. There is none if the program itself does.
    pub user: Option<PackageId>,
}

impl Needs {
    /// Whether the program needs a package of the graph, besides the standard crates.
    pub fn has_dependencies(&self) -> bool {
        !(self.libraries.is_empty() && self.on_the_judge.is_empty() && self.absent.is_empty())
    }
}
