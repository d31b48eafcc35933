//! Makes a random program with two libraries, from modules, re-exports, `cfg` and macros. Each
//! function and each macro gives a number, and uses only what was made before it.

use crate::project::Project;
use bundler::Edition;
use fastrand::Rng;

/// Many macros share these names. A macro calls only those that come after its own name here. The
/// last one is in the standard library too.
const MACRO_NAMES: [&str; 3] = ["outer", "inner", "dbg"];

/// Each text goes through `change` before it is written.
pub fn project(seed: u64, change: &mut dyn FnMut(String) -> String) -> Project {
    let mut project = Project::new("");
    let mut generator = Generator {
        rng: Rng::with_seed(seed),
        ..Generator::default()
    };
    for name in ["base", "algo"] {
        let text = generator.start_crate(name);
        let edition = generator.pick(&[Edition::Of2018, Edition::Of2021, Edition::Of2024]);
        project.add_library(name, edition, &change(text));
    }
    let mut program = generator.start_crate("main");
    generator.module.push("last".into());
    program += "fn main() { last::run() } mod last { pub fn run() {\n";
    for _ in 0..8 {
        program += &format!("println!(\"{{}}\", {});\n", generator.expression(2));
    }
    project.write("main.rs", &change(program + "} }\n"));
    for (file, text) in generator.files {
        project.write(&file, &change(text));
    }
    project
}

/// A function or a type, by the names of its modules and its own name.
#[derive(Clone)]
struct Item {
    owner: &'static str,
    path: Vec<String>,
}

#[derive(Clone)]
struct Macro {
    owner: &'static str,
    name: &'static str,
    is_exported: bool,
    /// The macro that its rules call with no path. That one must be in scope at each call.
    calls: Option<&'static str>,
}

#[derive(Default)]
struct Generator {
    rng: Rng,
    names_made: usize,
    owner: &'static str,
    /// The module that is being written.
    module: Vec<String>,
    functions: Vec<Item>,
    /// The types that have no `Drop` yet.
    types: Vec<Item>,
    /// From the first definition to the nearest.
    macros_in_scope: Vec<Macro>,
    exported_macros: Vec<Macro>,
    files: Vec<(String, String)>,
}

impl Generator {
    fn start_crate(&mut self, name: &'static str) -> String {
        self.owner = name;
        self.types.clear();
        self.macros_in_scope.clear();
        self.items(if name == "main" { 4 } else { 12 })
    }

    fn items(&mut self, count: usize) -> String {
        (0..count).map(|_| self.item() + "\n").collect()
    }

    fn item(&mut self) -> String {
        match self.rng.u8(..15) {
            0..=2 if self.module.len() < 2 => self.module(),
            3..=5 => self.macro_rules(),
            6 if !self.functions.is_empty() => self.re_export(),
            7 => self.type_and_function(),
            8 if !self.types.is_empty() => self.drop_for_a_type(),
            9 => self.trait_and_function(),
            10 => {
                let (condition, kept, idle) = (self.condition(), self.expression(2), self.number());
                let name = self.add_function();
                format!(
                    "#[cfg({condition})] pub fn {name}() -> u64 {{ {kept} }}\n\
                     #[cfg(not({condition}))] pub fn {name}() -> u64 {{ {idle} }}"
                )
            }
            11 if !self.exported_macros.is_empty() => self.imported_macro(),
            _ => self.function(),
        }
    }

    fn module(&mut self) -> String {
        let name = self.new_name("module");
        let macros_before = self.macros_in_scope.len();
        self.module.push(name.clone());
        let file = format!("{}/{}.rs", self.owner, self.module.join("/"));
        let body = self.items(4);
        self.module.pop();
        let attribute = self.pick(&["", "#[macro_use] "]);
        if attribute.is_empty() {
            self.macros_in_scope.truncate(macros_before);
        }
        if self.owner == "main" || self.rng.bool() {
            return format!("{attribute}pub mod {name} {{\n{body}}}");
        }
        self.files.push((file, body));
        format!("{attribute}pub mod {name};")
    }

    fn macro_rules(&mut self) -> String {
        let index = self.rng.usize(..MACRO_NAMES.len());
        let (owner, name) = (self.owner, MACRO_NAMES[index]);
        let mut calls = self.rng.choice(MACRO_NAMES[index + 1..].iter().copied());
        let called = calls.map_or("$x".into(), |name| format!("{name}!($x)"));
        let own_functions = self.functions.iter().filter(|it| it.owner == owner);
        let function = self.rng.choice(Vec::from_iter(own_functions));
        let own = function.map_or("1".into(), |it| format!("$crate::{}()", it.path.join("::")));
        let exported = |name| {
            let mut all = self.exported_macros.iter();
            all.find(|it| (it.owner, it.name) == (owner, name))
        };
        let can_be_local = calls
            .and_then(exported)
            .is_some_and(|it| it.calls.is_none());
        let attribute = match exported(name).is_none() && self.rng.bool() {
            true if can_be_local => {
                calls = None;
                "#[macro_export(local_inner_macros)] "
            }
            true => "#[macro_export] ",
            false => "",
        };
        let is_exported = !attribute.is_empty();
        let made = Macro {
            owner,
            name,
            is_exported,
            calls,
        };
        self.exported_macros
            .extend(is_exported.then(|| made.clone()));
        self.macros_in_scope.push(made);
        let value = format!("({called} * 3 + {own} + {}) % 1009", self.number());
        format!("{attribute}macro_rules! {name} {{ ($x:expr) => {{ {value} }}; }}")
    }

    /// The import stands in a module or in a function.
    fn imported_macro(&mut self) -> String {
        let Macro {
            owner, name, calls, ..
        } = self.pick(&self.exported_macros.clone());
        let is_hidden = self.macros_in_scope.iter().any(|it| it.name == name);
        if is_hidden || calls.is_some_and(|called| !self.is_in_scope(called)) {
            return self.function();
        }
        let import = format!("use {}::{name};", self.name_of_crate(owner));
        let (outside, inside) = self.pick(&[(&*import, ""), ("", &*import)]);
        let (holder, value, function) = (
            self.new_name("holder"),
            self.expression(0),
            self.add_function(),
        );
        format!(
            "mod {holder} {{ {outside} pub fn {function}() -> u64 {{ {inside} {name}!({value}) }} }}\n\
             pub use self::{holder}::{function};"
        )
    }

    fn re_export(&mut self) -> String {
        let function = self.pick(&self.functions.clone());
        let path = self.path_of(&function);
        let (module, old) = path.rsplit_once("::").unwrap();
        let (holder, new) = (self.new_name("holder"), self.add_function());
        match self.rng.u8(..3) {
            0 => format!("pub use {path} as {new};"),
            1 => format!(
                "mod {holder} {{ pub use {module}::{{{old} as {new}}}; }} pub use self::{holder}::*;"
            ),
            _ => format!(
                "mod {holder} {{ pub use {module}::*; }} pub use self::{holder}::{old} as {new};"
            ),
        }
    }

    fn type_and_function(&mut self) -> String {
        let (name, maker, value) = (
            self.new_name("Type"),
            self.new_name("make"),
            self.expression(1),
        );
        self.types.push(self.item_here(&name));
        let definition = match self.rng.bool() {
            true => format!("pub struct {name}(pub u64);"),
            false => format!(
                "macro_rules! {maker} {{ ($t:ident) => {{ pub struct $t(pub u64); }} }} {maker}!({name});"
            ),
        };
        format!(
            "{definition}\npub fn {}() -> u64 {{ {name}({value}).0 }}",
            self.add_function()
        )
    }

    fn drop_for_a_type(&mut self) -> String {
        let dropped = self.types.swap_remove(self.rng.usize(..self.types.len()));
        let (path, name) = (self.path_of(&dropped), self.new_name("Other"));
        let other_name = match self.rng.bool() {
            true => format!("use {path} as {name};"),
            false => format!("type {name} = {path};"),
        };
        let method = format!("fn drop(&mut self) {{ println!(\"{name}\") }}");
        format!("{other_name} impl Drop for {name} {{ {method} }}")
    }

    fn trait_and_function(&mut self) -> String {
        let (holder, name, method) = (
            self.new_name("holder"),
            self.new_name("Trait"),
            self.new_name("method"),
        );
        let import = self.pick(&["*", &name, &format!("{name} as _")]).to_owned();
        let (value, function) = (self.expression(1), self.add_function());
        format!(
            "mod {holder} {{ pub trait {name} {{ fn {method}(&self) -> u64; }} }}\n\
             impl {holder}::{name} for u8 {{ fn {method}(&self) -> u64 {{ {value} }} }}\n\
             use self::{holder}::{import};\n\
             pub fn {function}() -> u64 {{ 0_u8.{method}() }}"
        )
    }

    fn function(&mut self) -> String {
        let mut body = format!("let mut total: u64 = {};", self.expression(2));
        for _ in 0..self.rng.u8(..3) {
            let statement = self.pick(&[
                "{ total += @; }",
                "unsafe { total += @; }",
                "let mut total = total + @;",
                "total.clone_from(&(@));",
                "if total > 9 { total += @ } else { total = 0 }",
                "for _ in 0..2 { total += @; }",
                "match total { 0 => {} _ => total += @ }",
            ]);
            let statement = statement.replace('@', &self.expression(1));
            body += &format!(
                "\n#[cfg({})] {statement} *&mut total += 1;",
                self.condition()
            );
        }
        format!(
            "pub fn {}() -> u64 {{ {body}\ntotal % 1009 }}",
            self.add_function()
        )
    }

    fn expression(&mut self, depth: u8) -> String {
        let name = self.pick(&MACRO_NAMES);
        match self.rng.u8(..4) {
            0 | 1 if depth > 0 && self.is_in_scope(name) => {
                format!("{name}!({})", self.expression(depth - 1))
            }
            2 if depth > 0 && !self.exported_macros.is_empty() => {
                let Macro {
                    owner, name, calls, ..
                } = self.pick(&self.exported_macros.clone());
                let argument = self.expression(depth - 1);
                if calls.is_some_and(|called| !self.is_in_scope(called)) {
                    return argument;
                }
                format!("{}::{name}!({argument})", self.name_of_crate(owner))
            }
            _ if self.functions.is_empty() => self.number(),
            _ => {
                let function = self.pick(&self.functions.clone());
                format!("{}()", self.path_of(&function))
            }
        }
    }

    /// The root has each exported macro by its name. So another macro of that name is ambiguous there.
    fn is_in_scope(&self, name: &str) -> bool {
        let is_at_the_root = self.module.is_empty();
        match self.macros_in_scope.iter().rfind(|it| it.name == name) {
            Some(nearest) if is_at_the_root && !nearest.is_exported => false,
            Some(nearest) => nearest.calls.is_none_or(|called| self.is_in_scope(called)),
            None => name == "dbg" && !is_at_the_root,
        }
    }

    fn condition(&mut self) -> &'static str {
        self.pick(&[
            "test",
            "not(test)",
            "feature = \"on\"",
            "feature = \"off\"",
            "any(test, feature = \"on\")",
            "all(feature = \"on\", target_endian = \"little\")",
            "any(feature = \"off\", target_endian = \"big\")",
        ])
    }

    fn add_function(&mut self) -> String {
        let name = self.new_name("function");
        self.functions.push(self.item_here(&name));
        name
    }

    fn item_here(&self, name: &str) -> Item {
        Item {
            owner: self.owner,
            path: [&self.module[..], &[name.into()]].concat(),
        }
    }

    fn path_of(&self, item: &Item) -> String {
        format!(
            "{}::{}",
            self.name_of_crate(item.owner),
            item.path.join("::")
        )
    }

    fn name_of_crate(&self, owner: &'static str) -> &'static str {
        if owner == self.owner { "crate" } else { owner }
    }

    fn new_name(&mut self, start: &str) -> String {
        self.names_made += 1;
        format!("{start}{}", self.names_made)
    }

    fn number(&mut self) -> String {
        format!("{}_u64", self.rng.u16(..1000))
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }
}
