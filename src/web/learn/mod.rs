//! The Learn page.

use yew::prelude::*;

use super::shell::PageProps;

#[component]
pub fn LearnPage(props: &PageProps) -> Html {
    html! { <div class="card stack"><h1>{ "Learn" }</h1><p>{ &props.query }</p></div> }
}
