//! What a game costs in a real window: the whole process, presenter included.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use peers::scene::root;

use crate::{built, figure, named};

const SETTLE: Duration = Duration::from_secs(2);
const WATCH: Duration = Duration::from_secs(4);
/// Linux counts processor time in hundredths of a second.
const MS_PER_TICK: f64 = 10.0;

pub fn measure() {
    for presenter in ["cpu", "gpu"] {
        for scale in ["1", "1.5", "2"] {
            play("teyvat_survivor", presenter, scale);
        }
    }
    play("horde", "cpu", "1");
}

fn play(slug: &str, presenter: &str, scale: &str) {
    let name = named(slug);
    let game = Command::new(built(&name))
        .args(["--mute", "--timings", "--for", "7000"])
        .args(["--presenter", presenter, "--replay"])
        .arg(root().join(format!("tests/replays/{name}/golden.toml")))
        .env("WINIT_X11_SCALE_FACTOR", scale)
        .stderr(Stdio::piped())
        .spawn()
        .expect("the lesson starts");
    let read = |file: &str| fs::read_to_string(format!("/proc/{}/{file}", game.id())).unwrap();
    // The 14th and 15th fields are the time in the program and in the kernel.
    let busy_ms = || {
        let stat = read("stat");
        let ticks = stat.split(' ').skip(13).take(2);
        MS_PER_TICK
            * ticks
                .map(|ticks| ticks.parse::<f64>().unwrap())
                .sum::<f64>()
    };

    thread::sleep(SETTLE);
    let before = busy_ms();
    thread::sleep(WATCH);
    let (busy, status) = (busy_ms() - before, read("status"));
    let output = game.wait_with_output().expect("the lesson ends");
    let printed = String::from_utf8_lossy(&output.stderr);

    print!("lesson={name} presenter={presenter} scale={scale} ");
    if output.status.success() {
        let fps = figure(&printed, "fps=");
        let frame = busy / WATCH.as_secs_f64() / fps;
        let memory = figure(&status, "VmHWM:") * 1024.0 / 1e6;
        println!("fps={fps:.1} cpu_ms={frame:.2} memory_mb={memory:.0}");
    } else {
        println!("did not run: {}", printed.trim());
    }
}
