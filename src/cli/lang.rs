//! Chooses the language: by `--lang`, or else as the system says.

use std::env;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;
use tempter_support::Lang;

/// The parser of `--lang`.
pub fn value() -> impl TypedValueParser<Value = Lang> {
    let names = Lang::VARIANTS.iter().map(<&str>::from);
    PossibleValuesParser::new(names).map(|name| Lang::of_locale(&name))
}

/// Finds the language without clap, because clap's help and errors already need it.
pub fn before_parsing() -> Lang {
    let words: Vec<String> =
        env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut words = words.iter().take_while(|word| *word != "--");
    let mut asked = None;
    while let Some(word) = words.next() {
        if word == "--lang" {
            asked = words.next().map(String::as_str);
        } else if let Some(value) = word.strip_prefix("--lang=") {
            asked = Some(value);
        }
    }
    let known = Lang::VARIANTS.iter().find(|&lang| asked == Some(lang.into()));
    known.copied().unwrap_or_else(|| Lang::of_locale(&locale().unwrap_or_default()))
}

/// Reads the environment variables in the same order as gettext. If none is set, this is the display
/// language of Windows or macOS.
fn locale() -> Option<String> {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    match ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable) {
        Some(plain) if plain == "C" || plain == "POSIX" || plain.starts_with("C.") => None,
        Some(locale) => variable("LANGUAGE").or(Some(locale)),
        None => sys_locale::get_locale(),
    }
}
