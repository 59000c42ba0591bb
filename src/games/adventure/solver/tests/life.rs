//! The parts of the search for the most life against a brute force, each without the others' help.

use crate::engine::{Dice, Game, Language, Outcome, Seed};
use crate::games::adventure::Goal;
use crate::games::adventure::fixtures::{
    extra_seeds, random_quest, random_tower, random_tower_with_every_key,
};
use crate::games::adventure::solver::brute_force::{ample_time, apply, wins, with_hero};
use crate::games::adventure::solver::quest::life::Search;
use crate::games::adventure::solver::quest::life::branch::Branch;
use crate::games::adventure::solver::quest::life::limits::Decision;
use crate::games::adventure::solver::quest::life::local_search::LocalSearch;
use crate::games::adventure::solver::quest::life::splits::Split;
use crate::games::adventure::solver::quest::life::stages::{Stages, skills_in, total};
use crate::games::adventure::solver::quest::map::Map;
use crate::games::adventure::solver::quest::problem::Instance;
use crate::games::adventure::solver::quest::{Problem, SearchGoal, route};
use crate::games::adventure::solver::{Hero, Luck};

/// Gives a split of a random kind, whatever the relaxation would choose, and that kind's number.
fn random_split(branch: &Branch<'_>, dice: &mut Dice) -> ([Decision; 2], usize) {
    let (stages, map, last) = (branch.stages, branch.stages.problem.map, total(branch.limits.low));
    let gives_skill = |&node: &usize| total(skills_in(map.contents[node].gain)) > 0;
    let nodes = stages
        .tree
        .order
        .iter()
        .copied()
        .filter(|node| gives_skill(node) || map.contents[*node].sale.is_some());
    let (node, stage) = (dice.pick(&nodes.collect::<Vec<_>>()).copied(), dice.index(stages.of(last) + 1));
    match (node, dice.index(3)) {
        (Some(node), 0) => ([Decision::By(node, stage), Decision::After(node, stage)], 0),
        (Some(node), 1) if map.contents[node].sale.is_some() => {
            let offer = *dice.pick(&map.alternatives(node).collect::<Vec<_>>()).unwrap();
            ([Decision::Buys(node, offer), Decision::Skips(node, offer)], 1)
        }
        _ => {
            let most = dice.roll(stages.problem.stats.attack..=branch.limits.high[0]);
            (Decision::of_path(stages.start(stage), most.into()), 2)
        }
    }
}

/// Fixes the final skills, splits three more times, and gives the best that a pass finds in any part.
fn best_of_parts(
    branch: &Branch<'_>,
    goal: SearchGoal,
    dice: &mut Dice,
    kinds: &mut [u32; 3],
) -> Option<u64> {
    let decisions = match Split::of_final_skills(&branch.limits).first() {
        _ if branch.bound < goal.target => return None,
        Some(split) => split.decisions,
        None if branch.limits.decisions.len() == 3 => {
            return branch.clone().pass(goal, usize::MAX).win.map(|win| win.value);
        }
        None => {
            let (decisions, kind) = random_split(branch, dice);
            kinds[kind] += 1;
            decisions
        }
    };
    decisions
        .map(|decision| best_of_parts(&branch.part(branch.limits.and(decision), goal), goal, dice, kinds))
        .into_iter()
        .max()?
}

#[test]
fn no_split_or_bound_loses_the_best_and_the_local_search_finds_only_true_wins() {
    let (mut kinds, mut winnable, mut found) = ([0; 3], 0, 0);
    for seed in (0..400).chain(extra_seeds(0)) {
        let mut dice = Dice::new(Seed(seed));
        let new = match seed % 4 {
            0 => random_quest(&mut dice, 3, 3, true),
            1 => random_tower_with_every_key(&mut dice, Goal::Life),
            _ => random_tower(&mut dice, Goal::Life),
        };
        let mut game = with_hero(&new, Hero::listed(new.motor(), 0)).with_secrets_known();
        for _ in 0..seed % 5 {
            if let Some((action, _)) = dice.pick(&game.choices(Language::Es)) {
                apply(&mut game, action, Luck::Worst);
            }
        }
        if game.outcome().is_some() {
            continue;
        }
        let most = wins(&game, Luck::Worst).iter().map(|win| win.hero().stats.life as u64).max();
        let map = Map::new(&game);
        let instance = Instance { map: &map, objective: Goal::Life, luck: Luck::Worst, loot: &[] };
        let mut problem = Problem::new(instance, Hero::of(&game));
        problem.refine();
        let heroes @ [(stages, bound)] = &[(Stages::new(problem), u32::MAX.into())];

        // With the best itself as the target, a bound that is one point too low loses it.
        let goal =
            SearchGoal { target: most.unwrap_or(1), step: 1, stops_at_first: false, deadline: ample_time() };
        let mut search = Search::new(heroes, goal);
        while search.unexplored().is_some() {
            search.branch();
        }
        assert_eq!(search.best.map(|(_, win)| win.value), most, "seed {seed}");
        assert_eq!(
            best_of_parts(&Branch::whole(stages, *bound), goal, &mut dice, &mut kinds),
            most,
            "seed {seed}"
        );

        let mut local = LocalSearch::new(stages, Seed(seed));
        local.run_until(20 * map.len(), goal);
        winnable += u32::from(most.is_some());
        if let Some(win) = local.best {
            let end = route::plan(&stages.problem, &win).played(&game);
            assert_eq!(end.outcome(), Some(Outcome::Won), "seed {seed}");
            assert!((win.value..=most.unwrap()).contains(&(end.hero().stats.life as u64)), "seed {seed}");
            found += u32::from(Some(win.value) == most);
        }
    }
    assert!(kinds.iter().all(|&count| count > 20) && found * 2 > winnable, "{kinds:?} {found} {winnable}");
}
