//! What only the full screen says.

use crate::support::language::phrases;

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
    pub fleet_ready()
        "La flota está lista." "La flota és a punt." "The fleet is ready."
    pub computer_aims() "El ordenador apunta..." "L'ordinador apunta..." "The computer aims..."
    pub next_player(number: usize)
        "Jugador {number}: cuando nadie más mire, pulsa {number}."
        "Jugador {number}: quan ningú més no miri, prem {number}."
        "Next player: when nobody else is looking, player {number} presses {number}."
    pub best_time(time: &str) "mejor tiempo {time}" "millor temps {time}" "best time {time}"
    pub new_best() "¡Nuevo récord!" "Nou rècord!" "A new best time!"
    pub won_and_lost(won: u64, lost: u64)
        "ganadas {won}, perdidas {lost}" "guanyades {won}, perdudes {lost}" "won {won}, lost {lost}"

    pub screen_help()
        "Las flechas mueven e Intro o Espacio actúa. El clic izquierdo actúa y el derecho pone \
         una bandera o gira. Una letra empieza una línea escrita."
        "Les fletxes mouen i Retorn o Espai actua. El clic esquerre actua i el dret posa una \
         bandera o gira. Una lletra comença una línia escrita."
        "Arrows move, and Enter or Space acts. A left click acts, and a right click flags or \
         rotates. A letter starts a typed line."
    pub field_marks()
        "■ cerrada, ! bandera, X bandera errónea, @ mina, * la mina que estalló"
        "■ tancada, ! bandera, X bandera errònia, @ mina, * la mina que ha esclatat"
        "■ closed, ! flag, X wrong flag, @ mine, * the mine that went off"
    pub placing_marks()
        "# barco, O cabe, x no cabe, · no puede tener barco"
        "# vaixell, O hi cap, x no hi cap, · no pot tenir vaixell"
        "# ship, O fits, x does not fit, · no ship can go here"
    pub sea_marks(miss: char)
        "# barco, ~ sin disparar, {miss} agua, X tocado, * hundido, · no puede tener barco, \
         + en la salva, ( ) últimos disparos"
        "# vaixell, ~ sense disparar, {miss} aigua, X tocat, * enfonsat, · no pot tenir vaixell, \
         + a la salva, ( ) últims trets"
        "# ship, ~ not shot, {miss} miss, X hit, * sunk, · no ship can be here, + in the salvo, \
         ( ) the latest shots"
}
