//! A running lesson: keys and clicks in, pictures and a trace out.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::Duration;

use image::RgbImage;

use super::{Desktop, picture, wait_for, wait_until};
use crate::support::Moment;

pub struct Window<'a> {
    desktop: &'a Desktop,
    slug: String,
    process: Child,
    pub id: String,
}

impl<'a> Window<'a> {
    /// Starts any program, and does not look for its window.
    pub fn start(desktop: &'a Desktop, slug: &str, command: &mut Command) -> Self {
        let log = |kind| File::create(desktop.folder.join(format!("{slug}.{kind}"))).unwrap();
        let process = command.stdout(log("out")).stderr(log("err")).spawn();
        Self {
            desktop,
            slug: slug.to_owned(),
            process: process.expect("the lesson starts"),
            id: String::new(),
        }
    }

    /// Starts any program, and waits until its window has the keyboard.
    pub fn open(desktop: &'a Desktop, slug: &str, command: &mut Command) -> Self {
        let window = Self::start(desktop, slug, command);
        let pid = window.process.id();
        window.found_by(&format!("--pid {pid}"))
    }

    /// Waits for the window that `xdotool search` finds, and gives it the keyboard.
    pub fn found_by(mut self, search: &str) -> Self {
        let search = format!("xdotool search --onlyvisible {search}");
        let id = wait_for("the window", || {
            assert_eq!(self.process.try_wait().unwrap(), None, "it ended");
            self.desktop.try_run(&search).ok()
        });
        self.id = String::from_utf8(id).unwrap().trim().to_owned();
        self.xdotool("windowactivate --sync ID");
        self
    }

    /// Starts a command from [`Desktop::lesson`], and waits until it is playing.
    pub fn play(desktop: &'a Desktop, slug: &str, command: &mut Command) -> Self {
        let window = Self::open(desktop, slug, command);
        window.wait_updates(2);
        window
    }

    /// Runs xdotool. `ID` stands for this window.
    #[track_caller]
    pub fn xdotool(&self, line: &str) {
        let line = line.replace("ID", &self.id);
        self.desktop.run(&format!("xdotool {line}"));
    }

    pub fn point(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove --window ID {x} {y}"));
    }

    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove --window ID {x} {y} click --delay 0 1"));
    }

    /// Sends the process a signal, such as `STOP`.
    pub fn signal(&self, name: &str) {
        let pid = self.process.id();
        self.desktop.run(&format!("kill -{name} {pid}"));
    }

    /// The names of the process's threads.
    pub fn threads(&self) -> String {
        let line = format!("ps -L -o comm= -p {}", self.process.id());
        String::from_utf8(self.desktop.run(&line)).unwrap()
    }

    /// How long the process has had a core to itself, over all its threads.
    pub fn processor_time(&self) -> Duration {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
        // Fields 14 and 15 are its own time and the kernel's for it, in hundredths.
        let fields = stat.split(' ').skip(13).take(2);
        let hundredths: u64 = fields.map(|field| field.parse::<u64>().unwrap()).sum();
        Duration::from_millis(hundredths * 10)
    }

    /// Waits until the window shows what it should, and keeps the last look at
    /// it as `SLUG.bmp` in the test's folder.
    #[track_caller]
    pub fn wait_to_show(&self, what: &str, is_so: impl Fn(&RgbImage) -> bool) -> RgbImage {
        wait_for(what, || Some(self.screenshot()).filter(&is_so))
    }

    pub fn screenshot(&self) -> RgbImage {
        let (id, slug) = (&self.id, &self.slug);
        let line = format!("import -silent -window {id} -type TrueColor bmp3:{slug}.bmp");
        // A window that is changing size under the camera gives no picture.
        wait_for("a screenshot", || self.desktop.try_run(&line).ok());
        image::open(self.file("bmp")).unwrap().into_rgb8()
    }

    /// Presses F2, and waits until the game has stopped.
    pub fn pause(&self) -> RgbImage {
        self.xdotool("key F2");
        self.wait_for_pause()
    }

    pub fn wait_for_pause(&self) -> RgbImage {
        self.wait_to_show("the pause", |shot| {
            picture::has_notice(shot, picture::PAUSED)
        })
    }

    /// Every update so far.
    pub fn trace(&self) -> Vec<Moment> {
        self.printed().lines().map(Moment::parse).collect()
    }

    pub fn updates(&self) -> usize {
        self.printed().lines().count()
    }

    pub fn wait_updates(&self, more: usize) {
        let wanted = self.updates() + more;
        wait_until("more updates", || self.updates() >= wanted);
    }

    /// Waits until the latest update is as it should be.
    #[track_caller]
    pub fn wait_state(&self, what: &str, is_so: impl Fn(&Moment) -> bool) -> Moment {
        let latest = || self.printed().lines().last().map(Moment::parse);
        wait_for(what, || latest().filter(&is_so))
    }

    pub fn stderr(&self) -> String {
        fs::read_to_string(self.file("err")).unwrap()
    }

    /// Closes it as its title bar's button would, and expects a clean end.
    pub fn close(&mut self) {
        self.desktop.run(&format!("wmctrl -i -c {}", self.id));
        self.wait_to_end();
    }

    pub fn wait_to_end(&mut self) {
        let status = self.wait_for_status();
        assert!(status.success(), "it ended with {status}");
    }

    pub fn wait_for_status(&mut self) -> ExitStatus {
        wait_for("the lesson to end", || self.process.try_wait().unwrap())
    }

    /// Where the recording is.
    pub fn recording(&self) -> PathBuf {
        self.file("toml")
    }

    fn file(&self, extension: &str) -> PathBuf {
        self.desktop
            .folder
            .join(&self.slug)
            .with_extension(extension)
    }

    /// The whole lines on its standard output.
    fn printed(&self) -> String {
        let mut text = fs::read_to_string(self.file("out")).unwrap();
        text.truncate(text.rfind('\n').unwrap_or(0));
        text
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
        if thread::panicking() {
            let folder = self.desktop.folder.display();
            eprintln!("{}The lesson's files are in {folder}", self.stderr());
        }
    }
}
