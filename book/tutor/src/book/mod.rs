//! The book's preprocessor: it turns directives into pictures, listings and diffs.
//! `book/AUTHORING.md` describes them.

mod complete;
mod diagram;
mod directive;
mod excerpt;
mod html;
mod items;
mod listing;
mod page;
mod practice;
mod protocol;

pub use complete::missing_parts;
pub use items::{Function, Items};
pub use page::{Listed, Page};
pub use protocol::preprocess;
