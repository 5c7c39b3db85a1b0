//! An X server with no screen, and a window manager.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use super::{Window, wait_until};
use crate::support::{Lesson, scratch};

pub struct Desktop {
    /// For this test's files.
    pub folder: PathBuf,
    display: String,
    programs: Vec<Child>,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen(1600, 900)
    }

    pub fn with_screen(width: u32, height: u32) -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-nolisten", "tcp"])
            .args(["-screen", "0", &format!("{width}x{height}x24")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        // It picks a free display, and prints the number once it is ready.
        let mut lines = BufReader::new(server.stdout.take().unwrap()).lines();
        let number = lines.next().expect("Xvfb starts").unwrap();
        let mut desktop = Self {
            folder: scratch(&thread::current().name().unwrap().replace("::", "-")),
            display: format!(":{number}"),
            programs: vec![server],
        };

        // With its usual bindings openbox holds each click until it has seen it,
        // and on a busy machine the next one then lands in the wrong place.
        let no_bindings = "<openbox_config><keyboard/><mouse/></openbox_config>";
        fs::write(desktop.folder.join("openbox.xml"), no_bindings).unwrap();
        let manager = desktop
            .command("openbox")
            .args(["--sm-disable", "--config-file", "openbox.xml"])
            .args(["--startup", "touch ready"])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        desktop
            .programs
            .push(manager.expect("openbox is installed"));
        wait_until("openbox", || desktop.folder.join("ready").exists());
        desktop
    }

    /// A program that sees this desktop, and nothing of the user's own.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", env!("PATH"))
            .env("DISPLAY", &self.display)
            .env("HOME", &self.folder)
            .env("XDG_RUNTIME_DIR", &self.folder)
            // The only sound card is the one that a test describes in this file.
            .env("ALSA_CONFIG_PATH", self.folder.join("alsa.conf"))
            .current_dir(&self.folder);
        command
    }

    /// Runs a command line such as `xdotool key F1`, and returns what it printed.
    #[track_caller]
    pub fn run(&self, line: &str) -> Vec<u8> {
        let output = self.try_run(line);
        output.unwrap_or_else(|problem| panic!("`{line}` failed: {problem}"))
    }

    pub fn try_run(&self, line: &str) -> Result<Vec<u8>, String> {
        let mut words = line.split_whitespace();
        let output = self.command(words.next().unwrap()).args(words).output();
        match output.unwrap_or_else(|error| panic!("`{line}` did not start: {error}")) {
            output if output.status.success() => Ok(output.stdout),
            output => Err(String::from_utf8_lossy(&output.stderr).into_owned()),
        }
    }

    /// The command for a lesson on the runner, tracing and recording.
    pub fn lesson(&self, slug: &str, flags: &str) -> Command {
        let mut command = self.command(Lesson::build(slug).program);
        command
            .args(["--trace", "--record", &format!("{slug}.toml")])
            .args(flags.split_whitespace());
        command
    }

    /// Starts a lesson on the runner, and waits until it is playing.
    pub fn play(&self, slug: &str, flags: &str) -> Window<'_> {
        Window::play(self, slug, &mut self.lesson(slug, flags))
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        let mut server = self.programs.remove(0);
        for program in &mut self.programs {
            _ = program.kill();
            _ = program.wait();
        }
        // Asked politely, Xvfb removes its socket.
        _ = self.try_run(&format!("kill {}", server.id()));
        _ = server.wait();
    }
}
