//! The one error type: a message for the person at the keyboard.

use std::fmt::{self, Display};

/// A [`std::result::Result`] whose error is ours.
pub type Result<T> = std::result::Result<T, Error>;

/// Something the program cannot go on without, such as a picture or a display.
/// The message names the cause and, where there is one, the mend.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    /// An error with this message.
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    /// An error that says what it is about: `boar/3.png: unexpected end of file`.
    pub fn about(subject: impl Display, problem: impl Display) -> Self {
        Self(format!("{subject}: {problem}"))
    }

    /// Prints the message and ends the program with exit status 2.
    pub fn exit(self) -> ! {
        eprintln!("error: {self}");
        std::process::exit(2)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
