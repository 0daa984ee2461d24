//! The Compare page.

use yew::prelude::*;

use super::shell::PageProps;

#[component]
pub fn ComparePage(props: &PageProps) -> Html {
    html! { <div class="card stack"><h1>{ "Compare" }</h1><p>{ &props.query }</p></div> }
}
