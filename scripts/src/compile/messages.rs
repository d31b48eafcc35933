//! What a compiler has said. Rustc says it as JSON: see "JSON Output" in the rustc book.

use serde::Deserialize;

#[derive(Clone, Debug)]
pub enum Errors {
    /// In order, and never empty. Warnings are left out.
    Rustc(Vec<Diagnostic>),
    /// From a compiler of C or C++, or from its linker. The first error is at the top.
    C(String),
    /// From any other tool. The cause may be anywhere in the text.
    Other(String),
}

/// An error or a warning, or one of its notes.
#[derive(Clone, Debug, Deserialize)]
pub struct Diagnostic {
    pub level: String,
    pub code: Option<Code>,
    pub message: String,
    pub spans: Vec<Span>,
    pub children: Vec<Diagnostic>,
    /// The whole, as rustc prints it. It is shown only for a build that holds no code of the user.
    pub rendered: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Code {
    pub code: String,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Span {
    pub file_name: String,
    pub line_start: usize,
    /// There is none for a line of a library, which has lost its indentation.
    pub column_start: Option<usize>,
    pub is_primary: bool,
    /// The lines that the span touches.
    pub text: Vec<Line>,
    pub label: Option<String>,
    pub suggested_replacement: Option<String>,
    pub expansion: Option<Box<Expansion>>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Line {
    pub text: String,
    /// In characters, from 1.
    pub highlight_start: usize,
    pub highlight_end: usize,
}

/// The call of the macro that a span is in.
#[derive(Clone, Debug, Deserialize)]
pub struct Expansion {
    pub span: Span,
}

/// The diagnostics in rustc's standard error, without those that only count the others.
pub fn diagnostics(stderr: &str) -> Vec<Diagnostic> {
    let all = stderr.lines().flat_map(serde_json::from_str);
    all.filter(Diagnostic::has_details).collect()
}

impl Errors {
    /// The errors among these diagnostics. If there is none, `rest` must hold the cause.
    pub fn among(mut diagnostics: Vec<Diagnostic>, rest: &str) -> Errors {
        diagnostics.retain(|it| it.level.starts_with("error") && it.has_details());
        if !diagnostics.is_empty() {
            return Errors::Rustc(diagnostics);
        }
        let as_text = |line: &str| match serde_json::from_str::<Diagnostic>(line) {
            Ok(diagnostic) => diagnostic.text().to_owned(),
            Err(_) => format!("{line}\n"),
        };
        Errors::Other(rest.lines().map(as_text).collect())
    }

    pub fn diagnostics(&self) -> &[Diagnostic] {
        match self {
            Errors::Rustc(diagnostics) => diagnostics,
            Errors::C(_) | Errors::Other(_) => &[],
        }
    }

    pub fn text(&self) -> String {
        match self {
            Errors::Rustc(diagnostics) => diagnostics.iter().map(Diagnostic::text).collect(),
            Errors::C(text) | Errors::Other(text) => text.clone(),
        }
    }
}

impl Diagnostic {
    fn has_details(&self) -> bool {
        self.code.is_some() || !self.spans.is_empty() || !self.children.is_empty()
    }

    pub fn text(&self) -> &str {
        self.rendered.as_deref().unwrap_or_default()
    }

    /// Such as `E0308`, or the name of a lint. It is empty if there is no code.
    pub fn code(&self) -> &str {
        self.code.as_ref().map_or("", |it| &it.code)
    }

    pub fn primary_spans(&self) -> impl Iterator<Item = &Span> {
        self.spans.iter().filter(|span| span.is_primary)
    }
}

impl Line {
    /// The text before the span, in it, and after it.
    pub fn parts(&self) -> [&str; 3] {
        let text = &self.text;
        let byte = |column: usize| {
            let found = text.char_indices().nth(column.saturating_sub(1));
            found.map_or(text.len(), |(byte, _)| byte)
        };
        let start = byte(self.highlight_start);
        let end = byte(self.highlight_end).max(start);
        [&text[..start], &text[start..end], &text[end..]]
    }
}

impl Span {
    /// The span's first line: the text before the span, in it, and after it.
    pub fn parts(&self) -> [&str; 3] {
        self.text.first().map_or([""; 3], Line::parts)
    }

    /// This span, then the call of the macro that it is in, and so on outwards.
    pub fn and_its_calls(&self) -> impl Iterator<Item = &Span> {
        std::iter::successors(Some(self), |span| Some(&span.expansion.as_ref()?.span))
    }
}

/// Whether this path, or a line that holds one, is in the source of Rust's standard library.
pub fn is_in_std(path: &str) -> bool {
    let path = path.replace('\\', "/");
    let holds = |name: &&str| path.contains(&format!("/library/{name}/src/"));
    ["core", "alloc", "std"].iter().any(holds)
}
