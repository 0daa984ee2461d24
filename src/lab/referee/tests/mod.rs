mod builtins;
mod logs;
mod mistakes;

use super::*;
use crate::board::Numbering;

fn rule(log: &str, rules: &str) -> Ruling {
    check(Submission::Log(log.to_owned()), &Draft::from_query(rules))
        .unwrap_or_else(|cause| panic!("{rules}: {cause}"))
}

fn first_foul(log: &str, rules: &str) -> Option<String> {
    let ruling = rule(log, rules);
    ruling
        .fouls
        .first()
        .map(|foul| foul.message.numbered(Numbering::Program, ruling.run.n))
}
