//! From a folder's name, which may be anything, to a package's.

use toml::Table;

/// Names that Rust, cargo or Windows keep for themselves, and those of the game's own parts.
const RESERVED: &str = "alloc core proc-macro std test build deps examples incremental \
                        aux con nul prn assets replays shared playground-relay frame-by-frame-tutor";

/// `versions` is the lock file: the game must not have the name of one of its libraries.
pub fn for_package(title: &str, versions: &Table) -> String {
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words = title.split(|letter| !can_be_in_a_name(letter));
    let name = words
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    match name.chars().next() {
        None => "game".to_owned(),
        Some(first) if !is_identifier(&format!("{first}a0")) => format!("game-{name}"),
        Some(_) if is_taken(&name, versions) => format!("{name}-game"),
        Some(_) => name,
    }
}

fn can_be_in_a_name(letter: char) -> bool {
    letter.is_alphanumeric() && is_identifier(&format!("a0{letter}"))
}

/// A keyword is not one.
fn is_identifier(word: &str) -> bool {
    syn::parse_str::<syn::Ident>(word).is_ok()
}

fn is_taken(name: &str, versions: &Table) -> bool {
    let packages = versions.get("package").and_then(|all| all.as_array());
    let libraries = (packages.into_iter().flatten()).filter_map(|it| it.get("name")?.as_str());
    let mut taken = RESERVED.split_whitespace().chain(libraries);
    let is_port = ["com", "lpt"].contains(&name.trim_end_matches(|it: char| it.is_ascii_digit()));
    is_port
        || !is_identifier(&name.replace('-', "_"))
        || taken.any(|other| other.replace('_', "-") == name)
}
