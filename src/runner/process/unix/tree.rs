//! Finds and measures a running program's processes through `/proc`.

use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::process::meter::Usage;

/// What all descendants of this process use, that is, the program and its orphans.
pub fn usage(_program: i32) -> Usage {
    let ticks_per_second = rustix::param::clock_ticks_per_second();
    let page = rustix::param::page_size() as u64;
    let mut usage = Usage::default();
    let mut pending = children(std::process::id() as i32);
    while let Some(pid) = pending.pop() {
        let Some(stat) = Stat::of(pid) else { continue };
        usage.cpu += Duration::from_millis(stat.ticks * 1000 / ticks_per_second);
        usage.memory = usage.memory.max(stat.pages * page);
        usage.total_memory += stat.pages * page;
        // A process's own state is only that of its first thread, which in a JVM always sleeps.
        usage.busy = usage.busy
            || stat.busy
            || threads(pid).any(|id| {
                Stat::read(&format!("/proc/{pid}/task/{id}/stat")).is_some_and(|stat| stat.busy)
            });
        pending.extend(children(pid));
    }
    usage
}

pub fn children(pid: i32) -> Vec<i32> {
    // Some kernels are built without these lists, and then every process must be asked.
    if !Path::new("/proc/thread-self/children").exists() {
        let is_child = |&other: &i32| Stat::of(other).is_some_and(|stat| stat.parent == pid);
        return ids_in("/proc".into()).filter(is_child).collect();
    }
    let lists: String = threads(pid)
        .filter_map(|id| fs::read_to_string(format!("/proc/{pid}/task/{id}/children")).ok())
        .collect();
    lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

fn threads(pid: i32) -> impl Iterator<Item = i32> {
    ids_in(format!("/proc/{pid}/task"))
}

fn ids_in(folder: String) -> impl Iterator<Item = i32> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
}

#[derive(Debug, PartialEq)]
struct Stat {
    busy: bool,
    parent: i32,
    /// CPU time, with that of reaped children.
    ticks: u64,
    pages: u64,
}

impl Stat {
    fn of(pid: i32) -> Option<Stat> {
        Stat::read(&format!("/proc/{pid}/stat"))
    }

    fn read(path: &str) -> Option<Stat> {
        // The kernel cuts names at 15 bytes, even inside a character.
        Stat::parse(&String::from_utf8_lossy(&fs::read(path).ok()?))
    }

    fn parse(line: &str) -> Option<Stat> {
        let fields: Vec<&str> = line.rsplit_once(')')?.1.split_whitespace().collect();
        // Numbered as in proc(5), where the name is field 2.
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Stat {
            busy: matches!(*fields.first()?, "R" | "D"),
            parent: field(4)? as i32,
            ticks: (14..=17).map(field).sum::<Option<u64>>()?,
            pages: field(24)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_with_brackets_and_spaces_does_not_shift_the_fields() {
        let line = "9 (a) b (1)) R 7 9 7 0 -1 4194304 80 0 0 0 10 20 3 4 20 0 1 0 55 260000 222 0";
        assert_eq!(Stat::parse(line), Some(Stat { busy: true, parent: 7, ticks: 37, pages: 222 }));
        assert_eq!(Stat::parse("9 (a) R 7"), None);
    }
}
