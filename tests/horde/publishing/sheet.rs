//! What a publish leaves in the Google Sheet.

use serde_json::json;

use super::{
    TABS, link, linked, play_round, play_to_second_attack,
    standin::{BOOK, Book},
    with_google, workbook_text,
};
use crate::support::{Class, Ran};

#[test]
fn a_whole_season_is_one_read_and_one_write_a_turn() {
    let teams: Vec<_> = (1..=6).map(|number| format!("Guild {number}")).collect();
    let (class, google) = linked(&teams.join(","));
    class.run("adjust \"Guild 4\" --population 5 --reason luck").ok();
    let ids = |book: Book| book.tabs.iter().map(|tab| tab.properties["sheetId"].clone()).collect::<Vec<_>>();
    let first_ids = ids(google.book());
    for _ in 0..8 {
        google.take_calls();
        play_round(&class).ok();
        assert_eq!(google.take_calls(), ["token", "get", "batchUpdate"]);
    }
    assert_eq!(ids(google.book()), first_ids);
    assert!(google.book().tab("Scoreboard").text().contains("Standings | VP | Guild\n1st place | "));
    assert_eq!(google.state().refusals, [""; 0]);
    for tab in TABS {
        assert_eq!(google.book().tab(tab).text(), workbook_text(&class, tab), "{tab}");
    }
}

#[test]
fn the_sheet_shows_the_figures_of_the_game() {
    let (class, google) = linked("Ravens,Owls");
    play_to_second_attack(&class);
    let book = google.book();
    insta::assert_snapshot!(TABS.map(|tab| book.tab(tab).text()).join("\n----\n"));

    let history = book.tab("History");
    let numbers = json!([["Round", "Ravens", "Owls"], [0, 0, 0], [1, 100, 100], [2, 212, 224]]);
    assert_eq!(json!(history.values()), numbers);
    let lines = history.charts[0]["spec"]["basicChart"]["series"].as_array().unwrap().iter();
    let columns = lines.map(|line| &line["series"]["sourceRange"]["sources"][0]["startColumnIndex"]);
    assert_eq!(columns.collect::<Vec<_>>(), [2, 1]);
    for tab in TABS.map(|tab| book.tab(tab)) {
        assert!(tab.properties["gridProperties"]["frozenRowCount"].as_u64() > Some(0));
        assert_eq!(tab.protections[0]["warningOnly"], true);
        assert_eq!(json!(tab.widths.len()), tab.properties["gridProperties"]["columnCount"]);
    }
}

#[test]
fn publishing_again_changes_nothing_but_a_stray_edit() {
    let (class, google) = linked("Ravens,Owls");
    play_round(&class).ok();
    class.run("publish").ok();
    let before = google.book();
    let graffiti = json!({"userEnteredValue": {"stringValue": "Owls rule"}});
    google.state().books.get_mut(BOOK).unwrap().tabs[0].cells.insert((4, 3), graffiti);
    class.run("publish").ok();
    assert_eq!(google.book(), before);
}

#[test]
fn nothing_stale_remains_after_an_undo_or_a_retirement() {
    let (class, google) = linked("Ravens,Owls,Foxes");
    play_round(&class).ok();
    play_round(&class).ok();
    class.run("undo").ok();
    class.run("team retire Foxes").ok();
    let rewritten = google.book();
    assert!(TABS.iter().all(|tab| !rewritten.tab(tab).text().contains("Foxes")));

    google.add_book(BOOK, &[("Sheet1", json!([]))]);
    class.run("publish").ok();
    for (old, new) in rewritten.tabs.iter().zip(&google.book().tabs) {
        assert_eq!((&old.cells, &old.merges, &old.charts), (&new.cells, &new.merges, &new.charts));
        assert_eq!(old.properties, new.properties);
    }
}

#[test]
fn the_teachers_tabs_and_titles_are_left_alone() {
    let (class, google) = with_google("Ravens,Owls");
    google.add_book(BOOK, &[("rules", json!([["No phones"]])), ("Notes", json!([[1, 2]]))]);
    let theirs = google.book().tabs;
    link(&class);
    class.run("publish").ok();
    google.state().books.get_mut(BOOK).unwrap().tabs[0].properties["title"] = json!("Zombies!");
    google.state().books.get_mut(BOOK).unwrap().tabs.remove(1);
    play_round(&class).ok();
    let book = google.book();
    assert_eq!(book.titles(), ["Zombies!", "History", "Rules 2", "rules", "Notes"]);
    assert_eq!(book.tabs[3..], theirs);
}

#[test]
fn another_campaigns_sheet_is_not_overwritten_unasked() {
    let (first, google) = linked("Ravens,Owls");
    first.run("publish").ok();
    let mut second = Class::empty();
    second.run("init --teams Foxes,Wolves").ok();
    google.serve(&mut second);
    link(&second);
    let before = google.book();
    play_round(&second).exits(3).complains("another campaign").complains("--force");
    second.refuses("sheets check").complains("another campaign");
    assert_eq!(google.book(), before);

    second.run("publish --force").ok();
    assert!(google.book().tab("Scoreboard").text().contains("Foxes"));
    second.run("publish").ok();
    first.run("publish").exits(3).complains("another campaign");
}

#[test]
fn a_copy_that_is_behind_or_has_parted_ways_does_not_overwrite_the_sheet() {
    let (class, google) = linked("Ravens,Owls");
    let old_copy = class.read("journal.jsonl");
    class.run("adjust Owls --supplies 1 --reason tidy").ok();
    let before = google.book();

    class.write("journal.jsonl", old_copy);
    class.run("publish").exits(3).complains("newer copy");
    for _ in 0..2 {
        class.run("adjust Ravens --supplies 1 --reason early").exits(3).complains("another copy");
    }
    assert_eq!(google.book(), before);
    class.run("publish --force").ok();
    assert!(google.book().tab("Scoreboard").text().contains("early"));
}

#[test]
fn commands_that_publish_at_once_leave_the_latest_state() {
    let (class, google) = linked("Ravens,Owls");
    let args = ["adjust", "Owls", "--supplies", "1", "--reason", "tidy"];
    let running: Vec<_> = (0..4).map(|_| class.command(&args).spawn().unwrap()).collect();
    for child in running {
        Ran::new(&args, child.wait_with_output().unwrap()).ok();
    }
    assert!(google.book().tab("Scoreboard").text().contains("Supplies | 14 | 4"));
    assert!(workbook_text(&class, "Scoreboard").contains("Supplies | 14 | 4"));
}
