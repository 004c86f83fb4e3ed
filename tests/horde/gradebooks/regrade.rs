use serde_json::json;

use super::{canvas, class, each, play};
use crate::support::Class;

fn stat(class: &Class, name: &str) -> Vec<i64> {
    serde_json::from_value(each(&class.json("status")["teams"], name)).unwrap()
}

#[test]
fn the_rounds_own_work_is_counted_again() {
    let class = class();
    class.write("grades.csv", canvas(&[("Quiz (1)", "5", "6")]));
    play(&class, "grades.csv");
    class.write("grades.csv", canvas(&[("Cells (1)", "8", "6"), ("Lab (2)", "1", "1")]));
    play(&class, "grades.csv");
    let (people, points, journal) =
        (stat(&class, "population"), stat(&class, "victory_points"), class.read("journal.jsonl"));

    // 80% rescues 16 where 50% rescued 10, and those 6 would have earned VP in round 2.
    let preview = class.json("regrade --round 1 grades.csv --dry-run");
    assert_eq!(each(&preview["regraded"], "success"), json!([80.0, 60.0]));
    assert_eq!(class.read("journal.jsonl"), journal);
    class.run("regrade --round 1 grades.csv").ok().says("Took Cells");
    assert_eq!(stat(&class, "population"), [people[0] + 6, people[1]]);
    assert_eq!(stat(&class, "victory_points"), [points[0] + 6, points[1]]);
    class.run("regrade --round 1 grades.csv").ok().says("nothing to correct");

    class.run("regrade --round 1 --team red --success 50").ok();
    assert_eq!((stat(&class, "population"), stat(&class, "victory_points")), (people, points));
    class.refuses("regrade --round 3 grades.csv").complains("not been resolved");
    class.write("grades.csv", canvas(&[("Lab (2)", "1", "1")]));
    class.refuses("regrade --round 1 grades.csv").complains("counted Quiz, which is not in the file");
}

#[test]
fn corrected_untitled_work_keeps_its_maximum_and_is_not_new() {
    let class = class();
    class.write("week.csv", "name,score\nAda Okafor,5\nBo Ito,5\nDara Rao,6");
    play(&class, "week.csv --out-of 10");
    class.write("week.csv", "name,score\nAda Okafor,5\nBo Ito,5\nChen Park,8\nDara Rao,6");
    class
        .run("regrade --round 1 week.csv")
        .ok()
        .says("60%")
        .complains("had 2 counted in round 1, and have 3 now");
    class.refuses("grades import week.csv --out-of 10").complains("marked as used");
}

#[test]
fn a_figure_set_by_hand_stands_unless_work_is_named() {
    let class = class();
    class.write("grades.csv", canvas(&[("Quiz (1)", "5", "6")]));
    class.run("grades import grades.csv --method percent").ok();
    class.run("grades set Blue 100").ok();
    class.run("turn --no-publish --default-mission rescue").ok();
    class.run("regrade --round 1 grades.csv").ok().complains("Blue stands").says("nothing to correct");
    assert_eq!(
        each(&class.json("regrade --round 1 grades.csv --assignment Quiz")["regraded"], "success"),
        json!([50.0, 60.0])
    );
}

#[test]
fn a_figure_set_by_hand_is_regraded_only_from_named_work() {
    let class = Class::with_teams("Red,Blue");
    class.write("red.csv", "team,Quiz 4 /10\nRed,8");
    class.write("blue.csv", "team,Quiz 4 /10\nBlue,9");
    for line in ["grades import red.csv", "grades set Blue 60", "turn --default-mission rescue"] {
        class.run(line).ok();
    }
    class.refuses("regrade --round 1 blue.csv").complains("not from a gradebook").complains("--assignment");
    assert_eq!(class.json("regrade --round 1 blue.csv --assignment Quiz")["regraded"][0]["success"], 90.0);
}
