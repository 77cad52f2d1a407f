//! The host's commands. Each works on the database, so a running server needs no secret route.

use anyhow::Context;

use super::output::print;
use super::{backups, healthcheck, moderation, system};
use crate::app::database;
use crate::config::{Command, Config};
use crate::db::{self, Location};

pub async fn run(command: Command, config: Config) -> anyhow::Result<()> {
    system::survive_large_files()?;
    match command {
        Command::Backup { file } => backups::backup(&database(&config)?, &file).await?,
        Command::Restore { file } => backups::restore(&database(&config)?, &file).await?,
        Command::Copy { to } => {
            let to = Location::parse(&to).context("the target is not valid")?;
            let copied = db::copy(&database(&config)?, &to).await?;
            print(format_args!("Copied to {to} and verified: {copied}."));
        }
        Command::Healthcheck => healthcheck::run(config.listen).await?,
        Command::Moderation(command) => moderation::run(command, config).await?,
    }
    Ok(())
}
