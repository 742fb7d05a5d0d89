//! The full screen's loop: draw, wait, and hand what came to the `Face`. All its I/O is here.

pub mod board_widget;
pub mod boards;
pub mod canvas;
pub mod controller;
pub mod draw;
pub mod events;
pub mod keys;
pub mod labels;
#[cfg(test)]
mod tests;


use canvas::Canvas;
use controller::Face;
use crate::support::error::Failure;
use crate::support::files::NamedFile;
use crate::support::os::{Input, Keys, Takeover};
use crate::support::output::Output;
use events::{Event, KeyReader};
use std::time::Instant;
use super::timed_session::Table;
use super::{console, records_file};

/// No board needs more, and a terminal may report any size.
const LARGEST: (usize, usize) = (400, 200);

pub fn run(
    table: Table,
    mut log: Option<NamedFile>,
    coloured: bool,
    output: &Output,
) -> Result<(), Failure> {
    let Some(terminal) = Takeover::new(Keys::OneByOne) else {
        return console::run(table, log, coloured, output);
    };
    let mut face = Face::new(table, records_file::load().unwrap_or_default());
    let (start, mut decoder, mut shown) = (Instant::now(), KeyReader::default(), Canvas::default());
    while !face.has_left() {
        let (width, height) = terminal.size().unwrap_or((80, 24));
        let canvas = face.draw((width.min(LARGEST.0), height.min(LARGEST.1)), start.elapsed());
        output.write(canvas.changes(&shown, coloured)).and_then(|()| output.flush())?;
        shown = canvas;
        let patience = decoder.patience();
        let events = match terminal.wait(patience.or(face.patience(start.elapsed()))) {
            Input::Bytes(bytes) => decoder.push(&bytes),
            Input::Nothing => decoder.give_up().into_iter().collect(),
            Input::Redraw => {
                shown = Canvas::default();
                continue;
            }
            Input::End => break,
        };
        face.tick(start.elapsed());
        for event in events {
            match event {
                Event::Interrupt => terminal.interrupt(),
                Event::Suspend => terminal.suspend(),
                Event::Redraw => shown = Canvas::default(),
                event => face.handle(event, &shown, start.elapsed()),
            }
        }
        face.table.write_log(&mut log)?;
        if let Some(feat) = face.feat.take() {
            face.recorded(feat, records_file::add(feat));
        }
    }
    drop(terminal);
    output.write(&face.farewell)
}
