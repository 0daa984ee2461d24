//! The reading dialog as it is shown: the text, how it was read, and a preview.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::{Choice, MAX_TYPED, Message, Reader, State};
use crate::board::{counted, grouped};
use crate::notation::{MAX_BYTES, Reading};
use crate::web::board::parts::{button, help, icon_button, paragraph};
use crate::web::board::picture;
use crate::web::widgets::{Dialog, Icon, file_button};

/// How much of a text too long for the box is quoted in it.
const QUOTED_CHARS: usize = 1000;

const EXAMPLES: &str =
    "[1, 4, 6, 3, 0, 7, 5, 2]\n\nor  b4 d5\n\nor  . . Q .\n    Q . . .\n    . . . Q\n    . Q . .";

impl Reader {
    pub fn view(&self) -> Html {
        if !self.open {
            return Html::default();
        }
        let outcome = match &self.state {
            State::Empty => html! {
                <p class="muted">
                    { "Lists from 0 or 1, binary genes, square numbers, grids, matrices, chess squares, \
                       FEN, pairs and CSPLib files are all read. Labels, scores and comments can stay in." }
                </p>
            },
            State::Reading(_) => {
                html! { <p class="row"><span class="spinner" />{ "Reading…" }</p> }
            }
            State::Refused(message, place) => self.refusal(message, *place),
            State::Read(choice) => self.choice(choice),
        };
        html! {
            <Dialog title="Read a board" wide=true on_close={self.send.reform(|()| Message::Close)}>
                <div class="reader">
                    <div class="stack">{ self.input() }{ outcome }</div>
                    <div class="stack reader-preview">
                        if let State::Read(Choice { layout, verdict, .. }) = &self.state {
                            { picture::still(layout) }
                            <p aria-live="polite">
                                { format!("{0} x {0}. {1}.", grouped(layout.n as u64), verdict.headline()) }
                            </p>
                        } else {
                            { paragraph("reader-blank muted", "The board will appear here.") }
                        }
                    </div>
                </div>
                <div class="row reader-actions">
                    <button type="button" class="button primary" disabled={!matches!(self.state, State::Read(_))}
                        onclick={self.send.reform(|_| Message::Use)}>{ "Use this board" }</button>
                </div>
            </Dialog>
        }
    }

    fn input(&self) -> Html {
        let long = self.text.len() > MAX_TYPED;
        let value = if long {
            self.text.chars().take(QUOTED_CHARS).chain(['…']).collect()
        } else {
            self.text.clone()
        };
        let oninput = self.send.reform(|event: InputEvent| {
            Message::Typed(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        let on_size = self.send.reform(|event: InputEvent| {
            Message::Size(event.target_unchecked_into::<HtmlInputElement>().value())
        });
        html! {
            <>
                <div class="field">
                    <label for="reader-text">{ "Text to read" }</label>
                    <textarea id="reader-text" ref={&self.text_box} class="mono" rows="8" autofocus=true
                        spellcheck="false" autocapitalize="off" wrap={if self.text.trim().contains('\n') { "off" } else { "soft" }} placeholder={EXAMPLES}
                        readonly={long} {value} {oninput} />
                    if let Some(source) = &self.source {
                        { help(&format!("From {source}.")) }
                    }
                    if long {
                        { help(&format!("Only the start of {} is shown.", counted(self.text.len() as u64, "byte"))) }
                    }
                </div>
                <div class="row">
                    { file_button("Choose a file", false, MAX_BYTES as u32, self.send.reform(Message::Files)) }
                    { button("Clear", self.send.reform(|_| Message::Typed(String::new()))) }
                    <label class="board-size">
                        <span class="help">{ "Size, if the text has none" }</span>
                        <input inputmode="numeric" autocomplete="off" value={self.size.clone()} oninput={on_size} />
                    </label>
                </div>
            </>
        }
    }

    fn refusal(&self, message: &str, place: Option<(usize, usize)>) -> Html {
        let text_box = self.text_box.clone();
        let show = place.filter(|_| self.text.len() <= MAX_TYPED).map(|place| {
            let onclick = move |_| select(&text_box, place);
            html! { <div>{ button("Show the place", onclick.into()) }</div> }
        });
        html! { <><p class="alert danger" role="alert">{ message }</p>{ show.unwrap_or_default() }</> }
    }

    fn choice(&self, choice: &Choice) -> Html {
        let (boards, board) = (&choice.contents.boards, choice.board);
        let readings = &boards[board].readings;
        let sizes_differ = readings
            .iter()
            .any(|other| other.layout.n != readings[0].layout.n);
        let option = |(index, reading): (usize, &Reading)| {
            let size = if sizes_differ {
                format!("{0} x {0}. ", reading.layout.n)
            } else {
                String::new()
            };
            html! {
                <label class="check">
                    <input type="radio" name="reading" checked={index == choice.reading}
                        onchange={self.send.reform(move |_| Message::Reading(index))} />
                    <span>{ size + &reading.how }</span>
                </label>
            }
        };
        let turn = |label, icon, to| {
            icon_button(
                label,
                icon,
                true,
                self.send.reform(move |_| Message::Board(to)),
            )
        };
        let count = boards.len();
        html! {
            <>
                if count > 1 {
                    <div class="row">
                        { turn("Previous board", Icon::LEFT, (board + count - 1) % count) }
                        { turn("Next board", Icon::RIGHT, (board + 1) % count) }
                        <span aria-live="polite">
                            { format!("Board {} of {count}, on line {}", board + 1, boards[board].line) }
                        </span>
                    </div>
                }
                <fieldset class="reader-readings">
                    <legend>
                        { if readings.len() == 1 { "Read as" } else { "This can be read in several ways" } }
                    </legend>
                    { for readings.iter().enumerate().map(option) }
                </fieldset>
                { for choice.contents.notes.iter().map(|note| paragraph("alert warning small", note)) }
            </>
        }
    }
}

/// Puts the caret on a line and character, both from 1.
fn select(text_box: &NodeRef, (line, character): (usize, usize)) {
    let Some(text_box) = text_box.cast::<HtmlTextAreaElement>() else {
        return;
    };
    let text = text_box.value();
    let mut lines = text.split_inclusive('\n');
    let above: String = lines.by_ref().take(line - 1).collect();
    let before = above
        .chars()
        .chain(lines.next().unwrap_or_default().chars().take(character - 1));
    let start = before.map(char::len_utf16).sum::<usize>() as u32;
    drop(text_box.set_selection_range(start, start + 1));
    drop(text_box.focus());
}
