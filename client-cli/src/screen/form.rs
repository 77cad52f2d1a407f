//! The form for a new game.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use reversi_protocol::{Clock, ColorChoice, Opponent, Request, SettingsChoice, Start};

use super::{dialog, theme};
use crate::net::Outgoing;
use crate::session::Session;
use crate::{clock, people, words};

/// `None` is quick pairing, in which only the clock is chosen.
const OPPONENTS: [(&str, Option<Opponent>); 5] = [
    ("a friend, by link", Some(Opponent::Friend)),
    ("the computer", Some(Opponent::Computer)),
    ("quick pairing", None),
    ("anyone, in the lobby", Some(Opponent::Anyone)),
    ("two at this terminal", Some(Opponent::Local)),
];
const LEVELS: [u8; 8] = [1, 2, 3, 4, 5, 6, 7, 8];
const COLORS: [(&str, ColorChoice); 3] = [
    ("random", ColorChoice::Random),
    ("Black", ColorChoice::Black),
    ("White", ColorChoice::White),
];
const RATED: [(&str, bool); 2] = [("no", false), ("yes", true)];
const CLOCKS: [Clock; 8] = [
    Clock::None,
    fischer(1, 0),
    fischer(3, 2),
    fischer(5, 3),
    fischer(10, 5),
    fischer(30, 0),
    days_per_move(1),
    days_per_move(3),
];
const STARTS: [Start; 7] = [
    Start::Classic,
    Start::Tournament,
    Start::RandomOpening,
    Start::Handicap { corners: 1 },
    Start::Handicap { corners: 2 },
    Start::Handicap { corners: 3 },
    Start::Handicap { corners: 4 },
];

const fn fischer(minutes: u64, seconds: u64) -> Clock {
    Clock::Fischer {
        initial_ms: minutes * 60_000,
        increment_ms: seconds * 1000,
    }
}

const fn days_per_move(days: u64) -> Clock {
    Clock::PerMove {
        move_ms: days * 86_400_000,
    }
}

#[derive(Clone, Copy)]
enum Field {
    Opponent,
    Level,
    Color,
    Clock,
    Start,
    Rated,
}

/// Each choice is an index into its list.
#[derive(Default)]
pub struct Form {
    opponent: usize,
    level: usize,
    color: usize,
    clock: usize,
    start: usize,
    rated: usize,
    /// Whether the server keeps ratings.
    has_ratings: bool,
    /// An index into `fields`.
    focus: usize,
}

impl Form {
    pub fn new(session: &Session) -> Self {
        let usual = STARTS
            .iter()
            .position(|&start| start == session.welcome.default_start);
        Self {
            level: 2,
            has_ratings: session.has_feature("ratings"),
            start: usual.unwrap_or_default(),
            ..Self::default()
        }
    }

    fn fields(&self) -> &'static [Field] {
        use Field::{Clock, Color, Level, Rated, Start};
        match OPPONENTS[self.opponent].1 {
            None if self.has_ratings => &[Field::Opponent, Clock, Rated],
            None => &[Field::Opponent, Clock],
            Some(Opponent::Local) => &[Field::Opponent, Clock, Start],
            Some(Opponent::Computer) => &[Field::Opponent, Level, Color, Clock, Start],
            Some(_) if self.has_ratings => &[Field::Opponent, Color, Clock, Start, Rated],
            Some(_) => &[Field::Opponent, Color, Clock, Start],
        }
    }

    pub fn on_key(&mut self, key: KeyCode) {
        let fields = self.fields();
        let (index, length) = match (key, fields[self.focus]) {
            (KeyCode::Up | KeyCode::Down | KeyCode::Tab, _) => (&mut self.focus, fields.len()),
            (_, Field::Opponent) => (&mut self.opponent, OPPONENTS.len()),
            (_, Field::Level) => (&mut self.level, LEVELS.len()),
            (_, Field::Color) => (&mut self.color, COLORS.len()),
            (_, Field::Clock) => (&mut self.clock, CLOCKS.len()),
            (_, Field::Start) => (&mut self.start, STARTS.len()),
            (_, Field::Rated) => (&mut self.rated, RATED.len()),
        };
        match key {
            KeyCode::Up | KeyCode::Left => *index = (*index + length - 1) % length,
            KeyCode::Down | KeyCode::Right | KeyCode::Tab => *index = (*index + 1) % length,
            _ => {}
        }
    }

    pub fn request(&self) -> Outgoing {
        let is_asked = matches!(self.fields().last(), Some(Field::Rated));
        people::rated(self.game(), is_asked && RATED[self.rated].1)
    }

    fn game(&self) -> Request {
        let clock = CLOCKS[self.clock];
        let Some(opponent) = OPPONENTS[self.opponent].1 else {
            return Request::Pair { clock };
        };
        Request::Create {
            opponent: Some(opponent),
            color: Some(COLORS[self.color].1),
            level: (opponent == Opponent::Computer).then_some(LEVELS[self.level]),
            settings: Some(SettingsChoice {
                start: Some(STARTS[self.start]),
                clock: Some(clock),
                ..SettingsChoice::default()
            }),
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        let mut lines = vec![Line::default()];
        for (index, field) in self.fields().iter().enumerate() {
            let (label, value) = match field {
                Field::Opponent => ("Opponent", OPPONENTS[self.opponent].0.into()),
                Field::Level => ("Level", format!("{} of 8", LEVELS[self.level])),
                Field::Color => ("Your colour", COLORS[self.color].0.into()),
                Field::Clock => ("Clock", clock::label(CLOCKS[self.clock])),
                Field::Start => ("Start", words::start(STARTS[self.start])),
                Field::Rated => ("Rated", RATED[self.rated].0.into()),
            };
            let style = match index == self.focus {
                true => Style::new().reversed(),
                false => Style::new(),
            };
            let value = Span::styled(format!("‹ {value:^22} ›"), style);
            lines.push(Line::from(vec![format!("{label:<15}").bold(), value]));
        }
        lines.resize(7, Line::default());
        lines.push(theme::keys(&[
            ("←↑↓→", "choose"),
            ("Enter", "start"),
            ("Esc", "back"),
        ]));
        let area = dialog(frame, " New game ", 42, lines.len() as u16);
        frame.render_widget(Paragraph::new(lines), area);
    }
}
