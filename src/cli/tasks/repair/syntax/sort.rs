//! As much of a type as it takes to tell which names can stand for one another.

use tempter_runner::build::{Language, tokens};

use super::{Kind, Node, Variables};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sort<'a> {
    pub element: BaseType<'a>,
    /// How many indices it takes to get to an element.
    pub rank: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BaseType<'a> {
    Integer,
    Boolean,
    Letter,
    /// A class, as its type is written.
    Named(&'a str),
    /// As is every variable in Python.
    Unknown,
}

impl<'a> Sort<'a> {
    pub const INTEGER: Sort<'static> = Sort { element: BaseType::Integer, rank: 0 };
    pub const BOOLEAN: Sort<'static> = Sort { element: BaseType::Boolean, rank: 0 };
    pub const LETTER: Sort<'static> = Sort { element: BaseType::Letter, rank: 0 };
    pub const UNKNOWN: Sort<'static> = Sort { element: BaseType::Unknown, rank: 0 };

    /// Of a type as it is written.
    pub(super) fn written(text: &'a str, language: Language) -> Sort<'a> {
        let mut sort = Sort { element: BaseType::Named(text), rank: text.matches('[').count() };
        for (_, word) in tokens(text) {
            match word {
                "std" | ":" | "<" | "const" => continue,
                "vector" | "array" => {
                    sort.rank += 1;
                    continue;
                }
                "string" if language == Language::Cpp => {
                    sort = Sort { element: BaseType::Letter, rank: sort.rank + 1 }
                }
                "String" => sort.element = BaseType::Named(word),
                "char" => sort.element = BaseType::Letter,
                "bool" | "boolean" | "_Bool" => sort.element = BaseType::Boolean,
                "auto" | "var" => sort.element = BaseType::Unknown,
                _ if is_integer_type(word) => sort.element = BaseType::Integer,
                _ => {}
            }
            break;
        }
        sort
    }

    /// A number, a truth or a character.
    pub fn is_plain(self) -> bool {
        self.rank == 0
            && matches!(self.element, BaseType::Integer | BaseType::Boolean | BaseType::Letter)
    }

    pub fn may_be(self, other: Sort) -> bool {
        self == other || self == Sort::UNKNOWN
    }

    /// Whether code that is written for `other` is likely to compile with this.
    pub fn can_stand_for(self, other: Sort, language: Language) -> bool {
        let both_plain = [self, other].iter().all(|&it| Sort { rank: 0, ..it }.is_plain());
        let converts = language.is_c_or_cpp() && self.rank == other.rank && both_plain;
        self == other || converts || self == Sort::UNKNOWN || other == Sort::UNKNOWN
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

impl<'a> Variables<'a> {
    /// Of an expression.
    pub fn sort_of(&self, node: Node<'a>) -> Sort<'a> {
        let node = node.unbracketed();
        let of_part = |part: Option<&Node<'a>>| part.map_or(Sort::UNKNOWN, |&it| self.sort_of(it));
        match node.kind() {
            Kind::Number => Sort::INTEGER,
            Kind::Character => Sort::LETTER,
            Kind::Truth => Sort::BOOLEAN,
            Kind::Text => Sort { rank: 1, ..Sort::LETTER },
            Kind::Name => self.meant_by(node).map_or(Sort::UNKNOWN, |variable| variable.sort),
            Kind::Member => of_part(node.parts().last()),
            _ if node.is_stream() => Sort { element: BaseType::Named("stream"), rank: 0 },
            _ if node.is_comparison() || node.is_logical() || node.is_negation() => Sort::BOOLEAN,
            Kind::Binary => match of_part(node.parts().first()) {
                Sort::BOOLEAN if node.tree.language == Language::Java => Sort::BOOLEAN,
                left if left.is_plain() => Sort::INTEGER,
                left => left,
            },
            Kind::Unary | Kind::Update | Kind::Assignment => of_part(node.parts().first()),
            Kind::Choice => of_part(node.parts().last()),
            Kind::Index => match of_part(node.parts().first()) {
                Sort { element, rank: rank @ 1.. } => Sort { element, rank: rank - 1 },
                _ => Sort::UNKNOWN,
            },
            Kind::Call => self.sort_of_call(node),
            _ => Sort::UNKNOWN,
        }
    }

    fn sort_of_call(&self, call: Node<'a>) -> Sort<'a> {
        let function = self.functions.iter().find(|it| it.function_name() == call.called());
        match (function.and_then(|it| it.field("type")), call.called()) {
            (Some(declared), _) => Sort::written(declared.text(), call.tree.language),
            (_, "abs" | "min" | "max" | "scanf" | "nextInt" | "size" | "length" | "len") => {
                Sort::INTEGER
            }
            (_, "charAt") => Sort::LETTER,
            _ => Sort::UNKNOWN,
        }
    }
}
