//! The form for a run's settings, made from the algorithm's declared parameters.

mod field;

pub use field::show_chosen_options;

use yew::prelude::*;

use super::browser::seed;
use crate::parameters::{Draft, Field, Section};
use crate::run::{Editor, Review};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: Draft,
    /// Given the whole draft after each edit, valid or not.
    pub on_change: Callback<Draft>,
    /// Tells this form's element ids from those of others on the page.
    #[prop_or(AttrValue::Static("setting"))]
    pub id: AttrValue,
    /// Keys that are shown but cannot be changed.
    #[prop_or_default]
    pub locked: Vec<String>,
    /// Keys that are not shown.
    #[prop_or_default]
    pub hidden: Vec<String>,
}

pub enum Message {
    Set(&'static str, String),
    NewSeed,
    Defaults,
}

pub struct SettingsForm {
    editor: Editor,
    root: NodeRef,
}

const FOLDED: [(Section, &str); 3] = [
    (Section::Operators, "Operators"),
    (Section::Board, "Pins and start"),
    (Section::Limits, "Limits"),
];

impl Component for SettingsForm {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self {
            editor: Editor::default(),
            root: NodeRef::default(),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let Props {
            draft,
            on_change,
            locked,
            ..
        } = ctx.props();
        on_change.emit(match message {
            Message::Set(key, text) => self.editor.set(draft, key, &text, locked),
            Message::NewSeed => draft.clone().with("seed", &seed::fresh().to_string()),
            Message::Defaults => Editor::defaults(draft, locked),
        });
        false
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props {
            draft,
            locked,
            hidden,
            ..
        } = ctx.props();
        let settings = Review::of(draft).settings;
        // A field without effect still shows itself while it holds a value that is refused.
        let place = |field: &Field| match field.section {
            Section::Unused if field.problem.is_some() => Section::Main,
            section => section,
        };
        let fields_in = |section| {
            let shown = settings
                .fields
                .iter()
                .filter(|field| !hidden.iter().any(|key| key == field.key));
            shown.filter(move |field| place(field) == section)
        };
        let view_all = |section| html! { for field in fields_in(section) { { field::view(ctx, field, settings.algorithm) } } };
        let folded = |(section, name): (Section, &'static str)| {
            let changed = fields_in(section)
                .filter(|field| field.value != field.default)
                .count();
            let refused = fields_in(section).any(|field| field.problem.is_some());
            html! {
                <details key={name} hidden={fields_in(section).next().is_none()}>
                    <summary>
                        { name }
                        if refused {
                            <span class="badge danger">{ "needs a look" }</span>
                        } else if changed > 0 {
                            <span class="badge">{ format!("{changed} set") }</span>
                        }
                    </summary>
                    <div class="settings-fields">{ view_all(section) }</div>
                </details>
            }
        };
        html! {
            <div class="settings" ref={self.root.clone()}>
                <div class="settings-fields">{ view_all(Section::Main) }</div>
                if let Some(remark) = settings.config.remark() { <p class="alert small">{ remark }</p> }
                <div class="settings-folds">{ for FOLDED.map(folded) }</div>
                <button type="button" class="button quiet" disabled={Editor::defaults(draft, locked) == *draft}
                    onclick={ctx.link().callback(|_| Message::Defaults)}>
                    { "Restore defaults" }
                </button>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let Some(root) = self.root.cast::<web_sys::Element>() else {
            return;
        };
        // No message may hide in a folded section.
        if let Ok(Some(fold)) = root.query_selector("details:not([open]) .error")
            && let Ok(Some(fold)) = fold.closest("details")
        {
            drop(fold.set_attribute("open", ""));
        }
        field::show_chosen_options(&root);
    }
}
