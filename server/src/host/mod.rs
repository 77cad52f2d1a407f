//! The server as a program that a host runs: serving until it is told to stop, and the commands.

mod backups;
pub mod commands;
mod container;
mod greeting;
mod healthcheck;
mod moderation;
mod output;
pub mod serve;
mod system;
