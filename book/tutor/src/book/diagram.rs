//! Diagrams: SVG files set into the page, where the theme's colours reach them.

use anyhow::{Context, Result, ensure};

/// The colour classes of `book/theme/diagram.css`; `ink` is that of plain text.
const COLORS: [&str; 7] = ["ink", "muted", "red", "gold", "green", "blue", "purple"];

pub fn figure(file: &str) -> Result<String> {
    let svg = &file[file.find("<svg").context("the file has no <svg>")?..];
    ensure!(
        svg.contains("<title>"),
        "the diagram needs a <title>, for readers who cannot see it"
    );
    let width = width(svg).context("the diagram needs a viewBox=\"0 0 WIDTH HEIGHT\"")?;
    let one_line = svg.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    Ok(format!(
        "<figure class=\"diagram\" role=\"img\" aria-label=\"{}\" style=\"max-width: {width}px\">\
         {one_line}</figure>",
        title(&one_line).replace('"', "&quot;")
    ))
}

fn width(svg: &str) -> Option<f32> {
    let (_, numbers) = svg.split_once("viewBox=\"")?;
    numbers.split_whitespace().nth(2)?.parse().ok()
}

fn title(svg: &str) -> &str {
    let (_, rest) = svg.split_once("<title>").unwrap_or_default();
    rest.split_once("</title>").unwrap_or_default().0
}

/// The arrowheads that a page's diagrams share. There is one of each colour, because
/// not every browser lets a marker take the colour of its line.
pub fn arrowheads() -> String {
    let markers = COLORS.map(|color| {
        format!(
            "<marker id=\"head-{color}\" viewBox=\"0 0 10 10\" refX=\"8\" refY=\"5\" \
             markerWidth=\"5.5\" markerHeight=\"5.5\" orient=\"auto-start-reverse\">\
             <path d=\"M0 0.5L10 5L0 9.5L2 5Z\" style=\"fill: var(--{color})\"></path></marker>"
        )
    });
    // These rules live in the page: Safari looks for `url(#…)` in the file that says it.
    let rules = COLORS.map(|color| format!(".diagram .{color} {{ --head: url(#head-{color}) }} "));
    format!(
        "<div class=\"arrowheads\" aria-hidden=\"true\"><svg>{}</svg>\
         <style>.diagram {{ --head: url(#head-ink) }} {}</style></div>",
        markers.concat(),
        rules.concat()
    )
}
