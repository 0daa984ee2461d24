//! The inside view: this step in a sentence, the pseudocode, and a picture of the algorithm's state.

mod birth;
mod frontier;
mod genes;
mod local;
mod population;
mod search_tree;
mod tree;

use std::rc::Rc;

use yew::prelude::*;

use crate::algorithms::picture::Member;
use crate::algorithms::{Family, Picture};
use crate::board::Numbering;
use crate::run::{Frame, Settings, narrate};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Rc<Settings>,
    pub frame: Rc<Frame>,
    /// False for a run that is only solved whole, which has pseudocode but no steps to show.
    pub is_stepped: bool,
    /// Whether steps go by too fast to read long lists, which are then cut short.
    pub is_brief: bool,
    pub numbering: Numbering,
    /// The individual that is on the board in place of the best.
    pub inspected: Option<u64>,
    pub on_inspect: Callback<Member>,
}

impl Props {
    fn n(&self) -> usize {
        self.settings.n()
    }
}

pub struct Inside {
    /// Which of the generation's children has its making shown.
    child: usize,
}

impl Component for Inside {
    type Message = usize;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { child: 0 }
    }

    fn update(&mut self, _: &Context<Self>, child: usize) -> bool {
        self.child = child;
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let Props {
            settings,
            frame,
            numbering,
            is_stepped,
            ..
        } = props;
        let picture = match &frame.picture {
            Picture::Population(population) => html! {
                <>
                    { birth::view(props, population.encoding, self.child, &ctx.link().callback(|child| child)) }
                    { population::view(props, population) }
                </>
            },
            Picture::Tree(tree) => tree::view(props, tree),
            Picture::Frontier(frontier) => frontier::view(props, frontier),
            _ if *is_stepped && settings.algorithm.family == Family::Local => local::view(props),
            _ => Html::default(),
        };
        html! {
            <section class="card inside" aria-labelledby="inside-title">
                <h2 id="inside-title" class="visually-hidden">{ "Inside this step" }</h2>
                if *is_stepped { <p class="inside-sentence">{ narrate(settings, frame, *numbering) }</p> }
                <ol class="inside-code mono" aria-label="Pseudocode">
                    for (cue, line) in settings.config.pseudocode().0 {
                        <li aria-current={(*is_stepped && frame.lights(cue)).then_some("step")}
                            style={format!("--indent:{}ch", line.len() - line.trim_start().len())}>
                            { line.trim_start() }
                        </li>
                    }
                </ol>
                { picture }
            </section>
        }
    }
}

/// A table that scrolls within its own box. Headings that begin with a space are of numbers.
fn table(name: &'static str, headings: &[&'static str], rows: Html) -> Html {
    html! {
        <div class="scroll inside-table" tabindex="0" role="region" aria-label={name}>
            <table class="table">
                <thead>
                    <tr>
                        for heading in headings {
                            <th scope="col" class={heading.starts_with(' ').then_some("number")}>{ heading.trim_start() }</th>
                        }
                    </tr>
                </thead>
                <tbody>{ rows }</tbody>
            </table>
        </div>
    }
}

fn number(value: String) -> Html {
    html! { <td class="number">{ value }</td> }
}

fn part(heading: String, body: Html) -> Html {
    html! { <div class="inside-part"><h3>{ heading }</h3>{ body }</div> }
}

fn remark(text: String) -> Html {
    html! { <p class="muted small">{ text }</p> }
}

fn percent(share: f64) -> String {
    if share > 0.0 && share < 0.0005 {
        "< 0.1%".to_owned()
    } else {
        format!("{:.1}%", 100.0 * share)
    }
}
