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

/// Starts the game and its music, and holds it still so that no boar is heard.
fn start_music(desktop: &Desktop) -> Window<'_> {
    let game = desktop.play("teyvat_survivor", "--presenter cpu --hz 10");
    game.pause();
    game.xdotool("key Return F3");
    game
}

/// Starts the game afresh so many times: each is a click, and the music from its
/// top. Nothing plays while the pipe is full, so the clicks land together.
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
    let music = Sound::load(&assets::survivor::MUSIC, "meadow.wav").unwrap();
    let music = music.samples();
    let seam = (music.len() as f64 / FILE_RATE * RATE as f64) as usize;
    let desktop = Desktop::new();
    let card = plug_in_card(&desktop);
    let game = start_music(&desktop);
    listen(&card, 1);
    restart(&game, 1);
    let heard = listen(&card, seam / RATE + 4);

    // The pipe holds some older sound. Find the music a second in, past the click.
    let landmark = looped(music, RATE, 1000);
    let fit = |delay: usize| likeness(&heard[RATE + delay..][..1000], &landmark);
    let fits = (0..RATE / 2).map(|delay| (fit(delay), delay));
    let (_, delay) = fits.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    for from in [RATE, seam - 2400, seam + RATE] {
        let fit = likeness(&heard[from + delay..][..4800], &looped(music, from, 4800));
        assert!(fit > 0.99, "at sample {from} the likeness is only {fit}");
    }
    assert_eq!(game.stderr(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn thirty_two_effects_at_once_do_not_clip() {
    let desktop = Desktop::new();
    let card = plug_in_card(&desktop);
    let game = start_music(&desktop);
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
    assert_one_warning(start_music(&desktop));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_card_that_goes_away_is_one_warning() {
    let desktop = Desktop::new();
    let card = plug_in_card(&desktop);
    let game = start_music(&desktop);
    assert!(listen(&card, 2).iter().any(|&sample| sample > 0.05));
    assert_eq!(game.stderr(), "");
    drop(card);
    assert_one_warning(game);
}
