//! What reaches the sound card. ALSA is given one that writes to a pipe, and
//! plays only as fast as the test reads. So any amount of sound may pass before
//! the game acts: a test listens until it hears the change, and counts from there.

use std::fs::{self, File};
use std::io::Read;
use std::ops::Range;
use std::sync::mpsc;
use std::thread;

use shared::Sound;

use crate::harness::{Desktop, PATIENCE, Window, wait_for, wait_until};

const RATE: usize = 48_000;
/// The rate of the workbook's sound files.
const FILE_RATE: f64 = 22_050.0;
const CARD: &str = r#"pcm.!default {
    type plug
    slave { format FLOAT_LE rate 48000 channels 2 pcm { type file file "card" format raw slave.pcm { type null } } }
}"#;

fn plug_in_card(desktop: &Desktop) -> File {
    fs::write(desktop.folder.join("alsa.conf"), CARD).unwrap();
    desktop.run("mkfifo card");
    // Opened for writing too, a pipe does not wait for its other end.
    let pipe = File::options()
        .read(true)
        .write(true)
        .open(desktop.folder.join("card"));
    pipe.unwrap()
}

/// The left channel of the next so many seconds.
fn listen(card: &File, seconds: usize) -> Vec<f32> {
    let (mut card, (send, receive)) = (card.try_clone().unwrap(), mpsc::channel());
    thread::spawn(move || {
        let mut bytes = vec![0; seconds * RATE * 8];
        card.read_exact(&mut bytes).unwrap();
        drop(card);
        send.send(bytes)
    });
    let bytes = receive.recv_timeout(PATIENCE).expect("sound keeps coming");
    let left = |frame: &[u8]| f32::from_le_bytes(frame[..4].try_into().unwrap());
    bytes.chunks(8).map(left).collect()
}

fn is_silent(heard: &[f32]) -> bool {
    heard.iter().all(|&sample| sample == 0.0)
}

/// At least so many seconds, from the moment that the silence ends.
fn listen_from_first_sound(card: &File, seconds: usize) -> Vec<f32> {
    let mut heard = wait_for("a sound", || {
        let mut heard = listen(card, 1);
        let first = heard.iter().position(|&sample| sample != 0.0)?;
        Some(heard.split_off(first))
    });
    heard.extend(listen(card, seconds));
    heard
}

/// Listens until a whole second is silent, and counts the samples before the silence.
fn count_until_silence(card: &File) -> usize {
    let mut heard = Vec::new();
    wait_until("silence", || {
        heard.extend(listen(card, 1));
        is_silent(&heard[heard.len() - RATE..])
    });
    let last = heard.iter().rposition(|&sample| sample != 0.0);
    last.map_or(0, |last| last + 1)
}

/// 1 for two waves of the same shape, however loud; near 0 for unrelated ones.
fn likeness(a: &[f32], b: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt().max(1e-9)
}

/// A stretch of looping music, at the card's rate.
fn looped(music: &[f32], from: usize, length: usize) -> Vec<f32> {
    let sample = |index: usize| {
        let place = index as f64 * FILE_RATE / RATE as f64;
        let [a, b] = [0, 1].map(|next| music[(place as usize + next) % music.len()]);
        a + (b - a) * place.fract() as f32
    };
    (from..from + length).map(sample).collect()
}

/// A lesson that plays its music and nothing else. It may stand still until the
/// test listens, because ALSA holds a lock while it waits for the pipe.
fn show_title(desktop: &Desktop) -> Window<'_> {
    let mut command = desktop.lesson("title_screen", "--presenter cpu --hz 10");
    Window::open(desktop, "title_screen", &mut command)
}

fn title_music() -> Vec<f32> {
    let music = Sound::load(&assets::brawler::MUSIC, "menu.wav").unwrap();
    music.samples().to_vec()
}

/// Asserts that `heard` is the title's music, from somewhere among `starts`.
#[track_caller]
fn assert_music_from(starts: Range<usize>, heard: &[f32]) {
    // Its end is compared, since its beginning may be fading in.
    const SAMPLES: usize = 1000;
    let (skipped, end) = heard.split_at(heard.len() - SAMPLES);
    let from = starts.start + skipped.len();
    let music = looped(&title_music(), from, starts.len() + SAMPLES);
    let fits = music.windows(SAMPLES).map(|part| likeness(part, end));
    let fit = fits.fold(0.0, f32::max);
    assert!(fit > 0.99, "from {starts:?} the likeness is only {fit}");
}

/// Starts a game with a click, and holds it still so that no boar is heard.
fn start_game(desktop: &Desktop) -> Window<'_> {
    let game = desktop.play("teyvat_survivor", "--presenter cpu --hz 10");
    game.pause();
    game.xdotool("key Return F3");
    game
}

/// Starts the game afresh so many times, each with a click. Nothing plays while
/// the pipe is full, so the clicks land together.
fn restart(game: &Window, times: usize) {
    game.wait_state("the game", |now| now.text("scene") == "game");
    let before = game.updates();
    game.xdotool(&format!(
        "key --delay 1 {}F3",
        "Escape Return F3 ".repeat(times)
    ));
    wait_until("the restarts", || game.updates() > before + times);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_music_reaches_the_card_and_loops_without_a_seam() {
    let music = title_music();
    let seam = (music.len() as f64 / FILE_RATE * RATE as f64) as usize;
    let desktop = Desktop::new();
    let card = plug_in_card(&desktop);
    let game = show_title(&desktop);
    let heard = listen_from_first_sound(&card, seam / RATE + 3);

    for from in [RATE, seam - 2400, seam + RATE] {
        let fit = likeness(&heard[from..][..4800], &looped(&music, from, 4800));
        assert!(fit > 0.99, "at sample {from} the likeness is only {fit}");
    }
    assert_eq!(game.stderr(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn f2_holds_the_music_too() {
    let desktop = Desktop::new();
    let card = plug_in_card(&desktop);
    let game = show_title(&desktop);
    let at_first = listen_from_first_sound(&card, 2).len();
    game.pause();
    let place = at_first + count_until_silence(&card);
    assert!(is_silent(&listen(&card, 2)));

    game.xdotool("key F2");
    let heard = listen_from_first_sound(&card, 1);
    assert_music_from(place - 100..place + 100, &heard);
}

#[test]
#[ignore = "needs Xvfb"]
fn when_the_card_changes_the_music_goes_on_from_where_it_was() {
    let desktop = Desktop::new();
    let card = plug_in_card(&desktop);
    let game = show_title(&desktop);
    let place = listen_from_first_sound(&card, 2).len();

    fs::remove_file(desktop.folder.join("card")).unwrap();
    let headphones = plug_in_card(&desktop);
    drop(card);
    // What was waiting in the old pipe is lost, and that is well under a second.
    let heard = listen_from_first_sound(&headphones, 1);
    assert_music_from(place..place + RATE, &heard);
    assert_eq!(game.stderr(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn thirty_two_effects_at_once_do_not_clip() {
    let desktop = Desktop::new();
    let card = plug_in_card(&desktop);
    let game = start_game(&desktop);
    listen_from_first_sound(&card, 1);
    restart(&game, 32);

    let loudest = wait_for("the clicks", || {
        let sizes = listen(&card, 1).into_iter().map(f32::abs);
        Some(sizes.fold(0.0, f32::max)).filter(|&loudest| loudest >= 0.8)
    });
    assert!(loudest < 1.0, "the peak is {loudest}");
}

#[test]
#[ignore = "needs Xvfb"]
fn mute_never_opens_the_card() {
    let desktop = Desktop::new();
    let mut game = desktop.play("teyvat_survivor", "--mute");
    game.xdotool("key Return");
    game.wait_state("the game", |now| now.text("scene") == "game");
    game.close();
    // This desktop has no card, so trying would have brought a warning.
    assert_eq!(game.stderr(), "");
}

/// Plays on, with more sounds, and expects to have been warned just once.
fn assert_one_warning(mut game: Window) {
    game.xdotool("key F2");
    wait_until("the warning", || !game.stderr().is_empty());
    game.xdotool("key Escape");
    game.wait_state("the menu", |now| now.text("scene") == "menu");
    game.xdotool("key Return");
    game.wait_state("another game", |now| now.text("scene") == "game");
    game.close();

    let said = game.stderr();
    assert!(said.starts_with("warning: playing without sound"), "{said}");
    assert_eq!(said.lines().count(), 1, "{said}");
}

#[test]
#[ignore = "needs Xvfb"]
fn no_card_is_one_warning() {
    let desktop = Desktop::new();
    fs::write(desktop.folder.join("alsa.conf"), "").unwrap();
    assert_one_warning(start_game(&desktop));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_card_that_goes_away_is_one_warning() {
    let desktop = Desktop::new();
    let card = plug_in_card(&desktop);
    let game = start_game(&desktop);
    let heard = listen_from_first_sound(&card, 1);
    assert!(heard.iter().any(|&sample| sample > 0.05));
    assert_eq!(game.stderr(), "");
    fs::write(desktop.folder.join("alsa.conf"), "").unwrap();
    drop(card);
    assert_one_warning(game);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_can_hold_its_music() {
    let desktop = Desktop::new();
    let card = plug_in_card(&desktop);
    let mut command = desktop.lesson("life_cycle", "--presenter cpu --hz 10");
    let game = Window::open(&desktop, "life_cycle", &mut command);
    listen_from_first_sound(&card, 1);

    let _other = desktop.play("board", "--hz 10");
    game.wait_state("the pause", |now| now.text("scene") == "paused");
    count_until_silence(&card);
    game.xdotool("windowactivate --sync ID");
    wait_until("the music again", || !is_silent(&listen(&card, 1)));
}

/// A game whose only sound is a looping effect, started once.
fn start_engine<'a>(desktop: &'a Desktop, card: &File) -> Window<'a> {
    let game = desktop.play("sample_engine", "--presenter cpu --hz 10");
    game.xdotool("keydown Right");
    listen_from_first_sound(card, 1);
    game
}

#[test]
#[ignore = "needs Xvfb"]
fn when_the_card_changes_a_loop_goes_on() {
    let desktop = Desktop::new();
    let card = plug_in_card(&desktop);
    let game = start_engine(&desktop, &card);

    fs::remove_file(desktop.folder.join("card")).unwrap();
    let headphones = plug_in_card(&desktop);
    drop(card);
    listen_from_first_sound(&headphones, 1);
    assert!(!is_silent(&listen(&headphones, 1)));
    assert_eq!(game.stderr(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn f2_holds_a_loop_and_it_plays_on_after_a_rewind() {
    let desktop = Desktop::new();
    let card = plug_in_card(&desktop);
    let game = start_engine(&desktop, &card);
    game.wait_updates(20);
    game.pause();
    count_until_silence(&card);

    game.xdotool("key F4 F2");
    listen_from_first_sound(&card, 1);
    assert!(!is_silent(&listen(&card, 1)));
}
