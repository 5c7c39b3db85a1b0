//! Models made of lines: how a pose places them, and how they are drawn.

#![allow(dead_code)]

#[path = "../lessons/49_wireframe/field.rs"]
mod field;
#[path = "../lessons/49_wireframe/wireframe.rs"]
mod wireframe;

#[path = "asteroids_rules/models.rs"]
mod models;
