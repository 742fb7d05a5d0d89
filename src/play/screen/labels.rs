//! What only the full screen says.

use crate::support::language::{Language, phrases};

/// A phrase that needs only a language.
pub type Label = fn(Language) -> String;

phrases! {
    pub arrows() "Flechas" "Fletxes" "Arrows"
    pub enter() "Intro" "Retorn" "Enter"
    pub backspace() "Borrar" "Esborra" "Bksp"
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
    pub to_quit() "salir" "sortir" "quit"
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
        "Las flechas mueven, Intro o Espacio actúa y Tab pone una bandera o gira un barco. El \
         botón izquierdo actúa, el derecho hace lo que Tab y el central abre en torno a un número. \
         Una letra o ! empieza una línea escrita."
        "Les fletxes mouen, Retorn o Espai actua i Tab posa una bandera o gira un vaixell. El \
         botó esquerre actua, el dret fa el mateix que Tab i el del mig obre al voltant d'un \
         número. Una lletra o ! comença una línia escrita."
        "The arrows move, Enter or Space acts, and Tab sets a flag or rotates a ship. The left \
         button acts, the right one does what Tab does, and the middle one opens around a number. \
         A letter or ! starts a typed line."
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
