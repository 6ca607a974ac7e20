//! Finds the local variables of C and C++ that are read although nothing ever gives them a value.

use super::kind::Kind;
use super::tree::Node;
use super::variables::{Variable, Variables};

/// `n++` and `n = n + 1` need a value, and give none. In doubt a variable is not listed.
pub(crate) fn never_initialised<'v, 'a>(variables: &'v Variables<'a>) -> Vec<&'v Variable<'a>> {
    let is_unset = |variable: &&Variable<'a>| {
        let is_plain_local = variable.name.tree.language.is_c_or_cpp()
            && variable.declaration.is(Kind::Declaration)
            && variable.name.parent() == Some(variable.declaration)
            && variable.function().is_some()
            && !variable.is_member
            && !variable.declaration.code().contains("static")
            && variable.data_type.is_number();
        if !is_plain_local {
            return false;
        }
        let mut uses = variables.uses_of(variable);
        uses.retain(|&name| name != variable.name);
        !uses.is_empty() && uses.into_iter().all(needs_a_value)
    };
    variables.all.iter().filter(is_unset).collect()
}

/// Whether this use of a variable reads it, for certain.
pub(crate) fn needs_a_value(name: Node) -> bool {
    let Some(parent) = name.with_parentheses().parent() else { return false };
    match parent.kind() {
        Kind::Assignment if name.is_field(&["left"]) && parent.operator() == "=" => {
            parent.field("right").is_some_and(|value| value.mentions(name.text()))
        }
        Kind::Binary => !(parent.operator() == ">>" && name.is_field(&["right"])),
        Kind::Assignment | Kind::Update | Kind::Unary | Kind::Return => true,
        // A macro, or a function of C++, may store into its argument.
        Kind::Arguments => parent.parent().is_some_and(|call| call.callee_name() == "printf"),
        _ => name.is_an_index() || name.is_used_as_boolean(),
    }
}
