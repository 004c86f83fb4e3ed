use insta::assert_snapshot;

use crate::support::Class;

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads() {
    let class = Class::empty();
    for command in ["chickens simulate --bot random", "hunters odds --bot random"] {
        let result = |options: &str| class.json(&format!("{command} --games 800 {options}"));
        assert_eq!(result("--seed 1 --threads 1"), result("--seed 1 --threads 3"));
        let unseeded = result("");
        assert_eq!(result(&format!("--seed {}", unseeded["seed"])), unseeded);
    }
}

#[test]
fn every_game_is_accounted_for_in_json() {
    let class = Class::empty();
    let solo = class.json("chickens simulate --mode solo --games 60 --seed 1");
    assert_eq!(solo["survived"], solo["ratings"]["Zombie Slayer"]);
    assert_eq!(
        solo["ratings"].as_object().unwrap().values().map(|games| games.as_u64().unwrap()).sum::<u64>(),
        60
    );

    let rivals =
        class.json("chickens simulate --mode competitive --players 3 --bot random --games 60 --seed 1");
    let wins: Vec<_> = rivals["wins"].as_array().unwrap().iter().map(|wins| wins.as_u64().unwrap()).collect();
    assert_eq!((wins.len(), wins.iter().sum::<u64>() + rivals["zombie_wins"].as_u64().unwrap()), (3, 60));
}

#[test]
fn the_reports_give_confidence_intervals() {
    let class = Class::empty();
    let reports = [
        "chickens simulate --mode coop --bot random --games 200 --seed 1",
        "chickens simulate --players 3 --nights 2 --bot random --games 200 --seed 1",
        "hunters odds --bot nearest --stride half-ring --dice-per-hunter 1 --last-shot one --games 200 --seed 1",
    ];
    assert_snapshot!(reports.map(|line| class.run(line).ok().to_string()).join("\n"));
}

#[test]
fn impossible_options_are_refused() {
    let class = Class::empty();
    class.run("hunters odds --games 0").exits(2);
    class.run("hunters odds --dice-per-hunter 3").exits(2).complains("1 or 2");
    class.run("chickens simulate --mode solo --players 2").exits(1).complains("seats one player, not 2");
    class.run("chickens simulate --players 5").exits(1).complains("2 to 4 players, not 5");
}
