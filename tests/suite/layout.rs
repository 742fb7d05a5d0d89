//! The rules of `src/README.md` about which file may import which, checked on the source itself.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module, such as `["read", "fast", "header"]`.
type Module = Vec<String>;

/// A folder may import the layers before its own. Commands come after all of these.
const LAYERS: [&str; 6] = ["support", "board", "read", "bare", "inputs", "testcases"];

fn layer(folder: &str) -> usize {
    let above = LAYERS.len() + usize::from(folder == "cli");
    LAYERS.iter().position(|&name| name == folder).unwrap_or(above)
}

/// The code of each module, without its comments and its tests.
fn sources(folder: &Path, module: &Module, found: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let child = [module.clone(), vec![name.clone()]].concat();
        if path.is_dir() {
            sources(&path, &child, found);
        } else if path.extension().is_some_and(|ending| ending == "rs")
            && !["lib", "main", "tests"].contains(&name.as_str())
        {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let code: Vec<_> = lines.filter(|line| !line.trim().starts_with("//")).collect();
            found.insert(if name == "mod" { module.clone() } else { child }, code.join("\n"));
        }
    }
}

/// Turns `a::{b, c::{d, e}}` into `a::b`, `a::c::d` and `a::c::e`.
fn flatten(tree: &str) -> Vec<String> {
    let Some(close) = tree.find('}') else { return vec![tree.split_whitespace().collect()] };
    let open = tree[..close].rfind('{').unwrap();
    let with_item = |item| flatten(&format!("{}{item}{}", &tree[..open], &tree[close + 1..]));
    let mut paths: Vec<_> = tree[open + 1..close].split(',').flat_map(with_item).collect();
    paths.retain(|path| !path.ends_with("::"));
    paths
}

/// The modules that a file names in its `use` lines, or by a path that starts with `crate::`.
fn imports(module: &Module, all: &BTreeMap<Module, String>) -> BTreeSet<Module> {
    let code = format!("\n{}", all[module].replace("pub use ", "use "));
    let trees = code.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap());
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let inline =
        code.split(|letter| !is_in_path(letter)).filter(|word| word.starts_with("crate::"));
    let mut found = BTreeSet::new();
    for path in trees.flat_map(flatten).chain(inline.map(str::to_owned)) {
        let mut target = module.clone();
        for part in path.split("::") {
            match part {
                "crate" => target.clear(),
                "super" => drop(target.pop()),
                "self" => {}
                name => target.push(name.to_owned()),
            }
        }
        while !target.is_empty() && !all.contains_key(&target) {
            target.pop();
        }
        if !target.is_empty() && target != *module && !path.ends_with("::") {
            found.insert(target);
        }
    }
    found
}

/// Each import that breaks a rule, in words.
fn violations(all: &BTreeMap<Module, String>) -> Vec<String> {
    let graph: BTreeMap<_, _> = all.keys().map(|module| (module, imports(module, all))).collect();
    let mut found = Vec::new();
    for (&module, targets) in &graph {
        for target in targets {
            if target[0] != module[0] && layer(&target[0]) >= layer(&module[0]) {
                found.push(format!("{} may not import {}", module.join("::"), target.join("::")));
            }
        }
        let mut reached = BTreeSet::new();
        let mut pending: Vec<_> = targets.iter().collect();
        while let Some(next) = pending.pop() {
            if reached.insert(next) {
                pending.extend(&graph[next]);
            }
        }
        if reached.contains(module) {
            found.push(format!("{} is part of a circle of imports", module.join("::")));
        }
    }
    found
}

#[test]
fn imports_go_one_way() {
    let mut all = BTreeMap::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut all);
    assert!(all.len() > 100, "only {} files were found", all.len());
    assert_eq!(violations(&all), [""; 0]);
}

#[test]
fn the_check_sees_a_back_arrow_a_neighbouring_command_and_a_circle() {
    let files = [
        ("board::grid", "use crate::read::{case::Case, other};"),
        ("read::case", ""),
        ("lint", "fn run() { crate::play::menu::show() }"),
        ("play::menu", "use super::view::View;"),
        ("play::view", "use crate::play::menu;"),
    ];
    let module = |name: &str| name.split("::").map(str::to_owned).collect();
    let all = files.map(|(name, code)| (module(name), code.to_owned())).into();
    let expected = [
        "board::grid may not import read::case",
        "lint may not import play::menu",
        "play::menu is part of a circle of imports",
        "play::view is part of a circle of imports",
    ];
    assert_eq!(violations(&all), expected);
}
