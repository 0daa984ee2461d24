//! The plots, each in a card with its options and its export menu.

use std::rc::Rc;

use yew::prelude::*;

use super::place::use_choice;
use super::session::ResultsHandle;
use crate::formats::plot::Chart;
use crate::lab::experiment::export::sources;
use crate::lab::experiment::figures::{self, Statistic};
use crate::lab::experiment::{Measure, Time};
use crate::web::components::chart::{ChartView, export_items};
use crate::web::components::widgets::{Alert, Checkbox, Dropdown, Menu};
use crate::web::hooks::use_state_for;

#[derive(PartialEq, Properties)]
struct PlotCardProps {
    chart: Rc<Chart>,
    results: ResultsHandle,
    /// Those that it shows.
    cells: Vec<usize>,
    /// Its options.
    children: Html,
}

#[component]
fn PlotCard(
    PlotCardProps {
        chart,
        results,
        cells,
        children,
    }: &PlotCardProps,
) -> Html {
    let (failure, set_failure) = use_state_for::<_, Option<String>>(Rc::clone(chart));
    let (saved, results, cells) = (Rc::clone(chart), results.clone(), cells.clone());
    let with_sources = move || (Chart::clone(&saved), sources(&results.read(), &cells));
    html! {
        <section class="card stack" aria-label={chart.title.clone()}>
            <div class="compare-heading">
                <h2>{ &chart.title }</h2>
                <Menu label="Save" quiet=true
                    items={export_items(with_sources, &set_failure.reform(Some))} />
            </div>
            if let Some(text) = failure {
                <Alert {text} />
            }
            <div class="compare-options">{ children.clone() }</div>
            <ChartView {chart} height=290 />
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct SweepPlotProps {
    pub results: ResultsHandle,
}

/// Without a sweep it shows nothing.
#[component]
pub fn SweepPlot(props: &SweepPlotProps) -> Html {
    let (statistic, set_statistic) = use_choice(&props.results, |view| &mut view.plots.statistic);
    let (log_x, set_log_x) = use_choice(&props.results, |view| &mut view.plots.sweep_log[0]);
    let (log_y, set_log_y) = use_choice(&props.results, |view| &mut view.plots.sweep_log[1]);
    let (contestant, set_contestant) = use_choice(&props.results, |view| &mut view.contestant);
    let results = props.results.read();
    if results.plan.sweeps.is_empty() {
        return Html::default();
    }
    let is_lines = figures::sweep_numbers(&results).is_some();
    let chart = figures::sweep(
        &results,
        Statistic::ALL[statistic],
        contestant,
        [log_x, log_y],
    );
    html! {
        <PlotCard results={props.results.clone()} cells={(0..results.plan.cells.len()).collect::<Vec<_>>()} chart={Rc::new(chart)}>
            <Dropdown id="statistic" label="Show" options={Statistic::ALL.map(Statistic::label).to_vec()}
                chosen={statistic} on_choose={set_statistic} />
            if results.plan.sweeps.len() > 1 && results.plan.names.len() > 1 {
                <Dropdown id="whose" label="For" options={results.plan.names.clone()}
                    chosen={contestant} on_choose={set_contestant} />
            }
            if is_lines {
                <Checkbox label="Log x" checked={log_x} on_toggle={set_log_x} />
            }
            <Checkbox label={if is_lines { "Log y" } else { "Log colours" }} checked={log_y} on_toggle={set_log_y} />
        </PlotCard>
    }
}

#[derive(PartialEq, Properties)]
pub struct CellsProps {
    pub results: ResultsHandle,
    pub cells: Vec<usize>,
}

#[component]
pub fn ConvergencePlot(CellsProps { results, cells }: &CellsProps) -> Html {
    const TIMES: [(Time, &str); 2] = [(Time::Evaluations, "Evaluations"), (Time::Steps, "Steps")];
    let (time, set_time) = use_choice(results, |view| &mut view.plots.time);
    let (log, set_log) = use_choice(results, |view| &mut view.plots.convergence_log);
    html! {
        <PlotCard results={results.clone()} cells={cells.clone()} chart={Rc::new(figures::convergence(&results.read(), cells, TIMES[time].0, log))}>
            <Dropdown id="time" label="Against" options={TIMES.map(|(_, name)| name.to_owned()).to_vec()}
                chosen={time} on_choose={set_time} />
            <Checkbox label="Log x" checked={log} on_toggle={set_log} />
        </PlotCard>
    }
}

#[component]
pub fn SolvedPlot(CellsProps { results, cells }: &CellsProps) -> Html {
    let (log, set_log) = use_choice(results, |view| &mut view.plots.solved_log);
    html! {
        <PlotCard results={results.clone()} cells={cells.clone()} chart={Rc::new(figures::share_solved(&results.read(), cells, log))}>
            <Checkbox label="Log x" checked={log} on_toggle={set_log} />
        </PlotCard>
    }
}

#[component]
pub fn BoxPlots(CellsProps { results, cells }: &CellsProps) -> Html {
    let (measure, set_measure) = use_choice(results, |view| &mut view.plots.measure);
    let (log, set_log) = use_choice(results, |view| &mut view.plots.boxes_log);
    html! {
        <PlotCard results={results.clone()} cells={cells.clone()} chart={Rc::new(figures::box_plots(&results.read(), cells, Measure::ALL[measure], log))}>
            <Dropdown id="measure" label="Measure" options={Measure::ALL.map(|it| it.label().to_owned()).to_vec()}
                chosen={measure} on_choose={set_measure} />
            <Checkbox label="Log x" checked={log} on_toggle={set_log} />
        </PlotCard>
    }
}
