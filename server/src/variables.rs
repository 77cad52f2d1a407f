//! Settings from the environment.
//!
//! `clap` reads each flag's variable. This adds what a container's settings need: an empty variable
//! is unset, `NAME_FILE` names a file that holds the value, and a mistake names the variable.

use std::error::Error as _;

use anyhow::{Context, Result, anyhow, ensure};
use clap::error::{ContextKind, ContextValue};
use clap::{Arg, Command, Parser};

const PREFIX: &str = "REVERSI_";
const FROM_FILE: &str = "_FILE";
/// What follows the prefix in the variables of Compose, Caddy and the terminal client.
const OF_OTHERS: [&str; 13] = [
    "DATA",
    "DOMAIN",
    "HOME",
    "HTTP_PORT",
    "HTTPS_PORT",
    "IMAGE",
    "NAME",
    "NODES",
    "NO_BELL",
    "PUBLISH",
    "SERVER",
    "UPSTREAM",
    "USER",
];

/// A variable's value, unless it is unset or blank.
pub fn get(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().into_owned();
    (!value.trim().is_empty()).then_some(value)
}

/// The line in the file that `NAME_FILE` names, if that is set.
pub fn from_file(name: &str) -> Result<Option<String>> {
    let Some(path) = get(&format!("{name}{FROM_FILE}")) else {
        return Ok(None);
    };
    let bytes = std::fs::read(&path)
        .with_context(|| format!("cannot read {path}, which {name}{FROM_FILE} names"))?;
    let line = str::from_utf8(&bytes).unwrap_or_default();
    let line = line.trim_end_matches(['\r', '\n']);
    ensure!(
        !line.is_empty() && !line.contains(['\n', '\0']),
        "{name}{FROM_FILE} must name a file whose one line is the value of {name}, and {path} is not one"
    );
    Ok(Some(line.to_owned()))
}

/// Reads the command line and the environment. For help, or a mistake in a flag, it exits.
pub fn parse<Cli: Parser>() -> Result<Cli> {
    let mut command = Cli::command();
    for name in names(&command) {
        let secret = from_file(&name)?;
        if secret.is_some() || (get(&name).is_none() && std::env::var_os(&name).is_some()) {
            command = replace_variable(command, &name, secret.map(|text| &*text.leak()));
        }
    }
    let parsed = command.try_get_matches();
    match parsed.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => Ok(cli),
        Err(error) => {
            Err(blame_a_variable(&Cli::command(), &error).unwrap_or_else(|| error.exit()))
        }
    }
}

fn variable(flag: &Arg) -> Option<&str> {
    flag.get_env()?.to_str()
}

/// The variables of every flag and command.
fn names(command: &Command) -> Vec<String> {
    let own = command.get_arguments().filter_map(variable);
    let nested = command.get_subcommands().flat_map(names);
    own.map(str::to_owned).chain(nested).collect()
}

/// Has `clap` pass over a variable, and use this value, if any, where the flag is not given.
fn replace_variable(command: Command, name: &str, value: Option<&'static str>) -> Command {
    let replace = |flag: Arg| match value {
        _ if variable(&flag) != Some(name) => flag,
        None => flag.env(None),
        Some(value) => {
            let flag = flag.env(None).required(false);
            flag.default_value(value).hide_default_value(true)
        }
    };
    command
        .mut_args(replace)
        .mut_subcommands(|command| replace_variable(command, name, value))
}

/// `clap` blames the flag for a bad value, wherever the value came from.
fn blame_a_variable(command: &Command, error: &clap::Error) -> Option<anyhow::Error> {
    let usage = error.get(ContextKind::InvalidArg)?.to_string();
    let long = usage.strip_prefix("--")?.split(' ').next()?;
    if std::env::args_os().any(|word| is_flag(&word.to_string_lossy(), long)) {
        return None;
    }
    let mut flags = command.get_arguments();
    let name = variable(flags.find(|flag| flag.get_long() == Some(long))?)?;
    let cause = match (error.source(), error.get(ContextKind::ValidValue)) {
        (Some(cause), _) => cause.to_string(),
        (_, Some(ContextValue::Strings(choices))) => format!("write {}", choices.join(" or ")),
        _ => return None,
    };
    Some(match get(&format!("{name}{FROM_FILE}")) {
        Some(path) => anyhow!("the value in {name}{FROM_FILE}={path} is not valid: {cause}"),
        None => anyhow!("{name}={:?} is not valid: {cause}", get(name)?),
    })
}

/// Whether a word of a command line is `--long`, with or without its value.
pub fn is_flag(word: &str, long: &str) -> bool {
    word.split('=')
        .next()
        .and_then(|flag| flag.strip_prefix("--"))
        == Some(long)
}

/// Logs each variable that looks like a setting, but that nothing reads.
pub fn warn_of_unknown_names<Cli: Parser>() {
    let settings = names(&Cli::command());
    let files = settings.iter().map(|name| format!("{name}{FROM_FILE}"));
    let others = OF_OTHERS.iter().map(|name| format!("{PREFIX}{name}"));
    let known: Vec<String> = files.chain(others).chain(settings.clone()).collect();

    for (name, value) in std::env::vars_os() {
        let (name, value) = (name.to_string_lossy(), value.to_string_lossy());
        if !name.starts_with(PREFIX)
            || known.iter().any(|known| *known == name)
            || is_from_kubernetes(&name, &value)
        {
            continue;
        }
        let likeness = |known: &str| strsim::jaro(&known[PREFIX.len()..], &name[PREFIX.len()..]);
        let scored = known.iter().map(|known| (likeness(known), known));
        match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((0.8.., nearest)) => {
                tracing::warn!("{name} is no setting, and is ignored; did you mean {nearest}?");
            }
            _ => tracing::warn!("{name} is no setting, and is ignored; --help lists them"),
        }
    }
}

/// Kubernetes describes a service called `reversi`, or `reversi-db`, to every container.
fn is_from_kubernetes(name: &str, value: &str) -> bool {
    let has_port_number = |(_, rest): (&str, &str)| rest.starts_with(|c: char| c.is_ascii_digit());
    name.contains("_SERVICE_HOST")
        || name.contains("_SERVICE_PORT")
        || name.rsplit_once("_PORT_").is_some_and(has_port_number)
        || (name.ends_with("_PORT") && value.contains("://"))
}
