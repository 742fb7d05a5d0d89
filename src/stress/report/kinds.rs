//! How the score was earned, in words.

use crate::stress::run::score::Score;
use crate::support::language::{Language, out_of, phrases, say};
use crate::support::text::list;
use crate::testcases::suite::Trap;

phrases! {
    right_pairs(count: &str)
        "parejas de un tablero correcto y otro incorrecto que acierta: {count}"
        "parelles d'un tauler correcte i un d'incorrecte que encerta: {count}"
        "pairs of a right and a wrong board that it tells apart: {count}"
    missed_kinds(kinds: &str)
        "falla algún tablero de estos tipos: {kinds}"
        "falla algun tauler d'aquests tipus: {kinds}"
        "it fails on a board of these kinds: {kinds}"
    several_cases_earned()
        "gana el punto por varios casos en una entrada"
        "guanya el punt per diversos casos en una entrada"
        "it earns the point for several cases in one input"
    several_cases_lost()
        "no gana el punto por varios casos en una entrada"
        "no guanya el punt per diversos casos en una entrada"
        "it does not earn the point for several cases in one input"
}

pub fn score_details(score: &Score, language: Language) -> Vec<String> {
    let mut lines = vec![right_pairs(&out_of(score.right_pairs, score.pairs, language), language)];
    if !score.missed.is_empty() {
        let kinds = list(score.missed.iter().map(|&trap| kind(trap, language)), ", ");
        lines.push(missed_kinds(&kinds, language));
    }
    let several =
        if score.answers_several_cases { several_cases_earned } else { several_cases_lost };
    lines.push(several(language));
    lines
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
        Trap::TenShips => say! { language; "diez barcos" "deu vaixells" "ten ships" },
        // The other traps have no pairs.
        _ => trap.name().into(),
    }
}
