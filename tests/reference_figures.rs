//! The algorithms against figures from a separate implementation, from Knuth, and from Russell and Norvig.

use std::ops::RangeInclusive;

use queens_lab::{Outcome, Run, Settings, Stop};

fn run(query: &str) -> Outcome {
    Run::new(&Settings::from_query(query).unwrap()).finish()
}

fn runs(query: &str, seeds: u32) -> Vec<Outcome> {
    let settings = Settings::from_query(query).unwrap();
    (0..seeds)
        .map(|seed| Run::new(&settings.with_seed(seed)).finish())
        .collect()
}

fn mean(outcomes: &[Outcome], of: impl Fn(&Outcome) -> f64) -> f64 {
    outcomes.iter().map(of).sum::<f64>() / outcomes.len() as f64
}

fn percent_solved(outcomes: &[Outcome]) -> f64 {
    100.0 * mean(outcomes, |outcome| f64::from(outcome.stop == Stop::Solved))
}

fn steps(outcome: &Outcome) -> f64 {
    outcome.steps as f64
}

fn evaluations(outcome: &Outcome) -> f64 {
    outcome.evaluations as f64
}

fn fitness(outcome: &Outcome) -> f64 {
    outcome.board.fitness() as f64
}

fn ending(outcomes: &[Outcome], stop: Stop) -> Vec<Outcome> {
    outcomes
        .iter()
        .filter(|outcome| outcome.stop == stop)
        .cloned()
        .collect()
}

#[track_caller]
fn assert_within(value: f64, band: RangeInclusive<f64>) {
    assert!(band.contains(&value), "{value} is outside {band:?}");
}

#[test]
fn stochastic_hill_climbing_solves_about_one_board_in_seven() {
    let all = runs("algorithm=hill-climbing", 2000);
    assert_within(percent_solved(&all), 11.0..=16.0);
    let mean_steps = mean(&all, steps);
    assert_within(mean_steps, 495.0..=527.0);
    assert_within(
        mean(&all, |each| (steps(each) - mean_steps).powi(2)).sqrt(),
        147.0..=177.0,
    );
    assert_within(mean(&all, fitness), 26.6..=26.8);
}

#[test]
fn the_binary_ga_solves_about_one_board_in_five() {
    let all = runs("algorithm=ga-binary", 2000);
    assert_within(percent_solved(&all), 15.0..=22.5);
    assert_within(mean(&all, steps), 850.0..=905.0);
    assert_within(mean(&all, fitness), 26.88..=27.04);
    assert_within(
        percent_solved(&runs("algorithm=ga-binary&max_steps=100", 2000)),
        3.3..=7.0,
    );
}

#[test]
fn the_integer_ga_solves_about_nine_boards_in_ten() {
    let all = runs("algorithm=ga-integer", 2000);
    assert_within(percent_solved(&all), 86.5..=92.5);
    assert_within(mean(&all, steps), 160.0..=205.0);
}

#[test]
fn the_permutation_ga_always_solves_eight_queens_in_about_250_evaluations() {
    let all = runs("algorithm=ga-permutation", 2000);
    assert_eq!(ending(&all, Stop::Solved).len(), 2000);
    assert_within(mean(&all, evaluations), 220.0..=275.0);
}

#[test]
fn the_permutation_ga_nearly_always_solves_16_and_32_queens() {
    for (n, least, about) in [(16, 97.0, 3500.0), (32, 96.0, 10_500.0)] {
        let all = runs(&format!("algorithm=ga-permutation&n={n}"), 300);
        assert_within(percent_solved(&all), least..=100.0);
        assert_within(
            mean(&ending(&all, Stop::Solved), evaluations),
            0.75 * about..=1.25 * about,
        );
    }
}

#[test]
fn swap_search_always_solves_eight_queens() {
    assert_eq!(
        ending(&runs("algorithm=swap-search", 2000), Stop::Solved).len(),
        2000
    );
}

#[test]
fn backtracking_finds_the_first_solution_in_113_steps() {
    let outcome = run("algorithm=backtracking");
    assert_eq!(outcome.board.to_rows(), [0, 4, 7, 5, 2, 6, 1, 3]);
    assert_eq!((outcome.steps, outcome.evaluations), (113, 876));
    assert_eq!(
        (outcome.tallies[0].key.as_str(), outcome.tallies[0].count),
        ("configurations", 114)
    );
}

#[test]
fn a_star_takes_exactly_the_published_steps() {
    for (query, deepest, oldest) in [
        ("weight=1", 114, 1966),
        ("weight=2", 189_428, 63_166),
        ("pins=3.0,1.1", 16, 64),
    ] {
        for (ties, steps) in [("deepest", deepest), ("oldest", oldest)] {
            let outcome = run(&format!("algorithm=a-star&{query}&ties={ties}"));
            assert_eq!(
                (outcome.stop, outcome.steps),
                (Stop::Solved, steps),
                "{query} {ties}"
            );
        }
    }
    assert_eq!(
        run("algorithm=a-star&pins=3.0,1.1").board.to_rows(),
        [4, 1, 5, 0, 6, 3, 7, 2]
    );
}

#[test]
fn steepest_ascent_solves_14_percent_and_94_with_sideways_moves() {
    let all = runs("algorithm=hill-climbing&choice=steepest", 2000);
    assert_within(percent_solved(&all), 11.5..=16.5);
    assert_within(mean(&ending(&all, Stop::Solved), steps), 3.7..=4.4);
    assert_within(mean(&ending(&all, Stop::Stuck), steps), 2.8..=3.3);
    let sideways = runs("algorithm=hill-climbing&choice=steepest&sideways=100", 2000);
    assert_within(percent_solved(&sideways), 92.0..=96.5);
}

#[test]
fn the_textbooks_local_minimum_has_no_better_neighbour() {
    for choice in ["steepest", "random-uphill", "first-choice"] {
        let outcome = run(&format!(
            "algorithm=hill-climbing&choice={choice}&start=7,2,6,3,1,4,0,5"
        ));
        assert_eq!(
            (outcome.stop, outcome.steps, outcome.conflicts),
            (Stop::Stuck, 0, 1),
            "{choice}"
        );
        assert_eq!(outcome.evaluations, 1 + 56, "{choice}");
    }
}

#[test]
fn steepest_ascent_takes_each_of_the_eight_best_successors_of_the_textbooks_board() {
    let all = runs(
        "algorithm=hill-climbing&choice=steepest&start=4,5,6,3,4,5,6,5&max_steps=1",
        200,
    );
    assert!(all.iter().all(|outcome| outcome.conflicts == 12));
    let boards: std::collections::BTreeSet<_> = all.iter().map(|outcome| &outcome.board).collect();
    assert_eq!(boards.len(), 8);
}

#[test]
fn restarts_make_every_kind_of_hill_climbing_succeed() {
    for choice in ["random-move", "steepest", "random-uphill", "first-choice"] {
        for moves in ["any-row", "one-step", "swap"] {
            let all = runs(
                &format!(
                    "algorithm=hill-climbing&n=6&choice={choice}&move={moves}&restarts=100000"
                ),
                10,
            );
            assert_eq!(ending(&all, Stop::Solved).len(), 10, "{choice} {moves}");
        }
    }
}

#[test]
fn annealing_solves_at_least_95_percent_at_8_and_64() {
    assert_within(
        percent_solved(&runs("algorithm=annealing", 500)),
        95.0..=100.0,
    );
    assert_within(
        percent_solved(&runs("algorithm=annealing&n=64", 100)),
        95.0..=100.0,
    );
}

#[test]
fn tabu_search_always_solves_eight_queens_in_about_13_steps() {
    let all = runs("algorithm=tabu", 2000);
    assert_eq!(ending(&all, Stop::Solved).len(), 2000);
    assert_within(mean(&all, steps), 11.5..=13.7);
}

#[test]
fn min_conflicts_solves_a_thousand_queens_from_either_start() {
    for initial in ["greedy", "random"] {
        let all = runs(
            &format!("algorithm=min-conflicts&n=1000&initial={initial}"),
            20,
        );
        assert_eq!(ending(&all, Stop::Solved).len(), 20, "{initial}");
    }
    assert_eq!(run("algorithm=min-conflicts&n=10000").stop, Stop::Solved);
}

#[test]
fn forward_checking_with_fewest_options_solves_100_queens_in_a_few_hundred_steps() {
    let outcome =
        run("algorithm=backtracking&n=100&inference=forward-checking&columns=fewest-options");
    assert_eq!(outcome.stop, Stop::Solved);
    assert_within(steps(&outcome), 100.0..=500.0);
}

#[test]
fn shuffled_rows_rescue_a_size_that_rows_in_order_cannot_do() {
    let query = "algorithm=backtracking&n=97&inference=forward-checking&columns=fewest-options";
    assert_eq!(
        run(&format!("{query}&max_steps=1000000")).stop,
        Stop::StepLimit
    );
    let shuffled = runs(&format!("{query}&rows=shuffled&max_steps=10000"), 100);
    assert_eq!(ending(&shuffled, Stop::Solved).len(), 97);
}

#[test]
fn the_memetic_ga_solves_up_to_ten_thousand_queens_within_its_budgets() {
    let none = f64::INFINITY;
    let cases = [
        (8, 100, none),
        (32, 100, none),
        (64, 100, 4e3),
        (128, 100, none),
        (1000, 20, 1e5),
        (10_000, 20, 1e6),
    ];
    for (n, seeds, budget) in cases {
        let all = runs(&format!("algorithm=ga-memetic&n={n}"), seeds);
        assert!(
            all.iter()
                .all(|outcome| outcome.stop == Stop::Solved && outcome.board.conflicts() == 0),
            "n = {n}"
        );
        assert_within(mean(&all, evaluations), 0.0..=budget);
    }
}

#[test]
fn uniform_cost_search_fills_its_frontier() {
    let outcome = run("algorithm=a-star&priority=g&max_nodes=10000");
    assert_eq!(
        (outcome.stop, outcome.tallies[0].count),
        (Stop::MemoryLimit, 10_000)
    );
}

fn tally(outcome: &Outcome, key: &str) -> u64 {
    outcome
        .tallies
        .iter()
        .find(|tally| tally.key == key)
        .unwrap()
        .count
}

#[test]
fn inference_saves_placements_on_the_way_to_one_solution_and_to_all() {
    for (inference, first, all) in [
        ("none", 113, 2056),
        ("forward-checking", 88, 1724),
        ("arc-consistency", 20, 768),
    ] {
        let query = format!("algorithm=backtracking&inference={inference}");
        let (one, every) = (run(&query), run(&format!("{query}&goal=all")));
        assert_eq!(
            (one.steps, every.steps, tally(&every, "solutions")),
            (first, all, 92),
            "{inference}"
        );
        assert_eq!((every.stop, every.board), (Stop::Solved, one.board));
    }
}

#[test]
fn the_least_constraining_row_first_solves_eight_queens_in_47_steps() {
    let outcome = run("algorithm=backtracking&inference=forward-checking&rows=least-constraining");
    assert_eq!(
        (outcome.board.to_rows(), outcome.steps),
        (vec![0, 5, 7, 2, 6, 3, 1, 4], 47)
    );
}

#[test]
fn the_blind_searches_take_exactly_the_published_steps() {
    for (order, steps) in [
        ("breadth-first", 1966),
        ("depth-first", 114),
        ("iterative-deepening", 5622),
    ] {
        let outcome = run(&format!("algorithm=blind-search&order={order}"));
        assert_eq!(
            (outcome.stop, outcome.steps),
            (Stop::Solved, steps),
            "{order}"
        );
    }
}

#[test]
fn exact_cover_takes_64_steps_at_8_and_94_at_20() {
    assert_eq!(
        [8, 20].map(|n| run(&format!("algorithm=exact-cover&n={n}")).steps),
        [64, 94]
    );
}

#[test]
fn exact_cover_completes_ten_columns_of_2500_with_little_work() {
    let rows = run("algorithm=swap-repair&n=2500").board.to_rows();
    let pins = rows
        .iter()
        .enumerate()
        .filter(|(column, _)| column % 250 != 0);
    let pins: Vec<_> = pins
        .map(|(column, row)| format!("{column}.{row}"))
        .collect();
    let outcome = run(&format!(
        "algorithm=exact-cover&n=2500&pins={}",
        pins.join(",")
    ));
    assert_eq!((outcome.stop, outcome.board.conflicts()), (Stop::Solved, 0));
    assert_within(evaluations(&outcome), 10.0..=5000.0);
}

#[test]
fn beam_search_always_solves_eight_queens_in_about_four_steps() {
    let all = runs("algorithm=beam", 2000);
    assert_eq!(ending(&all, Stop::Solved).len(), 2000);
    assert_within(mean(&all, steps), 3.7..=4.2);
}

#[test]
fn restarts_stop_min_conflicts_from_circling() {
    assert_within(
        percent_solved(&runs("algorithm=min-conflicts&max_steps=2000", 500)),
        87.0..=96.0,
    );
    assert_eq!(
        ending(
            &runs("algorithm=min-conflicts&restarts=100", 500),
            Stop::Solved
        )
        .len(),
        500
    );
}

#[test]
fn every_cooling_schedule_solves_eight_queens_nearly_always() {
    for schedule in ["linear", "logarithmic"] {
        assert_within(
            percent_solved(&runs(
                &format!("algorithm=annealing&schedule={schedule}"),
                200,
            )),
            90.0..=100.0,
        );
    }
}
