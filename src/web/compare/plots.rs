//! The plots, each in a card with its options and its export menu.

use std::rc::Rc;

use yew::prelude::*;

use super::controls::{checkbox, select};
use super::results::{Ctx, ResultsView, Scale, change, on_failure};
use crate::experiment::figures::{self, Statistic};
use crate::experiment::{Measure, Results, Time};
use crate::plot::Chart;
use crate::web::chart::{ChartView, export_items};
use crate::web::widgets::Menu;

fn card(ctx: &Ctx, chart: Chart, options: Vec<Html>) -> Html {
    let chart = Rc::new(chart);
    html! {
        <section class="card stack" aria-label={chart.title.clone()}>
            <div class="compare-heading">
                <h2>{ &chart.title }</h2>
                <Menu label="Save" quiet=true items={export_items(&chart, &on_failure(ctx))} />
            </div>
            <div class="compare-options">{ for options }</div>
            <ChartView {chart} height={290} />
        </section>
    }
}

fn log_switch(view: &ResultsView, ctx: &Ctx, label: &str, scale: Scale) -> Html {
    checkbox(
        label,
        view.log[scale as usize],
        change(ctx, move |view, ()| view.log[scale as usize] ^= true),
    )
}

pub fn sweep(view: &ResultsView, ctx: &Ctx, results: &Results) -> Html {
    let (plan, contestant) = (&results.plan, view.focus.contestant);
    let chosen = Statistic::ALL
        .iter()
        .position(|&statistic| statistic == view.statistic)
        .unwrap_or(0);
    let choose = change(ctx, |view, index: usize| {
        view.statistic = Statistic::ALL[index];
    });
    let mut options = vec![select(
        "statistic",
        "Show",
        Statistic::ALL.map(Statistic::label).to_vec(),
        chosen,
        choose,
    )];
    if plan.sweeps.len() > 1 && plan.names.len() > 1 {
        let choose = change(ctx, |view, index| view.focus.contestant = index);
        options.push(select(
            "whose",
            "For",
            plan.names.clone(),
            contestant,
            choose,
        ));
    }
    if figures::sweep_numbers(results).is_some() {
        options.push(log_switch(view, ctx, "Log x", Scale::SweepX));
        options.push(log_switch(view, ctx, "Log y", Scale::SweepY));
    } else {
        options.push(log_switch(view, ctx, "Log colours", Scale::SweepY));
    }
    let log = [Scale::SweepX, Scale::SweepY].map(|scale| view.log[scale as usize]);
    card(
        ctx,
        figures::sweep(results, view.statistic, contestant, log),
        options,
    )
}

/// Convergence, the share solved, and box plots.
pub fn of_cells(view: &ResultsView, ctx: &Ctx, results: &Results, cells: &[usize]) -> Html {
    let (log, switch) = (
        |scale: Scale| view.log[scale as usize],
        |scale| log_switch(view, ctx, "Log x", scale),
    );
    let times = ["Evaluations", "Steps"].map(str::to_owned).to_vec();
    let choose_time = change(ctx, |view, index: usize| {
        view.time = [Time::Evaluations, Time::Steps][index];
    });
    let time = select("time", "Against", times, view.time as usize, choose_time);
    let measures = Measure::ALL
        .map(|measure| measure.label().to_owned())
        .to_vec();
    let choose_measure = change(ctx, |view, index: usize| view.measure = Measure::ALL[index]);
    let measure = select(
        "measure",
        "Measure",
        measures,
        view.measure as usize,
        choose_measure,
    );
    let cards = [
        (
            figures::convergence(results, cells, view.time, log(Scale::Convergence)),
            vec![time, switch(Scale::Convergence)],
        ),
        (
            figures::share_solved(results, cells, log(Scale::Solved)),
            vec![switch(Scale::Solved)],
        ),
        (
            figures::box_plots(results, cells, view.measure, log(Scale::Boxes)),
            vec![measure, switch(Scale::Boxes)],
        ),
    ];
    cards
        .into_iter()
        .map(|(chart, options)| card(ctx, chart, options))
        .collect()
}
