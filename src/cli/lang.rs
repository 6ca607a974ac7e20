//! Chooses the language: by `--lang`, or else as the system says.

use std::env;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;
use tempter_support::Lang;

pub fn value() -> impl TypedValueParser<Value = Lang> {
    let names = Lang::VARIANTS.iter().map(<&str>::from);
    PossibleValuesParser::new(names).map(|name| Lang::of_locale(&name))
}

/// The arguments cannot be parsed yet, because help and the parser's errors need the language.
pub fn before_parsing() -> Lang {
    let words: Vec<String> = env::args_os().map(|it| it.to_string_lossy().into_owned()).collect();
    let mut words = words.iter().take_while(|word| *word != "--");
    let mut asked = None;
    while let Some(word) = words.next() {
        match word.strip_prefix("--lang") {
            Some("") => asked = words.next().map(String::as_str),
            Some(rest) => asked = rest.strip_prefix('=').or(asked),
            None => {}
        }
    }
    let known = Lang::VARIANTS.iter().find(|&lang| asked == Some(lang.into()));
    known.copied().unwrap_or_else(|| Lang::of_locale(&locale().unwrap_or_default()))
}

/// The variables count as they do for gettext. Without them, Windows and macOS have a display
/// language.
fn locale() -> Option<String> {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    match ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable) {
        Some(plain) if plain == "C" || plain == "POSIX" || plain.starts_with("C.") => None,
        Some(locale) => variable("LANGUAGE").or(Some(locale)),
        None => sys_locale::get_locale(),
    }
}
