//! Each search, stopped by the limit on memory at every stage of its work.

use std::time::Duration;

use super::random_book::random_book;
use super::{Tally, count};
use crate::engine::{Clock, Limit, Seed};
use crate::files::TextFile;
use crate::games::gamebook::load::Version;
use crate::games::gamebook::load::{self, Format};
use crate::games::gamebook::proof::sets::{MAX_NODES, NODE_LIMIT};
use crate::games::gamebook::proof::{Claim, Found, Proof, Verdicts, cover, plan_to_win, solve, verdicts};
use crate::games::gamebook::rules::state::Gamebook;

fn is_part_of(some: &Verdicts, all: &Verdicts) -> bool {
    some.possible.iter().all(|(content, is_live)| all.possible[content] == *is_live)
        && some.sure.iter().all(|(ending, is_sure)| (all.sure.get(ending) == Some(&true)) == *is_sure)
}

#[test]
fn a_search_that_runs_out_of_memory_says_so_and_claims_nothing_false() {
    // Random readers take a share of whatever time there is.
    let (mut tally, ample) = (Tally::new(), || Clock::counting_work().after(Duration::from_millis(200)));
    for seed in 0..8 {
        let text = random_book(seed, Version::Two);
        let book = &load::parse(&TextFile::new("book", text), Format::Toml).unwrap().0;
        let can_end = || solve(book, |_| true, Seed(1), ample()).map(|found| !matches!(found, Found::Never));
        let can_win = || plan_to_win(&Gamebook::new(book.clone()), ample()).map(|plan| plan.is_some());
        NODE_LIMIT.set(MAX_NODES);
        let (whole, truth) = (Proof::new(book, ample()), [can_end(), can_win()]);
        for nodes in [0, 30, 100, 200, 400, 800, 1600, 3200] {
            NODE_LIMIT.set(nodes);
            let (proof, (marked, limit)) = (Proof::new(book, ample()), verdicts(book, ample()));
            assert!(is_part_of(&proof.verdicts, &whole.verdicts) && is_part_of(&marked, &whole.verdicts));
            for (owner, claim) in &proof.claims {
                assert_eq!(matches!(claim, Claim::Holds), matches!(whole.claims[owner], Claim::Holds));
            }
            assert!(proof.dead_ends.keys().all(|location| whole.dead_ends.contains_key(location)));
            let size =
                |proof: &Proof| (proof.verdicts.possible.len(), proof.claims.len(), proof.dead_ends.len());
            assert!(proof.limit.is_some() || size(&proof) == size(&whole), "book {seed}, {nodes} nodes");
            let answers = [can_end(), can_win()];
            assert!(answers.iter().zip(&truth).all(|(answer, truth)| answer.is_err() || answer == truth));
            let limits = [
                ("check", proof.limit),
                ("map", limit),
                ("solve", answers[0].err()),
                ("hint", answers[1].err()),
                ("record", cover(book, Seed(1), ample()).limit),
            ];
            for (search, limit) in limits {
                assert_ne!(limit, Some(Limit::Time), "{search}: book {seed}, {nodes} nodes");
                count(&mut tally, (search, limit));
            }
        }
    }
    assert!(tally.len() == 10 && tally.values().all(|&times| times >= 5), "{tally:#?}");
}
