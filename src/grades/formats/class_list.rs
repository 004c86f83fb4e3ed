//! The rows of a table that are about students.

use crate::{
    error::{Error, Result},
    grades::{
        columns::{Columns, Field, is_one_of},
        person::name_key,
        problems::quoted,
    },
    table::{Row, Table},
};

/// Labels of rows that sum up the class or describe the columns.
const SUMMARY_ROWS: &str = "average averages classaverage overallaverage groupaverage teamaverage sectionaverage avg \
     classavg mean classmean median total totals grandtotal subtotal teamtotal sum count minimum highest lowest \
     highscore lowscore stdev stddev standarddeviation weight weights date duedate due category pointspossible outof maxpoints maximum min \
     durchschnitt mittelwert gesamtdurchschnitt summe moyenne moyennegenerale promedio promediogeneral \
     promediodelaclase media gemiddelde";

/// As [`name_key`] gives them.
const TEST_STUDENTS: [&str; 9] = [
    "student test",
    "demo student",
    "preview student",
    "teststudent",
    "de estudiante prueba",
    "alumno de prueba",
    "etudiant test",
    "aluno de teste",
    "cursist test",
];

type RowTest<'a> = dyn Fn(&Columns, Row) -> bool + 'a;

pub struct ClassList<'a> {
    pub table: &'a Table,
    pub header: Option<Row<'a>>,
    pub columns: Columns,
    /// The index of the first row below the header and any rows of maxima or dates.
    pub first_row: usize,
    /// The format's own test for an account or a row that is no student's.
    pub is_stand_in: Box<RowTest<'a>>,
}

impl<'a> ClassList<'a> {
    pub fn below(table: &'a Table, header: Row<'a>, columns: Columns) -> Self {
        Self { header: Some(header), first_row: header.index() + 1, ..Self::headless(table, columns) }
    }

    pub fn headless(table: &'a Table, columns: Columns) -> Self {
        Self { table, header: None, columns, first_row: 0, is_stand_in: Box::new(|_, _| false) }
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'a>> + Clone + use<'a> {
        self.table.rows_from(self.first_row)
    }

    /// The rows that name a student.
    pub fn students(&self) -> Vec<Row<'a>> {
        self.rows()
            .filter(|row| !self.is_no_student(*row) && !self.columns.person(*row).label().is_empty())
            .collect()
    }

    /// Whether this is a summary, a repeated header, a test account or a member of staff.
    pub fn is_no_student(&self, row: Row) -> bool {
        let text = |field| self.columns.text(row, field);
        let is_repeat = self.header.is_some_and(|header| header.cells().eq(row.cells()));
        // A student may be called Mean or Due, but then has an address, an id or the rest of a name.
        let labels =
            [Field::Name, Field::LastName, Field::FirstName, Field::Email, Field::Id, Field::Username];
        let mut filled = labels.into_iter().map(text).filter(|cell| !cell.is_empty());
        let is_summary = match (filled.next(), filled.next()) {
            (Some(label), None) => is_one_of(label, SUMMARY_ROWS) && !self.is_first_name(label, row),
            (None, _) => {
                row.cells().find(|cell| !cell.is_empty()).is_some_and(|label| is_one_of(label, SUMMARY_ROWS))
            }
            _ => false,
        };
        is_repeat || is_summary || self.columns.is_staff(row) || (self.is_stand_in)(&self.columns, row)
    }

    /// Min and Due are names too, and a summary of the whole class belongs to no team.
    fn is_first_name(&self, label: &str, row: Row) -> bool {
        is_one_of(label, "min due") && !self.columns.text(row, Field::Team).is_empty()
    }

    /// What is wrong with a row that has more cells than the header: its cells may have slid sideways.
    pub fn overflow(&self, row: Row) -> Option<String> {
        let header = self.header.filter(|header| row.overflows(*header))?;
        Some(format!(
            "{}: {} cells under {} headers, so a separator in a name or number may have shifted them",
            row.place(),
            row.width(),
            header.width()
        ))
    }
}

pub fn is_test_student(columns: &Columns, row: Row) -> bool {
    let name =
        [Field::Name, Field::FirstName, Field::LastName].map(|field| columns.text(row, field)).join(" ");
    TEST_STUDENTS.contains(&name_key(&name).as_str())
}

/// The list under the header that a person would have typed.
pub fn typed(table: &Table) -> Result<ClassList<'_>> {
    let found = Columns::find_header(table).map(|(header, columns)| {
        (header, columns.or_emails(table.rows_from(header.index() + 1), header.width()))
    });
    match found {
        Some((header, columns)) if columns.identify_people() => Ok(ClassList::below(table, header, columns)),
        _ => {
            let top = found.map(|(header, _)| header).or_else(|| table.row(0));
            Err(Error::input(format!("no column of {} says who the students are", table.source()))
                .details(top.map(|row| {
                    format!("{}: {}", row.place(), quoted(&row.cells().collect::<Vec<_>>().join(", ")))
                }))
                .hint("put a header row on top, with `name`, `email` or `id` above the students"))
        }
    }
}
