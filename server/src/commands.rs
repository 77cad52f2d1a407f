//! The host's commands. Each works on the database, so a running server needs no secret route.

use std::time::Duration;

use anyhow::{Context, ensure};
use reversi_protocol::Status;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::config::{Command, Config};
use crate::serve::{database, from_this_machine, open_hub};
use crate::store::{self, Location, Purpose};
use crate::{print, room};

const HEALTHCHECK_TIME: Duration = Duration::from_secs(4);

pub async fn run(command: Command, config: &Config) -> anyhow::Result<()> {
    match command {
        Command::Backup { file } => {
            let copied = store::backup(&database(config)?, &file).await?;
            print(format_args!(
                "Wrote and verified {}: {copied}.",
                file.display()
            ));
        }
        Command::Copy { to } => {
            let to = Location::parse(&to).context("the target is not valid")?;
            let copied = store::copy(&database(config)?, &to).await?;
            print(format_args!("Copied to {to} and verified: {copied}."));
        }
        Command::Healthcheck => healthcheck(config).await?,
        Command::EndGame { room } => end_game(config, &room).await?,
        Command::RemoveName { player } => {
            let players = open_hub(config, Purpose::Visit)
                .await?
                .remove_name(&player)
                .await?;
            ensure!(
                !players.is_empty(),
                "no player has the id or name {player:?}"
            );
            for id in players {
                print(format_args!("Erased the name and chat of player {id}."));
            }
        }
    }
    Ok(())
}

async fn healthcheck(config: &Config) -> anyhow::Result<()> {
    let address = from_this_machine(config.listen);
    let ask = async {
        let mut stream = BufReader::new(TcpStream::connect(address).await?);
        let request =
            format!("GET /healthz HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).await?;
        stream.lines().next_line().await
    };
    let answer = timeout(HEALTHCHECK_TIME, ask)
        .await
        .unwrap_or_else(|late| Err(late.into()));
    let status = answer
        .with_context(|| format!("no answer from {address}"))?
        .unwrap_or_default();
    ensure!(
        status.starts_with("HTTP/1.1 200"),
        "{address} is not healthy: {status:?}"
    );
    print("ok");
    Ok(())
}

async fn end_game(config: &Config, id_or_address: &str) -> anyhow::Result<()> {
    let path = id_or_address.split(['?', '#']).next().unwrap_or_default();
    let id = path
        .rsplit('/')
        .next()
        .unwrap_or_default()
        .to_owned()
        .into();
    let hub = open_hub(config, Purpose::Visit).await?;
    let mut visit = hub.visit(&id).await?;
    ensure!(
        visit.room().status() != Status::Ended,
        "that game is already over"
    );
    visit.command(&room::Command::CallOff).await?;
    print(format_args!("Ended game {id} with no result."));
    Ok(())
}
