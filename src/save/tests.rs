use tempfile::tempdir;

use super::*;

fn folder(files: &[(&str, &str)]) -> Artifact {
    Artifact::Folder(files.iter().map(|&(name, text)| (name.into(), text.into())).collect())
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

fn put(path: &Path, text: &str) -> Result<()> {
    file(path, |out| Ok(out.write_all(text.as_bytes())?))
}

fn message(result: Result<()>) -> String {
    format!("{:#}", result.unwrap_err())
}

#[test]
fn a_failed_write_keeps_the_old_file() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("a");
    put(&path, "old").unwrap();
    let failed = file(&path, |out| {
        out.write_all(&vec![b'x'; 1 << 20])?;
        bail!("stopped")
    });
    assert_eq!(message(failed), "stopped");
    assert_eq!(listing(dir.path()), ["a=old"]);
}

#[test]
fn checks_leave_nothing_behind() {
    let dir = tempdir().unwrap();
    let deep = dir.path().join("x/y/z");
    check_file(&dir.path().join("a")).unwrap();
    check_folder(&deep, false).unwrap();
    check_artifact(&deep, false, false).unwrap();
    assert!(message(check_file(&deep)).starts_with(&cannot_write(&deep)));
    assert!(message(check_file(dir.path())).contains("names a folder"));
    assert_eq!(listing(dir.path()), [""; 0]);
}

#[test]
fn replacing_takes_force() {
    let dir = tempdir().unwrap();
    let zip = dir.path().join("sub/a.zip");
    let new = Artifact::File("new".into());
    artifact(&zip, &Artifact::File("old".into()), false).unwrap();
    assert!(message(artifact(&zip, &new, false)).contains("--force"));
    assert!(message(artifact(dir.path(), &folder(&[("b", "")]), false)).contains("--force"));
    assert!(message(artifact(&zip, &folder(&[("b", "")]), true)).contains("not a folder"));
    assert_eq!(listing(dir.path()), ["sub/", "sub/a.zip=old"]);
    artifact(&zip, &new, true).unwrap();
    assert_eq!(listing(dir.path()), ["sub/", "sub/a.zip=new"]);
}

#[test]
fn empty_and_missing_folders_need_no_force() {
    let dir = tempdir().unwrap();
    artifact(&dir.path().join("."), &folder(&[("a/b", "1")]), false).unwrap();
    artifact(&dir.path().join("x/y/."), &folder(&[("c", "2")]), false).unwrap();
    assert_eq!(listing(dir.path()), ["a/", "a/b=1", "x/", "x/y/", "x/y/c=2"]);
}

#[test]
fn force_removes_stale_tests_and_nothing_else() {
    let dir = tempdir().unwrap();
    let old = ["1.in", "01.in", "2.in", "2.out", "2.cpp", "99.in", "mine.in", "old/1.in"];
    artifact(dir.path(), &folder(&old.map(|name| (name, "old"))), false).unwrap();
    artifact(dir.path(), &folder(&[("1.in", "new")]), true).unwrap();
    let kept = ["1.in=new", "2.cpp=old", "99.in=old", "mine.in=old", "old/", "old/1.in=old"];
    assert_eq!(listing(dir.path()), kept);
}

#[test]
fn a_failed_merge_is_undone() {
    let dir = tempdir().unwrap();
    let old = folder(&[("1.in", "old"), ("2.in", "stale"), ("z/mine", "old")]);
    artifact(dir.path(), &old, false).unwrap();
    let before = listing(dir.path());
    for clash in ["z", "z/mine/file"] {
        let new = folder(&[("1.in", "new"), ("a/b/c", "new"), (clash, "new")]);
        assert!(message(artifact(dir.path(), &new, true)).contains(clash));
        assert_eq!(listing(dir.path()), before);
    }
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
    check_artifact(&fifo, false, false).unwrap();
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
        assert_eq!(replaceable(Path::new(path)).unwrap(), None);
    }
    let error = put(Path::new("/dev/full"), "x").unwrap_err();
    assert!(error.to_string().starts_with("cannot write /dev/full"));
    assert_eq!(error.downcast::<io::Error>().unwrap().kind(), io::ErrorKind::StorageFull);
}
