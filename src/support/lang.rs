//! The language that tempter speaks, and the ways to say a thing in both.
//!
//! Each message stands in the code with its Chinese beside it, so the compiler checks the
//! placeholders of both. `tests/wording.rs` finds any that has only one.

use std::cell::Cell;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
pub enum Lang {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "zh")]
    Chinese,
}

/// Only the command line sets it, so the library's errors are always in English.
static IS_CHINESE: AtomicBool = AtomicBool::new(false);

thread_local! {
    static FOR_NOW: Cell<Option<Lang>> = const { Cell::new(None) };
}

impl Lang {
    /// Of `zh_CN.UTF-8`, `zh-Hans-CN` and the like.
    pub fn of_locale(locale: &str) -> Lang {
        let language = locale.split(['_', '-', '.', ':', '@']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("zh") { Lang::Chinese } else { Lang::English }
    }

    pub fn speak_from_now_on(self) {
        IS_CHINESE.store(self == Lang::Chinese, Relaxed);
    }

    /// What `work` says on this thread is in this language.
    pub fn speak_during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = FOR_NOW.replace(Some(self));
        let result = work();
        FOR_NOW.set(before);
        result
    }
}

pub fn is_chinese() -> bool {
    FOR_NOW.get().map_or_else(|| IS_CHINESE.load(Relaxed), |lang| lang == Lang::Chinese)
}

/// A message in English and in Chinese. It is `format!` with two templates, and gives the one in the
/// user's language.
#[macro_export]
macro_rules! tr {
    ($english:literal, $chinese:literal $($arguments:tt)*) => {
        if $crate::is_chinese() {
            format!($chinese $($arguments)*)
        } else {
            format!($english $($arguments)*)
        }
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_is_known_by_its_language_alone() {
        for locale in ["zh", "zh_CN.UTF-8", "zh_CN.GBK", "zh-Hans-CN", "zh_TW", "zh_CN:en"] {
            assert_eq!(Lang::of_locale(locale), Lang::Chinese, "{locale}");
        }
        for locale in ["", "C.UTF-8", "en_CN", "en:zh", "zha"] {
            assert_eq!(Lang::of_locale(locale), Lang::English, "{locale}");
        }
    }
}
