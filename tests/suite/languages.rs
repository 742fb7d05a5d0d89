//! `--lang`, the locale, and what never changes with them.

use crate::support::*;

#[test]
fn every_command_words_its_messages_in_the_language() {
    for (arguments, input, spanish, catalan) in [
        ("", "1 1 1 7", "caso 1, fila 1, columna 1: se esperaba 0 o 1", "cas 1, fila 1, columna 1"),
        ("", "1 1 1 1", "aviso: la entrada acaba sin el 0 final", "avís: l'entrada s'acaba sense"),
        ("--quick", "", "opción desconocida", "opció desconeguda"),
        ("nothing", "", "no se puede leer: ", "no es pot llegir: "),
        ("explain", "1 3 2 1 1 1 0 0", "no es recto", "no és recte"),
        ("lint", "0", "se esperaba un salto de línea", "s'esperava un salt de línia"),
        ("generate --side 2 --fleet 3", "", "no cabe en 2x2", "no cap en 2x2"),
        ("generate --cases 0", "", "semilla", "llavor"),
        ("submission cobol", "", "se esperaba", "s'esperava"),
        ("play mines --side 3", "", "de este juego", "d'aquest joc"),
    ] {
        for (code, words) in [("es", spanish), ("ca", catalan)] {
            let found = flota(&format!("{arguments} --lang {code}"), input);
            assert!(format!("{}{}", found.stdout, found.stderr).contains(words), "{found:?}");
        }
    }
}

#[test]
fn a_pipe_gets_english_whatever_the_locale_and_verdicts_never_change() {
    let input = "1 1 1 1  1 2 1 1";
    let in_spain =
        |arguments| run(command(arguments).env("LANG", "es_ES").env("LANGUAGE", "es"), input);
    for arguments in ["", "explain", "lint"] {
        assert_eq!(in_spain(arguments), flota(arguments, input));
    }
    assert_eq!(flota("--lang ca", input).stdout, "SI\nNO\n");
    assert_eq!(
        flota("explain --json --lang ca", input).stdout,
        flota("explain --json", input).stdout
    );
}

#[test]
fn each_stream_that_is_a_terminal_follows_the_locale() {
    for (variables, redirection, expected) in [
        ("LANG=es_ES.UTF-8", "", ["caso 1", "aviso"]),
        ("LANG=es_ES.UTF-8 LANGUAGE=gl:ca", "", ["cas 1", "avís"]),
        ("LANG=es_ES.UTF-8", "| cat", ["case 1", "aviso"]),
        ("LANG=de_DE.UTF-8", "", ["case 1", "warning"]),
    ] {
        let Some(help) = at_terminal(&format!("{variables} \"$FLOTA\" help {redirection}")) else {
            return;
        };
        assert_eq!(help.starts_with("Judges"), expected[0] == "case 1", "{variables}");
        let line = format!("echo 1 1 1 1 | {variables} \"$FLOTA\" explain {redirection}");
        let Some(screen) = at_terminal(&line) else { return };
        assert!(expected.iter().all(|words| screen.contains(words)), "{line}: {screen}");
    }
}

#[test]
fn catalan_shortens_de_before_one_and_eleven() {
    for (cases, count) in [(1, "0 d'1"), (2, "0 de 2"), (11, "0 d'11"), (12, "0 de 12")] {
        let found = flota("explain --wrong --lang ca", "1 1 1 1 ".repeat(cases) + "0");
        assert_eq!(found, quiet(&format!("Taulers amb NO: {count}\n")));
    }
    let game = flota("play computer --side 3 --fleet 2 --lang ca", "1\n");
    assert!(game.stdout.contains("Vaixell 1 d'1,"), "{game:?}");
}
