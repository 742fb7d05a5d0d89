//! Why the boards that were asked for cannot be made.

use crate::board::placement::error::FleetFitError;
use crate::support::language::{Language, say};
use crate::testcases::plan::Kind;

#[derive(Debug)]
pub enum GenerateError {
    /// This kind of board needs a side of at least `least`.
    Side {
        kind: Kind,
        least: usize,
    },
    /// A bend needs three cells.
    TooFewCells,
    /// A corner contact needs two ships.
    TooFewShips,
    Fleet(FleetFitError),
}

impl GenerateError {
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::Side { kind, least } => {
                let what = match kind {
                    Kind::Bent => {
                        say! { language; "un barco no recto" "un vaixell no recte" "a bend" }
                    }
                    Kind::Touching => say! { language;
                    "un contacto en diagonal" "un contacte en diagonal" "a corner contact" },
                    Kind::Extra => {
                        say! { language; "un barco de más" "un vaixell de més" "an extra ship" }
                    }
                    Kind::Valid | Kind::Missing => {
                        say! { language; "un barco" "un vaixell" "a ship" }
                    }
                };
                say! { language;
                "{what} necesita un lado de {least} o más"
                "{what} necessita un costat de mida {least} o més"
                "{what} needs a side of {least} or more" }
            }
            Self::TooFewCells => say! { language;
            "un barco no recto necesita una flota de 3 casillas o más"
            "un vaixell no recte necessita una flota de 3 caselles o més"
            "a bend needs a fleet of 3 cells or more" },
            Self::TooFewShips => say! { language;
            "un contacto en diagonal necesita una flota de 2 barcos o más"
            "un contacte en diagonal necessita una flota de 2 vaixells o més"
            "a corner contact needs a fleet of 2 ships or more" },
            Self::Fleet(error) => error.message(language),
        }
    }
}
