//! What reaches the sound card. ALSA is given one that writes to a pipe, and
//! plays only as fast as the test reads.

use std::fs::{self, File};
use std::io::Read;
use std::sync::mpsc;
use std::thread;

use shared::Sound;

use crate::harness::{Desktop, PATIENCE, Window, wait_until};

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

/// How far into the title's first six seconds this stretch of sound ends.
fn place_in_music(heard: &[f32]) -> usize {
    const SAMPLES: usize = 400;
    let (music, end) = (
        looped(&title_music(), 0, 6 * RATE),
        &heard[heard.len() - SAMPLES..],
    );
    let fits = music
        .windows(SAMPLES)
        .map(|part| likeness(part, end))
        .zip(SAMPLES..);
    let (fit, place) = fits.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    assert!(fit > 0.99, "the likeness is only {fit}");
    place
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
    let heard = listen(&card, seam / RATE + 4);

    // The card was given some silence before the music began.
    let landmark = looped(&music, RATE, 1000);
    let fit = |delay: usize| likeness(&heard[RATE + delay..][..1000], &landmark);
    let fits = (0..RATE / 2).map(|delay| (fit(delay), delay));
    let (_, delay) = fits.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    for from in [RATE, seam - 2400, seam + RATE] {
        let fit = likeness(&heard[from + delay..][..4800], &looped(&music, from, 4800));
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
    let before = place_in_music(&listen(&card, 3));
    game.pause();
    assert!(listen(&card, 3)[RATE..].iter().all(|&sample| sample == 0.0));

    game.xdotool("key F2");
    game.wait_updates(2);
    let after = place_in_music(&listen(&card, 1));
    assert!(
        (before..before + 2 * RATE).contains(&after),
        "{before}, {after}"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn when_the_card_changes_the_music_goes_on_from_where_it_was() {
    let desktop = Desktop::new();
    let card = plug_in_card(&desktop);
    let game = show_title(&desktop);
    let before = place_in_music(&listen(&card, 3));

    fs::remove_file(desktop.folder.join("card")).unwrap();
    let headphones = plug_in_card(&desktop);
    drop(card);
    let after = place_in_music(&listen(&headphones, 1));
    assert!(
        (before..before + 2 * RATE).contains(&after),
        "{before}, {after}"
    );
    assert_eq!(game.stderr(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn thirty_two_effects_at_once_do_not_clip() {
    let desktop = Desktop::new();
    let card = plug_in_card(&desktop);
    let game = start_game(&desktop);
    listen(&card, 1);
    restart(&game, 32);

    let loudest = listen(&card, 1)
        .into_iter()
        .map(f32::abs)
        .fold(0.0, f32::max);
    assert!((0.8..1.0).contains(&loudest), "the peak is {loudest}");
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
    assert!(listen(&card, 2).iter().any(|&sample| sample > 0.05));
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
    let is_silent = || listen(&card, 1).iter().all(|&sample| sample == 0.0);
    wait_until("the music", || !is_silent());

    let _other = desktop.play("board", "--hz 10");
    game.wait_state("the pause", |now| now.text("scene") == "paused");
    wait_until("silence", is_silent);
    game.xdotool("windowactivate --sync ID");
    wait_until("the music again", || !is_silent());
}
