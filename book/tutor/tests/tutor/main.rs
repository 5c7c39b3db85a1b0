//! The tutor, run as its users run it, in a small workbook of its own.

mod authoring;
mod browsing;
mod checking;
mod class;
mod completeness;
mod directives;
mod fixture;
mod folders;
mod freshness;
mod gaps;
mod listings;
mod marking;
mod new_game;
mod projects;
mod shipping;
mod watching;
