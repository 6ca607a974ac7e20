//! Types, in just enough detail to tell which names can replace one another.

use tempter_runner::build::{Language, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type<'a> {
    pub element: BaseType<'a>,
    /// 0 for a single value, 2 for an array of arrays.
    pub dimensions: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BaseType<'a> {
    Integer,
    Boolean,
    Character,
    /// A class, by the name that the source gives it.
    Named(&'a str),
    /// Every variable in Python has this type.
    Unknown,
}

impl<'a> Type<'a> {
    pub const INTEGER: Type<'static> = Type { element: BaseType::Integer, dimensions: 0 };
    pub const BOOLEAN: Type<'static> = Type { element: BaseType::Boolean, dimensions: 0 };
    pub const CHARACTER: Type<'static> = Type { element: BaseType::Character, dimensions: 0 };
    pub const UNKNOWN: Type<'static> = Type { element: BaseType::Unknown, dimensions: 0 };

    /// Reads a type as the source writes it, such as `vector<int>`.
    pub(super) fn parse(text: &'a str, language: Language) -> Type<'a> {
        let mut data_type =
            Type { element: BaseType::Named(text), dimensions: text.matches('[').count() };
        for (_, word) in tokens(text) {
            match word {
                "std" | ":" | "<" | "const" => continue,
                "vector" | "array" => {
                    data_type.dimensions += 1;
                    continue;
                }
                "string" if language == Language::Cpp => {
                    data_type =
                        Type { element: BaseType::Character, dimensions: data_type.dimensions + 1 }
                }
                "String" => data_type.element = BaseType::Named(word),
                "char" => data_type.element = BaseType::Character,
                "bool" | "boolean" | "_Bool" => data_type.element = BaseType::Boolean,
                "auto" | "var" => data_type.element = BaseType::Unknown,
                _ if is_integer_type(word) => data_type.element = BaseType::Integer,
                _ => {}
            }
            break;
        }
        data_type
    }

    /// Whether it is a single integer, boolean or character.
    pub fn is_primitive(self) -> bool {
        self.dimensions == 0
            && matches!(self.element, BaseType::Integer | BaseType::Boolean | BaseType::Character)
    }

    /// Whether it is a single `float` or `double`.
    pub fn is_real(self) -> bool {
        self.dimensions == 0
            && matches!(self.element, BaseType::Named("float" | "double" | "long double"))
    }

    pub fn is_number(self) -> bool {
        self.is_primitive() || self.is_real()
    }

    pub fn may_be(self, other: Type) -> bool {
        self == other || self == Type::UNKNOWN
    }

    /// Whether code that expects `other` is likely to compile with a value of this type.
    pub fn can_stand_for(self, other: Type, language: Language) -> bool {
        let both_plain =
            [self, other].iter().all(|&it| Type { dimensions: 0, ..it }.is_primitive());
        let converts = language.is_c_or_cpp() && self.dimensions == other.dimensions && both_plain;
        self == other || converts || self == Type::UNKNOWN || other == Type::UNKNOWN
    }
}

fn is_integer_type(word: &str) -> bool {
    const NAMES: [&str; 13] = [
        "int", "long", "short", "byte", "unsigned", "signed", "size_t", "__int64", "ll", "ull",
        "u64", "i64", "uint",
    ];
    let is_sized = word.contains("int") && word.ends_with("_t");
    is_sized || NAMES.contains(&word.to_lowercase().as_str())
}
