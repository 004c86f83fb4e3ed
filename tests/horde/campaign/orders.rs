use serde_json::{Value, json};

use super::{attack_with, run_all};
use crate::support::Class;

/// Ravens have a barricade of 7 and 10 supplies.
fn attacked() -> Class {
    let class = Class::with_teams("Ravens,Night Owls");
    attack_with(&class, "Ravens,0,7");
    run_all(&class, &["adjust Ravens --barricade -3 --reason storm"]);
    class
}

fn ravens(class: &Class) -> Value {
    class.json("orders show")["teams"][0].clone()
}

#[test]
fn orders_are_read_as_people_write_them() {
    let class = attacked();
    for file in [
        "team,mission,repair,ammo,radio,nuke\nRavens,rescue,2,,yes,",
        "Week 1 orders;;;\n;;;\nGuild;Radio Transmitter;Repair Kits;MISSION\n ravens ;X;2,0;Rescue Mission\nNight Owls;;;",
        "team,mission,buy\nRavens,rescue,\"repair=2, radio\"",
        "team\tmission\tpurchases\nRavens\trescue\t2 Repair Kits and Radio Transmitter (5 supplies)",
        "team,mission,buy\nRavens,Rescue Mission (more people),repair x2; radio",
        "round,team,mission,repair,radio,notes\n1,Ravens,rescue,2.00E+00,TRUE,go\n2,Ravens,hunt,,,",
        "Which guild are you?,Which mission will your team go on?,How many Repair Kits?,What else will you buy?\nRavens,rescue,2,radio",
    ] {
        run_all(&class, &["orders set Ravens hunt"]);
        class.write("orders.csv", file);
        assert_eq!(class.run("orders import orders.csv").ok().stderr, "", "{file}");
        assert_eq!(
            ravens(&class),
            json!({"name": "Ravens", "mission": "rescue", "buy": {"repair": 2, "radio": 1}}),
            "{file}"
        );
    }
}

#[test]
fn a_file_that_could_be_misread_is_refused() {
    let class = attacked();
    for (file, cause) in [
        ("team,mission,raido\nRavens,rescue,yes", "did you mean \"radio\"?"),
        ("team,mission,buy\nRavens,rescue,repair=2,radio", "past the last header"),
        ("team,mission,repair\nRavens,rescue,1.5", "row 2, column C"),
        ("team,mission,repair\nRavens,rescue,NaN", "row 2, column C"),
        ("team,mission,repair\nRavens,rescue,1.000", "row 2, column C"),
        ("team,mission,repair\nRavens,rescue,-1", "row 2, column C"),
        ("team,mission,buy\nRavens,rescue,repair=-1", "cannot read"),
        ("team,mission,radio\nRavens,rescue,2", "only once"),
        ("team,mission,radio\nRavens,,yes", "row 2, column B"),
        ("team,mission\nRav,rescue", "no team called \"Rav\""),
        ("team,mission\nRavens,rescue\nravens,hunt", "two different sets of orders"),
        ("team,mission\n", "holds no orders"),
        ("Ravens,rescue", "no header row"),
    ] {
        class.write("orders.csv", file);
        class.refuses("orders import orders.csv").complains(cause);
    }
}

#[test]
fn errors_say_what_where_and_how_to_mend_it() {
    let class = attacked();
    class.write("one.csv", "team,mission,ammo,radio,nuke\nRavens,hunt\nNight Owls,rescue,x,x,x");
    class.write("all.csv", "team,mission,repair\nRavens,rescue,4\nNight Owl,hunt\nNight Owls,suply");
    let commands =
        ["orders import one.csv", "orders import all.csv", "orders set Ravens hunt --buy nuke --buy nuke"];
    insta::assert_snapshot!(commands.map(|line| class.refuses(line).to_string()).join("\n"));
}

#[test]
fn a_wasted_item_is_legal_with_a_warning_and_new_orders_replace_the_old() {
    let class = attacked();
    class.run("orders set Ravens supply --buy ammo").ok().complains("does nothing on a Supply Run");
    run_all(&class, &["orders set Ravens res --buy rad --buy \"Repair Kit=3\""]);
    assert_eq!(ravens(&class)["buy"], json!({"repair": 3, "radio": 1}));
    class.refuses("orders set Ravens rescue --buy r").complains("could be repair or radio");
}

#[test]
fn a_form_cannot_be_read_by_the_turn_that_rolls_the_attack() {
    let class = Class::with_teams("Ravens");
    run_all(&class, &["grades set Ravens 80"]);
    class.write("form.csv", "Timestamp,Team,Mission\n2026-09-07 14:50:00,Ravens,Zombie Hunt");
    class.refuses("turn --orders form.csv --default-mission rescue").complains("run `horde attack`");
}
