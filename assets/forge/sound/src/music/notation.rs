//! Rhythm as text, such as `C5 - E5 G5 | A5 . . .`
//!
//! A `|` or a line break ends a bar, and the words in a bar share its time
//! equally. `-` holds the word before it and `.` is a rest. What any other word
//! means (a note, a chord, a drum stroke) is up to the caller.

/// A word and its place in time, counted in bars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event<'a> {
    pub word: &'a str,
    pub start: f64,
    pub length: f64,
}

/// The bars of a score.
pub fn bars(score: &str) -> impl Iterator<Item = &str> {
    score
        .split(['|', '\n'])
        .map(str::trim)
        .filter(|bar| !bar.is_empty())
}

/// Everything that sounds in a score, in order.
pub fn events(score: &str) -> Vec<Event<'_>> {
    let mut events: Vec<Event> = Vec::new();
    for (bar_index, bar) in bars(score).enumerate() {
        let length = 1.0 / bar.split_whitespace().count() as f64;
        for (index, word) in bar.split_whitespace().enumerate() {
            let start = bar_index as f64 + index as f64 * length;
            match (word, events.last_mut()) {
                ("-", Some(held)) => held.length += length,
                _ => events.push(Event {
                    word,
                    start,
                    length,
                }),
            }
        }
    }
    events.retain(|event| event.word != ".");
    events
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_share_their_bar_and_holds_cross_bar_lines() {
        let found: Vec<_> = events("A4 . - B4 | - C5 \n D5")
            .iter()
            .map(|event| (event.word, event.start, event.length))
            .collect();
        assert_eq!(
            found,
            [
                ("A4", 0.0, 0.25),
                ("B4", 0.75, 0.75),
                ("C5", 1.5, 0.5),
                ("D5", 2.0, 1.0)
            ]
        );
    }
}
