//! Tests of the operators together, and of the loop. Each operator's own example is its doctest.

use proptest::prelude::*;

use super::crossover::{Crossover, Places, cut_and_crossfill};
use super::mutation::{Mutation, mutate};
use super::presets::BINARY_RECIPE;
use super::selection::{Parents, Selection};
use super::survival::Survival;
use super::tuned::{self, MOST_QUEENS};
use super::{
    Breeding, Chromosome, Crosser, Encoding, Gene, Individual, Population, Recipe, Scorer,
    Selector, bits_for,
};
use crate::algorithms::picture::PopulationPicture;
use crate::algorithms::{Context, Notes, Picture, Random};
use crate::board::{Board, Puzzle, Row};
use crate::engine::{Run, Settings};
use crate::formats::parameters::Choices;
use crate::testing::{attacking_pairs, seeded};

fn digits(text: &str) -> Vec<Gene> {
    text.bytes().map(|digit| Gene::from(digit - b'1')).collect()
}

fn shuffled(n: usize, random: &mut Random) -> Chromosome {
    let mut genes: Vec<_> = (0..n as Gene).collect();
    random.shuffle(&mut genes);
    Chromosome::new(&genes)
}

fn rows(genes: &[Gene]) -> Vec<Row> {
    genes.iter().map(|&gene| gene.into()).collect()
}

/// A selector on an 8 x 8 board, and the places of the parents of that many matings.
fn select(
    selection: Selection,
    parents: Parents,
    conflicts: &[u32],
    matings: u32,
) -> (Selector, Vec<[usize; 2]>) {
    let member = |(id, &conflicts)| Individual {
        id,
        conflicts,
        genes: Chromosome::default(),
    };
    let population: Population = (0..).zip(conflicts).map(member).collect();
    let recipe = Recipe {
        selection,
        parents,
        tournament_size: 3.min(conflicts.len()),
        ..BINARY_RECIPE
    };
    let (mut selector, mut cx) = (Selector::new(&recipe, &population, 8), Context::new(1));
    let mating = |_| {
        selector
            .select(&population, &mut cx)
            .map(|parent| parent.id as usize)
    };
    let picked = (0..matings).map(mating).collect();
    (selector, picked)
}

fn population(run: &Run) -> PopulationPicture {
    match run.solver().illustrate(&Notes::default()).picture {
        Picture::Population(population) => population,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_textbooks_population_has_its_fitness_and_its_shares() {
    let boards =
        ["24748552", "32752411", "24415124", "32543213"].map(|text| Board(rows(&digits(text))));
    assert_eq!(boards.each_ref().map(Board::fitness), [24, 23, 20, 11]);
    let conflicts = boards.map(|board| board.conflicts() as u32);
    let (wheel, _) = select(Selection::Roulette, Parents::Any, &conflicts, 0);
    assert_eq!(
        [0, 1, 2, 3].map(|place| (100.0 * wheel.share(place)).round() as u32),
        [31, 29, 26, 14]
    );
}

#[test]
fn parents_are_picked_as_often_as_their_shares_say_and_the_best_most_often() {
    const MATINGS: u32 = 20_000;
    for &method in Selection::ALL {
        let (selector, parents) = select(method, Parents::Any, &[2, 9, 9, 20, 27], MATINGS);
        let mut picked = [0_u32; 5];
        for place in parents.into_iter().flatten() {
            picked[place] += 1;
        }
        for (place, &count) in picked.iter().enumerate() {
            let seen = f64::from(count) / f64::from(2 * MATINGS);
            assert!(
                (seen - selector.share(place)).abs() < 0.01,
                "{method:?} {place}: {seen}"
            );
        }
        assert!(
            picked[0] > picked[3] && picked[3] >= picked[4],
            "{method:?} {picked:?}"
        );
    }
}

#[test]
fn roulette_gives_everyone_a_chance_when_every_fitness_is_zero() {
    let (_, parents) = select(Selection::Roulette, Parents::Any, &[28; 3], 50);
    let picked: std::collections::BTreeSet<_> = parents.into_iter().flatten().collect();
    assert_eq!(picked.len(), 3);
}

#[test]
fn different_parents_differ_even_when_one_has_all_the_fitness() {
    for &method in Selection::ALL {
        for conflicts in [&[0, 28][..], &[28, 28], &[0, 28, 28], &[1, 2, 3, 4]] {
            let (_, parents) = select(method, Parents::Different, conflicts, 100);
            assert!(parents.iter().all(|[a, b]| a != b));
        }
    }
}

#[test]
fn a_binary_gene_has_just_enough_bits() {
    assert_eq!(
        [1, 2, 4, 5, 8, 9, 1000].map(bits_for),
        [1, 1, 2, 3, 3, 4, 10]
    );
}

#[test]
fn the_elite_comes_through_a_generation_of_certain_mutation_unchanged() {
    let mut run = Run::new(
        &Settings::from_query("algorithm=ga-binary&n=12&mutation_rate=1&population=7").unwrap(),
    );
    for _ in 0..200 {
        let elite = population(&run).members.remove(0);
        run.step();
        assert!(
            population(&run).members.iter().any(
                |member| (member.individual, &member.genes) == (elite.individual, &elite.genes)
            )
        );
    }
}

#[test]
fn ties_go_to_children_in_replace_worst_and_to_parents_in_best_of_both() {
    // Children are exact copies here, so that soon everyone is equal.
    for (survival, children_stay) in [("replace-worst", true), ("best-of-both", false)] {
        let query =
            format!("n=20&population=6&crossover_rate=0&mutation_rate=0&survival={survival}");
        let mut run = Run::new(&Settings::from_query(&query).unwrap());
        run.advance(100);
        let has_newborn = population(&run)
            .members
            .iter()
            .any(|member| member.individual.id == 6 + 200);
        assert_eq!(has_newborn, children_stay, "{survival}");
    }
}

#[test]
fn diversity_is_the_share_of_genes_in_which_two_members_differ() {
    let run = Run::new(&Settings::from_query("algorithm=ga-integer&population=9&n=6").unwrap());
    let members = population(&run).members;
    let pairs = members
        .iter()
        .flat_map(|a| members.iter().map(move |b| (a, b)));
    let differing: usize = pairs
        .map(|(a, b)| a.genes.iter().zip(&b.genes).filter(|(x, y)| x != y).count())
        .sum();
    assert!(
        (run.solver().gauge().unwrap() - differing as f64 / f64::from(9 * 8 * 6)).abs() < 1e-12
    );
}

#[test]
fn every_scored_move_of_the_memetic_ga_is_an_evaluation() {
    let mut run = Run::new(&Settings::from_query("algorithm=ga-memetic&n=100").unwrap());
    let mut counted = 20;
    while run.ending().is_none() {
        for birth in &run.step_watched().find::<Breeding>().unwrap().births {
            counted += 1 + u64::from(birth.mutated) + birth.improvement.as_ref().unwrap().tries;
        }
    }
    // A mutation that finds no attacked queen has scored the child without changing it.
    assert!((counted..=counted + 2).contains(&run.evaluations()));
}

#[test]
fn the_tuned_score_counts_every_pair_on_a_full_diagonal() {
    for n in 1..=MOST_QUEENS {
        let mut diagonal = Chromosome::new(&(0..n as Gene).collect::<Vec<_>>());
        for _ in 0..2 {
            let conflicts = tuned::conflicts(
                &mut Scorer::new(&Puzzle::plain(n), Encoding::Permutation),
                &diagonal,
            );
            assert_eq!(conflicts as usize, n * (n - 1) / 2);
            diagonal.reverse();
        }
    }
}

fn one_of<T: Choices + std::fmt::Debug>() -> impl Strategy<Value = T> {
    prop::sample::select(T::ALL)
}

fn is_valid(encoding: Encoding, genes: &[Row], puzzle: &Puzzle) -> bool {
    let mut sorted = genes.to_vec();
    sorted.sort_unstable();
    match encoding {
        Encoding::Permutation => sorted == puzzle.free_rows(),
        Encoding::Integer => genes.iter().all(|&gene| (gene as usize) < puzzle.n()),
        Encoding::Binary => genes.iter().all(|&gene| gene >> bits_for(puzzle.n()) == 0),
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn operators_keep_a_permutation_of_any_length(
        crossover in one_of::<Crossover>(), mutation in one_of::<Mutation>(), n in 1..12usize, seed: u32,
    ) {
        let (puzzle, mut cx) = (Puzzle::plain(n), Context::new(seed));
        let [mut first, second, mut child] = [(); 3].map(|()| shuffled(n, &mut cx.random));
        let parents = [&first, &second].map(|genes| Individual { genes: genes.clone(), ..Individual::default() });
        let mut crosser = Crosser::new(crossover, n, n);
        crosser.plan_mating(1.0, &mut cx);
        crosser.cross_or_copy(parents.each_ref(), &mut child, &mut cx);
        prop_assert!((0..n).all(|place| !crosser.is_from_first(place) || child[place] == first[place]));
        if crossover.fits(Encoding::Permutation) {
            prop_assert!(is_valid(Encoding::Permutation, &rows(&child), &puzzle));
        } else {
            prop_assert!((0..n).all(|place| crosser.is_from_first(place) || child[place] == second[place]));
        }
        if mutation.fits(Encoding::Permutation) {
            let recipe = Recipe { mutation, mutation_rate: 1.0, ..BINARY_RECIPE };
            mutate(&mut first, &recipe, &mut Scorer::new(&puzzle, Encoding::Permutation), &mut cx);
            prop_assert!(is_valid(Encoding::Permutation, &rows(&first), &puzzle));
        }
    }

    #[test]
    fn the_tuned_crossfill_gives_the_plain_child(n in 1..=MOST_QUEENS + 10, pins in 0..8usize, seed: u32) {
        let (mut random, mut places) = (Random::new(seed), Places::new(n));
        let mut first = Chromosome::new(&shuffled(n, &mut random)[pins.min(n - 1)..]);
        let mut second = first.clone();
        random.shuffle(&mut second);
        // Each child is the next parent, with whatever was left in its room.
        for cut in 1..=second.len() {
            let (mut plain, mut child) = (vec![0; second.len()], second.clone());
            cut_and_crossfill(&first, &second, cut, &mut plain, &mut places);
            tuned::cut_and_crossfill(&first, &second, cut, &mut child, &mut places);
            prop_assert_eq!(&child[..], &plain[..]);
            random.shuffle(&mut child);
            first = child;
        }
    }

    #[test]
    fn the_tuned_score_is_the_plain_score(n in 1..=MOST_QUEENS + 10, seed: u32) {
        let mut random = Random::new(seed);
        let [first, second, mut child] = [(); 3].map(|()| shuffled(n, &mut random));
        tuned::cut_and_crossfill(&first, &second, 1 + random.below(n), &mut child, &mut Places::new(n));
        let mut scorer = Scorer::new(&Puzzle::plain(n), Encoding::Permutation);
        prop_assert_eq!(tuned::conflicts(&mut scorer, &child), scorer.conflicts(&child));
    }

    #[test]
    fn any_mix_of_operators_keeps_the_encoding_the_pins_and_the_population_size(
        operators in (one_of::<Encoding>(), one_of::<Selection>(), one_of::<Survival>(), 0..4usize, 0..5usize),
        sizes in (prop::sample::select(&[1, 4, 5, 6, 11][..]), 3..10usize, 1..12usize, 0..3usize, 1..=2usize),
        pinned in 0..4usize, seed: u32,
    ) {
        let (encoding, selection, survival, crossover, mutation) = operators;
        let (n, size, offspring, elites, brood) = sizes;
        let crossover = Crossover::ALL.iter().filter(|each| each.fits(encoding)).cycle().nth(crossover).unwrap();
        let mutation = Mutation::ALL.iter().filter(|each| each.fits(encoding)).cycle().nth(mutation).unwrap();
        let pins = ["0.1", "1.3", "2.0"][..pinned.min(n - 1)].join(",");
        let [encoding_id, selection, survival, crossover, mutation] =
            [encoding.choice(), selection.choice(), survival.choice(), crossover.choice(), mutation.choice()].map(|choice| choice.id);
        let settings = Settings::from_query(&format!(
            "algorithm=ga-memetic&n={n}&pins={pins}&seed={seed}&encoding={encoding_id}&selection={selection}&tournament_size=3\
             &survival={survival}&crossover={crossover}&mutation={mutation}&population={size}&offspring={offspring}&elites={elites}&brood={brood}"
        )).unwrap();
        let mut run = Run::new(&settings);
        for _ in 0..12 {
            let members = population(&run).members;
            prop_assert_eq!(members.len(), size);
            prop_assert!(members.is_sorted_by_key(|member| member.individual.conflicts));
            prop_assert!((members.iter().map(|member| member.share).sum::<f64>() - 1.0).abs() < 1e-9);
            for member in members {
                let queens: Vec<_> = member.board.queens().collect();
                prop_assert!(is_valid(encoding, &member.genes, &settings.puzzle));
                prop_assert!(queens.iter().all(|queen| queen.is_on(n)));
                prop_assert!(settings.puzzle.pins().iter().all(|pin| queens.contains(pin)));
                prop_assert_eq!(u64::from(member.individual.conflicts), attacking_pairs(&queens));
            }
            run.step();
        }
    }
}
