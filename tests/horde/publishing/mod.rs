//! The page, the fragment, the workbook and Google Sheets.

mod standin;
