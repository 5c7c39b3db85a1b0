//! The HTML for code. Each piece is one line, since a blank line would hand the rest
//! back to Markdown.

use std::path::Path;

use crate::diff::{self, Change, Kind, Row};
use crate::step::{Size, Step};

/// `text`, safe in an element or an attribute.
pub fn escape(text: &str) -> String {
    html_escape::encode_quoted_attribute(text).into_owned()
}

/// Code under a caption. `class` is `listing` or `changes`.
pub fn figure(class: &str, path: &str, note: &str, rows: &[Row]) -> String {
    let (folder, file) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
    let [folder, file, note] = [folder, file, note].map(escape);
    format!(
        "<figure class=\"code {class}\"><figcaption>\
         <span class=\"path\">{folder}<b>{file}</b></span> <span class=\"note\">{note}</span>\
         </figcaption>{}</figure>",
        code(path, rows)
    )
}

/// Every file of the step, each folded.
pub fn folded_diff(step: &Step) -> String {
    let changed = step.changes.iter().map(folded_file);
    let reused = step.reused.iter().map(|(path, lesson)| {
        let note = format!("taken whole from {}", escape(&lesson.name));
        format!("<div class=\"file\">{}</div>", file_heading(path, &note))
    });
    let files: String = changed.chain(reused).collect();
    format!("<div class=\"whole-diff\">{files}</div>")
}

fn folded_file(change: &Change) -> String {
    let state = match (&change.old, &change.new) {
        (None, _) => "new file ",
        (_, None) => "removed ",
        _ => "",
    };
    let size = size(&Size::of(std::slice::from_ref(change)));
    format!(
        "<details class=\"code changes\"><summary class=\"file\">{}</summary>{}</details>",
        file_heading(&change.path, &format!("{state}{size}")),
        code(&change.path, &diff::near_changes(&change.rows(), 3))
    )
}

fn file_heading(path: &str, note: &str) -> String {
    let path = escape(path);
    format!("<b class=\"path\">{path}</b> <span class=\"note\">{note}</span>")
}

pub fn size(size: &Size) -> String {
    let counts = [("plus", '+', size.added), ("minus", '−', size.removed)];
    let spans = counts
        .iter()
        .filter(|(_, _, lines)| *lines > 0)
        .map(|(class, sign, lines)| format!("<span class=\"{class}\">{sign}{lines}</span>"));
    spans.collect::<Vec<_>>().join(" ")
}

fn code(path: &str, rows: &[Row]) -> String {
    let language = match Path::new(path).extension().and_then(|it| it.to_str()) {
        Some("rs") => "rust",
        Some("toml") => "toml",
        _ => "plaintext",
    };
    let lines: String = rows.iter().map(line).collect();
    format!("<pre><code class=\"language-{language}\">{lines}</code></pre>")
}

fn line(row: &Row) -> String {
    let class = match row.kind {
        Kind::Same => "line",
        Kind::Added => "line added",
        Kind::Removed => "line removed",
        Kind::Gap => "line gap",
    };
    format!("<span class=\"{class}\">{}&#10;</span>", escape(&row.text))
}
