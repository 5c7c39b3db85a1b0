//! Compiling a game for players, for one target.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use toml::{Table, Value};

use crate::conventions::{cargo_messages, programs_built};
use crate::files;
use crate::own_game::OwnGame;
use crate::practice::cargo;

/// All that cargo is told about one target. The game's own manifest need hold none of it.
pub struct Build<'a> {
    pub game: &'a OwnGame,
    pub target: String,
    pub profile: &'static str,
    /// What `[profile.NAME]` would hold.
    pub settings: Table,
    /// For the game and all its libraries.
    pub compiler_flags: &'static [&'static str],
    /// For the game alone.
    pub linker_flags: &'static [&'static str],
}

pub struct Compiled {
    /// Where cargo left it.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// The `Cargo.toml` of each downloaded library that is in it.
    pub libraries: Vec<PathBuf>,
}

impl Build<'_> {
    pub fn compile(&self) -> Result<Compiled> {
        let mut cargo = self.command("json-render-diagnostics")?;
        let output = cargo.stderr(Stdio::inherit()).output();
        let output = output.context("cannot start cargo")?;
        ensure!(
            output.status.success(),
            "the game did not compile for {}, so nothing was shipped",
            self.target
        );
        let path = programs_built(&output.stdout)?.remove(&self.game.name);
        let path = path.context("cargo built no program")?;
        let messages = cargo_messages(&output.stdout)?;
        Ok(Compiled {
            bytes: files::read_bytes(&path)?,
            libraries: messages.iter().filter_map(|it| self.library(it)).collect(),
            path,
        })
    }

    /// Build scripts and macros, and the libraries under them, are not built for the target.
    fn library(&self, message: &serde_json::Value) -> Option<PathBuf> {
        let is_downloaded = !message["package_id"].as_str()?.starts_with("path+");
        let built = Path::new(message["filenames"][0].as_str()?);
        let is_linked = built.iter().any(|folder| folder == self.target.as_str());
        let manifest = message["manifest_path"].as_str()?;
        (is_downloaded && is_linked).then(|| manifest.into())
    }

    pub fn command(&self, message_format: &str) -> Result<Command> {
        let (name, settings) = (self.profile, self.settings.clone());
        let profiles = Table::from_iter([(name.to_owned(), settings.into())]);
        let config = Table::from_iter([("profile".to_owned(), profiles.into())]);
        let config_file = self.scratch()?.join("profile.toml");
        files::update(&config_file, config.to_string())?;

        let mut cargo = self.game.cargo("rustc");
        cargo.args(["--bin", &self.game.name, "--features=shared/shipped"]);
        cargo.args(["--profile", name, "--message-format", message_format]);
        cargo.arg("--config").arg(config_file);
        let workbook = &self.game.workbook;
        aim(&mut cargo, workbook, &self.target, self.compiler_flags);
        cargo.arg("--");
        cargo.args(
            self.linker_flags
                .iter()
                .map(|it| format!("-Clink-arg={it}")),
        );
        Ok(cargo)
    }

    /// A folder for what is made on the way.
    pub fn scratch(&self) -> Result<PathBuf> {
        let folder = cargo::output_folder(&self.game.root, "target_directory")?;
        Ok(folder.join(&self.target).join("ship").join(&self.game.name))
    }
}

/// Makes `cargo` build for `target`, with `flags`, something that can be published.
pub fn aim(cargo: &mut Command, workbook: &Path, target: &str, flags: &[&str]) {
    let mut flags: Vec<String> = flags.iter().map(|flag| flag.to_string()).collect();
    // Panic messages hold the paths of libraries, and so would publish the builder's name.
    let mut rename = |folder: &Path, name: &str| {
        flags.push(format!("--remap-path-prefix={}={name}", folder.display()));
    };
    let home = home();
    if let Some(home) = &home {
        rename(home, "~");
    }
    if let Some(downloads) = env::var_os("CARGO_HOME").map(PathBuf::from)
        && !home.is_some_and(|home| downloads.starts_with(home))
    {
        rename(&downloads, "cargo");
    }
    rename(workbook, "frame-by-frame");

    let flags = Value::from(flags);
    cargo.args(["--target", target]);
    cargo.arg(format!("--config=target.{target}.rustflags={flags}"));
    // Either would take the place of ours.
    cargo.env_remove("RUSTFLAGS");
    cargo.env_remove("CARGO_ENCODED_RUSTFLAGS");
}

/// The builder's home folder. In some containers it is `/`, which names nobody.
pub fn home() -> Option<PathBuf> {
    env::home_dir().filter(|home| home.parent().is_some())
}

/// The table `[profile.NAME]` of the workbook at `root`.
pub fn workbook_profile(root: &Path, name: &str) -> Result<Table> {
    let manifest = files::read_toml(&root.join("Cargo.toml"))?;
    let profile = manifest.get("profile").and_then(|all| all.get(name));
    let profile = profile.and_then(Value::as_table).cloned();
    profile.with_context(|| format!("the workbook's Cargo.toml has no [profile.{name}]"))
}

/// What the compiler that is used in `folder` prints for `arguments`.
pub fn ask_rustc(folder: &Path, arguments: &[&str]) -> Result<String> {
    let output = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .current_dir(folder)
        .args(arguments)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start rustc")?;
    ensure!(output.status.success(), "rustc gave no answer");
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

pub fn require_target(folder: &Path, target: &str) -> Result<()> {
    let libraries = ask_rustc(folder, &["--print=target-libdir", "--target", target])?;
    ensure!(
        Path::new(&libraries).is_dir(),
        "Rust's target {target} is not installed; run `rustup target add {target}`"
    );
    Ok(())
}
