//! All that students may see. It has no field for a student, a grade or the seed.

use crate::{
    campaign::{Campaign, Phase, Settings, State, TeamId},
    games::survival::{Change, Rules, Stats},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Scoreboard {
    pub name: String,
    pub season: u32,
    /// The round being played, or the last one once the season is finished.
    pub round: u32,
    pub rounds: u32,
    pub phase: Phase,
    pub rules: Rules,
    /// In the order to show them.
    pub guilds: Vec<Guild>,
    pub winners: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Guild {
    pub id: TeamId,
    pub name: String,
    /// Shared by guilds with equal VP. Absent under `ranking = false`, and while all are level.
    pub place: Option<usize>,
    pub stats: Stats,
    /// Since the latest round with an attack opened.
    pub change: Change,
}

impl Scoreboard {
    pub fn of(campaign: &Campaign) -> Self {
        Self::new(campaign.state(), &campaign.settings)
    }

    pub fn new(state: &State, settings: &Settings) -> Self {
        let season = &state.season;
        let shown_round = season.last_attacked().unwrap_or(&season.round);
        let points: Vec<u32> = state.teams().map(|team| team.stats.victory_points).collect();
        let is_ranked = settings.scoreboard.ranking && points.iter().any(|each| *each != points[0]);
        let mut guilds: Vec<Guild> = state
            .teams()
            .map(|team| {
                let record = shown_round.teams.get(&team.id).or(season.round.teams.get(&team.id));
                Guild {
                    id: team.id,
                    name: team.name.clone(),
                    place: is_ranked
                        .then(|| 1 + points.iter().filter(|each| **each > team.stats.victory_points).count()),
                    stats: team.stats,
                    change: team.stats.since(record.map_or(team.stats, |record| record.opening)),
                }
            })
            .collect();
        guilds.sort_by_key(|guild| guild.place);
        Self {
            name: settings.name.clone(),
            season: season.number,
            round: season.round.number,
            rounds: season.length,
            phase: state.phase(),
            rules: season.rules,
            guilds,
            winners: state.winners().iter().map(|team| team.name.clone()).collect(),
        }
    }
}
