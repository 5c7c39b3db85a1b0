//! Moving along a line. Drawing, measuring and wrapping all use this one pen,
//! so they agree.

use super::{Font, is_invisible};

/// How far apart the tab stops are, as a multiple of the text's size.
const TAB_STOPS: f32 = 2.0;

#[derive(Debug, Clone, Copy)]
pub struct Pen {
    font: Font,
    size: f32,
    previous: Option<char>,
    /// The width of all that has been written.
    pub x: f32,
}

impl Pen {
    /// A pen at the start of a line.
    pub fn new(font: Font, size: f32) -> Self {
        Self {
            font,
            size,
            previous: None,
            x: 0.0,
        }
    }

    /// Moves over a character, and returns where that character starts.
    pub fn write(&mut self, character: char) -> f32 {
        let (typeface, mut start) = (self.font.typeface, self.x);
        if character == '\t' {
            let gap = TAB_STOPS * self.size;
            self.x = ((start / gap).floor() + 1.0) * gap;
            self.previous = None;
        } else if !is_invisible(character) {
            if let Some(previous) = self.previous.replace(character) {
                start += typeface.kerning(previous, character, self.size);
            }
            self.x = start + typeface.advance(character, self.size);
        }
        start
    }

    /// The width of one line of text.
    pub fn width(mut self, line: &str) -> f32 {
        for character in line.chars() {
            self.write(character);
        }
        self.x
    }
}
