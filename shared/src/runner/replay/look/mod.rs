//! What a replay claims about the picture, and whether it is so.

mod picture;
mod place;

pub use place::{Coordinate, FAR, Place};

use self::picture::{Area, Picture, difference};
use crate::basics::color::Color;
use crate::runner::config::Config;
use crate::runner::game_time::GameTime;
use crate::runner::session::Session;

#[derive(Debug)]
pub struct Look {
    pub place: Place,
    pub tests: Vec<Test>,
    /// How far red, green and blue may be off, and still count as the same.
    pub margin: u8,
}

#[derive(Debug, Clone, Copy)]
pub enum Test {
    /// Something stands out from what is round it, or nothing does.
    Drawn(bool),
    /// Something has come here from where the place was at that time.
    MovedSince(GameTime),
    /// The mean of the area.
    Color(Color),
    ChangedSince(GameTime),
    SameSince(GameTime),
}

impl Look {
    pub fn watch_names(&self) -> impl Iterator<Item = &str> {
        self.place.watch_names()
    }

    /// Says what is wrong, unless it holds.
    pub fn check(&self, session: &Session, config: &Config) -> Result<(), String> {
        let now = Sight {
            session,
            config,
            place: &self.place,
            area: self.place.area(&session.watch())?,
            picture: Picture::of(&[session], config),
        };
        if now.picture.points(now.area).next().is_none() {
            return Err(format!(
                "expected to look at {}, but that is outside the picture, which is {} by {}",
                now.spot(),
                config.width,
                config.height
            ));
        }
        self.tests.iter().try_for_each(|&test| match test {
            Test::Drawn(wanted) => now.check_drawn(wanted),
            Test::MovedSince(time) => now.check_moved(time),
            Test::Color(wanted) => now.check_color(wanted, self.margin),
            Test::ChangedSince(time) => now.check_changed(true, time, self.margin),
            Test::SameSince(time) => now.check_changed(false, time, self.margin),
        })
    }
}

/// One place in the picture of this moment.
struct Sight<'a> {
    session: &'a Session,
    config: &'a Config,
    place: &'a Place,
    area: Area,
    picture: Picture,
}

impl Sight<'_> {
    fn check_drawn(&self, wanted: bool) -> Result<(), String> {
        let spot = self.spot();
        match (wanted, self.picture.shows_something(self.area)) {
            (true, false) => Err(format!(
                "expected something to be drawn at {spot}, but {}",
                if self.picture.is_blank() {
                    "the whole picture is one colour"
                } else {
                    "it looks like the background round it"
                }
            )),
            (false, true) => Err(format!(
                "expected nothing to be drawn at {spot}, but something there stands out"
            )),
            _ => Ok(()),
        }
    }

    fn check_moved(&self, time: GameTime) -> Result<(), String> {
        self.check_drawn(true)?;
        let (spot, earlier) = (self.spot(), self.session_at(time)?);
        let old_area = self.place.area(&earlier.watch());
        let old_area = old_area.map_err(|problem| format!("looking back to {time}, {problem}"))?;
        if old_area.contains(self.area.center()) {
            return Err(format!(
                "expected to see something move to {spot}, but at {time} that place was \
                 {old_area}, which is too near"
            ));
        }
        let before = Picture::of(&[&earlier], self.config);
        if !self.picture.shows_something_new(self.area, &before) {
            return Err(format!(
                "expected something to be drawn at {spot}, but the picture there is as it \
                 was at {time}"
            ));
        }
        // A window keeps its canvas, so whatever `draw` does not cover stays in sight.
        let painted_over = Picture::of(&[&earlier, self.session], self.config);
        if before.shows_something(old_area) && painted_over.changes(old_area, &before, 0) == 0 {
            return Err(format!(
                "expected to see something move to {spot}, but it is also still at {old_area}, \
                 where it was at {time}; does draw clear the canvas first?"
            ));
        }
        Ok(())
    }

    fn check_color(&self, wanted: Color, margin: u8) -> Result<(), String> {
        let found = self.picture.mean(self.area);
        if difference(found, wanted) <= margin {
            return Ok(());
        }
        Err(format!(
            "expected the colour {}{} at {}, but it was {}",
            hex(wanted),
            within(margin),
            self.spot(),
            hex(found)
        ))
    }

    fn check_changed(&self, wanted: bool, time: GameTime, margin: u8) -> Result<(), String> {
        let before = Picture::of(&[&self.session_at(time)?], self.config);
        let (spot, within) = (self.spot(), within(margin));
        match (wanted, self.picture.changes(self.area, &before, margin)) {
            (true, 0) => Err(format!(
                "expected a change since {time} at {spot}, but the picture there is the \
                 same{within}"
            )),
            (false, count @ 1..) => Err(format!(
                "expected no change{within} since {time} at {spot}, but {count} of the \
                 pixels there had changed"
            )),
            _ => Ok(()),
        }
    }

    /// Playing the past again needs no stored pictures, so a rewind cannot upset it.
    fn session_at(&self, time: GameTime) -> Result<Session, String> {
        if !self.config.rewinds {
            return Err(format!(
                "cannot look back to {time}, because this game has turned rewinding off"
            ));
        }
        let updates = time.update(self.session.hz());
        let earlier = self.session.replayed(updates, &mut |_| Ok(()));
        earlier.map_err(|error| format!("cannot look back to {time}: {error}"))
    }

    fn spot(&self) -> String {
        self.place.describe(self.area)
    }
}

fn hex(Color { r, g, b, .. }: Color) -> String {
    format!("#{r:02x}{g:02x}{b:02x}")
}

fn within(margin: u8) -> String {
    match margin {
        0 => String::new(),
        _ => format!(" (within {margin})"),
    }
}
