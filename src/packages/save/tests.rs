use std::fs;

use tempfile::tempdir;

use super::IfExists::{Refuse, Replace};
use super::*;

fn tree(files: &[(&str, &str)]) -> Tree {
    files.iter().map(|&(name, text)| (name.into(), text.into())).collect()
}

/// `name=contents` for everything under `root`, hidden files included.
fn listing(root: &Path) -> Vec<String> {
    let mut lines = Vec::new();
    for entry in fs::read_dir(root).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if path.is_dir() {
            lines.push(format!("{name}/"));
            lines.extend(listing(&path).iter().map(|line| format!("{name}/{line}")));
        } else {
            lines.push(format!("{name}={}", fs::read_to_string(&path).unwrap()));
        }
    }
    lines.sort();
    lines
}

fn put(path: &Path, text: &str) -> Result<(), SaveError> {
    write_file(path, text.as_bytes(), Replace)
}

fn put_folder(path: &Path, files: &[(&str, &str)], if_exists: IfExists) -> Result<(), SaveError> {
    Folder::claim(path, if_exists)?.write(&tree(files), &FolderChanges::default()).map(drop)
}

fn message(result: Result<(), SaveError>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn an_unfinished_write_keeps_the_old_file() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("a");
    put(&path, "old").unwrap();
    PendingFile::create(&path).unwrap().write(b"new").unwrap();
    assert_eq!(listing(dir.path()), ["a=old"]);
}

#[test]
fn checks_leave_nothing_behind() {
    let dir = tempdir().unwrap();
    let deep = dir.path().join("x/y/z");
    check_file(&dir.path().join("a"), Refuse).unwrap();
    check_folder(&deep, Refuse).unwrap();
    assert!(message(check_file(&deep, Refuse)).starts_with("cannot write"));
    assert!(message(check_file(dir.path(), Replace)).contains("names a folder"));
    assert_eq!(listing(dir.path()), [""; 0]);
}

#[test]
fn replacing_must_be_asked_for() {
    let dir = tempdir().unwrap();
    let zip = dir.path().join("a.zip");
    put(&zip, "old").unwrap();
    assert!(message(check_file(&zip, Refuse)).contains("--force"));
    assert!(message(write_file(&zip, b"new", Refuse)).contains("--force"));
    assert!(message(put_folder(dir.path(), &[("b", "")], Refuse)).contains("--force"));
    assert!(message(put_folder(&zip, &[("b", "")], Replace)).contains("not a folder"));
    assert_eq!(listing(dir.path()), ["a.zip=old"]);
}

#[test]
fn empty_and_missing_folders_need_no_force() {
    let dir = tempdir().unwrap();
    put_folder(&dir.path().join("."), &[("a/b", "1")], Refuse).unwrap();
    put_folder(&dir.path().join("x/y/."), &[("c", "2")], Refuse).unwrap();
    assert_eq!(listing(dir.path()), ["a/", "a/b=1", "x/", "x/y/", "x/y/c=2"]);
}

#[test]
fn of_two_claims_to_a_new_folder_only_the_first_to_write_wins() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("data");
    let slower = Folder::claim(&path, Refuse).unwrap();
    put_folder(&path, &[("a", "first")], Refuse).unwrap();
    let written = slower.write(&tree(&[("b", "second")]), &FolderChanges::default());
    assert!(message(written.map(drop)).contains("not empty"));
    assert_eq!(listing(dir.path()), ["data/", "data/a=first"]);
}

#[cfg(unix)]
#[test]
fn of_many_runs_that_race_for_an_empty_folder_one_wins() {
    for _ in 0..20 {
        let dir = tempdir().unwrap();
        let path = dir.path();
        std::thread::scope(|scope| {
            for name in ["a", "b", "c", "d"] {
                scope.spawn(move || put_folder(path, &[(name, "")], Refuse));
            }
        });
        assert_eq!(listing(path).len(), 1);
    }
}

#[test]
fn only_what_is_named_is_removed_and_no_backup_is_overwritten() {
    let dir = tempdir().unwrap();
    let old = [("a", "mine"), ("a.bak", "older"), ("b", "stale"), ("c", "mine")];
    put_folder(dir.path(), &old, Refuse).unwrap();
    let changes = FolderChanges { remove: vec!["b".into()], back_up: vec!["a".into()] };
    let folder = Folder::claim(dir.path(), Replace).unwrap();
    let backups = folder.write(&tree(&[("a", "new")]), &changes).unwrap();
    assert_eq!(backups, [dir.path().join("a.bak2")]);
    assert_eq!(listing(dir.path()), ["a.bak2=mine", "a.bak=older", "a=new", "c=mine"]);
}

#[test]
fn a_failed_merge_is_undone() {
    let dir = tempdir().unwrap();
    put_folder(dir.path(), &[("1.in", "old"), ("2.in", "stale"), ("z/mine", "old")], Refuse)
        .unwrap();
    let before = listing(dir.path());
    let changes = FolderChanges { remove: vec!["2.in".into()], back_up: vec!["1.in".into()] };
    for clash in ["z", "z/mine/file"] {
        let new = tree(&[("1.in", "new"), ("a/b/c", "new"), (clash, "new")]);
        let written = Folder::claim(dir.path(), Replace).unwrap().write(&new, &changes);
        assert_eq!(written.unwrap_err().path, dir.path().join(clash));
        assert_eq!(listing(dir.path()), before);
    }
}

#[cfg(unix)]
#[test]
fn a_claimed_file_is_known_by_any_path() {
    use std::os::unix::fs::symlink;

    let dir = tempdir().unwrap();
    let path = |name| dir.path().join(name);
    fs::write(path("input"), "").unwrap();
    fs::hard_link(path("input"), path("hard")).unwrap();
    symlink("input", path("soft")).unwrap();
    symlink(".", path("here")).unwrap();
    symlink("report", path("dangling")).unwrap();

    let mut claims = Claims::default();
    claims.inputs([path("soft")]);
    for name in ["input", "hard", "soft", "here/input", "unmade/../input"] {
        assert!(matches!(claims.output(&path(name)).unwrap_err().cause, SaveCause::IsInput(_)));
    }
    claims.output(&path("report")).unwrap();
    for name in ["report", "dangling", "here/report"] {
        let cause = claims.output(&path(name)).unwrap_err().cause;
        assert!(matches!(cause, SaveCause::IsOtherOutput(_)), "{name}");
    }
    claims.output(Path::new("/dev/null")).unwrap();
    claims.output(Path::new("/dev/null")).unwrap();
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let dir = tempdir().unwrap();
    let [real, link, usual, cycle] = ["real", "link", "usual", "cycle"].map(|n| dir.path().join(n));
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    symlink("real", &link).unwrap();
    put(&link, "first").unwrap();
    fs::write(&usual, "").unwrap();
    assert_eq!(mode(&real), mode(&usual));

    fs::set_permissions(&real, PermissionsExt::from_mode(0o660)).unwrap();
    put(&link, "second").unwrap();
    assert!(link.is_symlink());
    assert_eq!((fs::read_to_string(&real).unwrap().as_str(), mode(&real)), ("second", 0o660));

    symlink("cycle", &cycle).unwrap();
    assert!(message(put(&cycle, "")).contains("loop"));
}

#[cfg(unix)]
#[test]
fn a_fifo_is_written_directly() {
    let dir = tempdir().unwrap();
    let fifo = dir.path().join("fifo");
    assert!(std::process::Command::new("mkfifo").arg(&fifo).status().unwrap().success());
    check_file(&fifo, Refuse).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| put(&fifo, "through").unwrap());
        assert_eq!(fs::read_to_string(&fifo).unwrap(), "through");
    });
    assert!(!fifo.is_file());
}

#[cfg(target_os = "linux")]
#[test]
fn devices_and_descriptors_are_never_replaced() {
    for path in ["/dev/null", "/dev/full", "/dev/stdout"] {
        assert_eq!(file::regular_file_behind(Path::new(path)).unwrap(), None);
    }
    let error = put(Path::new("/dev/full"), "x").unwrap_err();
    assert!(error.to_string().starts_with("cannot write /dev/full"));
}
