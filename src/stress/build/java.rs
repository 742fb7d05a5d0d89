//! Finds the names that a Java source must be compiled and run under.

#[derive(Debug, PartialEq, Eq)]
pub struct Names {
    /// The public class, if there is one.
    pub file: String,
    /// The class that has `main`, with its package.
    pub main: String,
}

pub fn names(source: &str) -> Names {
    let code = without_comments_and_strings(source)
        .replace('{', " { ")
        .replace('}', " } ")
        .replace(';', " ; ");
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
            ["package", name] => package = format!("{name}."),
            ["public", _] => is_public = true,
            ["class" | "interface" | "enum" | "record", name] if !"{};".contains(name) => {
                declared = Some(name);
                public = public.or((is_public && open.is_empty()).then_some(name));
            }
            ["void", "main"] => {
                let path: Vec<_> = open.iter().copied().flatten().collect();
                if !path.is_empty() && (main.is_none() || path.first() == public.as_ref()) {
                    main = Some(path.join("$"));
                }
            }
            ["{", _] => open.push(declared.take()),
            ["}", _] => (is_public, _) = (false, open.pop()),
            [";", _] => (is_public, declared) = (false, None),
            _ => {}
        }
    }
    let file = public.unwrap_or("Main").to_owned();
    Names { main: package + main.as_ref().unwrap_or(&file), file }
}

fn without_comments_and_strings(mut rest: &str) -> String {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut code = String::new();
    let mut closing = None::<&str>;
    while let Some(next) = rest.chars().next() {
        let opened = SKIPPED.iter().find(|(start, _)| rest.starts_with(start));
        let length = match (closing, opened) {
            (Some(end), _) if rest.starts_with(end) => closing.take().map_or(0, str::len),
            (Some(end), _) if next == '\\' && end.ends_with(['"', '\'']) => {
                rest.chars().take(2).map(char::len_utf8).sum()
            }
            (Some(_), _) => next.len_utf8(),
            (None, Some(&(start, end))) => {
                closing = Some(end);
                code.push(' ');
                start.len()
            }
            (None, None) => {
                code.push(next);
                next.len_utf8()
            }
        };
        rest = &rest[length..];
    }
    code
}

#[cfg(test)]
mod tests {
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
            let names = super::names(&source);
            assert_eq!((names.file.as_str(), names.main.as_str()), (file, class), "{source}");
        }
    }
}
