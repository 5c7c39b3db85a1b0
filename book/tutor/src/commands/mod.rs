//! The subcommands. Those that give a verdict return whether it was good.

pub mod author;
pub mod browse;
pub mod carry;
pub mod check;
pub mod mutate;
pub mod new;
pub mod practise;
pub mod prove;
pub mod ship;
pub mod site;
pub mod watch;
