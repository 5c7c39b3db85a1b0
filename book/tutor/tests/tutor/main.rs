//! The tutor, run as its users run it, in a small workbook of its own.

mod authoring;
mod browsing;
mod checking;
mod completeness;
mod directives;
mod fixture;
mod folders;
mod freshness;
mod listings;
mod marking;
mod new_game;
mod shipping;
mod watching;
