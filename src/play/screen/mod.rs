//! The full screen's loop: draw, wait, and hand what came to the `Controller`. All its I/O is here.

mod board_widget;
mod boards;
mod canvas;
mod controller;
mod draw;
mod events;
mod fleet_widget;
mod help;
mod keys;
mod labels;
mod layout;
mod state;
mod style;
#[cfg(test)]
mod tests;
mod tile;

use std::time::Instant;

use super::timed_session::TimedSession;
use super::{console, records_file};
use crate::play::screen::canvas::Size;
use crate::play::screen::style::Abilities;
use crate::support::create::NewFile;
use crate::support::error::Error;
use crate::support::os::{self, InputMode, TerminalEvent, TerminalGuard};
use crate::support::output::Output;
use canvas::Canvas;
use controller::Controller;
use events::{Event, KeyReader};

/// No board needs a larger screen than this, and a terminal may report an absurd size.
const MAX_SCREEN_SIZE: Size = Size { width: 400, height: 200 };

pub fn run(
    timed: TimedSession,
    mut log: Option<NewFile>,
    coloured: bool,
    output: &Output,
) -> Result<(), Error> {
    let Some(terminal) = TerminalGuard::new(InputMode::Raw) else {
        return console::run(timed, log, coloured, output);
    };
    let mut controller = Controller::new(timed, records_file::load());
    let abilities = Abilities { has_colour: coloured, has_unicode: style::locale_has_unicode() };
    let mut start = Instant::now();
    let mut decoder = KeyReader::default();
    let mut shown = Canvas::default();
    while !controller.has_left() {
        let (width, height) = os::terminal_size().unwrap_or((80, 24));
        let width = width.min(MAX_SCREEN_SIZE.width);
        let height = height.min(MAX_SCREEN_SIZE.height);
        let canvas = controller.draw(Size { width, height }, start.elapsed());
        output.write(canvas.changes(&shown, abilities)).and_then(|()| output.flush())?;
        shown = canvas;
        let timeout = decoder.timeout();
        let events = match terminal.wait(timeout.or(controller.timeout(start.elapsed()))) {
            TerminalEvent::Bytes(bytes) => decoder.push(&bytes),
            TerminalEvent::Nothing => decoder.give_up().into_iter().collect(),
            TerminalEvent::Redraw => {
                shown = Canvas::default();
                continue;
            }
            TerminalEvent::End => break,
        };
        controller.tick(start.elapsed());
        for event in events {
            match event {
                Event::Interrupt => terminal.interrupt(),
                Event::Suspend => {
                    // The time until the player comes back does not count.
                    let suspended = Instant::now();
                    terminal.suspend();
                    start += suspended.elapsed();
                }
                Event::Redraw => shown = Canvas::default(),
                event => controller.handle(event, &shown, start.elapsed()),
            }
        }
        controller.timed.write_log(&mut log)?;
        if let Some(result) = controller.result.take() {
            controller.recorded(result, records_file::add(result));
        }
    }
    drop(terminal);
    output.write(&controller.exit_message)
}
