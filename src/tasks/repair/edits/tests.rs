use std::collections::HashSet;

use tempter_repair::edits::{Edit, EditKind, SURE_MISTAKE};
use tempter_repair::syntax::Tree;
use tempter_runner::build::Language;

use super::{HINTS, kinds};

fn edits_of(tree: &Tree) -> Vec<Edit> {
    tempter_repair::edits::edits_of(tree, &HINTS)
}

fn tree_of(text: &str, language: Language) -> Tree {
    let tree = Tree::parse(text.into(), language).unwrap();
    assert_eq!(tree.first_error_line, None, "{text}");
    tree
}

/// Each of `changes` is some text of `right` and a mistake in its place, which one edit must undo.
#[track_caller]
fn assert_undone(right: &str, language: Language, changes: &[(&str, &str, EditKind)]) {
    for &(old, mistake, kind) in changes {
        assert!(right.contains(old), "{old}");
        let tree = tree_of(&right.replacen(old, mistake, 1), language);
        let edit = edits_of(&tree).into_iter().find(|edit| edit.applied_to(&tree.text) == right);
        assert_eq!(edit.map(|edit| edit.kind), Some(kind), "{mistake:?} for {old:?}");
    }
}

const C: &str = r#"#include <stdio.h>
#include <string.h>
#define ABS(a) ((a) < 0 ? -(a) : (a))
int n, m, t, sx, sy, ex, ey, found, seen[9][9];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
char g[9][9];
int go(int x, int y, int step) {
    if (x < 0 || y < 0 || x >= n || y >= m) return 0;
    if (g[x][y] == 'X' || seen[x][y]) return 0;
    if (x == ex && y == ey) return step == t;
    if ((t - step - ABS(x - ex) - ABS(y - ey)) % 2) return 0;
    seen[x][y] = 1;
    for (int k = 0; k < 4; k++)
        if (go(x + dx[k], y + dy[k], step + 1)) return 1;
    seen[x][y] = 0;
    return 0;
}
int main() {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        memset(seen, 0, sizeof(seen));
        int walls = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                scanf(" %c", &g[i][j]);
                if (g[i][j] == 'S') { sx = i; sy = j; }
                if (g[i][j] == 'D') { ex = i; ey = j; }
                walls += g[i][j] == 'X';
            }
        found = n * m - walls > t && go(sx, sy, 0);
        puts(found ? "YES" : "NO");
    }
}
"#;

#[test]
fn mistakes_in_c_are_one_edit_from_the_right_program() {
    use EditKind::*;
    let changes = [
        ("x >= n", "x > n", Operator),
        ("found = n", "found == n", Operator),
        ("sy, 0)", "sy, 1)", Number),
        ("y >= m", "y >= n", Name),
        ("'X' ||", "'x' ||", Literal),
        ("\"NO\"", "\"N0\"", Literal),
        ("\" %c\"", "\"%c\"", Literal),
        ("g[x][y] == 'X' ||", "g[x][y] != '.' ||", Idiom),
        ("step + 1", "step", OffByOne),
        ("go(sx, sy", "go(sy, sx", Exchange),
        ("(a) < 0", "(a) > 0", Operator),
        ("1, -1}, dy[] = {1, -1, 0, 0}", "1, 0}, dy[] = {1, -1, 0, 1}", kinds::DIRECTION),
        ("    seen[x][y] = 0;\n", "", Undo),
        ("        memset(seen, 0, sizeof(seen));\n", "", Reset),
        ("walls = 0", "walls", Initialise),
        ("char g[9][9]", "char g[9][6]", Enlarge),
        ("k++)\n", "k++);\n", StraySemicolon),
        ("        puts(", "        puts(\"here\");\n        puts(", Prompt),
        ("&t)", "t)", Idiom),
    ];
    assert_undone(C, Language::C, &changes);
    let thrown_away = "go(x + dx[k], y + dy[k], step + 1);";
    let used = "if (go(x + dx[k], y + dy[k], step + 1)) return 1;";
    let at_once = format!("return {thrown_away}");
    assert_undone(
        C,
        Language::Cpp,
        &[(used, thrown_away, UseResult), (used, &at_once, TryOtherWays)],
    );
}

#[test]
fn traps_of_java_and_python_are_one_edit_from_the_right_program() {
    use EditKind::*;
    let java = "class A { static boolean f(String s, int k, long seen) {
        return s.equals(\"D\") && (seen & 1L << k) == 0; } }";
    let changes = [("s.equals(\"D\")", "s == \"D\"", Idiom), ("1L", "1", Widen)];
    assert_undone(java, Language::Java, &changes);

    let python = "seen = [[False] * m for _ in range(n)]
found = False
def go(x):
    global found
    found = x // 2 == 0 and x > 0
";
    let changes = [
        (" for _ in range(n)]", "] * n", SharedRows),
        ("    global found\n", "", MissingGlobal),
        ("//", "/", Operator),
        ("and", "or", Operator),
    ];
    assert_undone(python, Language::Python, &changes);
}

#[test]
fn a_row_that_java_reads_for_each_cell_is_read_once() {
    let program = |row: &str, cell: &str| {
        format!("class A {{ void f() {{\n{row}for (int j = 1; j <= m; j++) g[j] = {cell};\n}} }}")
    };
    let tree = tree_of(&program("", "in.next().charAt(0)"), Language::Java);
    let edit = edits_of(&tree).into_iter().find(|it| it.kind == kinds::READ_WHOLE_ROWS).unwrap();
    let right = program("String wholeRow = in.next();\n", "wholeRow.charAt(j - 1)");
    assert_eq!(edit.applied_to(&tree.text), right);
}

#[test]
fn a_cut_is_added_however_the_cells_and_the_door_are_kept() {
    let right = "int w, h, door; int go(int p, int left) {
        int spare = left - abs(p / w - door / w) - abs(p % w - door % w);
        if (spare < 0 || spare % 2 != 0) return 0;
        if (abs(p - door) > left * w || (abs(p - door) - (left * w)) % 2 != 0) return 0;
        if ((p + 1) % w != 0 && go(p + 1, left - 1)) return 1;
        if (p % w != 0 && go(p - 1, left - 1)) return 1;
        return go(p + w, left - 1) || go(p - w, left - 1); }";
    let changes = [
        (" || spare % 2 != 0", "", kinds::PARITY_CUT),
        (" || (abs(p - door) - (left * w)) % 2 != 0", "", kinds::PARITY_CUT),
        ("(p + 1) % w != 0 && ", "", kinds::CHECK_BOUNDS),
        ("p % w != 0 && ", "", kinds::CHECK_BOUNDS),
    ];
    assert_undone(right, Language::C, &changes);
}

#[test]
fn the_parity_cut_finds_the_ends_itself_if_the_program_keeps_neither() {
    let right = "int n, m, t; char g[9][9];
void go(int x, int y, int k) { if (g[x][y] != 'X') go(x + 1, y, k + 1); }
int main() {
    scanf(\"%d%d%d\", &n, &m, &t);
    int row_, col_, door_sum = 0;
    for (row_ = 1; row_ <= n; row_++)
        for (col_ = 1; col_ <= m; col_++)
            if (g[row_][col_] == 'D') door_sum += row_ + col_;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (g[i][j] == 'S') if ((i + j + door_sum + t) % 2 == 0) go(i, j, 0);
}";
    let scan = &right[right.find("    int row_").unwrap()..right.find("    for (int i").unwrap()];
    let lacking = right.replace("if ((i + j + door_sum + t) % 2 == 0) ", "").replace(scan, "");
    assert_undone(right, Language::C, &[(right, &lacking, kinds::PARITY_CUT)]);

    let search = "def go(p): return g[p // m][p % m] != 'X' and go(p + 1)
n, m, t = map(int, input().split())
";
    let cut = "ends_sum = sum(row_ + col_ for row_ in range(n) for col_ in range(m) \
               if g[row_][col_] == 'D' or g[row_][col_] == 'S')
print(((ends_sum + t) % 2 == 0 and go(start)))";
    let changes = [(cut, "print(go(start))", kinds::PARITY_CUT)];
    assert_undone(&format!("{search}{cut}"), Language::Python, &changes);
}

#[test]
fn a_bare_choice_in_a_macro_is_a_sure_mistake_only_beside_an_operator() {
    let first_edit = |body: &str, used: &str| {
        let text = format!("#define ABS(a) {body}\nint f(int x) {{ return {used}; }}");
        let first = edits_of(&tree_of(&text, Language::C)).remove(0);
        (first.cost <= SURE_MISTAKE).then(|| first.applied_to(&text))
    };
    let mended = first_edit("(a)>0?a:-(a)", "ABS(x) + 1").unwrap();
    assert!(mended.starts_with("#define ABS(a) ((a)>0?(a):-(a))\n"), "{mended}");
    assert_eq!(first_edit("(a)>0?a:-(a)", "ABS(x)"), None);
    assert_eq!(first_edit("((a)>0?(a):-(a))", "ABS(x) + 1"), None);
}

#[test]
fn a_mistake_is_sure_only_if_the_code_can_mean_nothing_else() {
    let sure_kind = |in_search: &str, in_main: &str| {
        let text = format!(
            "int n, m, t, v, a[9]; void go(int k) {{ {in_search} if (k < t) go(k + 1); }}
            int main() {{ {in_main} while (scanf(\"%d%d%d\", &n, &m, &t) == 3) {{ go(0); }} }}"
        );
        let first = edits_of(&tree_of(&text, Language::C)).remove(0);
        (first.cost <= SURE_MISTAKE).then_some(first.kind)
    };
    assert_eq!(sure_kind("v = 1;", ""), Some(EditKind::Reset));
    assert_eq!(sure_kind("v++;", ""), Some(EditKind::Reset));
    assert_eq!(sure_kind("", "int t;"), Some(EditKind::Unshadow));
    assert_eq!(sure_kind("", "int i; i++;"), Some(EditKind::Initialise));
    assert_eq!(sure_kind("", "freopen(\"in\", \"r\", stdin);"), Some(EditKind::Remove));
    assert_eq!(sure_kind("", "int d[2][2] = {(0, 1), (1, 0)};"), Some(EditKind::Idiom));
    assert_eq!(sure_kind("", "int d[2] = {(0), (1)};"), None);
    for harmless in ["v = k;", "v++; v--;", "v++; a[k] = v;", "a[v++] = k;"] {
        assert_eq!(sure_kind(harmless, ""), None, "{harmless}");
    }
}

#[test]
fn a_cell_may_be_a_struct_or_be_saved_and_the_sizes_may_be_read_in_the_wrong_order() {
    use EditKind::*;
    let right = "struct P { int x, y; } s; char g[9][9]; int rows, cols, t;
void go(P p) {
    P q = p; char old = g[q.x][q.y];
    g[q.x][q.y] = 'X'; go(q); g[q.x][q.y] = old;
}
int main() {
    while (cin >> rows >> cols >> t) {
        for (int i = 0; i < rows; i++) cin >> g[i];
        g[s.x][s.y] = 'X';
        go(s);
    }
}";
    let changes = [
        ("        g[s.x][s.y] = 'X';\n", "", Mark),
        ("= old;", "= '.';", Idiom),
        ("rows >> cols", "cols >> rows", Exchange),
        ("i < rows", "1 < rows", Idiom),
    ];
    assert_undone(right, Language::Cpp, &changes);
}

#[test]
fn a_memset_brings_its_header() {
    let lacking =
        C.replace("#include <string.h>\n", "").replace("memset(seen, 0, sizeof(seen))", "");
    let lacking = lacking + "// It needs no memset from string.h.\n";
    let tree = tree_of(&lacking, Language::C);
    let texts: Vec<String> = edits_of(&tree).iter().map(|it| it.applied_to(&tree.text)).collect();
    let clearing: Vec<_> = texts.iter().filter(|text| text.contains("memset(")).collect();
    assert!(!clearing.is_empty());
    assert!(clearing.iter().all(|text| text.starts_with("#include <string.h>\n")));
}

#[test]
fn each_edit_gives_a_new_text_and_the_cheapest_come_first() {
    let tree = tree_of(C, Language::C);
    let edits = edits_of(&tree);
    let mut texts: HashSet<String> = edits.iter().map(|it| it.applied_to(C)).collect();
    texts.insert(C.into());
    assert_eq!(texts.len(), edits.len() + 1);
    assert!(edits.is_sorted_by_key(|edit| edit.cost));
}

#[test]
fn comments_and_includes_are_left_alone() {
    let tree = tree_of("#include <a1.h>\n// 1 < 2\n/* x + 1 */ int f() { return 1; }", Language::C);
    let code = tree.text.find("int f").unwrap();
    let edits = edits_of(&tree);
    assert!(!edits.is_empty());
    assert!(edits.iter().flat_map(|edit| &edit.splices).all(|splice| splice.span.start >= code));
}
