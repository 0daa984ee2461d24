//! The making of one child of this generation.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Props, percent, remark};
use crate::algorithms::Note;
use crate::algorithms::genetic::Encoding;
use crate::algorithms::notes::{Birth, Individual, Parent, Pick};
use crate::board::{Row, counted, pairs};

const MAX_NAMES: usize = 10;

pub fn view(props: &Props, encoding: Encoding, chosen: usize, on_choose: &Callback<usize>) -> Html {
    let (mut births, mut left) = (Vec::new(), &[][..]);
    for note in &props.frame.notes {
        match note {
            Note::Born(birth) => births.push(birth),
            Note::Survived { left: leavers, .. } => left = leavers,
            _ => {}
        }
    }
    let chosen = chosen.min(births.len().saturating_sub(1));
    let Some(birth) = births.get(chosen) else {
        return Html::default();
    };
    let oninput = on_choose.reform(|event: InputEvent| {
        event
            .target_unchecked_into::<HtmlInputElement>()
            .value_as_number() as usize
            - 1
    });
    let making = Making {
        props,
        encoding,
        birth,
    };
    let fate = if left.contains(&birth.child) {
        "did not survive"
    } else {
        "joined the population"
    };
    html! {
        <div class="inside-part">
            <div class="watch-slider">
                <h3>{ format!("Child {} of {}", chosen + 1, births.len()) }</h3>
                if births.len() > 1 {
                    <input type="range" aria-label="Child" min="1" max={births.len().to_string()} value={(chosen + 1).to_string()} {oninput} />
                }
            </div>
            <div class="scroll" tabindex="0" role="region" aria-label="The child's genes">
                <table class="inside-genes"><tbody>{ making.rows() }</tbody></table>
            </div>
            <ul class="inside-story small">
                for line in making.story() { <li>{ line }</li> }
                <li>{ format!("{} {fate}. Out: {}.", making.name(birth.child), making.names(left)) }</li>
            </ul>
            if birth.inherited.len() < props.chromosome_length() {
                { remark(format!("Only the first {} genes are shown.", birth.inherited.len())) }
            }
        </div>
    }
}

struct Making<'a> {
    props: &'a Props,
    encoding: Encoding,
    birth: &'a Birth,
}

impl Making<'_> {
    fn rows(&self) -> Html {
        let Birth {
            parents: [a, b],
            inherited,
            after_mutation,
            improvement,
            ..
        } = self.birth;
        let crossed: Vec<_> = inherited.iter().map(|&(gene, _)| gene).collect();
        let origin = |place: usize| inherited[place].1;
        html! {
            <>
                { self.row(format!("A #{}", a.individual.id), &a.genes, &a.genes, &|_| true) }
                { self.row(format!("B #{}", b.individual.id), &b.genes, &b.genes, &|_| false) }
                { self.row((if self.birth.cuts.is_some() { "Crossed" } else { "Copied" }).to_owned(), &crossed, &crossed, &origin) }
                if self.birth.mutated { { self.row("Mutated".to_owned(), after_mutation, &crossed, &origin) } }
                if let Some(improved) = improvement { { self.row("Improved".to_owned(), &improved.genes, after_mutation, &origin) } }
            </>
        }
    }

    /// Genes in their parent's colour, with whatever differs from `before` marked.
    fn row(
        &self,
        name: String,
        genes: &[Row],
        before: &[Row],
        is_from_a: &dyn Fn(usize) -> bool,
    ) -> Html {
        let cell = |(place, (&gene, &earlier)): (usize, (&Row, &Row))| {
            let is_cut = self
                .birth
                .cuts
                .as_ref()
                .is_some_and(|cuts| cuts.contains(&place));
            let parent = if is_from_a(place) { "from-a" } else { "from-b" };
            let class = format!("{parent}{}", if is_cut { " cut" } else { "" });
            html! { <td {class}>{ self.changed(gene, earlier) }</td> }
        };
        html! { <tr><th scope="row">{ name }</th>{ for genes.iter().zip(before).enumerate().map(cell) }</tr> }
    }

    /// A gene with the part that changed marked: the bits that differ, or the whole row.
    fn changed(&self, gene: Row, earlier: Row) -> Html {
        let [now, before] = [gene, earlier].map(|gene| self.props.gene(self.encoding, gene));
        if gene == earlier {
            return now.into();
        }
        let (start, end) = match self.encoding {
            Encoding::Binary => {
                let flipped = gene ^ earlier;
                (
                    before.len() - 1 - flipped.ilog2() as usize,
                    before.len() - flipped.trailing_zeros() as usize,
                )
            }
            _ => (0, now.len()),
        };
        html! { <>{ &now[..start] }<mark>{ &now[start..end] }</mark>{ &now[end..] }</> }
    }

    fn story(&self) -> Vec<String> {
        let Birth {
            parents: [a, b],
            cuts,
            mutated,
            improvement,
            child,
            ..
        } = self.birth;
        let mut story = match (&a.pick, &b.pick) {
            (Pick::Contest(drawn), Pick::Contest(same))
                if drawn == same && a.individual != b.individual =>
            {
                vec![format!(
                    "A and B are the best two of {}. Fitness is in brackets.",
                    self.names(drawn)
                )]
            }
            _ => vec![self.picked("A", a), self.picked("B", b)],
        };
        let crossing = match cuts.as_deref() {
            None => "No crossover: the child is a copy of A.".to_owned(),
            Some([]) => "Crossed without a cut. Underlined genes are from B.".to_owned(),
            Some([cut]) => format!(
                "Cut after {}. Underlined genes are from B.",
                counted(*cut as u64, "gene")
            ),
            Some([first, .., last]) => {
                format!("Cut after {first} and {last} genes. Underlined genes are from B.")
            }
        };
        story.push(format!(
            "{crossing} {}",
            if *mutated {
                "The mutation is boxed."
            } else {
                "No mutation."
            }
        ));
        story.extend(improvement.as_ref().map(|improved| {
            let (tries, before) = (counted(improved.tries, "swap"), improved.conflicts_before);
            format!(
                "Local improvement tried {tries}: conflicts {before} to {}.",
                child.conflicts
            )
        }));
        story
    }

    fn picked(&self, letter: &str, parent: &Parent) -> String {
        match &parent.pick {
            Pick::Wheel(share) => format!(
                "{letter}, with fitness {}, came up on the wheel, where its share is {}.",
                self.fitness(parent.individual),
                percent(*share)
            ),
            Pick::Contest(drawn) => format!("{letter} is the best of {}.", self.names(drawn)),
        }
    }

    fn fitness(&self, individual: Individual) -> u64 {
        pairs(self.props.n() as u64) - u64::from(individual.conflicts)
    }

    fn name(&self, individual: Individual) -> String {
        format!("#{}\u{a0}({})", individual.id, self.fitness(individual))
    }

    fn names(&self, individuals: &[Individual]) -> String {
        let named: Vec<_> = individuals
            .iter()
            .take(MAX_NAMES)
            .map(|&each| self.name(each))
            .collect();
        match individuals.len() - named.len() {
            0 => named.join(", "),
            others => format!("{} and {others} more", named.join(", ")),
        }
    }
}
