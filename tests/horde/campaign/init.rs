use serde_json::json;

use super::{game, play_round};
use crate::support::Class;

#[test]
fn a_campaign_starts_with_its_teams_in_the_order_given() {
    let class = Class::empty();
    class.run("init bio --teams \"Ravens, Night  Owls\" --rounds 5").ok().says("cd bio").says("balanced");
    let status = class.json("-C bio status");
    let team = |id, name| json!({"id": id, "name": name, "victory_points": 0, "population": 100, "barricade": 10, "supplies": 10, "zombies": 0});
    assert_eq!(status["teams"], json!([team(1, "Ravens"), team(2, "Night Owls")]));
    let keys = ["season", "round", "rounds", "phase", "winners"].map(|key| status[key].clone());
    assert_eq!(keys, [json!(1), json!(1), json!(5), json!("ready"), json!([])]);
}

#[test]
fn the_campaign_is_found_from_a_folder_inside_it() {
    let class = Class::with_teams("Ravens");
    let found = class.command(&["status"]).current_dir(class.path("public")).output().unwrap();
    assert!(String::from_utf8(found.stdout).unwrap().contains("Ravens"));
    Class::empty().refuses("status").complains("there is no campaign").complains("horde init");
}

#[test]
fn a_bad_start_writes_nothing() {
    let class = Class::empty();
    let many = (0..501).map(|number| format!("T{number}")).collect::<Vec<_>>().join(",");
    for (options, cause) in [
        ("", "--roster"),
        ("--teams A,,B", "name is empty"),
        ("--teams \"Owls,o wls\"", "already belongs"),
        (&format!("--teams {}", "x".repeat(61)), "60 characters"),
        (&format!("--teams {many}"), "500 teams"),
        ("--teams \"A\x1b[2J\"", "A\\u{1b}[2J"),
        ("--teams A --rounds 201", "1 to 200 rounds"),
        ("--teams A --rules balansed", "did you mean \"balanced\""),
        ("--roster absent.csv", "absent.csv"),
    ] {
        class.refuses(&format!("init bio {options}")).complains(cause);
        assert!(!class.path("bio").exists(), "{options}");
    }
}

#[test]
fn a_campaign_is_never_started_over_another() {
    Class::with_teams("Ravens").refuses("init --teams Owls").complains("already holds a campaign");
}

#[test]
fn the_teachers_own_roster_file_is_kept() {
    let class = Class::empty();
    let own = "Name,Group,Allergies\nBo Ito,Red,nuts\n";
    class.write("roster.csv", own);
    class.run("init --roster roster.csv").ok().complains("1-roster.csv");
    assert_eq!(class.read("set-aside/1-roster.csv"), own);
    assert!(!class.read("journal.jsonl").contains("Ito"));
}

#[test]
fn without_a_seed_each_campaign_has_its_own() {
    let seeds = [(), ()].map(|()| {
        let class = Class::empty();
        class.run("init --teams A").ok();
        let header: serde_json::Value =
            serde_json::from_str(class.read("journal.jsonl").lines().next().unwrap()).unwrap();
        header["seed"].as_str().unwrap().to_owned()
    });
    assert!(seeds[0] != seeds[1] && seeds[0].len() == 64);
}

#[test]
fn wrong_usage_is_exit_2_and_a_refusal_is_exit_1_in_json_too() {
    let class = Class::with_teams("Ravens");
    assert_eq!(class.run("--json attack --bogus").exits(2).json()["error"]["code"], "usage");
    let error = &class.refuses("--json undo").json()["error"];
    assert_eq!(
        (&error["code"], &error["message"]),
        (&json!("refused"), &json!("there is nothing to undo since the campaign began"))
    );
}

#[test]
fn a_closed_pipe_ends_quietly_and_the_command_still_finishes() {
    let class = Class::with_teams("Ravens");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ended = class.command(&["attack"]).stdout(writer).output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
    assert_eq!(game(&class)["phase"], "attacked");
}

#[test]
fn the_demo_leaves_a_fourth_round_to_play_and_replaces_only_itself() {
    let class = Class::empty();
    assert_eq!(class.run("demo").ok().says("after round 3 of 8").stderr, "");
    assert!(class.read("horde-demo/public/index.html").contains("Iron Foxes"));
    class
        .run("-C horde-demo turn --grades horde-demo/grades-week-4.csv --orders horde-demo/orders-week-4.csv")
        .ok();
    class.write("horde-demo/notes.txt", "mine");
    assert_eq!(class.json("demo")["round"], 4);
    assert_eq!(class.read("horde-demo/notes.txt"), "mine");
}

#[test]
fn the_demo_never_replaces_a_real_campaign() {
    let class = Class::with_teams("Ravens");
    play_round(&class);
    class.refuses("demo .").complains("not an earlier demo");
    class.write(".horde-demo", "");
    class.refuses("demo .").complains("not an earlier demo");
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        Class::empty().run(&format!("completions {shell}")).ok().says("default-mission");
    }
}
