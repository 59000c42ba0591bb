use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::password::Hash;
use crate::engine::Text;
use crate::games::warriors::{Email, Gains, Hero, Owner, RunId};
use crate::system;

/// The stored shape of an account, which a fixture pins.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Account {
    pub email: Email,
    pub(super) password_hash: Hash,
    pub profile: Profile,
    /// Each run is credited once, so that no save of it earns the same again.
    runs: BTreeMap<RunId, Gains>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub name: Text,
    pub country: Text,
    pub favorite_games: Vec<Text>,
    pub games_played: u32,
    /// Heroes are only ever added, so a position names a hero for good.
    pub heroes: Vec<Hero>,
}

impl Account {
    pub(super) fn new(email: Email, password_hash: Hash, profile: Profile) -> Self {
        Self { email, password_hash, profile, runs: BTreeMap::new() }
    }

    pub fn start_run(&self, hero: usize) -> Owner {
        // The game's dice are not used, since two runs with one seed are still two runs.
        Owner { email: self.email.clone(), hero, run: RunId(system::random_seed().0) }
    }

    /// Adds whatever part of a run's gains is not yet counted, and gives `None` if the hero is not here.
    pub(super) fn credit(&mut self, owner: &Owner, gains: Gains) -> Option<()> {
        let Profile { heroes, games_played, .. } = &mut self.profile;
        let hero = heroes.get_mut(owner.hero)?;
        let counted = self.runs.entry(owner.run).or_default();
        let best = Gains {
            experience: gains.experience.max(counted.experience),
            maps: gains.maps.max(counted.maps),
        };
        hero.gain(best.experience - counted.experience);
        *games_played = games_played.saturating_add(best.maps - counted.maps);
        *counted = best;
        Some(())
    }
}
