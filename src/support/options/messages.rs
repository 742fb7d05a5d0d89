//! What is wrong with a command line, in words.

use super::error::{ExpectedValue, UsageError};
use crate::support::language::{Language, phrases, say};

phrases! {
    pub expected(what: &str, found: &str)
        "se esperaba {what}, pero hay {found}"
        "s'esperava {what}, però hi ha {found}"
        "expected {what}, found {found}"
    pub did_you_mean(meant: &str)
        "; ¿querías decir «{meant}»?"
        "; volies dir «{meant}»?"
        "; did you mean \"{meant}\"?"
}

pub fn misuse(command: &str, what: &UsageError, language: Language) -> String {
    let what = match what {
        UsageError::UnknownOption { found, meant } => {
            let unknown =
                say! { language; "opción desconocida" "opció desconeguda" "unknown option" };
            let meant = meant.map(|meant| language.did_you_mean(meant));
            format!("{unknown} {found}{}", meant.unwrap_or_default())
        }
        UsageError::NeedsValue(option) => say! { language;
        "{option} necesita un valor" "{option} necessita un valor" "{option} needs a value" },
        UsageError::TakesNoValue(option) => say! { language;
        "{option} no lleva valor" "{option} no porta cap valor" "{option} takes no value" },
        UsageError::NeedsSpace(option) => say! { language;
        "{option} necesita este valor tras un espacio"
        "{option} necessita aquest valor després d'un espai"
        "{option} needs this value after a space" },
        UsageError::Value { option, wanted: what, found } => {
            let option = option.map(|option| format!("{option}: ")).unwrap_or_default();
            option + &language.expected(&wanted(what, language), found)
        }
        UsageError::Unexpected(word) => {
            say! { language; "sobra {word}" "sobra {word}" "unexpected {word}" }
        }
        UsageError::Needs { option, other } => say! { language;
        "{option} necesita {other}" "{option} necessita {other}" "{option} needs {other}" },
        UsageError::OtherGame(option) => say! { language;
        "{option} no es una opción de este juego"
        "{option} no és una opció d'aquest joc"
        "{option} is not an option of this game" },
        UsageError::TooManyMines { mines, rows, columns } => {
            let most = rows * columns - 1;
            say! { language;
            "no caben {mines} minas en {rows}x{columns}: indica --mines, {most} como mucho"
            "no caben {mines} mines en {rows}x{columns}: indica --mines, {most} com a molt"
            "{mines} mines do not fit on {rows}x{columns}: give --mines, {most} at most" }
        }
        UsageError::ShipAndWater(symbol) => say! { language;
        "{symbol} no puede ser barco y agua a la vez"
        "{symbol} no pot ser vaixell i aigua alhora"
        "{symbol} cannot be both ship and water" },
        UsageError::NotWith { option, other } => say! { language;
        "{option} no se puede usar con {other}"
        "{option} no es pot fer servir amb {other}"
        "{option} does not go with {other}" },
        UsageError::NoProgram => say! { language;
        "falta el programa que hay que probar"
        "falta el programa que s'ha de provar"
        "name the program to test" },
        UsageError::SaveOfSeveral => say! { language;
        "--save es para un solo programa; --json da la entrada de cada uno"
        "--save és per a un sol programa; --json dona l'entrada de cadascun"
        "--save is for one program; --json gives the input of each" },
        UsageError::NoFolder => say! { language;
        "falta la carpeta del paquete" "falta la carpeta del paquet" "name the package's folder" },
        UsageError::BoardFromStdin => say! { language;
        "--board necesita un fichero, porque el juego lee la entrada estándar"
        "--board necessita un fitxer, perquè el joc llegeix l'entrada estàndard"
        "--board needs a file, since the game reads stdin" },
    };
    let see = say! { language; "consulta" "consulta" "see" };
    format!("{what} ({see} {} --help)", format!("flota {command}").trim_end())
}

pub fn wanted(wanted: &ExpectedValue, language: Language) -> String {
    match wanted {
        ExpectedValue::Number { least, most } => say! { language;
        "un número entre {least} y {most}"
        "un nombre entre {least} i {most}"
        "a number from {least} to {most}" },
        ExpectedValue::OneOf(names) => names.join("|"),
        ExpectedValue::Either(one, other) => {
            say! { language; "{one} o {other}" "{one} o {other}" "{one} or {other}" }
        }
        ExpectedValue::Fleet => say! { language;
        "una lista de tamaños mayores que 0, como 4,3,3,2"
        "una llista de mides més grans que 0, com ara 4,3,3,2"
        "sizes above 0, such as 4,3,3,2" },
        ExpectedValue::Sides => say! { language;
        "un lado entre 1 y 4096, o un intervalo como 1-128"
        "un costat entre 1 i 4096, o un interval com ara 1-128"
        "a side from 1 to 4096, or a range such as 1-128" },
        ExpectedValue::Symbols => say! { language;
        "una lista de símbolos o palabras separados por comas"
        "una llista de símbols o paraules separats per comes"
        "symbols or words, separated by commas" },
        ExpectedValue::Seconds => say! { language;
        "un número de segundos entre 0.01 y 3600"
        "un nombre de segons entre 0.01 i 3600"
        "seconds, from 0.01 to 3600" },
        ExpectedValue::FieldSize => say! { language;
        "filas por columnas, de 1x2 a 99x99"
        "files per columnes, entre 1x2 i 99x99"
        "rows by columns, from 1x2 to 99x99" },
    }
}
