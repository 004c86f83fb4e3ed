use insta::assert_snapshot;
use serde_json::json;

use super::{play_out, saved_games};
use crate::support::Class;

#[test]
fn a_day_and_a_night_in_line_mode() {
    let ran = Class::empty()
        .run_with_input("chickens play --players Ada --seed 5", "d\n1\n1\n1\n2\n1\n1\n1\n\n1\nq\n");
    assert_snapshot!(ran.ok());
}

#[test]
fn hunters_with_real_dice_in_line_mode() {
    let ran = Class::empty()
        .run_with_input("hunter play --players Ada,Ben --dice ask", "4\ng\nd\n7\n2\nundo\nd\n6\n");
    assert_snapshot!(ran.ok());
}

#[test]
fn an_illegal_move_explains_itself_and_asks_again() {
    let input = format!("99\n\nplace\n\x1b[2J\n{}\ns\n1\nd\nundo\nundo\n", "x".repeat(5000));
    let ran = Class::empty().run_with_input("--json chickens play --seed 5", &input).ok();
    assert_eq!(ran.json()["tables"][0]["moves"], 0);
    assert_eq!(ran.stderr.lines().count(), 8, "{ran}");
    ran.complains("\"99\" is not a move: choose from 1 to 6")
        .complains("\"place\" could be more than one move")
        .complains("\\u{1b}[2J")
        .complains("swapped only in a cooperative game")
        .complains("only before you place a card")
        .complains("there is no move to take back");
}

#[test]
fn every_mode_plays_to_its_end() {
    for (options, ending) in [
        ("chickens play --mode solo --difficulty hard", "Player 1 fell in night"),
        ("chickens play --mode coop --players Ada --bots 2", "Ada, Bot 1 and Bot 2 "),
        ("chickens play --players 3", " won in night "),
        ("chickens play --bots 2 --nights 2", " won in night 2"),
        ("hunters play --players Ada --bots 1", "Ada and Bot 1 "),
        ("hunters play --dice ask", "Player 1 fell with 10 zombies left."),
    ] {
        let ran = play_out(&Class::empty(), &format!("--plain {options} --seed 1"));
        assert!(ran.stdout.lines().last().unwrap().contains(ending), "{ran}");
        assert!(ran.stdout.is_ascii() && ran.stderr.is_empty(), "{ran}");
    }
}

#[test]
fn only_the_movers_hand_is_printed_unless_hands_are_open() {
    let class = Class::empty();
    let hands = |flag| {
        class.run(&format!("chickens play --players Ada,Ben {flag}")).ok().stdout.matches("Hand of").count()
    };
    assert_eq!((hands(""), hands("--open-hands")), (1, 2));
}

#[test]
fn two_hunters_share_a_board_and_more_get_one_each() {
    let boards =
        |options| Class::empty().json(&format!("hunters play {options}"))["tables"].as_array().unwrap().len();
    assert_eq!(["--players A,B", "--players A,B --own-boards", "--players A,B,C"].map(boards), [1, 2, 3]);
}

#[test]
fn json_says_whose_move_it_is_and_lists_the_choices() {
    let seat = json!({"name": "Ada", "bot": false, "won": null, "result": null});
    assert_eq!(
        Class::empty().json("hunters play --players Ada")["tables"],
        json!([{"seats": [seat], "finished": false, "moves": 0, "to_move": "Ada", "choices": ["Roll the die"]}])
    );
}

#[test]
fn a_game_that_cannot_be_played_is_refused_and_not_saved() {
    let class = Class::empty();
    for (options, complaint) in [
        ("chickens play --mode coop --players Ada", "seats 2 to 4 players, not 1"),
        ("chickens play --players Ada,Ben --difficulty easy", "only solo and cooperative"),
        ("chickens play --players Ada,Ben --nights 0", "--nights from 1 to 50"),
        ("chickens play --players Ada,ADA", "\"ADA\" has two seats"),
        ("chickens play --players Ada,,Ben", "cannot be a player's name"),
        ("chickens play --players 0", "nobody is playing"),
        ("hunters play --bots 501", "at most 500 players"),
        ("hunters play --teams", "there is no campaign"),
    ] {
        class.run(options).exits(1).complains(complaint);
    }
    assert_eq!(saved_games(&class).len(), 0);
}
