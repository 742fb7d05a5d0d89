//! The statements as one web page, because DOMjudge does not read them from LaTeX.

/// Each piece of LaTeX that the statements use, with its HTML. A test fails if one is left over.
const PIECES: [(&str, &str); 8] = [
    (r"\begin{itemize}", "<ul>"),
    (r"\end{itemize}", "</ul>"),
    (r"\item", "<li>"),
    (r"\le", "&le;"),
    (r"\texttt{SI}", "<code>SI</code>"),
    (r"\texttt{NO}", "<code>NO</code>"),
    ("^{31}", "<sup>31</sup>"),
    ("$", ""),
];

const HEAD: &str = r#"<!DOCTYPE html>
<html lang="es">
<meta charset="utf-8">
<title>Hundir la flota</title>
<style>body { max-width: 45em; margin: auto; padding: 1em; font-family: sans-serif }</style>
"#;

/// The Spanish statement, the example, and then the English statement.
pub fn page(spanish: &str, english: &str, input: &str, answers: &str) -> String {
    let spanish = from_latex(spanish);
    let english = from_latex(english);
    format!(
        "{HEAD}{spanish}\
         <h2>Entrada de ejemplo (sample input)</h2>\n<pre>{input}</pre>\n\
         <h2>Salida de ejemplo (sample output)</h2>\n<pre>{answers}</pre>\n\
         <hr>\n<div lang=\"en\">\n{english}</div>\n</html>\n"
    )
}

fn from_latex(latex: &str) -> String {
    let text = PIECES.iter().fold(latex.to_owned(), |text, (from, to)| text.replace(from, to));
    text.split("\n\n").map(|paragraph| block(paragraph.trim()) + "\n").collect()
}

fn block(paragraph: &str) -> String {
    let inside = |start: &str| paragraph.strip_prefix(start)?.strip_suffix('}');
    if let Some(name) = inside(r"\problemname{") {
        format!("<h1>{name}</h1>")
    } else if let Some(heading) = inside(r"\section*{") {
        format!("<h2>{heading}</h2>")
    } else if paragraph.starts_with("<ul>") {
        paragraph.to_owned()
    } else {
        format!("<p>{paragraph}</p>")
    }
}
