//! Runs that must never change. The browser tests expect the same file's results from the page.

use queens_lab::{Run, Settings};
use serde_json::{Value, json};

#[test]
fn golden_runs_repeat_exactly() {
    let golden: Vec<Value> = serde_json::from_str(include_str!("golden.json")).unwrap();
    assert!(golden.len() > 30);
    for run in golden {
        let pair = |(key, value): (&String, &Value)| {
            let text = value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned);
            format!("{key}={text}")
        };
        let query = run["settings"]
            .as_object()
            .unwrap()
            .iter()
            .map(pair)
            .collect::<Vec<_>>()
            .join("&");
        let outcome = Run::new(&Settings::from_query(&query).unwrap()).finish();
        let result = json!({
            "stop": outcome.stop,
            "board": outcome.board.to_rows(),
            "conflicts": outcome.conflicts,
            "steps": outcome.steps,
            "evaluations": outcome.evaluations,
        });
        assert_eq!(result, run["result"], "{query}");
    }
}
