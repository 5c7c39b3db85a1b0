//! Writing for a person at a terminal. Colours are dropped in a pipe.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};

use crate::files;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const RED: Style = AnsiColor::Red.on_default();
pub const CYAN: Style = AnsiColor::Cyan.on_default();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Prints `text` as it is. A reader that has gone, as `head` does, is no error.
pub fn print(text: impl Display) {
    let mut out = anstream::stdout();
    if let Err(error) = write!(out, "{text}").and_then(|()| out.flush())
        && error.kind() != ErrorKind::BrokenPipe
    {
        panic!("cannot print: {error}");
    }
}

pub fn say(line: impl Display) {
    print(format_args!("{line}\n"));
}

/// The book's Markdown, less the tags round the names of keys. The rest reads well as it is.
pub fn plain(markdown: &str) -> String {
    markdown.replace("<kbd>", "").replace("</kbd>", "")
}

/// Somebody else's words, with no line end or control code to upset a table.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// One row of a list of commands to try next.
pub fn suggest(command: &str, purpose: &str) {
    let command = paint(CYAN, format!("{command:32}"));
    say(format!("  {command}  {purpose}"));
}

/// One row of a list of things that were checked.
pub fn report(good: bool, subject: &str, detail: &str) {
    let (style, verdict) = if good { (GREEN, "  ok") } else { (RED, "FAIL") };
    let line = format!("{}  {subject:28} {detail}", paint(style, verdict));
    say(line.trim_end());
}

/// `path` as it should be typed in the current folder.
pub fn typed(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = files::with_slashes(&files::way_to(path, &here));
    let short = if short.is_empty() { "." } else { &short };
    shell_escape::escape(short.into()).into_owned()
}
