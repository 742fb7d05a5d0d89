//! A fleet that could not be placed, and how to say so.

use crate::board::placement::packing::PackingError;
use crate::support::language::{Language, say};
use crate::support::text::list;

#[derive(Debug)]
pub struct FleetFitError {
    pub ships: FleetToPlace,
    pub side: usize,
    pub why: PackingError,
}

/// What had to be placed.
#[derive(Debug)]
pub enum FleetToPlace {
    /// The fleet that the user gave.
    Fleet,
    /// A default fleet. The message lists its sizes, because the user may not know them.
    Sizes(Vec<u32>),
    WithExtra,
    WithContact,
}

impl FleetFitError {
    pub fn message(&self, language: Language) -> String {
        let Self { ships, side, why } = self;
        let fleet = say! { language; "la flota" "la flota" "the fleet" };
        let what = match ships {
            FleetToPlace::Fleet => fleet,
            FleetToPlace::Sizes(sizes) => format!("{fleet} {}", list(sizes, ",")),
            FleetToPlace::WithExtra => say! { language;
            "la flota con un barco de más"
            "la flota amb un vaixell de més"
            "the fleet and an extra ship" },
            FleetToPlace::WithContact => say! { language;
            "la flota con un contacto en diagonal"
            "la flota amb un contacte en diagonal"
            "the fleet with a corner contact" },
        };
        match why {
            PackingError::Impossible => say! { language;
            "{what} no cabe en {side}x{side} sin que los barcos se toquen"
            "{what} no cap en {side}x{side} sense que els vaixells es toquin"
            "{what} cannot fit on {side}x{side} without touching" },
            PackingError::GaveUp => say! { language;
            "no se ha encontrado cómo colocar {what} en {side}x{side}; \
             la búsqueda se ha detenido sin demostrar que sea imposible"
            "no s'ha trobat com col·locar {what} en {side}x{side}; \
             la cerca s'ha aturat sense demostrar que sigui impossible"
            "found no way to fit {what} on {side}x{side}; \
             the search gave up without proof that there is none" },
        }
    }
}
