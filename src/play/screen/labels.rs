//! What only the full screen says.

use crate::support::language::{Language, phrases};

/// A phrase that needs only a language.
pub type Label = fn(Language) -> String;

phrases! {
    pub arrows() "Flechas" "Fletxes" "Arrows"
    pub enter() "Intro" "Retorn" "Enter"
    pub backspace() "Retroceso" "Retrocés" "Bksp"
    pub to_move() "mover" "mou" "move"
    pub to_choose() "elegir" "tria" "choose"
    pub to_open() "abrir" "obre" "open"
    pub to_flag() "bandera" "bandera" "flag"
    pub to_place() "poner" "posa" "place"
    pub to_rotate() "girar" "gira" "rotate"
    pub to_undo() "deshacer" "desfés" "undo"
    pub to_shuffle() "al azar" "a l'atzar" "random"
    pub to_confirm() "confirmar" "confirma" "confirm"
    pub to_shoot() "disparar" "dispara" "shoot"
    pub to_go_on() "seguir" "continua" "go on"
    pub to_go_back() "volver" "torna" "back"
    pub to_rematch() "revancha" "revenja" "rematch"
    pub to_help() "ayuda" "ajuda" "help"
    pub to_quit() "salir" "surt" "quit"
    pub to_give_up() "abandonar" "abandona" "give up"
    pub to_menu() "menú" "menú" "menu"
    pub to_clear() "borrar línea" "esborra la línia" "clear the line"
    pub to_remove() "quitar" "treu" "remove"
    pub hands_off()
        "Cambio de jugador: suelta el teclado un momento."
        "Canvi de jugador: deixa el teclat un moment."
        "Next player: let go of the keyboard for a moment."
    pub fleet_ready()
        "La flota está lista." "La flota és a punt." "The fleet is ready."
    pub computer_aims() "El ordenador apunta..." "L'ordinador apunta..." "The computer aims..."
    pub next_player(number: usize)
        "Jugador {number}: cuando nadie más mire, pulsa {number}."
        "Jugador {number}: quan ningú més no miri, prem {number}."
        "Player {number}: when nobody else is looking, press {number}."
    pub best_time(time: &str) "mejor tiempo {time}" "millor temps {time}" "best time {time}"
    pub new_best() "¡Nuevo récord!" "Nou rècord!" "A new best time!"
    pub won_and_lost(won: u64, lost: u64)
        "ganadas {won}, perdidas {lost}" "guanyades {won}, perdudes {lost}" "won {won}, lost {lost}"

    pub controls()
        "Las flechas mueven. Intro, Espacio o el botón izquierdo actúan. Una letra empieza una \
         línea escrita."
        "Les fletxes mouen. Retorn, Espai o el botó esquerre actuen. Una lletra comença una línia \
         escrita."
        "The arrows move. Enter, Space or the left button acts. A letter starts a typed line."
    pub mines_controls()
        "Tab o el botón derecho ponen una bandera, y el central abre en torno a un número."
        "Tab o el botó dret posen una bandera, i el del mig obre al voltant d'un número."
        "Tab or the right button sets a flag. The middle button opens around a number."
    pub placing_controls()
        "Tab o el botón derecho giran el barco." "Tab o el botó dret giren el vaixell."
        "Tab or the right button rotates the ship."
    pub latest_shots()
        "Los últimos disparos llevan ( ) o '."
        "Els últims trets porten ( ) o '."
        "The latest shots are marked with ( ) or '."
}

// What the tiles mean.
phrases! {
    pub closed() "cerrada" "tancada" "closed"
    pub wrong_flag() "bandera errónea" "bandera errònia" "wrong flag"
    pub mine() "mina" "mina" "mine"
    pub explosion() "mina que estalló" "mina que ha esclatat" "mine that went off"
    pub ship() "barco" "vaixell" "ship"
    pub fits() "cabe" "hi cap" "fits"
    pub does_not_fit() "no cabe" "no hi cap" "does not fit"
    pub proven_water() "no puede tener barco" "no pot tenir vaixell" "no ship can be here"
    pub not_shot() "sin disparar" "sense disparar" "not shot"
    pub miss() "agua" "aigua" "miss"
    pub hit() "tocado" "tocat" "hit"
    pub sunk() "hundido" "enfonsat" "sunk"
    pub in_salvo() "en la salva" "a la salva" "in the salvo"
}
