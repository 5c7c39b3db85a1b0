//! A field whose edges are joined: positions, distances and copies.

#![allow(dead_code)]

#[path = "../lessons/52_seam/field.rs"]
mod field;
#[path = "../lessons/50_ship/field.rs"]
mod first_field;
#[path = "../lessons/52_seam/rock.rs"]
mod rock;
#[path = "../lessons/52_seam/wireframe.rs"]
mod wireframe;

#[path = "asteroids_rules"]
mod rules {
    use crate::first_field as field;
    use crate::rock::BIG;

    mod position;
    mod seam;
}
