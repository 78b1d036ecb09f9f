//! Searches that run a little at a time.

use nissy_core::solver::twophase::{Budget, Search, Status};
use nissy_core::solver::{Options, Solution};
use nissy_core::table::{Header, twophase::Size};
use nissy_core::{Face, Length, Metric};
use rand::{Rng, SeedableRng};

use super::{assert_solves, cube, scrambles, solver, table};

/// What a search finds in `nodes` nodes, when no step may take more than `budget`.
fn findings(mut search: Search<'_>, budget: u32, nodes: u64) -> Vec<Solution> {
    let mut found = Vec::new();
    while let left @ 1.. = nodes - search.stats().nodes {
        let (before, budget) = (search.stats().nodes, left.min(budget.into()));
        match search.step(Budget::nodes(budget as u32)) {
            Status::Found(solution) => found.push(solution),
            Status::Paused => assert_eq!(search.stats().nodes - before, budget),
            Status::Finished => break,
        }
        assert!(search.stats().nodes - before <= budget);
        assert_eq!(search.best().as_ref(), found.last());
    }
    found
}

#[test]
fn a_search_keeps_improving_and_pauses_change_nothing() {
    let table = table(Size::Small, Metric::HalfTurn);
    for scramble in scrambles(5, 100) {
        let search = solver(&table).search(&cube(&scramble), &Options::new()).unwrap();
        let found = findings(search.clone(), u32::MAX, 50_000);
        found.iter().for_each(|solution| assert_solves(&scramble, solution));
        assert!(found.is_sorted_by(|a, b| a.turns().len() > b.turns().len()));
        assert!(found.last().unwrap().turns().len() <= 21);
        for budget in [1, 7] {
            assert_eq!(findings(search.clone(), budget, 50_000), found);
        }
    }
}

#[test]
fn a_spent_budget_is_not_taken_for_no_solution() {
    let table = table(Size::Tiny, Metric::HalfTurn);
    let within_7 = Options::new().with_max_length(Length::new(7));
    let mut search = solver(&table).search(&cube("R U F D L B R2 U2"), &within_7).unwrap();
    assert_eq!(search.step(Budget::nodes(1)), Status::Paused);
    assert_eq!(search.step(Budget::nodes(u32::MAX)), Status::Finished);
    assert_eq!((search.best(), search.step(Budget::nodes(1))), (None, Status::Finished));
}

#[test]
fn a_ranking_keeps_the_cheapest_candidate() {
    let table = table(Size::Small, Metric::HalfTurn);
    let cost =
        |solution: &Solution| solution.turns().iter().filter(|t| t.face() != Face::D).count();
    let scramble = &scrambles(1, 100)[0];
    let options = Options::new().with_slack(Length::new(3));
    let search = solver(&table).search(&cube(scramble), &options).unwrap();
    let mut costs = Vec::new();
    let mut ranking = search.ranked_by(|solution| {
        assert_solves(scramble, solution);
        costs.push(cost(solution));
        cost(solution)
    });
    while ranking.stats().nodes < 200_000 {
        ranking.step(Budget::nodes(1000));
    }
    let (best, &least) = ranking.best().unwrap();
    assert!(costs.len() > 100 && least < costs[0]);
    assert_eq!((cost(&best), Some(least)), (least, costs.into_iter().min()));
}

#[test]
fn a_table_works_at_any_address_and_damage_never_gives_a_wrong_answer() {
    let (scramble, mut rng) = (&scrambles(1, 12)[0], rand_pcg::Pcg64::seed_from_u64(1));
    for size in [Size::Tiny, Size::Small, Size::Kib256, Size::Mib2] {
        let table = table(size, Metric::HalfTurn);
        let found = |bytes: &[u8]| {
            findings(solver(bytes).search(&cube(scramble), &Options::new()).unwrap(), 100, 300_000)
        };
        let mut shifted = [&[0], &table[..]].concat();
        assert!(!found(&table).is_empty());
        assert_eq!(found(&shifted[1..]), found(&table));
        for damaged in [100, 10_000, table.len()] {
            for _ in 0..damaged {
                shifted[rng.random_range(1 + Header::LEN..=table.len())] = rng.random();
            }
            found(&shifted[1..]).iter().for_each(|solution| assert_solves(scramble, solution));
        }
    }
}
