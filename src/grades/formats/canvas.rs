//! Canvas: `Title (id)` headers over a `Points Possible` row.

use super::{
    ClassList, Format, Identity, Item, Layout, Maximum,
    class_list::is_test_student,
    headings::{closing_group, is_digits, is_number, without_suffix},
};
use crate::{
    grades::{
        columns::{Columns, Field, column_called},
        person::words,
    },
    table::{Row, Table},
};

const FORMAT: Format = Format { id: "canvas", title: "Canvas gradebook" };
const TEST_LOGIN_LENGTH: usize = 40;

pub fn read<'a>(table: &'a Table, header: Row<'a>) -> Option<Layout<'a>> {
    let left = header.cells().position(|cell| !cell.is_empty())?;
    let sis: Vec<_> = (left..header.width().min(left + 6))
        .filter(|&at| words(header.cell(at)).contains(&"sis".to_owned()))
        .collect();
    let titled = |at| closing_group(header.cell(at), ['(', ')']).filter(|(_, id)| is_digits(id));
    let first_titled = (left..header.width()).find(|&at| titled(at).is_some());
    let id = column_called(header, "id").filter(|id| (left + 1..=left + 2).contains(id));
    if sis.is_empty() && (id.is_none() || first_titled.is_none_or(|first| first < left + 3)) {
        return None;
    }
    // Sorting in a spreadsheet can move this row anywhere.
    let maxima = table
        .rows_from(header.index() + 1)
        .find(|row| row.cell(left).eq_ignore_ascii_case("Points Possible"));
    let items: Vec<_> = (left..header.width())
        .filter_map(|column| {
            let (title, id) = titled(column)?;
            // A total for the grading period "2026" looks as if it had an id, but it has no maximum.
            let maximum = match maxima {
                Some(maxima) => Maximum::Written(Some(maxima.cell(column)).filter(|cell| is_number(cell))?),
                None if is_total(title) => return None,
                None => Maximum::Unknown,
            };
            Some(Item { identity: Identity::Id(id.to_owned()), ..Item::new(title, column, maximum) })
        })
        .collect();
    let repeats_maximum = |item: &Item| matches!((&item.identity, item.maximum), (Identity::Id(id), Maximum::Written(it)) if id == it);
    let is_typed = if sis.is_empty() {
        maxima.is_none() || items.iter().all(repeats_maximum)
    } else {
        maxima.is_none() && items.is_empty()
    };
    if is_typed {
        return None;
    }
    let id = id.or_else(|| sis.first().map(|first| first.saturating_sub(1)))?;
    let mut columns = Columns::named_in(header);
    if id > left {
        columns.set(Field::CanvasId, id);
    }
    let names: &[_] = if id == left + 2 {
        &[(Field::LastName, left), (Field::FirstName, left + 1)]
    } else {
        &[(Field::Name, left)]
    };
    let keys: Vec<_> = [Field::Username, Field::Id].into_iter().zip(sis.into_iter().rev()).collect();
    let mut list = ClassList::below(table, header, columns.or_at(names).or_at(&keys));
    list.is_stand_in = Box::new(move |columns, row| {
        let login = columns.text(row, Field::Username);
        let has_test_login =
            login.len() == TEST_LOGIN_LENGTH && login.bytes().all(|byte| byte.is_ascii_hexdigit());
        let is_posting_policy = (left..=id).all(|column| row.cell(column).is_empty());
        is_posting_policy
            || columns.text(row, Field::Id).is_empty() && (has_test_login || is_test_student(columns, row))
    });
    Some(Layout::wide(FORMAT, list, items))
}

fn is_total(title: &str) -> bool {
    let kinds = ["Score", "Points", "Grade"].into_iter().filter_map(|kind| without_suffix(title, kind));
    kinds
        .flat_map(|rest| ["Current", "Final", "Override"].map(|state| without_suffix(rest, state)))
        .any(|it| it.is_some())
}
