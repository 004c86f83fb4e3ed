use serde_json::{Value, json};

use super::{Context, Ui};
use crate::{
    app::publish,
    campaign::{Campaign, Phase, Settings, State, Team},
    error::Result,
    games::survival::PerStat,
    scoreboard::{Scoreboard, terminal},
    text,
};

/// Show the scoreboard, and what the round still needs
#[derive(clap::Args)]
#[command(after_help = "Example:\n  horde status")]
pub struct Args {}

pub fn run(context: &Context, _: Args) -> Result<()> {
    let (ui, campaign) = (&context.ui, context.campaign()?);
    show_scoreboard(ui, &campaign);
    let state = campaign.state();
    if state.phase() != Phase::Finished {
        let missing = |what: &str, teams: Vec<&Team>| {
            (!teams.is_empty()).then(|| format!("{what} {}", some_teams(&teams, state.teams().count())))
        };
        let needs = [
            (state.phase() == Phase::Ready).then(|| "the attack".to_owned()),
            missing("orders from", state.teams_without_mission()),
            missing("grades for", state.teams_without_success()),
        ];
        let needs: Vec<_> = needs.into_iter().flatten().collect();
        if !needs.is_empty() {
            ui.say(format_args!("Round {} still needs: {}.", state.season.round.number, needs.join("; ")));
        }
    }
    if campaign.has_rule_edits() {
        ui.note("the rules in campaign.toml were edited, and apply from the next attack");
    }
    let is_stale = publish::is_stale(&campaign);
    if is_stale {
        ui.say("The published scoreboard is stale: `horde publish` brings it up to date.");
    }
    ui.report(document(state, &campaign.settings));
    ui.report(json!({"stale": is_stale}));
    context.say_next(&campaign);
    Ok(())
}

pub fn show_scoreboard(ui: &Ui, campaign: &Campaign) {
    if ui.json {
        return;
    }
    let board = Scoreboard::of(campaign);
    ui.heading(terminal::title(&board));
    let look = terminal::Look { width: ui.width().into(), colour: ui.has_colour(), plain: ui.plain };
    ui.say_styled(terminal::render(&board, &look));
    if let Some(verdict) = terminal::verdict(&board) {
        ui.heading(verdict);
    }
}

pub fn document(state: &State, settings: &Settings) -> Value {
    let names = |teams: Vec<&Team>| teams.iter().map(|team| team.name.clone()).collect::<Vec<_>>();
    let waiting = |teams| if state.phase() == Phase::Finished { Vec::new() } else { names(teams) };
    let team = |team: &Team| {
        let mut keys = stat_keys(team.stats);
        keys["id"] = json!(team.id);
        keys["name"] = json!(team.name);
        keys
    };
    json!({
        "name": settings.name,
        "season": state.season.number,
        "round": state.season.round.number,
        "rounds": state.season.length,
        "phase": state.phase(),
        "winners": names(state.winners()),
        "teams": state.teams().map(team).collect::<Vec<_>>(),
        "needs": {"orders": waiting(state.teams_without_mission()), "success": waiting(state.teams_without_success())},
    })
}

/// Stats, or a change to them, as every JSON document spells them.
pub fn stat_keys(stats: PerStat<impl serde::Serialize>) -> Value {
    let PerStat { victory_points, population, barricade, supplies, zombies } = stats;
    json!({
        "victory_points": victory_points, "population": population, "barricade": barricade,
        "supplies": supplies, "zombies": zombies,
    })
}

pub fn next_step(campaign: &Campaign) -> String {
    let state = campaign.state();
    let round = state.season.round.number;
    let has_grades = state.teams_without_success().is_empty();
    let has_orders = state.teams_without_mission().is_empty();
    match (state.phase(), has_orders, has_grades) {
        (Phase::Finished, ..) => "`horde season new` starts the next season.".to_owned(),
        (Phase::Ready, _, false) => format!("`horde turn --grades FILE` plays round {round}."),
        (Phase::Ready, _, true) => format!("`horde turn` plays round {round}."),
        (Phase::Attacked, false, _) => {
            "`horde turn` asks for the orders, or `horde orders import FILE` reads them.".to_owned()
        }
        (Phase::Attacked, true, false) => format!("`horde turn --grades FILE` finishes round {round}."),
        (Phase::Attacked, true, true) => format!("`horde resolve` finishes round {round}."),
    }
}

/// Names a few teams, and counts the rest.
pub fn some_teams(teams: &[&Team], all: usize) -> String {
    const NAMED: usize = 6;
    if teams.len() == all && all > 1 {
        return "every team".to_owned();
    }
    text::abridged(teams.iter().map(|team| &team.name), NAMED, "more")
}
