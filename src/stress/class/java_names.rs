//! Finds the names that a Java source must be compiled and run under.

use crate::stress::class::source::SourceFile;

#[derive(Debug)]
pub struct Names {
    /// The name that the file must have: that of its public class, or else `Main`.
    pub file: String,
    /// The class that has `main`, with its package.
    pub main: String,
    pub package: String,
    /// The classes that are declared at the top level.
    pub classes: Vec<String>,
}

pub fn read(source: &SourceFile) -> Names {
    let mut classes = Vec::new();
    let code = source.code.replace('{', " { ").replace('}', " } ").replace(';', " ; ");
    let words: Vec<_> = code
        .split(|next: char| !next.is_alphanumeric() && !"_$.{};".contains(next))
        .filter(|word| !word.is_empty())
        .collect();
    // For each open brace, the class that it belongs to, if any.
    let mut open = Vec::new();
    let mut declared = None;
    let mut package = String::new();
    let mut public = None;
    let mut main = None;
    let mut is_public = false;
    for pair in words.windows(2) {
        match *pair {
            ["package", name] => package = name.to_owned(),
            ["public", _] => is_public = true,
            ["class" | "interface" | "enum" | "record", name] if !"{};".contains(name) => {
                declared = Some(name);
                if open.is_empty() {
                    classes.push(name.to_owned());
                }
                public = public.or((is_public && open.is_empty()).then_some(name));
            }
            ["void", "main"] => {
                let path: Vec<_> = open.iter().copied().flatten().collect();
                if !path.is_empty() && (main.is_none() || path.first() == public.as_ref()) {
                    main = Some(path.join("$"));
                }
            }
            ["{", _] => open.push(declared.take()),
            ["}", _] => {
                is_public = false;
                open.pop();
            }
            [";", _] => {
                is_public = false;
                declared = None;
            }
            _ => {}
        }
    }
    let file = public.unwrap_or("Main").to_owned();
    let class = main.unwrap_or_else(|| file.clone());
    let main = if package.is_empty() { class } else { format!("{package}.{class}") };
    Names { file, main, package, classes }
}

#[cfg(test)]
mod tests {
    use crate::stress::class::source::{OwnFile, SourceFile};

    #[test]
    fn any_class_and_package() {
        let main = "public static void main(String[] a) {}";
        for (source, file, class) in [
            (format!("class P137 {{ {main} }}"), "Main", "P137"),
            (
                format!("package a.b; // public class No {{\npublic final class Sí{{ {main} }}"),
                "Sí",
                "a.b.Sí",
            ),
            (
                format!(
                    "class Cell {{ public char c = '{{'; String s = \"\\\"{{\"; }} class B {{ {main} }}"
                ),
                "Main",
                "B",
            ),
            (format!("public class A {{ static class In {{ {main} }} }}"), "A", "A$In"),
            (format!("/* class X {{ */ public class A {{ class In {{ }} {main} }}"), "A", "A"),
        ] {
            let names =
                super::read(&SourceFile::new(&OwnFile::new("A.java".into()), source.as_bytes()));
            assert_eq!((names.file.as_str(), names.main.as_str()), (file, class), "{source}");
        }
    }
}
