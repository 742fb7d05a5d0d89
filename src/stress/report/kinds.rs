//! Where each point of the score went, in words.

use crate::stress::run::score::Score;
use crate::support::language::{Language, phrases, say};
use crate::support::text::list;
use crate::testcases::suite::Trap;

phrases! {
    missed_kinds(kinds: &str)
        "pierde un punto por cada tipo de tablero que falla: {kinds}"
        "perd un punt per cada tipus de tauler que falla: {kinds}"
        "one point less for each kind of board that it misses: {kinds}"
    missed_in_sequence(kinds: &str)
        "sus respuestas dependen de los casos anteriores, así que pierde un punto por cada tipo con varios casos que falla: {kinds}"
        "les seves respostes depenen dels casos anteriors, així que perd un punt per cada tipus amb diversos casos que falla: {kinds}"
        "its answers depend on the cases before them, so one point less for each kind with several cases that it misses: {kinds}"
    wrong_form()
        "pierde un punto por la forma: el juez rechaza una ejecución con las respuestas correctas"
        "perd un punt per la forma: el jutge rebutja una execució amb les respostes correctes"
        "one point less for the form: a judge refuses a run although its answers are right"
}

pub fn lost_points(score: &Score, language: Language) -> Vec<String> {
    let line = |traps: &[Trap], words: fn(&str, Language) -> String| {
        let kinds = list(traps.iter().map(|&trap| kind(trap, language)), ", ");
        (!traps.is_empty()).then(|| words(&kinds, language))
    };
    let lines = [
        line(&score.missed, missed_kinds),
        line(&score.missed_in_sequence, missed_in_sequence),
        score.has_wrong_form.then(|| wrong_form(language)),
    ];
    lines.into_iter().flatten().collect()
}

#[rustfmt::skip]
fn kind(trap: Trap, language: Language) -> String {
    match trap {
        Trap::Sample => say! { language; "el ejemplo" "l'exemple" "the sample" },
        Trap::OneCell => say! { language; "tableros de 1x1" "taulers d'1x1" "1x1 boards" },
        Trap::RisingCorners => say! { language; "contactos en la diagonal que sube" "contactes a la diagonal que puja" "contacts on the rising diagonal" },
        Trap::FallingCorners => say! { language; "contactos en la diagonal que baja" "contactes a la diagonal que baixa" "contacts on the falling diagonal" },
        Trap::Bends => say! { language; "barcos no rectos" "vaixells no rectes" "bent ships" },
        Trap::Missing => say! { language; "barcos que faltan" "vaixells que falten" "missing ships" },
        Trap::Extra => say! { language; "barcos de más" "vaixells de més" "extra ships" },
        Trap::Lengths => say! { language; "longitudes equivocadas" "llargades equivocades" "wrong lengths" },
        Trap::Repeats => say! { language; "tamaños repetidos" "mides repetides" "repeated sizes" },
        Trap::Edges => say! { language; "barcos en un borde" "vaixells en una vora" "ships at an edge" },
        Trap::OppositeEdges => say! { language; "barcos en bordes opuestos" "vaixells en vores oposades" "ships at opposite edges" },
        Trap::NearMisses => say! { language; "barcos que casi se tocan" "vaixells que gairebé es toquen" "ships that nearly touch" },
        Trap::WrongThenRight => say! { language; "un tablero correcto tras uno incorrecto" "un tauler correcte després d'un d'incorrecte" "a right board after a wrong one" },
        Trap::TenShips => say! { language; "diez barcos" "deu vaixells" "ten ships" },
        _ => say! { language; "tableros grandes y demás casos" "taulers grans i altres casos" "large boards and all other cases" },
    }
}
