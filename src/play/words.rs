//! Everything that the games say, in Spanish, Catalan and English.

use crate::board::cell::Cell;
use crate::support::language::phrases;

// Menus, and what any prompt may answer.
phrases! {
    pub summary()
        "juega al Buscaminas y a la Batalla Naval"
        "juga al Buscamines i a la Batalla Naval"
        "play Minesweeper and Battleship"
    pub minesweeper() "Juego Buscaminas" "Joc del Buscamines" "Minesweeper game"
    pub battleship() "Juego Batalla Naval" "Joc de la Batalla Naval" "Battleship game"
    pub exit() "Salida" "Sortida" "Exit"
    pub who_plays() "¿Quién juega?" "Qui juga?" "Who plays?"
    pub two_people() "Dos personas" "Dues persones" "Two people"
    pub against_the_computer()
        "Una persona contra el ordenador"
        "Una persona contra l'ordinador"
        "One person against the computer"
    pub level_is(level: &str) "Nivel: {level}" "Nivell: {level}" "Level: {level}"
    pub random_level() "al azar" "a l'atzar" "random"
    pub hunt_level() "cazador" "caçador" "hunt"
    pub smart_level() "inteligente" "intel·ligent" "smart"
    pub turns_are(turns: &str) "Turnos: {turns}" "Torns: {turns}" "Turns: {turns}"
    pub default_turns() "según el juego" "segons el joc" "as each game has them"
    pub again() "quien acierta repite" "qui encerta repeteix" "a hit shoots again"
    pub alternate() "un disparo cada uno" "un tret cadascú" "one shot each"
    pub salvo() "salvas" "salves" "salvos"
    pub shared_screen_on()
        "Pantalla compartida: sí" "Pantalla compartida: sí" "Shared screen: on"
    pub shared_screen_off()
        "Pantalla compartida: no" "Pantalla compartida: no" "Shared screen: off"
    pub side_is(side: usize) "Lado: {side}" "Costat: {side}" "Side: {side}"
    pub fleet_is(fleet: &str) "Flota: {fleet}" "Flota: {fleet}" "Fleet: {fleet}"
    pub default_fleet() "según el juego" "segons el joc" "as each game has it"
    pub side_prompt(most: usize) "Lado (1-{most}):" "Costat (1-{most}):" "Side (1-{most}):"
    pub fleet_prompt() "Tamaños de los barcos:" "Mides dels vaixells:" "The ships' sizes:"
    pub fleet_rule()
        "Escribe los tamaños, como 4 3 3 2, o nada para la flota de cada juego."
        "Escriu les mides, com ara 4 3 3 2, o res per a la flota de cada joc."
        "Type the sizes, such as 4 3 3 2, or nothing for each game's own fleet."
    pub menu_help()
        "Escribe 1 o 2 para jugar y 3 para salir."
        "Escriu 1 o 2 per jugar i 3 per sortir."
        "Type 1 or 2 to play, and 3 to leave."
    pub not_now() "Ahora no se puede." "Ara no es pot." "That cannot be done now."
    pub time_taken(time: &str) "Tiempo: {time}" "Temps: {time}" "Time: {time}"
    pub shots_fired(count: usize) "Disparos: {count}" "Trets: {count}" "Shots: {count}"
    pub to_repeat() "Para repetir esta partida:" "Per repetir aquesta partida:" "To repeat this game:"
    pub to_repeat_from(first: Cell)
        "Para repetir esta partida, abre primero {first}:"
        "Per repetir aquesta partida, obre primer {first}:"
        "To repeat this game, open {first} first:"
    pub option()
        "Opción:"
        "Opció:"
        "Choice:"
    pub choose_from(last: usize)
        "Escribe un número del 1 al {last}."
        "Escriu un número entre 1 i {last}."
        "Type a number from 1 to {last}."
    pub commands()
        "«ayuda» muestra esto y «salir» abandona la partida."
        "«ajuda» mostra això i «sortir» abandona la partida."
        "\"help\" shows this and \"quit\" gives the game up."
    pub given_up()
        "Partida abandonada."
        "Partida abandonada."
        "Game abandoned."
    pub too_long()
        "La línea es demasiado larga."
        "La línia és massa llarga."
        "That line is too long."
    pub not_text()
        "Eso no es texto en UTF-8."
        "Això no és text en UTF-8."
        "That is not UTF-8 text."
    pub not_a_cell()
        "Escribe una casilla con letra y número, como B3; o «ayuda», o «salir»."
        "Escriu una casella amb lletra i número, com ara B3; o «ajuda», o «sortir»."
        "Type a cell as a letter and a number, such as B3; or \"help\", or \"quit\"."
    pub off_board(last: Cell)
        "Esa casilla no existe: el tablero va de A1 a {last}."
        "Aquesta casella no existeix: el tauler va d'A1 a {last}."
        "There is no such cell: the board goes from A1 to {last}."
}

// Minesweeper.
phrases! {
    pub which_level() "¿Qué nivel?" "Quin nivell?" "Which level?"
    pub beginner() "Principiante" "Principiant" "Beginner"
    pub intermediate() "Intermedio" "Intermedi" "Intermediate"
    pub expert() "Experto" "Expert" "Expert"
    pub field(rows: usize, columns: usize, mines: usize)
        "{rows}x{columns}, {mines} minas" "{rows}x{columns}, {mines} mines" "{rows}x{columns}, {mines} mines"
    pub custom() "A medida" "A mida" "Custom"
    pub no_guess_on() "Sin adivinar: sí" "Sense endevinar: sí" "No guessing: on"
    pub no_guess_off() "Sin adivinar: no" "Sense endevinar: no" "No guessing: off"
    pub too_dense()
        "Hay demasiadas minas: puede que en este campo tengas que adivinar."
        "Hi ha massa mines: pot ser que en aquest camp hagis d'endevinar."
        "The mines are too dense to rule out guessing: this is an ordinary field."
    pub size_prompt()
        "Filas x columnas (como 9x9):"
        "Files x columnes (com ara 9x9):"
        "Rows x columns (such as 9x9):"
    pub size_rule()
        "Escribe filas x columnas, de 1x2 a 99x99."
        "Escriu files x columnes, entre 1x2 i 99x99."
        "Type rows x columns, from 1x2 to 99x99."
    pub mine_count_prompt(most: usize)
        "Minas (1-{most}):"
        "Mines (1-{most}):"
        "Mines (1-{most}):"
    pub mines_left(count: isize)
        "Minas restantes: {count}"
        "Mines restants: {count}"
        "Mines left: {count}"
    pub mines_prompt()
        "Casilla (B3 abre, !B3 marca):"
        "Casella (B3 obre, !B3 marca):"
        "Cell (B3 opens, !B3 flags):"
    pub mines_help()
        "Abre todas las casillas sin mina. Un número cuenta las minas vecinas.\n\
         B3 abre una casilla; !B3 pone o quita una bandera.\n\
         Abrir un número con todas sus banderas puestas abre las casillas vecinas."
        "Obre totes les caselles sense mina. Un número compta les mines veïnes.\n\
         B3 obre una casella; !B3 posa o treu una bandera.\n\
         Obrir un número amb totes les banderes posades obre les caselles veïnes."
        "Open every cell without a mine. A number counts the mines next to it.\n\
         B3 opens a cell; !B3 sets or clears a flag.\n\
         Opening a number with all its flags set opens the cells around it."
    pub flagged(cell: Cell)
        "{cell} tiene bandera; !{cell} la quita."
        "{cell} té bandera; !{cell} la treu."
        "{cell} has a flag; !{cell} clears it."
    pub already_open(cell: Cell)
        "{cell} ya está abierta."
        "{cell} ja està oberta."
        "{cell} is already open."
    pub wrong_flags(cell: Cell, count: &str)
        "{cell} ya está abierta. Banderas a su alrededor: {count}."
        "{cell} ja està oberta. Banderes al seu voltant: {count}."
        "{cell} is already open. Flags around it: {count}."
    pub field_cleared()
        "¡Has ganado! No queda ninguna casilla libre por abrir."
        "Has guanyat! No queda cap casella lliure per obrir."
        "You win! Every free cell is open."
    pub mine_opened(cell: Cell)
        "¡Bum! Había una mina en {cell}. Has perdido."
        "Bum! Hi havia una mina a {cell}. Has perdut."
        "Boom! There was a mine at {cell}. You lose."
}

// Placing a fleet.
phrases! {
    pub place_your_fleet()
        "Coloca tu flota:"
        "Col·loca la teva flota:"
        "Place your fleet:"
    pub player_places(number: usize)
        "Jugador {number}, coloca tu flota:"
        "Jugador {number}, col·loca la teva flota:"
        "Player {number}, place your fleet:"
    pub cannot_clear()
        "Esta pantalla no se puede borrar, así que no muestra las flotas ni lo que escribes al \
         colocarlas. La batalla es con pantalla compartida."
        "Aquesta pantalla no es pot esborrar, així que no mostra les flotes ni el que escrius en \
         col·locar-les. La batalla és amb pantalla compartida."
        "This screen cannot be cleared, so it shows neither the fleets nor what you type to place \
         them. The battle has a shared screen."
    pub not_there() "Ahí no se puede." "Aquí no es pot." "That cannot be done there."
    pub ship_by_ship() "Barco a barco" "Vaixell a vaixell" "Ship by ship"
    pub cell_by_cell() "Casilla a casilla" "Casella a casella" "Cell by cell"
    pub at_random() "Al azar" "A l'atzar" "At random"
    pub other_length(typed: usize, due: usize)
        "Eso mide {typed}, pero este barco mide {due}."
        "Això té llargada {typed}, però aquest vaixell té llargada {due}."
        "That is {typed} long, and this ship is {due}."
    pub rest_do_not_fit()
        "Los demás no han cabido; «deshacer» quita el último."
        "Els altres no hi han cabut; «desfer» treu l'últim."
        "The rest did not fit; \"undo\" takes the last one back."
    pub ship_hint()
        "B3 h va hacia la derecha y B3 v hacia abajo; «deshacer» quita el último."
        "B3 h va cap a la dreta i B3 v cap avall; «desfer» treu l'últim."
        "B3 h runs to the right and B3 v downwards; \"undo\" takes the last one back."
    pub no_room()
        "No queda sitio para este barco; «deshacer» quita el último."
        "No queda lloc per a aquest vaixell; «desfer» treu l'últim."
        "There is no room left for this ship; \"undo\" takes the last one back."
    pub ship_prompt(count: &str, length: usize)
        "Barco {count}, de longitud {length}:"
        "Vaixell {count}, de llargada {length}:"
        "Ship {count}, length {length}:"
    pub ship_help()
        "Escribe la primera casilla y h (horizontal) o v (vertical): B3 h; o B3-E3.\n\
         Los barcos no pueden tocarse, ni por una esquina. «deshacer» quita el último."
        "Escriu la primera casella i h (horitzontal) o v (vertical): B3 h; o B3-E3.\n\
         Els vaixells no es poden tocar, ni per una cantonada. «desfer» treu l'últim."
        "Type the first cell and h (horizontal) or v (vertical): B3 h; or B3-E3.\n\
         Ships may not touch, even at a corner. \"undo\" takes the last one back."
    pub which_way(start: Cell)
        "Indica la dirección: {start} h o {start} v."
        "Indica la direcció: {start} h o {start} v."
        "Say which way: {start} h or {start} v."
    pub sticks_out()
        "El barco se saldría del tablero."
        "El vaixell sortiria del tauler."
        "The ship would stick out of the board."
    pub occupied(cell: Cell)
        "Ya hay un barco en {cell}."
        "Ja hi ha un vaixell a {cell}."
        "There is already a ship at {cell}."
    pub unoccupied(cell: Cell)
        "No hay ningún barco en {cell}."
        "No hi ha cap vaixell a {cell}."
        "There is no ship at {cell}."
    pub would_touch(cell: Cell)
        "Tocaría el barco que hay en {cell}."
        "Tocaria el vaixell que hi ha a {cell}."
        "It would touch the ship at {cell}."
    pub nothing_to_undo()
        "No hay nada que deshacer."
        "No hi ha res per desfer."
        "There is nothing to undo."
    pub cell_hint()
        "B3 pone una casilla y -B3 la quita; «deshacer» quita la última."
        "B3 posa una casella i -B3 la treu; «desfer» treu l'última."
        "B3 adds a cell and -B3 removes it; \"undo\" takes the last one back."
    pub cell_prompt(count: &str)
        "Casilla {count}:"
        "Casella {count}:"
        "Cell {count}:"
    pub cell_help()
        "Escribe una a una las casillas de tus barcos: rectos y sin tocarse.\n\
         B3 pone una casilla y -B3 la quita. La flota se comprueba al final."
        "Escriu una a una les caselles dels teus vaixells: rectes i sense tocar-se.\n\
         B3 posa una casella i -B3 la treu. La flota es comprova al final."
        "Type the cells of your ships one by one: straight, and not touching.\n\
         B3 adds a cell and -B3 removes it. The fleet is checked at the end."
    pub not_the_fleet()
        "La flota no es válida:"
        "La flota no és vàlida:"
        "The fleet is not right:"
    pub not_the_unseen_fleet()
        "La flota no es válida: los barcos han de ser rectos, no tocarse y tener esos tamaños."
        "La flota no és vàlida: els vaixells han de ser rectes, no tocar-se i tenir aquestes mides."
        "The fleet is not right: its ships must be straight, not touch, and have those sizes."
    pub remove_cell_prompt()
        "¿Qué casilla quitas?"
        "Quina casella treus?"
        "Cell to remove:"
}

// The battle.
phrases! {
    pub you() "Tú" "Tu" "You"
    pub computer() "Ordenador" "Ordinador" "Computer"
    pub player(number: usize) "Jugador {number}" "Jugador {number}" "Player {number}"
    pub miss(cell: Cell) "{cell} agua" "{cell} aigua" "{cell} miss"
    pub hit(cell: Cell) "{cell} tocado" "{cell} tocat" "{cell} hit"
    pub sunk(cell: Cell) "{cell} hundido" "{cell} enfonsat" "{cell} sunk"
    pub your_fleet() "Tu flota" "La teva flota" "Your fleet"
    pub your_shots() "Tus disparos" "Els teus trets" "Your shots"
    pub shot_prompt() "Tu disparo:" "El teu tret:" "Your shot:"
    pub players_fleet(number: usize)
        "Flota del jugador {number}"
        "Flota del jugador {number}"
        "Player {number}'s fleet"
    pub players_shots(number: usize)
        "Disparos del jugador {number}" "Trets del jugador {number}" "Player {number}'s shots"
    pub to_sink(sizes: &str)
        "Por hundir: {sizes}"
        "Per enfonsar: {sizes}"
        "Still afloat: {sizes}"
    pub salvo_prompt(count: &str)
        "Disparo {count}:"
        "Tret {count}:"
        "Shot {count}:"
    pub shot_help()
        "Dispara a una casilla, como B3. Gana quien hunda toda la flota rival."
        "Dispara a una casella, com ara B3. Guanya qui enfonsi tota la flota rival."
        "Shoot at a cell, such as B3. Whoever sinks the whole other fleet wins."
    pub turns_again()
        "Los barcos no se tocan. Si aciertas, vuelves a disparar."
        "Els vaixells no es toquen. Si l'encertes, tornes a disparar."
        "Ships do not touch. If you strike one, you shoot again."
    pub turns_alternate()
        "Los barcos no se tocan. Cada turno es un disparo."
        "Els vaixells no es toquen. Cada torn és un tret."
        "Ships do not touch. A turn is one shot."
    pub turns_salvo()
        "Tienes un disparo por barco a flote. Caben varios en una línea: B3 C7."
        "Tens un tret per cada vaixell que et queda. N'hi caben diversos en una línia: B3 C7."
        "You have a shot for each ship afloat. Several fit on a line: B3 C7."
    pub marks(miss: char)
        "# barco, ~ sin disparar, {miss} agua, X tocado, * hundido"
        "# vaixell, ~ sense disparar, {miss} aigua, X tocat, * enfonsat"
        "# ship, ~ not shot, {miss} miss, X hit, * sunk"
    pub already_shot(cell: Cell)
        "Ya has disparado a {cell}."
        "Ja has disparat a {cell}."
        "You have already shot at {cell}."
    pub already_aimed(cell: Cell)
        "{cell} ya está en esta salva." "{cell} ja és en aquesta salva." "{cell} is already in this salvo."
    pub one_shot_left()
        "Solo te queda un disparo." "Només et queda un tret." "You have only one shot left."
    pub take_the_seat(number: usize)
        "Jugador {number}: cuando nadie más mire, escribe {number} y pulsa Intro:"
        "Jugador {number}: quan ningú més no miri, escriu {number} i prem Retorn:"
        "Player {number}: when nobody else is looking, type {number} and press Enter:"
    pub too_many_shots(most: usize)
        "Solo te quedan {most} disparos."
        "Només et queden {most} trets."
        "You have only {most} shots left."
    pub hand_over(number: usize)
        "Turno del jugador {number}. Pulsa Intro cuando nadie más mire:"
        "Torn del jugador {number}. Prem Retorn quan ningú més no miri:"
        "Player {number}'s turn. Press Enter when nobody else is looking:"
    pub hand_over_help()
        "La pantalla siguiente muestra tu flota: que tu rival no la vea."
        "La pantalla següent mostra la teva flota: que el teu rival no la vegi."
        "The next screen shows your fleet: do not let your rival see it."
    pub player_wins(number: usize)
        "¡Gana el jugador {number}!"
        "Guanya el jugador {number}!"
        "Player {number} wins!"
    pub you_win()
        "¡Has ganado! Has hundido toda la flota."
        "Has guanyat! Has enfonsat tota la flota."
        "You win! You have sunk the whole fleet."
    pub computer_wins()
        "Has perdido: el ordenador ha hundido toda tu flota."
        "Has perdut: l'ordinador ha enfonsat tota la teva flota."
        "You lose: the computer has sunk your whole fleet."
}
