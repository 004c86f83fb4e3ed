pub mod guided;

use super::{
    Context,
    attack::{self, DiceOption, RoundGuard},
    grades::{self, reading::ImportOptions},
    resolve::{self, DefaultMission},
};
use crate::{
    app::{orders_file, round},
    campaign::{Campaign, Event, Phase},
    error::Result,
    table::Table,
};

/// Play whatever is left of this round; on a terminal it guides you through
#[derive(clap::Args)]
#[command(after_help = "Examples:
  horde turn --grades grades.csv
  horde turn --round 3 --grades grades.csv --orders orders.csv --default-mission rescue")]
pub struct Args {
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
pub struct Options {
    /// A gradebook export or a Google Sheets URL; several make one import
    #[arg(long, value_name = "FILE", num_args = 1..)]
    pub grades: Vec<String>,

    #[command(flatten)]
    pub import: ImportOptions,

    /// A table of orders, or the responses to a Google Form
    #[arg(long, value_name = "FILE")]
    pub orders: Option<String>,

    #[command(flatten)]
    pub dice: DiceOption,

    #[command(flatten)]
    pub default_mission: DefaultMission,

    #[command(flatten)]
    pub round: RoundGuard,
}

/// The files that the options name, read before anything is saved.
pub struct Inputs {
    pub success: Option<Event>,
    pub orders: Option<Table>,
}

impl Options {
    pub fn read(&self, context: &Context, campaign: &Campaign) -> Result<Inputs> {
        self.round.check(campaign)?;
        self.default_mission.get()?;
        if self.dice.dice.is_some() && campaign.state().phase() == Phase::Attacked {
            context.ui.warn("this round's attack is already rolled, so --dice is not used");
        }
        let orders = self.orders.as_deref().map(|file| context.ui.load_table(file, None)).transpose()?;
        let success = (!self.grades.is_empty())
            .then(|| self.read_grades(context, campaign, &self.grades))
            .transpose()?;
        Ok(Inputs { success, orders })
    }

    pub fn read_grades(&self, context: &Context, campaign: &Campaign, files: &[String]) -> Result<Event> {
        grades::read_in_public(context, campaign, files, &self.import)
    }
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    play(context, &args.options)
}

pub fn play(context: &Context, options: &Options) -> Result<()> {
    let mut campaign = context.campaign()?;
    let inputs = options.read(context, &campaign)?;
    if context.ui.is_interactive() {
        guided::play(context, &mut campaign, options, inputs)
    } else {
        play_at_once(context, &mut campaign, options, inputs)
    }
}

/// All or nothing, in one save.
fn play_at_once(context: &Context, campaign: &mut Campaign, options: &Options, inputs: Inputs) -> Result<()> {
    let needs_attack = campaign.state().phase() == Phase::Ready;
    let real = needs_attack.then(|| options.dice.collect(&context.ui, campaign)).transpose()?;
    let folder = campaign.folder.clone();
    let mut warnings = Vec::new();
    let saved = campaign.save(|draft| {
        let has_new_rules = real.map(|real| round::attack(draft, &real)).transpose()?;
        inputs.success.into_iter().try_for_each(|success| draft.push(success))?;
        if let Some(table) = &inputs.orders {
            warnings = orders_file::import(draft, &folder, table)?.warnings;
        }
        round::resolve(draft, options.default_mission.get()?).map(|()| has_new_rules)
    });
    context.ui.warn_all(warnings);
    if let (Some(has_new_rules), Some(round)) = (saved?, campaign.state().season.last_resolved()) {
        attack::tell(&context.ui, campaign.state(), round, has_new_rules);
    }
    resolve::conclude(context, campaign)
}
