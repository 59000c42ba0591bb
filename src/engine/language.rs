use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    Es,
    En,
}

impl Language {
    pub fn other(self) -> Self {
        self.pick(Self::En, Self::Es)
    }

    pub fn pick<T>(self, spanish: T, english: T) -> T {
        match self {
            Self::Es => spanish,
            Self::En => english,
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.pick("es", "en"))
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        let is_named = |language: &Self| language.pick("es", "en").eq_ignore_ascii_case(code);
        [Self::Es, Self::En].into_iter().find(is_named).ok_or("the language must be `es` or `en`")
    }
}

/// An author's text in each language. A text in one language is the same on both sides.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Translated<T> {
    pub es: T,
    pub en: T,
}

/// One line in each language.
pub type Phrase = Translated<Text>;

/// Paragraphs in each language.
pub type Prose = Translated<Vec<Text>>;

impl<T> Translated<T> {
    pub fn get(&self, language: Language) -> &T {
        language.pick(&self.es, &self.en)
    }
}

impl<T: Clone> From<T> for Translated<T> {
    fn from(both: T) -> Self {
        Self { es: both.clone(), en: both }
    }
}

/// Gives a sentence in the given language, as a `Cow<str>`: `tr!(language, "Hola, {name}", "Hello, {name}")`.
#[macro_export]
macro_rules! tr {
    ($language:expr, $spanish:literal, $english:literal $(,)?) => {{
        let own = |sentence: ::std::fmt::Arguments<'_>| match sentence.as_str() {
            Some(fixed) => ::std::borrow::Cow::Borrowed(fixed),
            None => ::std::borrow::Cow::<'static, str>::Owned(sentence.to_string()),
        };
        match $language {
            $crate::engine::Language::Es => own(format_args!($spanish)),
            $crate::engine::Language::En => own(format_args!($english)),
        }
    }};
}
