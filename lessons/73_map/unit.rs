//! What kinds of thing stand on the field.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Wall,
    Crate,
}
