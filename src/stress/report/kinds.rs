//! How the score was earned, in words.

use crate::stress::run::pairs::Kind;
use crate::stress::run::score::Score;
use crate::support::language::{Language, out_of, phrases, say};
use crate::support::text::list;

phrases! {
    right_pairs(count: &str)
        "parejas de un tablero correcto y otro incorrecto que acierta: {count}"
        "parelles d'un tauler correcte i un d'incorrecte que encerta: {count}"
        "pairs of a right and a wrong board that it tells apart: {count}"
    missed_kinds(kinds: &str)
        "falla alguna pareja de estos tipos: {kinds}"
        "falla alguna parella d'aquests tipus: {kinds}"
        "it fails on a pair of these kinds: {kinds}"
    several_cases_lost()
        "no gana el punto por varios casos en una entrada"
        "no guanya el punt per diversos casos en una entrada"
        "it does not earn the point for several cases in one input"
}

/// The point for several cases is named only if it is lost. A program can earn it and still keep
/// something between cases that these boards do not show.
pub fn score_details(score: &Score, language: Language) -> Vec<String> {
    let mut lines = vec![right_pairs(&out_of(score.right_pairs, score.pairs, language), language)];
    if score.right_pairs == 0 {
        return lines;
    }
    if !score.missed.is_empty() {
        let kinds = list(score.missed.iter().map(|&kind| name(kind, language)), ", ");
        lines.push(missed_kinds(&kinds, language));
    }
    if !score.answers_several_cases {
        lines.push(several_cases_lost(language));
    }
    lines
}

#[rustfmt::skip]
fn name(kind: Kind, language: Language) -> String {
    match kind {
        Kind::Sample => say! { language; "el ejemplo" "l'exemple" "the sample" },
        Kind::FallingCorners => say! { language; "contactos en la diagonal que baja" "contactes a la diagonal que baixa" "contacts on the falling diagonal" },
        Kind::RisingCorners => say! { language; "contactos en la diagonal que sube" "contactes a la diagonal que puja" "contacts on the rising diagonal" },
        Kind::Bends => say! { language; "barcos no rectos" "vaixells no rectes" "bent ships" },
        Kind::BlocksAndSides => say! { language; "barcos pegados por un lado" "vaixells enganxats per un costat" "ships side by side" },
        Kind::MissingShips => say! { language; "barcos que faltan" "vaixells que falten" "missing ships" },
        Kind::ExtraShips => say! { language; "barcos de más" "vaixells de més" "extra ships" },
        Kind::Lengths => say! { language; "longitudes equivocadas" "llargades equivocades" "wrong lengths" },
        Kind::RepeatedSizes => say! { language; "tamaños repetidos" "mides repetides" "repeated sizes" },
        Kind::AnyOrder => say! { language; "tamaños en cualquier orden" "mides en qualsevol ordre" "sizes in any order" },
        Kind::ShipsOfOneCell => say! { language; "barcos de una casilla" "vaixells d'una casella" "ships of one cell" },
        Kind::Edges => say! { language; "barcos en un borde" "vaixells en una vora" "ships at an edge" },
        Kind::TenShips => say! { language; "diez barcos" "deu vaixells" "ten ships" },
    }
}
