//! The keys of `balance --json`.

use serde_json::{Value, json};

use crate::{
    analysis::balance::{Level, Plan, Study},
    games::survival::{Item, Mission},
};

pub fn document(study: &Study) -> Value {
    let racer = |(success, wins): (_, &f64)| json!({"success": success, "wins": share(*wins)});
    let racers = study.racers.iter().zip(&study.race.wins).map(racer);
    let findings = study.findings().into_iter();
    let findings = findings.map(|finding| json!({"flaw": finding.is_flaw, "text": finding.sentence}));
    json!({
        "rounds": study.rounds,
        "games": study.games,
        "levels": study.levels.iter().map(level).collect::<Value>(),
        "race": {
            "teams": racers.collect::<Value>(),
            "settled_by_round": study.race.settled.iter().copied().map(share).collect::<Value>(),
        },
        "weak_team_wiped_out": share(study.weak_team_wiped_out),
        "last_round_counts": study.last_round_counts,
        "findings": findings.collect::<Value>(),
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
    let plans = simple_plans.map(|plan| (plan.key(), points(level.outcome(plan).victory_points())));
    let missions = Mission::ALL.map(|mission| (mission.key(), share(choices.mission(mission))));
    json!({
        "success": level.success,
        "optimal": points(best.victory_points()),
        "plans": Value::from_iter(plans),
        "missions": Value::from_iter(missions),
        "items": Value::from_iter(Item::ALL.map(|item| (item.key(), share(choices.item(item))))),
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
