//! `cargo lesson ship`.

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_: &crate::workbook::Workbook, _: Options) -> anyhow::Result<()> {
    todo!()
}
