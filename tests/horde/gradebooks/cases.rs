//! Invented classes in each format. A case's `case.json` has its commands' arguments and the right answer.

use std::fs;

use serde_json::{Value, json};

use super::{class, each};
use crate::support::{Class, fixture};

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().map(|text| text.as_str().unwrap()).collect()
}

#[test]
fn every_case_gives_its_answer_or_its_refusal() {
    let folders: Vec<_> =
        fs::read_dir(fixture("gradebooks/cases")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!folders.is_empty());
    for folder in folders {
        let class = Class::empty();
        for file in fs::read_dir(&folder).unwrap().map(Result::unwrap) {
            class.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
        }
        let case: Value = serde_json::from_str(&class.read("case.json")).unwrap();
        class.run_args(&[vec!["init", "game", "--no-publish"], texts(&case["init"])].concat()).ok();
        let ran = class
            .run_args(&[vec!["-C", "game", "--json", "grades", "import"], texts(&case["import"])].concat());
        assert_eq!(ran.status, Some(case["refused"].is_array().into()), "{folder:?}: {ran}");
        for fragment in [texts(&case["refused"]), texts(&case["warns"])].concat() {
            assert!(ran.stderr.contains(fragment), "{folder:?} lacks {fragment}: {ran}");
        }
        if case["success"].is_object() {
            let teams = ran.json()["teams"].take();
            let figures = teams
                .as_array()
                .unwrap()
                .iter()
                .map(|team| (team["name"].as_str().unwrap(), team["success"].clone()));
            assert_eq!(figures.collect::<Value>(), case["success"], "{folder:?}");
        }
    }
}

/// `typed` is one table in each kind of workbook, with its Essay column formatted as percentages.
/// `mixed.xls` has one such cell among points, and `moodle.xls` is the `moodle-both` case as LibreOffice saves it.
#[test]
fn a_percentage_in_a_workbook_is_never_read_as_a_fraction_of_a_point() {
    let class = class();
    for name in ["typed.xlsx", "typed.ods", "typed.xls", "mixed.xls", "moodle.xls", "uncalculated.xlsx"] {
        class.write(name, fs::read(fixture("gradebooks/workbooks").join(name)).unwrap());
    }
    for arguments in ["typed.xlsx", "typed.ods", "typed.xls --assignment Quiz"] {
        assert_eq!(
            each(&class.json(&format!("grades import {arguments}"))["teams"], "success"),
            json!([80.0, 55.0])
        );
    }
    class.refuses("grades import typed.xls --out-of 100").complains("save it as xlsx");
    class
        .run("grades import mixed.xls")
        .ok()
        .complains("row 3, column B: \"0.55\" for Quiz may be a percentage");
    assert_eq!(
        each(&class.json("grades list moodle.xls")["assignments"], "out_of"),
        json!([null, null, null])
    );
    class.refuses("grades import uncalculated.xlsx").complains("row 4, column C");
}

#[test]
fn a_damaged_workbook_is_read_or_refused() {
    let class = class();
    let sound = fs::read(fixture("gradebooks/workbooks/typed.xls")).unwrap();
    for at in (0..sound.len()).step_by(97) {
        let mut damaged = sound.clone();
        damaged[at..].iter_mut().take(4).for_each(|byte| *byte = 0xff);
        class.write("damaged.xls", damaged);
        let ran = class.run("grades list damaged.xls");
        assert!(
            ran.status == Some(0) || ran.status == Some(1) && ran.stderr.starts_with("error: "),
            "byte {at}: {ran}"
        );
    }
}

#[test]
fn files_past_the_limits_are_refused() {
    let class = Class::with_teams("Red");
    fs::File::create(class.path("huge.csv")).unwrap().set_len((128 << 20) + 1).unwrap();
    class.refuses("grades import huge.csv").complains("128 MB");
    class.write(
        "crowd.csv",
        (0..=100_000).fold("id,team,score".to_owned(), |text, id| text + &format!("\n{id},Red,1/2")),
    );
    class.refuses("grades import crowd.csv").complains("100,000 students");
}
