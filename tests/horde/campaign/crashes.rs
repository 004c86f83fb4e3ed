//! Kills, full disks and read-only folders, against every command that changes a campaign.

use std::{
    fs,
    os::unix::{fs::PermissionsExt, process::CommandExt},
    time::{Duration, Instant},
};

use super::{play_round, run_all};
use crate::support::{Class, Ran, words};

const STORED: [&str; 3] = ["journal.jsonl", "campaign.toml", "roster.csv"];
const BLOCK_BYTES: usize = 512;

/// Each changing command, after whatever it needs.
const CHANGES: [(&[&str], &str); 24] = [
    (&[], "attack"),
    (&[], "turn --grades grades.csv --default-mission rescue"),
    (&[], "grades import grades.csv"),
    (&[], "grades skip grades.csv"),
    (&[], "grades carry"),
    (&["attack"], "orders set A hunt"),
    (&["attack", "grades carry"], "resolve --default-mission hunt"),
    (&[], "adjust A --supplies 1 --reason poster"),
    (&[], "trade A B --supplies 1"),
    (&[], "regrade --round 1 --team A --success 10"),
    (&[], "team rename A Z"),
    (&[], "roster move \"Student 1\" C"),
    (&[], "team add Z"),
    (&[], "team retire A"),
    (&[], "grades set A 50"),
    (&[], "roster drop \"Student 1\""),
    (&[], "roster split grades.csv"),
    (&["roster drop \"Student 1\""], "roster import grades.csv"),
    (&[], "undo"),
    (&["undo"], "redo"),
    (&[], "season extend 1"),
    (&[], "season end"),
    (&["season end"], "season new"),
    (&["season end"], "season new --rounds 5"),
];

struct Trial {
    class: Class,
    command: String,
    files: Vec<Vec<u8>>,
    /// The game before the command, and after it.
    outcomes: [String; 2],
    takes: Duration,
}

fn trials() -> impl Iterator<Item = Trial> {
    CHANGES.into_iter().map(|(first, command)| {
        let class = Class::empty();
        let rows = (0..12)
            .map(|number| format!("Student {number},{},{number}/12\n", ["A", "B", "C", "D"][number % 4]));
        class.write("grades.csv", format!("name,team,Quiz\n{}", rows.collect::<String>()));
        run_all(&class, &["init --roster grades.csv --seed 1"]);
        play_round(&class);
        run_all(&class, first);
        let files = STORED.map(|name| fs::read(class.path(name)).unwrap()).into();
        let (before, started) = (opened(&class), Instant::now());
        run_all(&class, &[command]);
        let (takes, after) = (started.elapsed(), opened(&class));
        assert_ne!(before, after, "{command}");
        Trial { class, command: format!("--no-publish {command}"), files, outcomes: [before, after], takes }
    })
}

/// The whole lines of the journal and the roster, once the campaign has been shown to open.
fn opened(class: &Class) -> String {
    class.run("--json log").ok();
    let journal = String::from_utf8_lossy(&fs::read(class.path("journal.jsonl")).unwrap()).into_owned();
    journal.lines().filter(|line| line.ends_with("\"}") && line.contains("\"hash\"")).collect::<String>()
        + &class.read("roster.csv")
}

impl Trial {
    fn reset(&self) {
        STORED.iter().zip(&self.files).for_each(|(name, bytes)| self.class.write(name, bytes));
    }

    fn is_untouched(&self) -> bool {
        STORED.iter().zip(&self.files).all(|(name, bytes)| fs::read(self.class.path(name)).unwrap() == *bytes)
    }

    /// Runs the command where no file may grow past a size: first none at all, then block by block from the
    /// journal's end. `on_limit` is shell code that says what the signal for that does.
    fn run_under_each_limit(&self, on_limit: &str, check: impl Fn(Ran)) {
        for blocks in std::iter::once(0).chain(self.files[0].len() / BLOCK_BYTES..) {
            self.reset();
            let script = format!("{on_limit}; ulimit -c 0; ulimit -f {blocks}; exec \"$0\" \"$@\"");
            let mut shell = self.class.command_for("sh");
            shell
                .env("POSIXLY_CORRECT", "1")
                .args(["-c", &script, env!("CARGO_BIN_EXE_horde")])
                .args(words(&self.command));
            let ran = Ran::new(&[&self.command], shell.output().unwrap());
            if ran.status == Some(0) {
                assert!(blocks > 0 && opened(&self.class) == self.outcomes[1], "{ran}");
                return;
            }
            assert!(blocks < 100, "{ran}");
            check(ran);
        }
    }
}

#[test]
fn a_kill_leaves_the_campaign_as_it_was_before_or_after() {
    for trial in trials() {
        trial.run_under_each_limit(":", |killed_while_writing| {
            assert_eq!(killed_while_writing.status, None, "{killed_while_writing}");
            assert_eq!(opened(&trial.class), trial.outcomes[0], "{killed_while_writing}");
            trial.class.run(&trial.command).ok();
            assert_eq!(opened(&trial.class), trial.outcomes[1], "{killed_while_writing}");
        });
        for eighths in 1..=8 {
            trial.reset();
            let mut child = trial.class.command(&words(&trial.command)).spawn().unwrap();
            std::thread::sleep(trial.takes * eighths / 8);
            child.kill().unwrap();
            child.wait().unwrap();
            assert!(trial.outcomes.contains(&opened(&trial.class)), "{}", trial.command);
        }
    }
}

#[test]
fn a_full_disk_is_named_and_changes_nothing() {
    for trial in trials() {
        trial.run_under_each_limit("trap '' XFSZ", |refused| {
            let refused = refused.exits(1).complains("the disk is full");
            assert!(trial.is_untouched(), "{refused}");
        });
    }
}

#[test]
fn a_read_only_folder_can_be_read_and_refuses_every_change() {
    const NOBODY: u32 = 65534;
    // Root ignores permissions, so it runs the commands as another user, who needs a copy of the program.
    let bin = tempfile::tempdir().unwrap();
    let program = bin.path().join("horde");
    fs::hard_link(env!("CARGO_BIN_EXE_horde"), &program)
        .or_else(|_| {
            std::process::Command::new("cp").arg(env!("CARGO_BIN_EXE_horde")).arg(&program).status().map(drop)
        })
        .unwrap();
    let set_mode =
        |path: &std::path::Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    set_mode(bin.path(), 0o755);
    for trial in trials() {
        trial.reset();
        let folder = trial.class.path("");
        fs::read_dir(&folder).unwrap().for_each(|file| set_mode(&file.unwrap().path(), 0o444));
        set_mode(folder.parent().unwrap(), 0o755);
        set_mode(&folder, 0o555);
        let run = |line: &str| {
            let mut command = trial.class.command_for(program.to_str().unwrap());
            if nix::unistd::geteuid().is_root() {
                command.uid(NOBODY).gid(NOBODY);
            }
            Ran::new(&[line], command.args(words(line)).output().unwrap())
        };
        run("status").ok();
        run(&trial.command).exits(1).complains("read-only");
        assert!(trial.is_untouched(), "{}", trial.command);
        set_mode(&folder, 0o755);
    }
}

#[test]
fn a_killed_init_leaves_no_campaign_and_can_be_run_again() {
    let class = Class::empty();
    let script = "ulimit -c 0; ulimit -f 1; exec \"$0\" init --teams A,B";
    let killed = class.command_for("sh").args(["-c", script, env!("CARGO_BIN_EXE_horde")]).output().unwrap();
    assert_eq!((killed.status.code(), class.path("journal.jsonl").exists()), (None, false));
    run_all(&class, &["init --teams A,B", "verify"]);
}
