use super::{attack_with, game, play_round, run_all, stats};
use crate::support::Class;

#[test]
fn a_bad_setting_is_refused_with_its_line_and_a_cure() {
    let class = Class::with_teams("Ravens");
    let good = class.read("campaign.toml");
    for (old, new, cure) in [
        ("bite = 1", "bit = 1", "did you mean `bite`?"),
        ("bite = 1", "bite = -1", "a whole number"),
        ("bite = 1", "bite = 1.5", "a whole number"),
        ("bite = 1", "bite = 99999", "from 0 to 10000"),
        ("bite = 1", "bite: 1", "name = value"),
        ("bite = 1", "ranking = false", "move it under [scoreboard]"),
        ("bite = 1", "rounds = 4", "top of the file"),
        ("bite = 1", "hit_on = 4", "set twice"),
        ("hit_on = 4", "hit_on = 7", "from 1 to die_sides (6)"),
        ("start_barricade = 10", "start_barricade = 11", "max_barricade (10)"),
        ("final_tally = false", "final_tally = \"yes\"", "true or false"),
        ("rounds = 8", "rounds = 0", "1 to 200 rounds"),
        ("[rules]", "[rule]", "did you mean `rules`?"),
        ("default_mission = \"none\"", "default_mission = \"rest\"", "\"rescue\", \"hunt\""),
        ("default_mission = \"none\"", "default_mission = “hunt”", "straight quotes"),
        ("method = \"points\"", "method = \"pionts\"", "\"points\" or \"percent\""),
    ] {
        let line = 1 + good.lines().position(|line| line == old).unwrap();
        class.write("campaign.toml", good.replacen(&format!("\n{old}"), &format!("\n{new}"), 1));
        class.refuses("attack").complains(&format!("campaign.toml, line {line}:")).complains(cure);
    }
}

#[test]
fn settings_open_as_notepad_saves_them() {
    let class = Class::with_teams("Ravens");
    let text = format!(
        "\u{feff}{}",
        class.read("campaign.toml").replace("Biology", "Biología").replace('\n', "\r\n")
    );
    for bytes in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        class.write("campaign.toml", bytes);
        assert_eq!(game(&class)["name"], "Biología");
    }
    class.write("campaign.toml", b"rounds = 8\nname = \"Biolog\xeda\"\n");
    class.refuses("status").complains("line 2").complains("UTF-8");
}

#[test]
fn edits_before_the_first_attack_set_the_start() {
    let class = Class::with_teams("Ravens");
    class.edit("campaign.toml", "start_population = 100", "start_population = 60");
    class.edit("campaign.toml", "rounds = 8", "rounds = 3");
    assert_eq!((stats(&class, "Ravens"), &game(&class)["rounds"]), ([0, 60, 10, 10, 0], &3.into()));
    attack_with(&class, "Ravens,0,7");
    class.edit("campaign.toml", "start_population = 60", "start_population = 500");
    assert_eq!(stats(&class, "Ravens"), [60, 60, 10, 10, 7]);
}

#[test]
fn rules_are_fixed_at_the_attack_and_an_edit_applies_from_the_next() {
    let class = Class::with_teams("Ravens");
    attack_with(&class, "Ravens,0,12");
    class.edit("campaign.toml", "rescue_people = 20", "rescue_people = 50");
    class.edit("campaign.toml", "max_zombies = 20", "max_zombies = 5");
    class.run("status").ok().complains("apply from the next attack");
    play_round(&class);
    assert_eq!(stats(&class, "Ravens"), [100, 116, 10, 10, 12]);

    class.write("dice.csv", "team,hits,spawn\nRavens,5,2");
    class.run("attack --dice dice.csv").ok().complains("in force from this attack");
    play_round(&class);
    assert_eq!(stats(&class, "Ravens"), [216, 156, 5, 10, 5]);
    class.run("log").ok().says("The rules changed: zombies -7");
    class.run("verify").ok();
}

#[test]
fn a_rules_file_is_bare_rules_or_a_whole_settings_file() {
    for rules in ["start_supplies = 3", "name = \"Other\"\n[rules]\nstart_supplies = 3"] {
        let class = Class::empty();
        class.write("own.toml", rules);
        run_all(&class, &["init --teams Ravens --rules own.toml"]);
        assert_eq!(stats(&class, "Ravens"), [0, 100, 10, 3, 0]);
        assert!(class.read("campaign.toml").contains("# What every team has when a season starts.\n"));
    }
    let class = Class::empty();
    class.write("own.toml", "\n");
    class.refuses("init --teams Ravens --rules own.toml").complains("own.toml: the file is empty");
    class.write("own.toml", "bite = 2\nmax_barricade = 4");
    class.refuses("init --teams Ravens --rules own.toml").complains("own.toml, line 2: start_barricade");
}
