//! The Solutions page.

use yew::prelude::*;

use super::shell::PageProps;

#[component]
pub fn SolutionsPage(props: &PageProps) -> Html {
    html! { <div class="card stack"><h1>{ "Solutions" }</h1><p>{ &props.query }</p></div> }
}
