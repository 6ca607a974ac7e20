//! Joins the sites of many edits into the forks of one draft, and takes out what a compiler refuses.

use std::collections::HashSet;

use rustc_hash::FxHashMap;

use super::sites::{Site, SiteKind};
use crate::tasks::repair::edits::Splice;

/// An error that no fork owns is laid on one that is within so many lines of it.
const NEARBY_LINES: usize = 2;

/// An edit's number, and the sites that it needs.
pub(super) type Switchable = (usize, Vec<(Site, Vec<Splice>)>);

/// A site with its other versions, which are numbered from 1.
pub(super) struct Fork {
    pub site: Site,
    pub versions: Vec<Vec<Splice>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Switch {
    pub fork: usize,
    pub version: usize,
}

/// Whose fault an error on some line of a draft is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Owner {
    Version(Switch),
    Fork(usize),
    Program,
}

pub(super) struct Wiring {
    pub forks: Vec<Fork>,
    /// Of each edit.
    pub switches: Vec<Vec<Switch>>,
}

impl Wiring {
    pub fn of(edits: &[Switchable]) -> Wiring {
        let (mut forks, mut switches) = (Vec::<Fork>::new(), Vec::new());
        let mut numbers = FxHashMap::default();
        for (_, sites) in edits {
            let own = switches.push_mut(Vec::new());
            for (site, splices) in sites {
                let fork = *numbers.entry(site).or_insert(forks.len());
                if fork == forks.len() {
                    forks.push(Fork { site: site.clone(), versions: Vec::new() });
                }
                let versions = &mut forks[fork].versions;
                let earlier = versions.iter().take_while(|other| *other != splices).count();
                if earlier == versions.len() {
                    versions.push(splices.clone());
                }
                own.push(Switch { fork, version: earlier + 1 });
            }
        }
        Wiring { forks, switches }
    }

    /// An edit whose version is refused is dropped. If a fork itself is, its edits may still compile
    /// alone, and go to `unswitchable`.
    pub fn without_the_blamed(
        &self,
        edits: Vec<Switchable>,
        blamed: &HashSet<Owner>,
        unswitchable: &mut Vec<usize>,
    ) -> Vec<Switchable> {
        let is_refused = |switch: &Switch| blamed.contains(&Owner::Version(*switch));
        // An error in a version may well spill over into its fork.
        let is_broken = |&&Switch { fork, .. }: &&Switch| {
            let mut versions = 1..=self.forks[fork].versions.len();
            blamed.contains(&Owner::Fork(fork))
                && !versions.any(|version| is_refused(&Switch { fork, version }))
        };
        let mut kept = Vec::new();
        for (edit, own) in edits.into_iter().zip(&self.switches) {
            match own.iter().find(is_broken) {
                _ if own.iter().any(is_refused) => {}
                // Nothing can reach such a gap.
                Some(switch) if self.forks[switch.fork].site.kind == SiteKind::Gap => {}
                Some(_) => unswitchable.push(edit.0),
                None => kept.push(edit),
            }
        }
        kept
    }
}

/// `owners` has one for each line of the draft, and `lines` count from 1.
pub(super) fn blamed(owners: &[Owner], lines: &[usize]) -> HashSet<Owner> {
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
