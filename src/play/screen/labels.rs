//! What only the full screen says.

use crate::support::language::{Language, phrases};

/// A phrase that needs only a language.
pub type Label = fn(Language) -> String;

phrases! {
    pub arrows() "Flechas" "Fletxes" "Arrows"
    pub enter() "Intro" "Retorn" "Enter"
    pub backspace() "Retroceso" "Retrocés" "Bksp"
    pub to_move() "mover" "moure" "move"
    pub to_choose() "elegir" "triar" "choose"
    pub to_open() "abrir" "obrir" "open"
    pub to_flag() "bandera" "bandera" "flag"
    pub to_place() "poner" "posar" "place"
    pub to_rotate() "girar" "girar" "rotate"
    pub to_undo() "deshacer" "desfer" "undo"
    pub to_shuffle() "al azar" "a l'atzar" "random"
    pub to_confirm() "confirmar" "confirmar" "confirm"
    pub to_shoot() "disparar" "disparar" "shoot"
    pub to_go_on() "seguir" "continuar" "go on"
    pub to_go_back() "volver" "tornar" "back"
    pub to_rematch() "revancha" "revenja" "rematch"
    pub to_help() "ayuda" "ajuda" "help"
    pub to_quit() "salir" "sortir" "quit"
    pub to_give_up() "abandonar" "abandonar" "give up"
    pub to_menu() "menú" "menú" "menu"
    pub to_clear() "borrar la línea" "esborrar la línia" "clear the line"
    pub to_remove() "quitar" "treure" "remove"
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
        "Muévete con las flechas, y elige con Intro, Espacio o el botón izquierdo. También puedes \
         teclear la jugada."
        "Mou-te amb les fletxes, i tria amb Retorn, Espai o el botó esquerre. També pots teclejar la \
         jugada."
        "The arrows move. Enter, Space or the left button acts. A letter starts a typed line."
    pub mines_controls()
        "Tab o el botón derecho ponen una bandera, y el central abre las casillas que rodean un número."
        "Tab o el botó dret posen una bandera, i el del mig obre les caselles que envolten un número."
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
    pub explosion() "mina que ha estallado" "mina que ha esclatat" "mine that went off"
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
