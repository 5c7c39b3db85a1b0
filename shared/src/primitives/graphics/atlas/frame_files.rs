//! Which files in a folder are frames. A file that seems meant as one counts
//! even if it will not load: an error is better than a frame that goes missing.

use ::image::ImageFormat;

use crate::primitives::folder::Folder;
use crate::primitives::graphics::image::file::starts_like_a_picture;

/// How editors end the name of the old copy that they keep.
const BACKUPS: [&str; 7] = ["~", "#", ".bak", ".backup", ".old", ".orig", ".tmp"];
/// Extensions of pictures that the `image` crate has not heard of.
const OTHER_PICTURES: [&str; 5] = ["heic", "heif", "jp2", "jxl", "pcx"];

/// The names of the frames in the sub-folder `name`.
pub fn in_order(folder: &Folder, name: &str) -> Vec<String> {
    let mut files = folder.list(name);
    let all = files.clone();
    files.retain(|file| !is_hidden_or_backup(file) && !is_second_copy(file, &all));

    let holds_a_picture = |file: &str| {
        let bytes = folder.read(&format!("{name}/{file}"));
        bytes.is_ok_and(|bytes| starts_like_a_picture(&bytes))
    };
    let (mut frames, mut others): (Vec<_>, Vec<_>) = files
        .into_iter()
        .partition(|file| is_named_as_a_picture(file) || holds_a_picture(file));
    others.retain(|file| stands_in_for_a_frame(file, &frames));
    frames.append(&mut others);

    // Alphabetical order would put 10.png before 2.png.
    frames.sort_by(|a, b| natord::compare_ignore_case(&unpadded(a), &unpadded(b)));
    frames
}

fn is_hidden_or_backup(file: &str) -> bool {
    let file = file.to_ascii_lowercase();
    let has_backup_ending = BACKUPS.iter().any(|ending| file.ends_with(ending));
    file.starts_with('.') || has_backup_ending || split(&file).0.ends_with('~')
}

/// True of `2.png.1` beside `2.png`.
fn is_second_copy(file: &str, all: &[String]) -> bool {
    let stem = split(file).0;
    !is_named_as_a_picture(file) && is_named_as_a_picture(stem) && all.iter().any(|it| it == stem)
}

/// The name with no zeros before its numbers. natord would put `010` before `02`.
fn unpadded(name: &str) -> String {
    let mut result = String::new();
    let mut characters = name.chars().peekable();
    while let Some(character) = characters.next() {
        let starts_number = !result.ends_with(|last: char| last.is_ascii_digit());
        let has_more_digits = characters.peek().is_some_and(char::is_ascii_digit);
        if !(character == '0' && starts_number && has_more_digits) {
            result.push(character);
        }
    }
    result
}

fn is_named_as_a_picture(file: &str) -> bool {
    let extension = split(file).1.to_ascii_lowercase();
    ImageFormat::from_extension(&extension).is_some() || OTHER_PICTURES.contains(&&*extension)
}

/// True of `3.psd` beside `2.png`, unless there is a `3.png` too.
fn stands_in_for_a_frame(file: &str, frames: &[String]) -> bool {
    fn before_number(stem: &str) -> Option<&str> {
        let start = stem.trim_end_matches(|character: char| character.is_ascii_digit());
        (start != stem).then_some(start)
    }
    let stem = split(file).0;
    let stems = || frames.iter().map(|frame| split(frame).0);
    before_number(stem).is_some()
        && stems().any(|other| before_number(other) == before_number(stem))
        && stems().all(|other| unpadded(other) != unpadded(stem))
}

/// A file's stem and its extension.
fn split(file: &str) -> (&str, &str) {
    file.rsplit_once('.').unwrap_or((file, ""))
}
