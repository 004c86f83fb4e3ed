use super::{attack_with, game, play_round, run_all, stats};
use crate::support::Class;

/// The faces come from a separate implementation of the generator.
#[test]
fn a_seed_gives_the_same_dice_in_every_release() {
    let class = Class::with_teams("Ravens,Owls");
    play_round(&class);
    run_all(&class, &["attack"]);
    class
        .run("log")
        .ok()
        .says("(dice 6 6)")
        .says("(dice 4 2)")
        .says("(dice 1 3 1 6 4 6 2 2 1 2 2 4) and 4 hit");
}

#[test]
fn undoing_cannot_fish_for_better_dice() {
    let class = Class::with_teams("Ravens,Owls");
    play_round(&class);
    run_all(&class, &["attack"]);
    let first = game(&class);
    run_all(&class, &["undo", "attack"]);
    assert_eq!(game(&class), first);

    let owls = stats(&class, "Owls");
    run_all(
        &class,
        &["undo", "adjust Ravens --zombies -5 --reason mistake", "team rename Owls Larks", "attack"],
    );
    assert_eq!(stats(&class, "Larks"), owls);
}

#[test]
fn teams_left_out_of_a_dice_file_are_rolled_for() {
    let class = Class::with_teams("Ravens,Owls");
    attack_with(&class, "ravens,,3\nOwls,,");
    assert_eq!([stats(&class, "Ravens")[4], stats(&class, "Owls")[4]], [3, 6]);
    class.run("log --team Ravens").ok().says("(real dice)");
}

#[test]
fn impossible_dice_are_all_refused_at_once() {
    let class = Class::with_teams("Ravens,Owls,Foxes");
    attack_with(&class, "Ravens,0,3\nOwls,0,3\nFoxes,0,3");
    play_round(&class);
    class.write("dice.csv", "team,hits,spawn\nRavens,4,7\nOwls,3,13\nFoxes,,7\nWolves,1,7");
    let refusal = class.refuses("attack --dice dice.csv");
    refusal
        .complains("row 2, column B: hits must be from 0 to 3")
        .complains("row 3, column C")
        .complains("row 4, column B")
        .complains("row 5");
}
