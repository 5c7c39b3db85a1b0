//! Whose save it is.

use crate::runner::config::Config;

/// The name that a game's save is kept under.
pub fn save_name(config: Config, type_name: &'static str) -> &'static str {
    (config.save_name.or(crate_of(type_name))).unwrap_or(config.title)
}

/// The crate that a game's type comes from, given the type's full name. That
/// stays the same when the window gets a new title, or a browser saves the
/// program as `catch (1).exe`.
fn crate_of(type_name: &'static str) -> Option<&'static str> {
    let is_in_path = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == ':';
    let paths = type_name.split(|letter| !is_in_path(letter));
    let mut crates = paths.filter_map(|path| Some(path.split_once("::")?.0));
    crates.find(|name| !["shared", "std", "core", "alloc"].contains(name))
}

/// A name that is safe on every system, and differs whenever `name` does.
pub fn safe(name: &str) -> String {
    let is_plain = |letter: &char| matches!(letter, 'a'..='z' | '0'..='9' | '_' | '-');
    let lower = name.to_lowercase();
    let plain: String = lower.chars().filter(is_plain).take(64).collect();
    if plain == name {
        format!("save-{plain}")
    } else {
        format!("save-{plain}.{:08x}", crc32fast::hash(name.as_bytes()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_inside_one_of_our_types_still_has_its_own_name() {
        assert_eq!(crate_of("catch::game::Catch"), Some("catch"));
        let wrapped = "shared::parts::scene::SceneManager<(u8, 20_scenes::Id)>";
        assert_eq!(crate_of(wrapped), Some("20_scenes"));
        assert_eq!(crate_of("shared::parts::scene::SceneManager<u8>"), None);
    }

    #[test]
    fn names_stay_apart_and_stay_in_their_folder() {
        let names = ["catch", "Catch", "cat ch", "../catch", "松鼠", "橡果", ""];
        let mut files = names.map(|name| safe(name).to_lowercase()).to_vec();
        assert_eq!(files[0], "save-catch");
        assert!(files.iter().all(|it| it.is_ascii() && !it.contains('/')));
        files.sort();
        files.dedup();
        assert_eq!(files.len(), names.len());
    }
}
