//! The Board page.

use yew::prelude::*;

use super::shell::PageProps;

#[component]
pub fn BoardPage(props: &PageProps) -> Html {
    html! { <div class="card stack"><h1>{ "Board" }</h1><p>{ &props.query }</p></div> }
}
