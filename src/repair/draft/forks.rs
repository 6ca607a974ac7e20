//! Joins the sites of many edits into the forks of one draft, and takes out the edits that the
//! compiler refuses.

use std::collections::HashSet;

use rustc_hash::FxHashMap;

use super::sites::{Site, SiteKind};
use crate::edits::Splice;

/// An error on a line of the original program is blamed on the forks within this many lines.
const NEARBY_LINES: usize = 2;

/// An edit that a draft can switch on and off.
#[derive(Clone)]
pub(super) struct SwitchableEdit {
    pub index: usize,
    /// Each site that it changes, with its splices there.
    pub sites: Vec<(Site, Vec<Splice>)>,
}

/// A site with its edited versions. They are numbered from 1, and 0 is the original.
pub(super) struct Fork {
    pub site: Site,
    pub versions: Vec<Vec<Splice>>,
}

/// Chooses one version at one fork.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Switch {
    pub fork: usize,
    pub version: usize,
}

/// What a line of a draft was written for, and so what is to blame for an error on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Owner {
    Version(Switch),
    Fork(usize),
    Program,
}

pub(super) struct Forks {
    pub all: Vec<Fork>,
    /// For each edit, the switches that turn it on.
    switches: Vec<Vec<Switch>>,
}

impl Forks {
    /// Edits of the same site share a fork, and equal changes to it share a version.
    pub fn of(edits: &[SwitchableEdit]) -> Forks {
        let (mut all, mut switches) = (Vec::new(), Vec::new());
        let mut fork_of_site = FxHashMap::default();
        for edit in edits {
            let mut own = Vec::new();
            for (site, splices) in &edit.sites {
                let fork = *fork_of_site.entry(site).or_insert_with(|| {
                    all.push(Fork { site: site.clone(), versions: Vec::new() });
                    all.len() - 1
                });
                let versions = &mut all[fork].versions;
                let position =
                    versions.iter().position(|other| other == splices).unwrap_or_else(|| {
                        versions.push(splices.clone());
                        versions.len() - 1
                    });
                own.push(Switch { fork, version: position + 1 });
            }
            switches.push(own);
        }
        Forks { all, switches }
    }

    /// The switches of the edit at this position, as the pairs of numbers that a draft reads.
    pub fn selector(&self, position: usize) -> String {
        let pair = |Switch { fork, version }: &Switch| format!("{fork} {version}");
        self.switches[position].iter().map(pair).collect::<Vec<_>>().join(" ")
    }

    /// Drops each edit whose version is blamed. If a fork itself is blamed, its edits may still
    /// compile without it, so they go to `unswitchable`.
    pub fn without_blamed(
        &self,
        edits: Vec<SwitchableEdit>,
        blamed: &HashSet<Owner>,
        unswitchable: &mut Vec<usize>,
    ) -> Vec<SwitchableEdit> {
        let is_refused = |switch: &Switch| blamed.contains(&Owner::Version(*switch));
        // An error in a version often causes another in its fork, which is then not at fault.
        let is_broken = |fork: usize| {
            let mut versions = 1..=self.all[fork].versions.len();
            blamed.contains(&Owner::Fork(fork))
                && !versions.any(|version| is_refused(&Switch { fork, version }))
        };
        let mut kept = Vec::new();
        for (edit, switches) in edits.into_iter().zip(&self.switches) {
            if switches.iter().any(is_refused) {
                continue;
            }
            match switches.iter().find(|switch| is_broken(switch.fork)) {
                // A gap is only refused if it is unreachable, and then the edit would do nothing.
                Some(switch) if self.all[switch.fork].site.kind == SiteKind::Gap => {}
                Some(_) => unswitchable.push(edit.index),
                None => kept.push(edit),
            }
        }
        kept
    }
}

/// What to blame for errors on these lines, which count from 1. `owners` has the owner of each line.
pub(super) fn owners_of_errors(owners: &[Owner], lines: &[usize]) -> HashSet<Owner> {
    let owner_of = |line: usize| owners.get(line.checked_sub(1)?).copied();
    let mut blamed: HashSet<Owner> = lines.iter().filter_map(|&line| owner_of(line)).collect();
    blamed.remove(&Owner::Program);
    if blamed.is_empty() {
        for &line in lines {
            let nearby =
                (line.saturating_sub(NEARBY_LINES)..=line + NEARBY_LINES).filter_map(owner_of);
            blamed.extend(nearby.filter(|owner| matches!(owner, Owner::Fork(_))));
        }
    }
    blamed
}
