//! mdBook as a library, so that `cargo lesson book` needs nothing installed.
//! It runs at the top of the workbook.

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use mdbook_driver::MDBook;

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    let book = MDBook::load(env::current_dir()?.join("book"))?;
    book.build()?;
    let first_page = book.build_dir_for("html").join("index.html");
    println!("The book is at {}", first_page.display());
    if env::args().any(|flag| flag == "--open")
        && let Err(error) = opener::open(&first_page)
    {
        eprintln!("Open that file in your browser; it could not be done for you: {error}");
    }
    Ok(())
}
