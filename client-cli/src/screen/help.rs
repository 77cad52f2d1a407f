//! The page of keys and words.

use ratatui::Frame;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::dialog;
use super::theme::Theme;
use crate::action::WORDS;

const KEYS: [(&str, &str); 6] = [
    ("arrows, Enter", "choose a square, and play it"),
    ("click", "play that square (Shift selects text)"),
    ("[ ] Home End", "step through the moves"),
    ("Tab", "start a line of chat"),
    ("Esc", "clear the line, or go to the home screen"),
    ("q, Ctrl-C", "quit; your seat is kept"),
];

pub fn draw(frame: &mut Frame, theme: Theme) {
    let entry = |(key, meaning): (&str, &'static str)| {
        Line::from(vec![format!("  {key:<15}").bold(), meaning.into()])
    };
    let legend = match theme {
        Theme::Colored => "Dots are legal moves. Red is the last move, amber its flips.",
        Theme::Plain => "X is Black, O White, * legal, [X] the last move, (X) a flip.",
    };
    let mut lines = vec![Line::from("Keys")];
    lines.extend(KEYS.map(entry));
    lines.extend([Line::default(), "Words, each followed by Enter".into()]);
    lines.extend(WORDS.map(entry));
    lines.extend([Line::default(), legend.into()]);
    let area = dialog(frame, " Help: any key closes it ", 60, lines.len() as u16);
    frame.render_widget(Paragraph::new(lines), area);
}
