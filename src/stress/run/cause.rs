//! The causes of a failure that an experiment can show, and how each is put into words.

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::stress::class::source::SourceLine;
use crate::support::language::{Language, say};
use crate::support::text::list;

pub enum Cause {
    /// The name of the Python module is already escaped.
    MissingModule(String),
    ExtraAnswers,
    Swapped,
    WrapsRound,
    Spelling,
    NoNewline,
    ExtraSpaces,
    Prompts,
    ClosingZero,
    ReadsAFile(SourceLine),
    NoOutput,
    /// It is true if that answer is `SI`.
    SameAnswer(bool),
    ExitCode(i32),
    EndlessRecursion {
        side: usize,
    },
    DeepRecursion {
        side: usize,
    },
    HugeSizes,
    UnreadBoard {
        read: usize,
        cells: usize,
    },
    FirstCaseOnly,
    StopsEarly,
    EarlierCase,
    CornerContact,
    Bend,
    MissingShip,
    ExtraShip,
    WrongLength,
    DiagonalShip,
    /// It passes with the fleet in this order.
    FleetOrder(Vec<u32>),
    ShipOrder,
    /// It passes with water on any one of these edges or, if it `needs_all`, on all of them.
    Edge {
        edges: Vec<BoardEdge>,
        needs_all: bool,
    },
    SmallBoard {
        side: usize,
    },
    LargeBoard {
        side: usize,
    },
    Direction {
        mirror: Mirror,
        failing: Option<Way>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoardEdge {
    Top,
    Bottom,
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub enum Mirror {
    Transposed,
    LeftRight,
    UpDown,
}

#[derive(Clone, Copy)]
pub enum Way {
    Horizontal,
    Vertical,
    Rising,
    Falling,
}

impl Cause {
    /// The name in JSON and in CSV.
    pub fn name(&self) -> &'static str {
        self.words(Language::English).0
    }

    /// A few words, for a row of the table.
    pub fn summary(&self, language: Language) -> String {
        self.words(language).1
    }

    /// What the experiment has shown, and what to look at if that is certain.
    pub fn explanation(&self, language: Language) -> String {
        self.words(language).2
    }

    /// The name, the summary and the explanation.
    fn words(&self, language: Language) -> (&'static str, String, String) {
        match self {
            Self::MissingModule(module) => (
                "missing-module",
                say! { language;
                    "el módulo {module} no está instalado aquí"
                    "el mòdul {module} no està instal·lat aquí"
                    "the module {module} is not installed here"
                },
                say! { language;
                    "El módulo {module} no está instalado aquí. Revisa su nombre; un juez solo tiene los estándar."
                    "El mòdul {module} no està instal·lat aquí. Revisa'n el nom; un jutge només té els estàndard."
                    "The module {module} is not installed here. Check its name; a judge has only the standard ones."
                },
            ),
            Self::ExtraAnswers => (
                "extra-answers",
                say! { language; "sobran respuestas" "sobren respostes" "too many answers" },
                say! { language;
                    "Escribe más respuestas que casos hay. Cada caso lleva un solo SI o NO."
                    "Escriu més respostes que casos hi ha. Cada cas porta un sol SI o NO."
                    "It prints more answers than there are cases. Each case needs just one SI or NO."
                },
            ),
            Self::Swapped => (
                "swapped",
                say! { language; "intercambia SI y NO" "intercanvia SI i NO" "swaps SI and NO" },
                say! { language;
                    "Da la respuesta contraria en todos los casos: intercambia SI y NO."
                    "Dona la resposta contrària en tots els casos: intercanvia SI i NO."
                    "It gives the opposite answer to every case: it swaps SI and NO."
                },
            ),
            Self::WrapsRound => (
                "wraps-round",
                say! { language; "junta bordes opuestos" "ajunta vores oposades" "joins opposite edges" },
                say! { language;
                    "Falla con dos barcos en bordes opuestos y acierta con cada uno solo, como si el tablero \
                     diera la vuelta. En Python, el índice -1 es el último."
                    "Falla amb dos vaixells en vores oposades i encerta amb cadascun tot sol, com si el tauler \
                     fes la volta. En Python, l'índex -1 és l'últim."
                    "It fails on two ships at opposite edges and passes on each alone, as if the board \
                     wrapped round. In Python, the index -1 is the last one."
                },
            ),
            Self::Spelling => (
                "spelling",
                say! { language;
                    "no escribe exactamente SI o NO"
                    "no escriu exactament SI o NO"
                    "SI or NO is misspelt"
                },
                say! { language;
                    "Escribe exactamente SI o NO: en mayúsculas y sin tilde."
                    "Escriu exactament SI o NO: en majúscules i sense accent."
                    "Print exactly SI or NO: in capitals, with no accent."
                },
            ),
            Self::NoNewline => (
                "no-newline",
                say! { language;
                    "falta un salto de línea" "falta un salt de línia" "a newline is missing"
                },
                say! { language;
                    "Escribe un salto de línea tras cada respuesta, también tras la última."
                    "Escriu un salt de línia després de cada resposta, també de l'última."
                    "Print a newline after each answer, the last one too."
                },
            ),
            Self::ExtraSpaces => (
                "extra-spaces",
                say! { language;
                    "sobran espacios o líneas"
                    "sobren espais o línies"
                    "prints extra spaces or lines"
                },
                say! { language;
                    "Escribe cada respuesta sola en su línea, sin espacios ni líneas vacías."
                    "Escriu cada resposta sola a la seva línia, sense espais ni línies buides."
                    "Print each answer alone on its line, with no spaces and no empty lines."
                },
            ),
            Self::Prompts => (
                "prompts",
                say! { language;
                    "escribe algo más que las respuestas"
                    "escriu alguna cosa més que les respostes"
                    "prints prompts with the answers"
                },
                say! { language;
                    "Escribe solo las respuestas: el juez no quiere preguntas ni mensajes."
                    "Escriu només les respostes: el jutge no vol preguntes ni missatges."
                    "Print the answers alone: the judge wants no prompts or messages."
                },
            ),
            Self::ClosingZero => (
                "closing-zero",
                say! { language;
                    "no se detiene en el 0 final"
                    "no s'atura al 0 final"
                    "does not stop at the closing 0"
                },
                say! { language;
                    "No se detiene en el 0 final: con 0 barcos, termina sin escribir nada."
                    "No s'atura al 0 final: amb 0 vaixells, acaba sense escriure res."
                    "It does not stop at the closing 0: on 0 ships, end and print nothing."
                },
            ),
            Self::ReadsAFile(line) => {
                let place = line.place();
                (
                    "reads-a-file",
                    say! { language;
                        "abre un fichero y no escribe nada"
                        "obre un fitxer i no escriu res"
                        "opens a file and prints nothing"
                    },
                    say! { language;
                        "No escribe nada con ninguna entrada, y {place} abre un fichero. El juez usa \
                         solo la entrada y la salida estándar."
                        "No escriu res amb cap entrada, i {place} obre un fitxer. El jutge fa servir \
                         només l'entrada i la sortida estàndard."
                        "It prints nothing on any input, and {place} opens a file. A judge uses only \
                         the standard input and output."
                    },
                )
            }
            Self::NoOutput => (
                "no-output",
                say! { language;
                    "no escribe nada" "no escriu res" "prints nothing"
                },
                say! { language;
                    "No ha escrito nada con ninguna de las entradas."
                    "No ha escrit res amb cap de les entrades."
                    "It printed nothing for any of the inputs."
                },
            ),
            Self::SameAnswer(is_si) => {
                let answer = if *is_si { "SI" } else { "NO" };
                (
                    "same-answer",
                    say! { language;
                        "responde siempre lo mismo"
                        "respon sempre el mateix"
                        "always gives the same answer"
                    },
                    say! { language;
                        "Ha respondido {answer} a todos los casos."
                        "Ha respost {answer} a tots els casos."
                        "It answered {answer} to every case."
                    },
                )
            }
            Self::ExitCode(code) => (
                "exit-code",
                say! { language;
                    "no termina con el código 0"
                    "no acaba amb el codi 0"
                    "does not exit with code 0"
                },
                say! { language;
                    "Sus respuestas a esta entrada son correctas, pero termina con el código {code}. El juez exige 0."
                    "Les seves respostes a aquesta entrada són correctes, però acaba amb el codi {code}. El jutge exigeix 0."
                    "Its answers to this input are right, but it exits with code {code}. A judge demands 0."
                },
            ),
            Self::EndlessRecursion { side } => (
                "endless-recursion",
                say! { language;
                    "recursión sin fin" "recursió sense fi" "endless recursion"
                },
                say! { language;
                    "La pila se desborda en un tablero de {side}x{side}, así que la recursión no acaba. \
                     Marca cada casilla como visitada antes de pasar a sus vecinas."
                    "La pila es desborda en un tauler de mida {side}x{side}, així que la recursió no s'acaba. \
                     Marca cada casella com a visitada abans de passar a les veïnes."
                    "The stack overflows on a {side}x{side} board, so the recursion never ends. Mark \
                     each cell as visited before you go on to its neighbours."
                },
            ),
            Self::DeepRecursion { side } => (
                "deep-recursion",
                say! { language;
                    "recursión demasiado profunda"
                    "recursió massa profunda"
                    "the recursion goes too deep"
                },
                say! { language;
                    "La pila se desborda solo en un tablero grande ({side}x{side}): la recursión es \
                     demasiado profunda. Usa un bucle con una pila o una cola propia."
                    "La pila es desborda només en un tauler gran ({side}x{side}): la recursió és massa \
                     profunda. Fes servir un bucle amb una pila o una cua pròpia."
                    "The stack overflows only on a large board ({side}x{side}): the recursion goes too \
                     deep. Use a loop with a stack or a queue of your own."
                },
            ),
            Self::HugeSizes => (
                "huge-sizes",
                say! { language;
                    "solo con barcos de más de 128 casillas"
                    "només amb vaixells de més de 128 caselles"
                    "only with ships of more than 128 cells"
                },
                say! { language;
                    "Acierta todo lo demás. El enunciado permite tamaños mayores que 128, pero puede \
                     que el juez no los use."
                    "Encerta tota la resta. L'enunciat permet mides més grans que 128, però pot ser que \
                     el jutge no en tingui."
                    "It passes everything else. The statement allows sizes above 128, but the judge's \
                     data may not hold any."
                },
            ),
            Self::UnreadBoard { read, cells } => (
                "unread-board",
                say! { language;
                    "no lee el tablero entero"
                    "no llegeix el tauler sencer"
                    "does not read the whole board"
                },
                say! { language;
                    "Responde tras leer {read} de las {cells} casillas, y toma el resto por el caso \
                     siguiente. Lee siempre el tablero entero."
                    "Respon després de llegir {read} de les {cells} caselles, i pren la resta pel cas \
                     següent. Llegeix sempre el tauler sencer."
                    "It answers after reading {read} of the {cells} cells, and takes the rest for the \
                     next case. Always read the whole board."
                },
            ),
            Self::FirstCaseOnly => (
                "first-case-only",
                say! { language;
                    "solo responde al primer caso"
                    "només respon al primer cas"
                    "answers only the first case"
                },
                say! { language;
                    "Da una sola respuesta, haya los casos que haya. Repite hasta leer el 0 final."
                    "Dona una sola resposta, hi hagi els casos que hi hagi. Repeteix fins al 0 final."
                    "It gives one answer, however many cases there are. Repeat until the closing 0."
                },
            ),
            Self::StopsEarly => (
                "stops-early",
                say! { language;
                    "no responde a todos los casos"
                    "no respon a tots els casos"
                    "does not answer every case"
                },
                say! { language;
                    "Cada caso sale bien por sí solo, pero juntos no responde a todos."
                    "Cada cas surt bé tot sol, però junts no respon a tots."
                    "Each case passes alone, but together they are not all answered."
                },
            ),
            Self::EarlierCase => (
                "earlier-case",
                say! { language;
                    "queda algo del caso anterior"
                    "queda alguna cosa del cas anterior"
                    "keeps something from an earlier case"
                },
                say! { language;
                    "Cada caso sale bien por sí solo: algo queda del caso anterior."
                    "Cada cas surt bé tot sol: hi queda alguna cosa del cas anterior."
                    "Each case passes alone: something is left over from the case before."
                },
            ),
            Self::CornerContact => (
                "corner-contact",
                say! { language;
                    "acepta un contacto en diagonal"
                    "accepta un contacte en diagonal"
                    "accepts a corner contact"
                },
                say! { language;
                    "Dice SI aunque dos barcos se tocan por una esquina."
                    "Diu SI tot i que dos vaixells es toquen per una cantonada."
                    "It says SI although two ships meet at a corner."
                },
            ),
            Self::Bend => (
                "bend",
                say! { language;
                    "acepta un barco no recto" "accepta un vaixell no recte" "accepts a bent ship"
                },
                say! { language;
                    "Dice SI aunque hay un barco que no es recto."
                    "Diu SI tot i que hi ha un vaixell que no és recte."
                    "It says SI although a ship is not straight."
                },
            ),
            Self::MissingShip => (
                "missing-ship",
                say! { language;
                    "acepta que falte un barco"
                    "accepta que falti un vaixell"
                    "accepts a missing ship"
                },
                say! { language;
                    "Dice SI aunque falta un barco de la flota."
                    "Diu SI tot i que falta un vaixell de la flota."
                    "It says SI although a ship of the fleet is missing."
                },
            ),
            Self::ExtraShip => (
                "extra-ship",
                say! { language;
                    "acepta un barco de más" "accepta un vaixell de més" "accepts an extra ship"
                },
                say! { language;
                    "Dice SI aunque sobra un barco."
                    "Diu SI tot i que sobra un vaixell."
                    "It says SI although there is one ship too many."
                },
            ),
            Self::WrongLength => (
                "wrong-length",
                say! { language;
                    "acepta barcos de otra longitud"
                    "accepta vaixells d'una altra llargada"
                    "accepts ships of the wrong length"
                },
                say! { language;
                    "Dice SI aunque los barcos no tienen las longitudes de la flota."
                    "Diu SI tot i que els vaixells no tenen les llargades de la flota."
                    "It says SI although the ships do not have the lengths of the fleet."
                },
            ),
            Self::DiagonalShip => (
                "diagonal-ship",
                say! { language;
                    "acepta un barco en diagonal"
                    "accepta un vaixell en diagonal"
                    "accepts a diagonal ship"
                },
                say! { language;
                    "Dice SI, como si las casillas que se tocan por una esquina fueran un solo barco."
                    "Diu SI, com si les caselles que es toquen per una cantonada fossin un sol vaixell."
                    "It says SI, as if cells that meet at a corner were one ship."
                },
            ),
            Self::FleetOrder(fleet) => {
                let sizes = list(fleet, " ");
                (
                    "fleet-order",
                    say! { language;
                        "depende del orden de los tamaños"
                        "depèn de l'ordre de les mides"
                        "depends on the order of the sizes"
                    },
                    say! { language;
                        "Acierta si los mismos tamaños vienen en el orden {sizes}."
                        "Encerta si les mateixes mides venen en l'ordre {sizes}."
                        "It passes when the same sizes come in the order {sizes}."
                    },
                )
            }
            Self::ShipOrder => (
                "ship-order",
                say! { language;
                    "depende del orden de los barcos"
                    "depèn de l'ordre dels vaixells"
                    "depends on the order of the ships"
                },
                say! { language;
                    "Acierta con el tablero reflejado de modo que los barcos aparezcan en otro orden."
                    "Encerta amb el tauler reflectit de manera que els vaixells surtin en un altre ordre."
                    "It passes when the board is mirrored so that its ships come in another order."
                },
            ),
            Self::Edge { edges, needs_all } => {
                let and = say! { language; " y " " i " " and " };
                let or = say! { language; " o " " o " " or " };
                let places = list(
                    edges.iter().map(|edge| edge.words(language)),
                    if *needs_all { &and } else { &or },
                );
                (
                    "edge",
                    say! { language;
                        "falla en un borde" "falla en una vora" "fails at an edge"
                    },
                    say! { language;
                        "Acierta si se añade agua {places}, así que falla en el borde."
                        "Encerta si s'hi afegeix aigua {places}, així que falla a la vora."
                        "It passes with water added {places}, so it fails at the edge."
                    },
                )
            }
            Self::SmallBoard { side } => (
                "small-board",
                say! { language;
                    "falla si el tablero es justo"
                    "falla si el tauler és just"
                    "fails on a tight board"
                },
                say! { language;
                    "Falla con lado {side}, y acierta con los mismos barcos en un tablero mayor."
                    "Falla amb costat {side}, i encerta amb els mateixos vaixells en un tauler més gran."
                    "It fails on side {side}, and passes with the same ships on a larger board."
                },
            ),
            Self::LargeBoard { side } => {
                let smaller = side - 1;
                (
                    "large-board",
                    say! { language;
                        "falla en tableros grandes" "falla en taulers grans" "fails on large boards"
                    },
                    say! { language;
                        "Falla con lado {side}, y acierta con los mismos barcos y lado {smaller}."
                        "Falla amb costat {side}, i encerta amb els mateixos vaixells i costat {smaller}."
                        "It fails on side {side}, and passes with the same ships on side {smaller}."
                    },
                )
            }
            Self::Direction { mirror, failing } => {
                let way = failing.map(|way| format!(" {}", way.words(language)));
                (
                    "direction",
                    say! { language;
                        "falla en una dirección" "falla en una direcció" "fails in one direction"
                    },
                    mirror.words(language) + &way.unwrap_or_default(),
                )
            }
        }
    }
}

impl BoardEdge {
    fn words(self, language: Language) -> String {
        match self {
            Self::Top => say! { language; "arriba" "a dalt" "at the top" },
            Self::Bottom => say! { language; "abajo" "a baix" "at the bottom" },
            Self::Left => say! { language; "a la izquierda" "a l'esquerra" "on the left" },
            Self::Right => say! { language; "a la derecha" "a la dreta" "on the right" },
        }
    }
}

impl Mirror {
    /// The square board as this mirror shows it.
    pub fn apply(self, grid: &Grid) -> Grid {
        let last = grid.rows() - 1;
        Grid::from_fn(grid.rows(), grid.rows(), |Cell { row, column }| {
            grid.get(match self {
                Self::Transposed => Cell { row: column, column: row },
                Self::LeftRight => Cell { row, column: last - column },
                Self::UpDown => Cell { row: last - row, column },
            })
        })
    }

    fn words(self, language: Language) -> String {
        match self {
            Self::Transposed => say! { language;
                "Acierta si se cambian las filas por las columnas."
                "Encerta si es canvien les files per les columnes."
                "It passes when rows and columns are swapped."
            },
            Self::LeftRight => say! { language;
                "Acierta con el tablero reflejado de izquierda a derecha."
                "Encerta amb el tauler reflectit d'esquerra a dreta."
                "It passes when the board is mirrored left to right."
            },
            Self::UpDown => say! { language;
                "Acierta con el tablero reflejado de arriba abajo."
                "Encerta amb el tauler reflectit de dalt a baix."
                "It passes when the board is mirrored top to bottom."
            },
        }
    }
}

impl Way {
    fn words(self, language: Language) -> String {
        match self {
            Self::Horizontal => say! { language;
                "Falla con el barco en horizontal." "Falla amb el vaixell en horitzontal."
                "It fails with the ship horizontal."
            },
            Self::Vertical => say! { language;
                "Falla con el barco en vertical." "Falla amb el vaixell en vertical."
                "It fails with the ship vertical."
            },
            Self::Rising => say! { language;
                "Falla con la diagonal que sube hacia la derecha."
                "Falla amb la diagonal que puja cap a la dreta."
                "It fails on the diagonal that rises to the right."
            },
            Self::Falling => say! { language;
                "Falla con la diagonal que baja hacia la derecha."
                "Falla amb la diagonal que baixa cap a la dreta."
                "It fails on the diagonal that falls to the right."
            },
        }
    }
}
