//! A player places a fleet: ship by ship, cell by cell, or at random.

use super::console::{Console, Leave};
use super::{screens, typed};
use crate::games::variant::Variant;
use crate::random::Random;
use crate::rules::faults::{Findings, examine};
use crate::rules::grid::Grid;
use crate::rules::layout::{Layout, Misplaced};
use crate::show::findings::describe;
use crate::show::text::list;

#[derive(Clone, Copy)]
enum Way {
    Ships,
    Cells,
    Random,
}

pub fn deploy(
    title: &str,
    variant: &Variant,
    console: &mut Console<'_>,
    random: &mut Random,
) -> Result<Grid, Leave> {
    let title = format!("{title} {}", list(&variant.fleet, " "));
    console.say(&title)?;
    match console.choose(&console.language.ways(), &[Way::Ships, Way::Cells, Way::Random])? {
        Way::Ships => ship_by_ship(&title, variant, console),
        Way::Cells => cell_by_cell(&title, variant, console),
        Way::Random => Ok(variant.random_fleet(random)),
    }
}

fn ship_by_ship(title: &str, variant: &Variant, console: &mut Console<'_>) -> Result<Grid, Leave> {
    let (language, side) = (console.language, variant.side());
    let mut layout = Layout::new(side);
    while let Some(&size) = variant.fleet.get(layout.ships().len()) {
        let length = size as usize;
        console.new_screen()?;
        console.say(title)?;
        console.show(&screens::fleet(layout.grid(), console.coloured))?;
        let is_stuck = layout.legal_positions(length).next().is_none();
        console.say(&if is_stuck { language.no_room() } else { language.ship_hint() })?;
        let prompt = language.ship_prompt(layout.ships().len() + 1, variant.fleet.len(), length);
        console.ask(&prompt, &language.ship_help(), |text| {
            if typed::is_undo(text) {
                let last = layout.ships().len().checked_sub(1).ok_or(language.nothing_to_undo())?;
                layout.remove(last);
                return Ok(());
            }
            layout.add(typed::ship(text, length, side, language)?).map_err(
                |refusal| match refusal {
                    Misplaced::OffBoard => language.sticks_out(),
                    Misplaced::Overlaps(cell) => language.occupied(cell),
                    Misplaced::Touches(cell) => language.would_touch(cell),
                },
            )
        })?;
    }
    Ok(layout.grid().clone())
}

fn cell_by_cell(title: &str, variant: &Variant, console: &mut Console<'_>) -> Result<Grid, Leave> {
    let (language, side) = (console.language, variant.side());
    let total = variant.fleet.iter().map(|&size| size as usize).sum();
    let mut cells = Vec::new();
    loop {
        let mut grid = Grid::new(side, side);
        cells.iter().for_each(|&cell| grid.set(cell, true));
        let findings = (cells.len() == total).then(|| examine(&variant.fleet, &grid));
        if findings.as_ref().is_some_and(Findings::is_valid) {
            return Ok(grid);
        }
        console.new_screen()?;
        console.say(title)?;
        let prompt = if let Some(findings) = &findings {
            console.say(&language.not_the_fleet())?;
            console.show(&describe(findings, &grid, language, console.coloured))?;
            language.mend_prompt()
        } else {
            console.show(&screens::fleet(&grid, console.coloured))?;
            console.say(&language.cell_hint())?;
            language.cell_prompt(cells.len() + 1, total)
        };
        console.ask(&prompt, &language.cell_help(), |text| {
            if typed::is_undo(text) {
                return cells.pop().map(drop).ok_or(language.nothing_to_undo());
            }
            let removal = text.strip_prefix('-');
            let cell = typed::cell(removal.unwrap_or(text), (side, side), language)?;
            match (removal.is_some() || findings.is_some(), grid.get(cell)) {
                (true, true) => cells.retain(|&other| other != cell),
                (true, false) => return Err(language.unoccupied(cell)),
                (false, true) => return Err(language.occupied(cell)),
                (false, false) => cells.push(cell),
            }
            Ok(())
        })?;
    }
}
