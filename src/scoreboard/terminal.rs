//! The icon scoreboard, for a terminal.

use comfy_table::{Attribute, Cell, Color, Table, presets};
use unicode_width::UnicodeWidthStr;

pub use super::wording::verdict;
use super::{
    Guild, Scoreboard,
    look::{ICON_ROWS, IconRow, StatLook},
};
use crate::{campaign::Phase, games::survival::Stat, text::printable};

/// Borders and padding for two columns, and the space between a figure and its icons.
const FRAME_WIDTH: usize = 8;
const ICON_WIDTH: usize = 2;
/// Terminals disagree on the width of the emoji shield, so this is the one-column text form and a space.
const SHIELD: &str = "🛡 ";
const LOST_SHIELD: &str = "· ";

pub struct Look {
    pub width: usize,
    pub colour: bool,
    /// Numbers only, a line for each guild.
    pub plain: bool,
}

pub fn title(board: &Scoreboard) -> String {
    let Scoreboard { name, season, round, rounds, .. } = board;
    let stage = match board.phase {
        Phase::Ready if *round == 1 => format!("before round 1 of {rounds}"),
        Phase::Ready => format!("after round {} of {rounds}", round - 1),
        Phase::Attacked => format!("round {round} of {rounds}, after the attack"),
        Phase::Finished => "final result".to_owned(),
    };
    format!("{name}: season {season}, {stage}")
}

/// The table. Users' text in it is already printable.
pub fn render(board: &Scoreboard, look: &Look) -> String {
    if look.plain {
        let line = |guild: &Guild| {
            let stats = Stat::ALL.map(|stat| format!("{} {}", stat.name(), figure(guild, stat)));
            format!("{}: {}", label(guild), stats.join(", "))
        };
        return board.guilds.iter().map(line).collect::<Vec<_>>().join("\n");
    }
    let widest = |width: &dyn Fn(&Guild) -> usize| board.guilds.iter().map(width).max().unwrap_or_default();
    let figures_width =
        widest(&|guild| ICON_ROWS.map(|stat| figures(guild, stat).width()).into_iter().fold(0, usize::max));
    let name_width = widest(&|guild| label(guild).width().min(look.width / 4).max(points(guild).width()));
    let room = look.width.saturating_sub(FRAME_WIDTH + name_width + figures_width) / ICON_WIDTH;

    let mut table = Table::new();
    table.load_style(presets::UTF8_FULL).force_no_tty();
    if look.colour {
        table.enforce_styling();
    }
    let style = table.style_mut();
    style.content_lines.junction = Some('│');
    style.row_separator = comfy_table::LineStyle::new('├', '─', '┼', '┤');
    // A cell has one colour, so each stat is a row, and only the rules between guilds are kept.
    let mut ends_guild = Vec::new();
    for guild in &board.guilds {
        let label = label(guild);
        let mut names: Vec<_> = textwrap::wrap(&label, name_width)
            .iter()
            .map(|line| Cell::new(line).add_attribute(Attribute::Bold))
            .collect();
        names.push(Cell::new(points(guild)).fg(Color::Yellow));
        let height = names.len().max(ICON_ROWS.len());
        for line in 0..height {
            let name = names.get(line).cloned().unwrap_or(Cell::new(""));
            let stat = ICON_ROWS.get(line).map_or(Cell::new(""), |&stat| {
                let (figures, icons) = (figures(guild, stat), icons(board, guild, stat, room.max(1)));
                coloured(format!("{figures:<figures_width$} {icons}"), stat)
            });
            table.add_row([name, stat]);
            ends_guild.push(line + 1 == height);
        }
    }
    let is_kept = |at: usize| at == 0 || at % 2 == 1 || ends_guild[at / 2 - 1];
    table
        .lines()
        .enumerate()
        .filter(|(at, _)| is_kept(*at))
        .map(|(_, line)| line)
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn label(guild: &Guild) -> String {
    let place = guild.place.map(|place| format!("{place}. ")).unwrap_or_default();
    format!("{place}{}", printable(&guild.name))
}

fn figure(guild: &Guild, stat: Stat) -> String {
    match guild.change[stat] {
        0 => guild.stats[stat].to_string(),
        change => format!("{} ({change:+})", guild.stats[stat]),
    }
}

fn change(guild: &Guild, stat: Stat) -> String {
    Some(guild.change[stat])
        .filter(|change| *change != 0)
        .map(|change| format!(" {change:+}"))
        .unwrap_or_default()
}

fn points(guild: &Guild) -> String {
    format!("{} VP{}", guild.stats.victory_points, change(guild, Stat::VictoryPoints))
}

pub fn figures(guild: &Guild, stat: Stat) -> String {
    format!("{:<10} {:>3}{}", stat.name(), guild.stats[stat], change(guild, stat))
}

pub fn icons(board: &Scoreboard, guild: &Guild, stat: Stat, room: usize) -> String {
    let icon = if stat == Stat::Barricade { SHIELD } else { StatLook::of(stat).emoji };
    IconRow::of(stat, guild.stats, &board.rules).capped(room as u32, [icon, LOST_SHIELD, "…"]).concat()
}

fn coloured(text: String, stat: Stat) -> Cell {
    match stat {
        Stat::Barricade => Cell::new(text).fg(Color::Green),
        Stat::Supplies => Cell::new(text).fg(Color::Blue),
        Stat::Zombies => Cell::new(text).fg(Color::Red),
        // White would vanish on a light background, so people keep the terminal's own colour.
        Stat::Population | Stat::VictoryPoints => Cell::new(text),
    }
}
