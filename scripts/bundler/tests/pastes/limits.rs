//! Files that the bundler must refuse, and not be stopped by.

use crate::project::Project;
use bundler::Edition;

fn refusal(project: &Project) -> String {
    format!("{:?}", project.paste(Edition::Of2021).err().unwrap())
}

fn nested(depth: usize) -> String {
    format!(
        "\npub const ONE: u8 = {}1{};",
        "(".repeat(depth),
        ")".repeat(depth)
    )
}

#[test]
fn deep_nesting_is_refused_with_its_file() {
    let project = Project::with_library("pub mod deep;", "fn main() { lib::deep::ONE; }");
    project.write("lib/deep.rs", &nested(255));
    assert!(
        project
            .paste(Edition::Of2021)
            .unwrap()
            .text
            .contains("(((1)))")
    );
    // The module is one level too.
    for depth in [256, 20_000] {
        project.write("lib/deep.rs", &nested(depth));
        let refusal = refusal(&project);
        assert!(refusal.starts_with("TooDeep") && refusal.contains("deep.rs:2"));
    }
    let place = r#"TooDeep { place: "main.rs:2" }"#;
    assert_eq!(refusal(&Project::new(&nested(20_000))), place);
}

#[test]
fn a_long_chain_of_modules_is_too_deep() {
    let project = Project::new("#[path = \"0.rs\"] mod next;");
    for level in 0..300 {
        project.write(
            &format!("{level}.rs"),
            &format!("#[path = \"{}.rs\"] mod next;", level + 1),
        );
    }
    assert_eq!(refusal(&project), r#"TooDeep { place: "256.rs:1" }"#);
}

#[test]
fn too_much_text_is_refused_with_its_file() {
    let megabytes = |count: usize| "/".repeat(count << 20);
    let project = Project::new(&megabytes(5));
    assert_eq!(refusal(&project), r#"FileTooLarge { file: "main.rs" }"#);
    let library = "pub const TEXT: [&str; 3] = [include_str!(\"a\"), include_str!(\"a\"), include_str!(\"b\")];";
    let project = Project::with_library(library, "use lib::TEXT;");
    project.write("lib/a", &megabytes(3));
    project.write("lib/b", &megabytes(3));
    let refusal = refusal(&project);
    assert!(refusal.starts_with("CrateTooLarge") && refusal.ends_with("b\" }"));
}

#[test]
fn modules_without_end_are_refused() {
    // Each level doubles the text, so the whole would have a billion modules.
    let project = Project::new("#[path = \"0.rs\"] mod first;");
    for level in 0..30 {
        let next = format!("#[path = \"{}.rs\"] mod", level + 1);
        project.write(&format!("{level}.rs"), &format!("{next} a; {next} b;"));
    }
    project.write("30.rs", "");
    assert_eq!(refusal(&project), "TooManyFiles");
    project.write("1.rs", "#[path = \"0.rs\"] mod again;");
    assert_eq!(refusal(&project), r#"ModuleCycle { file: "0.rs" }"#);
}
