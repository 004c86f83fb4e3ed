//! What the `balanced` preset promises, over 8 rounds at 65, 80 and 95%.

use std::{collections::HashMap, sync::LazyLock};

use super::{Plan, Study, solve, study};
use crate::games::survival::{Item, Mission, PRESETS, Rules};

static STUDY: LazyLock<Study> = LazyLock::new(|| study(balanced(), 8, &[65, 80, 95]));

fn balanced() -> Rules {
    let preset = PRESETS.iter().find(|preset| preset.name == "balanced").unwrap();
    toml::from_str::<HashMap<String, Rules>>(preset.toml).unwrap()["rules"]
}

#[test]
fn no_single_mission_makes_more_than_nine_tenths_of_the_optimum() {
    for (level, mission) in STUDY.levels.iter().flat_map(|level| Mission::ALL.map(|each| (level, each))) {
        let share = level.share_of_best(Plan::Only(mission));
        assert!(share <= 0.9, "{mission:?} makes {share} at {}", level.success);
    }
}

#[test]
fn each_mission_is_optimal_in_a_tenth_of_rounds() {
    for (level, mission) in STUDY.levels.iter().flat_map(|level| Mission::ALL.map(|each| (level, each))) {
        let share = level.solved(Plan::Optimal).mission(mission);
        assert!(share >= 0.1, "{mission:?} is chosen in {share} of rounds at {}", level.success);
    }
}

#[test]
fn every_item_is_sometimes_worth_buying() {
    for (level, item) in STUDY.levels.iter().flat_map(|level| Item::ALL.map(|each| (level, each))) {
        let share = level.solved(Plan::Optimal).item(item);
        assert!(share >= 0.01, "{item:?} is bought in {share} of rounds at {}", level.success);
    }
}

#[test]
fn the_last_round_counts() {
    let last_round = |rules, success| solve(rules, 1, success, Plan::Optimal).victory_points;
    assert!(STUDY.last_round_counts && last_round(balanced(), 80) > last_round(balanced(), 65));
    assert_eq!(last_round(Rules::default(), 80), last_round(Rules::default(), 65));
}

#[test]
fn a_better_grade_never_pays_less() {
    let optimum = |success| solve(balanced(), 8, success, Plan::Optimal).victory_points;
    let totals: Vec<_> = (50..=100).step_by(5).map(optimum).collect();
    assert!(totals.is_sorted_by(|worse, better| worse < better), "{totals:?}");
}

#[test]
fn a_weak_team_that_chooses_badly_is_rarely_wiped_out() {
    assert!(STUDY.weak_team_wiped_out < 0.01, "{}", STUDY.weak_team_wiped_out);
}

#[test]
fn the_study_finds_no_flaw() {
    let flaws = STUDY.findings().into_iter().filter(|finding| finding.is_flaw);
    assert_eq!(flaws.map(|flaw| flaw.sentence).collect::<Vec<_>>(), [""; 0]);
}
