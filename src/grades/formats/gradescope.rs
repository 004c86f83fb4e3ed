//! Gradescope: a course's `T`, `T - Max Points`, ... columns, or one assignment's `Total Score`.

use std::collections::HashMap;

use super::{ClassList, Format, Item, Layout, Maximum, headings::without_suffix};
use crate::{
    grades::columns::{Columns, column_called},
    table::{Row, Table},
};

const FORMAT: Format = Format { id: "gradescope", title: "Gradescope export" };

pub fn read_course<'a>(table: &'a Table, header: Row<'a>) -> Option<Layout<'a>> {
    let about = |column: usize, suffix| without_suffix(header.cell(column), suffix);
    let times: HashMap<_, _> =
        (0..header.width()).filter_map(|at| Some((about(at, " - Submission Time")?, at))).collect();
    let items: Vec<_> = (1..header.width())
        .filter_map(|column| {
            let title = about(column, " - Max Points").filter(|title| *title == header.cell(column - 1))?;
            // Titles can repeat, so the time that is beside the score comes first.
            let beside = about(column + 1, " - Submission Time").map(|_| column + 1);
            let time_column = beside.or_else(|| times.get(title).copied());
            Some(Item { time_column, ..Item::new(title, column - 1, Maximum::Column(column)) })
        })
        .collect();
    (!items.is_empty())
        .then(|| Layout::wide(FORMAT, ClassList::below(table, header, Columns::named_in(header)), items))
}

pub fn read_assignment<'a>(table: &'a Table, header: Row<'a>) -> Option<Layout<'a>> {
    let (score, maximum) = (column_called(header, "totalscore")?, column_called(header, "maxpoints")?);
    let item = Item {
        status_column: Some(column_called(header, "status")?),
        time_column: column_called(header, "submissiontime"),
        ..Item::untitled(header.cell(score), score, Maximum::Column(maximum))
    };
    Some(Layout::wide(FORMAT, ClassList::below(table, header, Columns::named_in(header)), vec![item]))
}
