use super::Context;
use crate::error::{Error, Result};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Context, _: Args) -> Result<()> {
    Err(Error::refused("this command is not built yet"))
}
