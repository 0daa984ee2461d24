//! The run's chart, and the switches that change what it shows.

use std::rc::Rc;

use yew::prelude::*;

use super::layout::capitalised;
use super::{Command, Message, RunPage};
use crate::algorithms::Family;
use crate::board::Score;
use crate::plot::{Axis, Chart, Lines, Plot, Series};
use crate::run::Trace;
use crate::web::chart::ChartView;

const SCORES: [(Score, &str); 3] = [
    (Score::Pairs, "Pairs"),
    (Score::Fitness, "Fitness"),
    (Score::Attackers, "Attackers"),
];

impl RunPage {
    pub(super) fn convergence(&self, ctx: &Context<Self>, chart: &Rc<Chart>) -> Html {
        let onpick = ctx
            .link()
            .callback(|step: f64| Message::Command(Command::Seek(step as u64)));
        html! {
            <>
                <div class="row spread">
                    <div class="segmented" role="group" aria-label="Score">
                        for (score, name) in SCORES {
                            <button type="button" title={score.label()} aria-pressed={(score == self.score).to_string()}
                                onclick={ctx.link().callback(move |_| Message::Score(score))}>{ name }</button>
                        }
                    </div>
                    if let Some(gauge) = self.optional_gauge() {
                        <label class="check small">
                            <input type="checkbox" checked={self.shown.gauge} onchange={ctx.link().callback(|_| Message::ToggleGauge)} />
                            { gauge }
                        </label>
                    }
                </div>
                <ChartView {chart} height={210} {onpick} />
            </>
        }
    }

    /// A population's chart has three lines already, so its fourth is shown on request.
    fn optional_gauge(&self) -> Option<&'static str> {
        let settings = &self.player.settings;
        settings
            .config
            .gauge()
            .filter(|_| settings.algorithm.family == Family::Genetic)
    }

    pub(super) fn chart(&self, trace: &Trace) -> Chart {
        let (settings, frame) = (&self.player.settings, &self.player.frame);
        let (algorithm, n) = (settings.algorithm, settings.n());
        let is_tree = algorithm.family == Family::Tree;
        let mut lines = Lines {
            marks: trace.restarts(),
            mark_name: "Restart".to_owned(),
            cursor: Some(frame.steps as f64).filter(|_| frame.steps < trace.steps()),
            ..Lines::default()
        };
        for (index, &name) in algorithm.family.series().iter().enumerate() {
            let mut points = trace.series(index);
            for point in points.iter_mut().filter(|_| !is_tree) {
                point.1 = self.score.of(point.1, n);
            }
            lines.series.push(Series::new(name, points));
        }
        if let Some(name) = settings
            .config
            .gauge()
            .filter(|_| self.shown.gauge || self.optional_gauge().is_none())
        {
            let mut points = trace.gauge();
            points.extend(
                frame
                    .gauge
                    .filter(|_| frame.steps == trace.steps())
                    .map(|gauge| (frame.steps as f64, gauge)),
            );
            lines.series.push(Series {
                on_right: true,
                ..Series::new(name, points)
            });
            lines.right = Some(Axis::new(name).including(0.0));
        }
        let y = if is_tree {
            Axis::new("Depth (queens added)")
                .including(0.0)
                .including((n - settings.puzzle.pins().len()) as f64)
        } else {
            Axis::new(self.score.label()).including(self.score.of(0.0, n))
        };
        Chart {
            title: format!("{}, n = {n}, seed {}", algorithm.name, settings.seed),
            note: String::new(),
            x: Axis::new(capitalised(algorithm.step_name))
                .whole()
                .including(0.0)
                .including(10.0),
            y: y.whole(),
            plot: Plot::Lines(lines),
        }
    }
}
