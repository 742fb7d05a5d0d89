//! Errors and warnings, in words.

use super::error::{ErrorDetails, FileAction};
use super::language::{Language, say};
use super::list::list;
use crate::board::describe::describe;
use crate::board::placement::packing::PackingError;
use crate::read::messages;
use crate::testcases::generator::{FleetToPlace, GenerateError};
use crate::testcases::plan::Kind;

pub fn error(error: &ErrorDetails, language: Language) -> String {
    match error {
        ErrorDetails::Io { name, verb: FileAction::Read, reason, .. } => say! { language;
        "{name}: no se puede leer: {reason}"
        "{name}: no es pot llegir: {reason}"
        "{name}: cannot read: {reason}" },
        ErrorDetails::Io { name, verb: FileAction::Write, reason, .. } => say! { language;
        "{name}: no se puede escribir: {reason}"
        "{name}: no es pot escriure: {reason}"
        "{name}: cannot write: {reason}" },
        ErrorDetails::Io { name, verb: FileAction::Run, reason, .. } => say! { language;
        "{name}: no se puede ejecutar: {reason}"
        "{name}: no es pot executar: {reason}"
        "{name}: cannot run: {reason}" },
        ErrorDetails::NoSources(name) => say! { language;
        "{name}: no contiene ficheros .c, .cpp, .cc, .java, .py ni .rs"
        "{name}: no conté fitxers .c, .cpp, .cc, .java, .py ni .rs"
        "{name}: there is no .c, .cpp, .cc, .java, .py or .rs file in it" },
        ErrorDetails::NoTool { name, tool } => say! { language;
        "{name}: hace falta {tool}, que no está en el PATH o no funciona"
        "{name}: cal {tool}, que no és al PATH o no funciona"
        "{name}: this needs {tool}, which is not on the PATH or does not work" },
        ErrorDetails::NotEmpty(name) => say! { language;
        "{name}: la carpeta no está vacía"
        "{name}: la carpeta no és buida"
        "{name}: the folder is not empty" },
        ErrorDetails::Typo { error, meant } => {
            self::error(error, language) + &language.did_you_mean(meant)
        }
        ErrorDetails::UsageError { command, what } => {
            super::options::messages::misuse(command, what, language)
        }
        ErrorDetails::Variable { name, wanted, found } => {
            format!(
                "{name}: {}",
                language.expected(&super::options::messages::wanted(wanted, language), found)
            )
        }
        ErrorDetails::NoAvx2 => say! { language;
        "FLOTA_KERNEL: este procesador no tiene AVX2"
        "FLOTA_KERNEL: aquest processador no té AVX2"
        "FLOTA_KERNEL: this CPU has no AVX2" },
        ErrorDetails::SameFile { written, other, verb: FileAction::Read | FileAction::Run } => {
            say! { language;
            "{written}: es también una entrada ({other}); escribe en otro fichero"
            "{written}: també és una entrada ({other}); escriu en un altre fitxer"
            "{written}: this is also an input ({other}); write to another file" }
        }
        ErrorDetails::SameFile { written, other, verb: FileAction::Write } => say! { language;
        "{written}: es también otra salida ({other}); usa un fichero para cada una"
        "{written}: també és una altra sortida ({other}); fes servir un fitxer per a cadascuna"
        "{written}: this is also another output ({other}); give each a file of its own" },
        ErrorDetails::Input { name, line, what, looks_bare } => {
            format!("{name}:{line}: {}", messages::complaint(what, *looks_bare, language))
        }
        ErrorDetails::NoSuchCase { name, wanted, count } => say! { language;
        "{name}: no existe el caso {wanted}; solo hay {count}"
        "{name}: el cas {wanted} no existeix; només n'hi ha {count}"
        "{name}: there is no case {wanted}, only {count}" },
        ErrorDetails::GenerateError(why) => unfit(why, language),
        ErrorDetails::BoardSize { name, rows, columns, side } => say! { language;
        "{name}: el tablero es de {rows}x{columns}, pero la partida tiene --side {side}"
        "{name}: el tauler és de {rows}x{columns}, però la partida té --side {side}"
        "{name}: the board is {rows}x{columns}, but the game's --side is {side}" },
        ErrorDetails::WrongBoard { name, fleet, grid, findings } => {
            let (fleet, why) = (list(fleet, ","), describe(findings, grid, language, false));
            let why = why.trim_end();
            say! { language;
            "{name}: no vale para la flota {fleet}\n{why}"
            "{name}: no serveix per a la flota {fleet}\n{why}"
            "{name}: not right for the fleet {fleet}\n{why}" }
        }
    }
}

pub fn unfit(why: &GenerateError, language: Language) -> String {
    match why {
        GenerateError::Side { kind, least } => {
            let what = match kind {
                Kind::Bent => say! { language; "un barco no recto" "un vaixell no recte" "a bend" },
                Kind::Touching => say! { language;
                "un contacto en diagonal" "un contacte en diagonal" "a corner contact" },
                Kind::Extra => {
                    say! { language; "un barco de más" "un vaixell de més" "an extra ship" }
                }
                Kind::Valid | Kind::Missing => say! { language; "un barco" "un vaixell" "a ship" },
            };
            say! { language;
            "{what} necesita un lado de {least} o más"
            "{what} necessita un costat de {least} o més"
            "{what} needs a side of {least} or more" }
        }
        GenerateError::TooFewCells => say! { language;
        "un barco no recto necesita una flota de 3 casillas o más"
        "un vaixell no recte necessita una flota de 3 caselles o més"
        "a bend needs a fleet of 3 cells or more" },
        GenerateError::TooFewShips => say! { language;
        "un contacto en diagonal necesita una flota de 2 barcos o más"
        "un contacte en diagonal necessita una flota de 2 vaixells o més"
        "a corner contact needs a fleet of 2 ships or more" },
        GenerateError::Fleet { load, side, why } => {
            let fleet = say! { language; "la flota" "la flota" "the fleet" };
            let what = match load {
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
}
