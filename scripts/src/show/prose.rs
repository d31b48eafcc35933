//! Turns the Markdown of a page into text for the terminal.

use super::terminal::plain;
use itertools::Itertools;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// Each paragraph, item and table row is one line, so that it can be wrapped at any width.
pub fn plain_text(markdown: &str) -> String {
    let mut text = String::new();
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Item | Tag::TableRow) => text += "- ",
            Event::Text(words) | Event::InlineHtml(words) | Event::Html(words) => text += &words,
            Event::Code(code) => text += &format!("`{code}`"),
            Event::SoftBreak => text += " ",
            Event::End(TagEnd::TableCell) => text += " — ",
            Event::End(TagEnd::Paragraph) => text += "\n\n",
            Event::HardBreak | Event::End(TagEnd::Item | TagEnd::TableHead | TagEnd::TableRow) => {
                text += "\n"
            }
            Event::End(
                TagEnd::List(_) | TagEnd::Table | TagEnd::CodeBlock | TagEnd::Heading(_),
            ) => text += "\n",
            _ => {}
        }
    }
    // Each cell of a table has a dash after it, even an empty cell.
    let lines = text
        .trim_end()
        .lines()
        .map(|line| line.trim_end_matches(['—', ' ']));
    lines.map(plain).join("\n")
}

#[test]
fn marks_go_and_lines_are_joined() {
    let page =
        "One *long*\n[line](a.md).\n\n- **Input:** `N`\n- Two\n\n| A | B |\n|---|---|\n| 1 | |\n";
    assert_eq!(
        plain_text(page),
        "One long line.\n\n- Input: `N`\n- Two\n\nA — B\n- 1"
    );
}
