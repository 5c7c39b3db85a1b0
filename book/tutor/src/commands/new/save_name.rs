//! Giving a new game a save that no other game shares. Many students call their
//! game `catch`, and itch.io keeps the saves of all its games in one place.

use std::hash::{BuildHasher, RandomState};

/// `code` with `.with_save_name(…)` after its `Config::new(…)`, unless it has a name already.
pub fn add(code: &str, package: &str) -> Option<String> {
    if code.contains("with_save_name") {
        return None;
    }
    let start = code.rfind("Config::new(")?;
    let mut ends = code[start..]
        .match_indices(')')
        .map(|(at, _)| start + at + 1);
    let end = ends.find(|&end| syn::parse_str::<syn::ExprCall>(&code[start..end]).is_ok())?;
    let random = RandomState::new().hash_one(package) as u32;
    let name = format!("{package}-{random:08x}");
    Some(format!(
        "{}.with_save_name({name:?}){}",
        &code[..end],
        &code[end..]
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_gets_its_own_name_once() {
        let code = r#"run(Config::new("Hi :)", size().x, 480).pixel_art(), Hi::new)"#;
        let named = add(code, "hi").unwrap();
        assert!(named.contains(r#"480).with_save_name("hi-"#), "{named}");
        assert!(named.ends_with(r#"").pixel_art(), Hi::new)"#), "{named}");
        assert_ne!(add(code, "hi"), Some(named.clone()));
        assert_eq!(add(&named, "hi"), None);
    }
}
