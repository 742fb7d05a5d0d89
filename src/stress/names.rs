//! The names of verdicts, of traps and of the classic mistakes.

use super::verdict::{KnownMistake, Verdict};
use crate::support::language::{Language, say};
use crate::testcases::suite::Trap;

pub fn verdict(verdict: Verdict, language: Language) -> String {
    match verdict {
        Verdict::Accepted => say! { language;
        "aceptado" "acceptat" "accepted" },
        Verdict::WrongAnswer => say! { language;
        "respuesta incorrecta" "resposta incorrecta" "wrong answer" },
        Verdict::Presentation => say! { language;
        "error de presentación" "error de presentació" "presentation error" },
        Verdict::Crash => say! { language;
        "error de ejecución" "error d'execució" "run-time error" },
        Verdict::TimeLimit => say! { language;
        "límite de tiempo superado" "límit de temps superat" "time limit exceeded" },
        Verdict::OutputLimit => say! { language;
        "límite de salida superado" "límit de sortida superat" "output limit exceeded" },
        Verdict::Compilation => say! { language;
        "error de compilación" "error de compilació" "compilation error" },
    }
}

pub fn trap(trap: Trap, language: Language) -> String {
    match trap {
        Trap::Sample => say! { language;
        "el ejemplo del enunciado" "l'exemple de l'enunciat" "the statement's example" },
        Trap::OneCell => say! { language;
        "tableros de una sola casilla" "taulers d'una sola casella" "boards of one cell" },
        Trap::RisingCorners => say! { language;
        "contactos en diagonal que suben hacia la derecha"
        "contactes en diagonal que pugen cap a la dreta"
        "corner contacts that rise to the right" },
        Trap::FallingCorners => say! { language;
        "contactos en diagonal que bajan hacia la derecha"
        "contactes en diagonal que baixen cap a la dreta"
        "corner contacts that fall to the right" },
        Trap::Bends => say! { language;
        "barcos que no son rectos"
        "vaixells que no són rectes"
        "ships that are not straight" },
        Trap::Missing => say! { language;
        "barcos que faltan" "vaixells que falten" "missing ships" },
        Trap::Extra => say! { language;
        "barcos que sobran" "vaixells que sobren" "extra ships" },
        Trap::Lengths => say! { language;
        "barcos de otra longitud"
        "vaixells d'una altra llargada"
        "ships of the wrong length" },
        Trap::Repeats => say! { language;
        "tamaños repetidos" "mides repetides" "repeated sizes" },
        Trap::Edges => say! { language;
        "barcos junto al borde" "vaixells a la vora" "ships along the edges" },
        Trap::OppositeEdges => say! { language;
        "barcos en bordes opuestos" "vaixells en vores oposades" "ships on opposite edges" },
        Trap::NearMisses => say! { language;
        "barcos a una casilla de distancia"
        "vaixells a una casella de distància"
        "ships one cell apart" },
        Trap::WrongThenRight => say! { language;
        "un tablero correcto tras uno incorrecto"
        "un tauler correcte després d'un d'incorrecte"
        "a right board after a wrong one" },
        Trap::TenShips => say! { language;
        "flotas de diez barcos" "flotes de deu vaixells" "fleets of ten ships" },
        Trap::ManyComponents => say! { language;
        "tableros con muchas piezas sueltas"
        "taulers amb moltes peces soltes"
        "boards with many components" },
        Trap::SmallAfterLarge => say! { language;
        "un tablero pequeño tras uno grande"
        "un tauler petit després d'un de gran"
        "a small board after a large one" },
        Trap::LargestSide => say! { language;
        "la última fila y la última columna con lado 128"
        "l'última fila i l'última columna amb costat 128"
        "the last row and column of side 128" },
        Trap::Solid => say! { language;
        "un tablero de 128x128 sin agua"
        "un tauler de 128x128 sense aigua"
        "a solid 128x128 board" },
        Trap::Winding => say! { language;
        "una pieza larga y sinuosa" "una peça llarga i sinuosa" "a long winding component" },
        Trap::Random => say! { language;
        "casos al azar" "casos a l'atzar" "random cases" },
        Trap::HugeSizes => say! { language;
        "tamaños mayores que 128" "mides més grans que 128" "ship sizes above 128" },
    }
}

pub fn known_mistake(known_mistake: KnownMistake, language: Language) -> String {
    match known_mistake {
        KnownMistake::Spelling => say! { language;
        "Escribe exactamente SI o NO: en mayúsculas y sin tilde."
        "Escriu exactament SI o NO: en majúscules i sense accent."
        "Print exactly SI or NO: in capitals, with no accent." },
        KnownMistake::NoNewline => say! { language;
        "Escribe un salto de línea tras cada respuesta, también tras la última."
        "Escriu un salt de línia després de cada resposta, també de l'última."
        "Print a newline after each answer, the last one too." },
        KnownMistake::Prompts => say! { language;
        "Escribe solo las respuestas: el juez no quiere preguntas ni mensajes."
        "Escriu només les respostes: el jutge no vol preguntes ni missatges."
        "Print the answers alone: the judge wants no prompts or messages." },
        KnownMistake::PastTheEnd => say! { language;
        "No se detiene en el 0 final: con 0 barcos, termina sin escribir nada."
        "No s'atura al 0 final: amb 0 vaixells, acaba sense escriure res."
        "It does not stop at the closing 0: on 0 ships, end and print nothing." },
        KnownMistake::StackOverflow => say! { language;
        "Desbordamiento de pila: la recursión es demasiado profunda; usa una pila propia."
        "Desbordament de pila: la recursió és massa profunda; fes servir una pila pròpia."
        "A stack overflow: the recursion goes too deep; fill with a stack of your own." },
    }
}

pub fn short_classic(known_mistake: KnownMistake, language: Language) -> String {
    match known_mistake {
        KnownMistake::Spelling => say! { language;
        "no escribe exactamente SI o NO"
        "no escriu exactament SI o NO"
        "SI or NO is misspelt" },
        KnownMistake::NoNewline => say! { language;
        "falta un salto de línea" "falta un salt de línia" "a newline is missing" },
        KnownMistake::Prompts => say! { language;
        "escribe algo más que las respuestas"
        "escriu alguna cosa més que les respostes"
        "prints prompts with the answers" },
        KnownMistake::PastTheEnd => say! { language;
        "no se detiene en el 0 final"
        "no s'atura al 0 final"
        "does not stop at the closing 0" },
        KnownMistake::StackOverflow => say! { language;
        "desbordamiento de pila" "desbordament de pila" "a stack overflow" },
    }
}
