//! The one error type: what failed, where, and what to do next.

use std::{fmt, io, path::Path};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kind of a failure. Its name is the `error.code` of `--json`, so scripts depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    Usage,
    /// A file or a typed value cannot be understood.
    InvalidInput,
    InvalidSettings,
    /// The request is clear, but the rules or the state of the game forbid it.
    Refused,
    /// Something is missing, and there is no terminal to ask on.
    NeedsAnswer,
    OverLimit,
    NoCampaign,
    DamagedJournal,
    ForkedJournal,
    NewerFormat,
    /// Another command changed the campaign first.
    Conflict,
    Io,
    Google,
    /// The game was saved, but the scoreboard was not written.
    PublishFailed,
    Interrupted,
}

impl Code {
    pub fn exit_status(self) -> u8 {
        match self {
            Self::Usage => 2,
            Self::PublishFailed => 3,
            Self::Interrupted => 130,
            _ => 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub code: Code,
    pub message: String,
    /// One line for each place at fault.
    pub details: Vec<String>,
    pub hints: Vec<String>,
}

impl Error {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), details: Vec::new(), hints: Vec::new() }
    }

    pub fn input(message: impl Into<String>) -> Self {
        Self::new(Code::InvalidInput, message)
    }

    pub fn refused(message: impl Into<String>) -> Self {
        Self::new(Code::Refused, message)
    }

    pub fn interrupted() -> Self {
        Self::new(Code::Interrupted, "interrupted")
    }

    /// A failed file operation. `verb` completes "cannot ...", as in "read" or "write".
    pub fn io(verb: &str, path: &Path, cause: &io::Error) -> Self {
        const WINDOWS_SHARING_VIOLATIONS: [i32; 2] = [32, 33];
        let held_open = cfg!(windows)
            && cause.raw_os_error().is_some_and(|code| WINDOWS_SHARING_VIOLATIONS.contains(&code));
        let (reason, cure) = match cause.kind() {
            _ if held_open => {
                ("another program has it open".into(), "close it there (Excel, say) and try again")
            }
            io::ErrorKind::NotFound => (
                "there is no such file or folder".into(),
                "check the spelling; paths start from where you are",
            ),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => (
                "it is read-only or not yours".into(),
                "close it if Excel has it open, check its permissions, and try again",
            ),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
                ("the disk is full".into(), "free some space and try again")
            }
            io::ErrorKind::IsADirectory => ("it is a folder".into(), "name a file instead"),
            _ => (cause.to_string(), "check the path and the disk, and try again"),
        };
        Self::new(Code::Io, format!("cannot {verb} {}: {reason}", path.display())).hint(cure)
    }

    #[must_use]
    pub fn detail(mut self, line: impl Into<String>) -> Self {
        self.details.push(line.into());
        self
    }

    #[must_use]
    pub fn details(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.details.extend(lines);
        self
    }

    #[must_use]
    pub fn hint(mut self, cure: impl Into<String>) -> Self {
        self.hints.push(cure.into());
        self
    }

    #[must_use]
    pub fn hints(mut self, cures: impl IntoIterator<Item = String>) -> Self {
        self.hints.extend(cures);
        self
    }

    /// Turns a complaint about a value into one about the place in a file that holds it.
    #[must_use]
    pub fn at(mut self, place: impl fmt::Display) -> Self {
        self.message = format!("{place}: {}", self.message);
        self
    }

    /// Reports all the faults of a file at once, under a headline made from their number.
    pub fn gather(mut faults: Vec<Self>, headline: impl FnOnce(usize) -> String) -> Result<()> {
        if faults.len() < 2 {
            return faults.pop().map_or(Ok(()), Err);
        }
        let mut all = Self::new(faults[0].code, headline(faults.len()));
        for Self { message, details, hints, .. } in faults {
            // A suggestion makes sense only beside its own row.
            let (suggestions, mut cures): (Vec<_>, Vec<_>) =
                hints.into_iter().partition(|cure| cure.starts_with("did you mean"));
            all.details.push([vec![message], suggestions].concat().join("; "));
            all.details.extend(details.iter().map(|line| format!("  {line}")));
            cures.retain(|cure| !all.hints.contains(cure));
            all.hints.extend(cures);
        }
        Err(all)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.message)?;
        self.details.iter().try_for_each(|line| write!(out, "\n  {line}"))?;
        self.hints.iter().try_for_each(|cure| write!(out, "\nhint: {cure}"))
    }
}

impl std::error::Error for Error {}
