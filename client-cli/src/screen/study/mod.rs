//! The screens that need no socket: a review and a puzzle. They share a loop and a layout.

mod puzzle;
mod review;

use std::ops::ControlFlow;
use std::pin::pin;

use anyhow::{Context, Result, bail};
use crossterm::event::{Event as Input, EventStream};
use futures_util::StreamExt;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::{Paragraph, Wrap};
use tokio::task::{JoinHandle, spawn_blocking};

use self::puzzle::PuzzleScreen;
pub use self::review::ReviewScreen;
use super::board::Geometry;
use super::is_interrupt;
use super::terminal::{self, Terminal};
use super::theme::{self, Theme};
use crate::address::Server;
use crate::net::Api;
use crate::puzzle::Solving;
use crate::records::Subject;
use crate::words;

const NARROWEST_PANEL: u16 = 28;
const WIDEST_PANEL: u16 = 64;
const GAP: u16 = 2;

pub trait Page {
    fn draw(&mut self, frame: &mut Frame, theme: Theme);

    /// Breaks when the user leaves.
    fn on_input(&mut self, input: &Input) -> ControlFlow<()>;

    /// Takes in the server's next answer, and without a question waits for ever. Safe to cancel.
    async fn listen(&mut self);
}

pub async fn review(server: &Server, subject: Subject) -> Result<()> {
    show(ReviewScreen::new(server, subject)).await
}

pub async fn puzzle(api: Api, solving: Solving) -> Result<()> {
    show(PuzzleScreen::new(api, solving)).await
}

async fn show(mut page: impl Page) -> Result<()> {
    let mut terminated = pin!(terminal::termination()?);
    let mut terminal = Terminal::take_over().context("cannot use the terminal")?;
    terminal.capture_mouse(true)?;
    let (mut inputs, theme) = (EventStream::new(), Theme::from_environment());
    loop {
        terminal.draw(|frame| page.draw(frame, theme))?;
        tokio::select! {
            () = page.listen() => {}
            input = inputs.next() => {
                let input = input.context("the terminal has closed")??;
                if is_interrupt(&input) || page.on_input(&input).is_break() {
                    return Ok(());
                }
            }
            () = &mut terminated => bail!("stopped by a signal"),
        }
    }
}

/// A blocking call to the server, on a thread of its own so that the keys stay alive.
struct Question<T>(Option<JoinHandle<Result<T>>>);

impl<T: Send + 'static> Question<T> {
    const NONE: Self = Self(None);

    fn ask(call: impl FnOnce() -> Result<T> + Send + 'static) -> Self {
        Self(Some(spawn_blocking(call)))
    }

    fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// The answer, or the trouble in words.
    async fn answer(&mut self) -> Result<T, String> {
        let Some(call) = &mut self.0 else {
            return std::future::pending().await;
        };
        let answer = call.await.map_err(anyhow::Error::from).flatten();
        self.0 = None;
        answer.map_err(|error| format!("{error:#}"))
    }
}

/// Where the parts of a screen go.
struct Places {
    board: Geometry,
    panel: Rect,
    /// Under the board and the panel. It is empty where the window is low.
    strip: Rect,
}

/// Draws the line of keys, and shares out the rest. `None`, with a plea, if no board fits.
fn lay_out(
    frame: &mut Frame,
    keys: &[(&'static str, &'static str)],
    rows: [u8; 8],
    strip_height: u16,
    theme: Theme,
) -> Option<Places> {
    let whole = frame.area().inner(Margin::new(1, 0));
    let share = |strip_height| {
        let heights = [Fill(1), Length(strip_height), Length(1)];
        let [main, strip, footer] = Layout::vertical(heights).areas(whole);
        let width = main.width.saturating_sub(GAP + NARROWEST_PANEL);
        let board = Geometry::fit(Rect { width, ..main }, rows, theme)?;
        let beside = Layout::horizontal([Length(board.area().width + GAP), Fill(1)]).split(main)[1];
        let width = beside.width.min(WIDEST_PANEL);
        let panel = Rect { width, ..beside };
        Some((
            Places {
                board,
                panel,
                strip,
            },
            footer,
        ))
    };
    let Some((places, footer)) = share(strip_height).or_else(|| share(0)) else {
        let plea = Paragraph::new(words::TOO_SMALL).wrap(Wrap { trim: true });
        frame.render_widget(plea, frame.area());
        return None;
    };
    frame.render_widget(theme::keys(keys), footer);
    Some(places)
}
