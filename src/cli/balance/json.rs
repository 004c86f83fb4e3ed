//! The keys of `balance --json`.

use serde_json::{Value, json};

use crate::{
    analysis::balance::{Level, Plan, Study},
    games::survival::{Item, Mission},
};

pub fn document(study: &Study) -> Value {
    let racers = study.racers.iter().zip(&study.race.wins);
    let findings = study.findings().into_iter();
    json!({
        "rounds": study.rounds,
        "games": study.games,
        "levels": study.levels.iter().map(level).collect::<Value>(),
        "race": {
            "teams": racers.map(|(success, wins)| json!({"success": success, "wins": share(*wins)})).collect::<Value>(),
            "settled_by_round": study.race.settled.iter().copied().map(share).collect::<Value>(),
        },
        "weak_team_wiped_out": share(study.weak_team_wiped_out),
        "last_round_counts": study.last_round_counts,
        "findings": findings.map(|finding| json!({"flaw": finding.is_flaw, "text": finding.sentence})).collect::<Value>(),
    })
}

fn level(level: &Level) -> Value {
    let (best, choices) = (level.outcome(Plan::Optimal), level.solved(Plan::Optimal));
    let simple_plans = Plan::ALL.into_iter().filter(|plan| *plan != Plan::Optimal);
    let detail = |plan: Plan| {
        let outcome = level.outcome(plan);
        json!({
            "solved": points(level.solved(plan).victory_points),
            "simulated": points(outcome.simulated.mean),
            "standard_error": points(outcome.simulated.error),
            "wiped_out": share(outcome.simulated.wiped_out),
            "uses_simulation": outcome.needs_simulation(),
        })
    };
    json!({
        "success": level.success,
        "optimal": points(best.victory_points()),
        "plans": simple_plans.map(|plan| (plan.key(), points(level.outcome(plan).victory_points()))).collect::<Value>(),
        "missions": Mission::ALL.into_iter().map(|mission| (mission.key(), share(choices.mission(mission)))).collect::<Value>(),
        "items": Item::ALL.into_iter().map(|item| (item.key(), share(choices.item(item)))).collect::<Value>(),
        "ten_points": points(level.ten_points),
        "luck": points(best.simulated.spread),
        "checks": Plan::ALL.into_iter().map(|plan| (plan.key(), detail(plan))).collect::<Value>(),
    })
}

fn points(victory_points: f64) -> f64 {
    (victory_points * 100.0).round() / 100.0
}

fn share(share: f64) -> f64 {
    (share * 10_000.0).round() / 10_000.0
}
