use serde_json::json;

use super::{canvas, class, each, play};
use crate::support::Class;

fn taken(class: &Class, arguments: &str) -> serde_json::Value {
    each(&class.json(&format!("grades import {arguments} --dry-run"))["assignments"], "name")
}

#[test]
fn the_report_accounts_for_rows_work_and_scores() {
    let class = class();
    class.write(
        "grades.csv",
        "name,Quiz /10,Lab /20,Essay /5\nAda Okafor,8,EX,\nBo Ito,,15,\nChen Park,7,Needs Grading,\nDara Rao,9,18,4
Emeka Eze,10,20,\nZoey Lund,5,5,\nAverage,7,14,",
    );
    let before = class.read("journal.jsonl");
    insta::assert_snapshot!(class.run("grades import grades.csv --explain --dry-run").ok());
    assert_eq!(class.read("journal.jsonl"), before);
    let report = class.json("grades import grades.csv");
    assert_eq!(
        (&report["format"], &report["assignments"][1]),
        (&json!("plain"), &json!({"name": "Lab", "out_of": 20}))
    );
    // Red: (8 + 0 + 15 + 7) / 50. Blue: (9 + 18 + 10 + 20) / 60.
    assert_eq!(
        report["teams"],
        json!([{"name": "Red", "success": 60.0, "counted": 3, "missing": 1, "excused": 1, "ungraded": 1},
               {"name": "Blue", "success": 95.0, "counted": 2, "missing": 0, "excused": 0, "ungraded": 0}])
    );
}

#[test]
fn a_growing_export_never_counts_work_twice() {
    let class = class();
    class.write("grades.csv", canvas(&[("Quiz (1)", "8", "6"), ("Lab (2)", "", "")]));
    class.run("grades import grades.csv").ok();
    play(&class, "grades.csv");
    class.refuses("grades import grades.csv").complains("Quiz: counted in round 1").complains("grades carry");

    class.write("grades.csv", canvas(&[("Cells quiz (1)", "8", "6"), ("Lab (2)", "5", "4")]));
    assert_eq!(taken(&class, "grades.csv"), json!(["Lab"]));
    play(&class, "grades.csv");
    class.run("undo --no-publish").ok();
    assert_eq!(taken(&class, "grades.csv"), json!(["Lab"]));

    class.run("season end --no-publish").ok();
    class.run("season new --no-publish").ok();
    assert_eq!(taken(&class, "grades.csv"), json!(["Lab"]));
    class.run("grades import grades.csv --assignment cells").ok().complains("counted in season 1, round 1");
    assert_eq!(each(&class.json("grades list grades.csv")["assignments"], "round"), json!([1, null]));
}

#[test]
fn skipped_work_stays_used_until_it_is_undone() {
    let class = class();
    class.write("grades.csv", canvas(&[("Quiz (1)", "8", "6"), ("Lab (2)", "", "")]));
    class.run("grades skip grades.csv").ok().says("Marked as used: Quiz.");
    class.write("grades.csv", canvas(&[("Quiz (1)", "8", "6"), ("Lab (2)", "5", "4")]));
    assert_eq!(taken(&class, "grades.csv"), json!(["Lab"]));
    class.run("undo --no-publish").ok();
    assert_eq!(taken(&class, "grades.csv"), json!(["Quiz", "Lab"]));
}

#[test]
fn a_second_import_replaces_only_the_teams_that_it_covers() {
    let class = class();
    class.write("part [1].csv", "team,Quiz /10\nRed,8");
    class.write("part [2].csv", "team,Quiz /10\nBlue,5");
    class.write("again.csv", "team,Quiz /10\nRed,9");
    assert_eq!(each(&class.json("grades import \"part [*.csv\"")["teams"], "success"), json!([80.0, 50.0]));
    class
        .run("grades import again.csv")
        .ok()
        .says("replaces the earlier success of Red")
        .says("of Blue stands");
    class.run("turn --no-publish --default-mission rescue").ok();
    assert_eq!(each(&class.json("status")["teams"], "population"), json!([118, 110]));
    class.refuses("grades import week-*.csv").complains("no file matches");
}

#[test]
fn success_is_set_by_hand_or_carried() {
    let class = class();
    class.refuses("grades carry").complains("no earlier mission success");
    for impossible in ["grades set Red 101", "grades set Red -1", "grades set --all x", "grades set Green 5"]
    {
        class.refuses(impossible);
    }
    class.run("grades set Red").exits(2);
    class.run("grades set --all 50%").ok();
    class.run("grades set b 61,25").ok().says("Blue: 61.25%");
    class.run("turn --no-publish --default-mission rescue").ok();
    class.run("grades set Red 100").ok();
    assert_eq!(class.json("grades carry")["teams"], json!([{"name": "Blue", "success": 61.25}]));
}

#[test]
fn a_maximum_is_given_only_where_the_file_has_none() {
    let class = class();
    class.write("grades.csv", "team,Quiz,Lab /20\nRed,8,10\nBlue,5,20");
    class.refuses("grades import grades.csv").complains("\"Quiz\"").complains("--out-of");
    class.refuses("grades import grades.csv --out-of 0").complains("more than 0");
    assert_eq!(
        each(&class.json("grades import grades.csv --out-of 10")["teams"], "success"),
        json!([60.0, 83.33])
    );
    class
        .run("grades import grades.csv --assignment Lab --out-of 10")
        .ok()
        .complains("its own maximum of 20");
}

#[test]
fn a_turn_and_the_journal_name_no_student_and_no_score() {
    let class = class();
    let rows = "Ada Okafor,6.17\nBo Ito,6.17\nChen Park,6.17\nDara Rao,87.5\nAl Vance,3";
    class.write("grades.csv", format!("name,Make-up for Zoë Lund /10\n{rows}"));
    class
        .run("grades import grades.csv --dry-run")
        .ok()
        .complains("fewer than 3")
        .complains("grades set")
        .says("61.7%");
    let turn = class
        .run("--json turn --default-mission rescue --grades grades.csv")
        .ok()
        .complains("row 6")
        .to_string();
    let journal = class.read("journal.jsonl");
    for personal in ["Okafor", "Vance", "Eze", "87.5", "6.17"] {
        assert!(!turn.contains(personal) && !journal.contains(personal), "{personal}: {turn}\n{journal}");
    }
    assert!(!turn.contains("61.7") && !journal.contains("Lund"), "{turn}\n{journal}");
}

#[test]
fn a_file_can_be_listed_with_no_campaign() {
    let class = Class::empty();
    class.write("grades.csv", canvas(&[("Quiz (1)", "8", "6"), ("Lab (2)", "5", "")]));
    let listed = class.json("grades list grades.csv");
    assert_eq!(
        (&listed["format"], each(&listed["assignments"], "graded")),
        (&json!("canvas"), json!([6, 3]))
    );
}
