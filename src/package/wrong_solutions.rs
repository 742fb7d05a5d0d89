//! Solutions with one typical mistake each. A judge that has imported the package must reject them.

use crate::testcases::solutions::Solution;

/// One change to the right Java solution.
struct Mistake {
    class: &'static str,
    description: &'static str,
    right: &'static str,
    wrong: &'static str,
}

const MISTAKES: [Mistake; 3] = [
    Mistake {
        class: "OneDiagonal",
        description: "it looks for touching ships on only one of the two diagonals",
        right: "sea[at + WIDTH - 1] != WATER || ",
        wrong: "",
    },
    Mistake {
        class: "ExtraShips",
        description: "it stops looking once it has found as many ships as the fleet has",
        right: "if (ships == fleet.length) return false;",
        wrong: "if (ships == fleet.length) break;",
    },
    Mistake {
        class: "OldBoard",
        description: "it does not clear what the case before has left around the board",
        right: "            Arrays.fill(sea, 0, (side + 2) * WIDTH, (byte) WATER);\n",
        wrong: "",
    },
];

/// The path and the text of each wrong solution.
pub fn files() -> [(String, String); 3] {
    MISTAKES.map(|Mistake { class, description, right, wrong }| {
        let source = Solution::Java.source().replace(right, wrong);
        let source = source.replace("class Main", &format!("class {class}"));
        let text = format!("// WRONG ON PURPOSE: {description}.\n//\n{source}");
        (format!("submissions/wrong_answer/{class}.java"), text)
    })
}
