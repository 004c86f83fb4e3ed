//! Everything that the program prints goes through here.

use std::{
    cell::RefCell,
    fmt::Display,
    io::{IsTerminal, Write},
};

use anstyle::{AnsiColor, Style};
use comfy_table::{ContentArrangement, Table, presets};
use serde_json::{Map, Value, json};

use crate::{error::Error, text::printable};

const DEFAULT_WIDTH: u16 = 80;

pub struct Ui {
    pub json: bool,
    /// No colour, emoji or full screen.
    pub plain: bool,
    document: RefCell<Map<String, Value>>,
    warnings: RefCell<Vec<String>>,
}

impl Ui {
    pub fn new(json: bool, plain: bool) -> Self {
        if plain {
            anstream::ColorChoice::Never.write_global();
        }
        Self { json, plain, document: RefCell::default(), warnings: RefCell::default() }
    }

    /// Asks nothing and prints no result, since its document is never finished.
    pub fn silent() -> Self {
        Self::new(true, false)
    }

    /// Whether a person is there to answer questions.
    pub fn is_interactive(&self) -> bool {
        !self.json && std::io::stdin().is_terminal() && std::io::stderr().is_terminal()
    }

    pub fn has_colour(&self) -> bool {
        anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
    }

    pub fn width(&self) -> u16 {
        let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        asked.or_else(|| Table::new().width()).filter(|width| *width >= 20).unwrap_or(DEFAULT_WIDTH)
    }

    /// A result, on stdout. It may hold users' text.
    pub fn say(&self, text: impl Display) {
        self.say_styled(self.wrapped(&text.to_string(), "", std::io::stdout().is_terminal()));
    }

    pub fn heading(&self, text: impl Display) {
        let bold = Style::new().bold();
        self.say_styled(format_args!("{bold}{}{bold:#}", printable(&text.to_string())));
    }

    /// A result with colours of its own. The caller has made any users' text in it [`printable`].
    pub fn say_styled(&self, text: impl Display) {
        if !self.json {
            // A closed pipe must not stop a command that still has work to finish.
            let _ = writeln!(anstream::stdout(), "{text}");
        }
    }

    /// Prints a table that fits the terminal. The cells may hold users' text.
    pub fn table(&self, header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) {
        let mut table = Table::new();
        table
            .load_style(if self.plain { presets::NOTHING } else { presets::UTF8_FULL_CONDENSED })
            .set_content_arrangement(ContentArrangement::Dynamic)
            .set_width(self.width())
            .set_header(header.iter().map(|title| printable(title)));
        table.style_mut().content_lines.junction = (!self.plain).then_some('│');
        table.style_mut().header_lines.junction = (!self.plain).then_some('│');
        for row in rows {
            table.add_row(row.iter().map(|cell| printable(cell)));
        }
        self.say_styled(table.trim_fmt());
    }

    /// Adds an object's keys to the one document that `--json` prints at the end.
    pub fn report(&self, object: Value) {
        if let Value::Object(keys) = object {
            self.document.borrow_mut().extend(keys);
        }
    }

    /// Like [`Self::report`], for keys that give way to the command's own.
    pub fn report_unless_set(&self, object: Value) {
        let own = self.document.take();
        self.report(object);
        self.report(Value::Object(own));
    }

    /// On stderr, and in the JSON document's `warnings`.
    pub fn warn(&self, text: impl Display) {
        self.labelled("warning", AnsiColor::Yellow, &text.to_string());
        self.warnings.borrow_mut().push(text.to_string());
    }

    pub fn warn_all(&self, warnings: impl IntoIterator<Item = impl Display>) {
        warnings.into_iter().for_each(|warning| self.warn(warning));
    }

    /// Something worth knowing that is neither a result nor a fault, on stderr.
    pub fn note(&self, text: impl Display) {
        self.labelled("note", AnsiColor::Cyan, &text.to_string());
    }

    /// A progress bar on stderr, hidden off a terminal.
    pub fn progress(&self, steps: u64) -> indicatif::ProgressBar {
        if self.plain { indicatif::ProgressBar::hidden() } else { indicatif::ProgressBar::new(steps) }
    }

    pub fn show_error(&self, error: &Error) {
        self.labelled("error", AnsiColor::Red, &error.message);
        for line in &error.details {
            let _ = writeln!(anstream::stderr(), "  {}", printable(line));
        }
        error.hints.iter().for_each(|cure| self.labelled("hint", AnsiColor::Cyan, cure));
    }

    /// Prints the error, if any, and under `--json` the document.
    pub fn finish(&self, failure: Option<&Error>) {
        if let Some(error) = failure {
            self.show_error(error);
            let Error { code, message, details, hints } = error;
            self.report(
                json!({"error": {"code": code, "message": message, "details": details, "hints": hints}}),
            );
        }
        if self.json {
            self.report(json!({"warnings": self.warnings.take()}));
            let _ = writeln!(std::io::stdout(), "{:#}", Value::Object(self.document.take()));
        }
    }

    fn labelled(&self, label: &str, colour: AnsiColor, text: &str) {
        let style = colour.on_default().bold();
        let line = self.wrapped(&format!("{label}: {text}"), "  ", std::io::stderr().is_terminal());
        let _ = writeln!(anstream::stderr(), "{style}{label}{style:#}{}", &line[label.len()..]);
    }

    /// Breaks lines between words for a person. A pipe gets them whole, so that it can search them.
    fn wrapped(&self, text: &str, indent: &str, for_terminal: bool) -> String {
        let text = printable(text);
        if !for_terminal {
            return text.into_owned();
        }
        let wrap = |line: &str| {
            let indent = format!("{}{indent}", &line[..line.len() - line.trim_start().len()]);
            let options = textwrap::Options::new(self.width().into())
                .subsequent_indent(&indent)
                .break_words(false)
                .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit)
                .word_separator(textwrap::WordSeparator::AsciiSpace)
                .word_splitter(textwrap::WordSplitter::NoHyphenation);
            textwrap::fill(line, options)
        };
        text.split('\n').map(wrap).collect::<Vec<_>>().join("\n")
    }
}
