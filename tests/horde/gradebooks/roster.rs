use serde_json::json;

use super::{ROSTER, class, each};
use crate::support::Class;

#[test]
fn students_are_added_moved_and_dropped() {
    let class = class();
    class.run("roster add \"Al Vance\" b --email al@example.edu").ok().says("has joined Blue");
    class.refuses("roster add \"vance, al\" Red").complains("already on the roster");
    class.refuses("roster add \"Mei Rao\" Green").complains("no team called");
    class.run("roster add \"Al Vance\" Red --email av@example.edu").ok();
    class.refuses("roster drop \"Al Vance\"").complains("could be Al Vance (al@example.edu) or");
    class.refuses("roster drop Ada").complains("did you mean Ada Okafor");
    class.run("roster drop AV@example.edu").ok();
    class.run("team rename Red Ravens --no-publish").ok();
    class.run("roster move \"zoe lund\" rav").ok().says("from Blue to Ravens");
    let teams = each(&class.json("roster show")["students"], "team");
    assert_eq!(teams, json!(["Ravens", "Ravens", "Ravens", "Blue", "Blue", "Ravens", "Blue"]));
}

#[test]
fn a_new_import_says_who_joined_left_and_moved() {
    let class = class();
    class.write(
        "new.csv",
        ROSTER.replace("bo@example.edu,Red", "bo@example.edu,Green").replace("Dara Rao,dara", "Al Vance,al"),
    );
    let before = class.read("roster.csv");
    class.run("roster import new.csv --dry-run").ok().says("Bo Ito, from Red to Green");
    assert_eq!(class.read("roster.csv"), before);
    let report = class.json("roster import new.csv");
    assert_eq!(
        ["joined", "left", "moved"].map(|key| each(&report[key], "name")),
        [json!(["Al Vance"]), json!(["Dara Rao"]), json!(["Bo Ito"])]
    );
    assert_eq!(each(&class.json("status")["teams"], "name"), json!(["Red", "Blue", "Green"]));
    class.write("long.csv", format!("name,team\nBo Ito,{}", "x".repeat(61)));
    class.refuses("roster import long.csv").complains("60 characters");
}

#[test]
fn a_roster_that_excel_saved_again_still_matches() {
    let class = class();
    class.write("roster.csv", b"name;email;id;team\r\nZo\xeb Lund;;72;Blue\r\nBo Ito;;71;Red\r\n;;;\r\n");
    class.write("grades.csv", "id,Quiz /10\n0071,8\n0072,5.5");
    assert_eq!(each(&class.json("grades import grades.csv")["teams"], "success"), json!([80.0, 55.0]));
}

#[test]
fn a_class_is_split_evenly_in_size_and_grade() {
    let class = Class::with_teams("Red,Blue");
    class
        .write("class.csv", "Student,Quiz /100\nA a,100\nB b,90\nC c,80\nD d,70\nE e,60\nF f,20\nAverage,70");
    class.run("roster split class.csv --by quiz").ok();
    let teams = class.json("grades import class.csv")["teams"].take();
    assert_eq!((each(&teams, "success"), each(&teams, "counted")), (json!([70.0, 70.0]), json!([3, 3])));
    assert_eq!(
        each(&class.json("roster split class.csv")["students"], "team")
            .as_array()
            .unwrap()
            .iter()
            .filter(|team| *team == "Red")
            .count(),
        3
    );
    class.write("one.csv", "name\nBo Ito");
    class.refuses("roster split one.csv").complains("at least as many students");
}
