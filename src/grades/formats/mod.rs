//! One file for each gradebook format.

mod class_list;

pub use self::class_list::{ClassList, typed as class_list};
