//! The words of a list of moves, with comments, variations and punctuation left out.

use super::draft::{Turn, TurnKind};
use super::pgn;
use super::text::Cursor;

pub(super) enum Token<'a> {
    Turn(Turn<'a>),
    /// A move's number. Anything past 255 is 255.
    Number(u8),
    /// A score, or PGN's `*`.
    Result,
    LineBreak,
}

pub(super) struct Tokens<'a> {
    pub text: Cursor<'a>,
    line: LineSoFar,
}

#[derive(Default)]
struct LineSoFar {
    has_number: bool,
    has_turn: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text: Cursor { rest: text },
            line: LineSoFar::default(),
        }
    }

    /// In PGN, `;` always starts a comment and a variation may span lines.
    pub fn next(&mut self, in_pgn: bool) -> Option<Token<'a>> {
        loop {
            let start = self.text;
            let kind = match self.text.peek()? {
                '\n' => {
                    self.text.bump();
                    self.line = LineSoFar::default();
                    return Some(Token::LineBreak);
                }
                '*' => {
                    self.text.bump();
                    return Some(Token::Result);
                }
                '0'..='9' | '½' => match self.number() {
                    Some(token) => return Some(token),
                    None => Some(TurnKind::Unreadable),
                },
                '{' => (!skip_comment(&mut self.text)).then_some(TurnKind::Unclosed),
                '(' => (!skip_variation(&mut self.text, in_pgn)).then_some(TurnKind::Unclosed),
                // Two dashes are a pass, one joins moves, and more are an ornament.
                '-' => {
                    let dashes = self.text.eat_while(|c| c == '-');
                    (dashes.chars().count() == 2).then_some(TurnKind::Pass)
                }
                _ if self.skip_remark(in_pgn) => None,
                c if is_punctuation(c) => self.text.bump().and(None),
                _ => Some(word(&mut self.text)),
            };
            if let Some(kind) = kind {
                self.line.has_turn = true;
                let text = self.text.since(start);
                return Some(Token::Turn(Turn { text, kind }));
            }
        }
    }

    /// Gives `None` for a stray number, which may be what is left of a move.
    fn number(&mut self) -> Option<Token<'a>> {
        if self.text.attempt(score).is_some() {
            return Some(Token::Result);
        }
        let mut value = 0_u8;
        let digits = self.text.eat_while(|c| {
            let digit = c.to_digit(10).map(|digit| digit as u8);
            digit
                .inspect(|&digit| value = value.saturating_mul(10).saturating_add(digit))
                .is_some()
        });
        let is_marked = matches!(self.text.peek(), Some('.' | ')' | ':'));
        let stands_alone = !self.text.peek().is_some_and(char::is_alphanumeric);
        if !digits.is_empty()
            && (is_marked || stands_alone && (self.line.has_number || !self.line.has_turn))
        {
            self.line.has_number = true;
            return Some(Token::Number(value));
        }
        self.text.eat_while(char::is_alphanumeric);
        None
    }

    /// Steps over a comment that ends with its line, or one of PGN's glyphs such as `$1`.
    fn skip_remark(&mut self, in_pgn: bool) -> bool {
        let mut ahead = self.text;
        let is_comment = match ahead.bump() {
            Some('#' | '%') => true,
            Some('/') => ahead.peek() == Some('/'),
            // A spreadsheet puts semicolons between moves.
            Some(';') => {
                let stands_apart = !self.line.has_turn || ahead.peek() == Some(' ');
                ahead.eat_while(|c| c == ' ' || c == '"');
                let is_cell = matches!(ahead.peek(), Some('0'..='9' | ';' | '-'))
                    || looks_like_a_square(ahead.rest)
                    || known_word(&mut ahead).is_some();
                in_pgn || stands_apart && !is_cell
            }
            Some('$') if !ahead.eat_while(|c| c.is_ascii_digit()).is_empty() => {
                self.text = ahead;
                return true;
            }
            _ => false,
        };
        if is_comment {
            self.text.eat_while(|c| c != '\n');
        }
        is_comment
    }
}

/// Whether a text opens with a letter and a digit, on the board or off it.
pub(super) fn looks_like_a_square(text: &str) -> bool {
    let mut text = Cursor { rest: text };
    text.bump().is_some_and(char::is_alphabetic) && text.bump().is_some_and(char::is_numeric)
}

fn is_punctuation(c: char) -> bool {
    c.is_ascii_whitespace() || ",;:.!?/|'\"[])>→●○".contains(c)
}

/// Steps over a result such as `47-17`, `1/2-1/2` or `33:31`.
fn score(text: &mut Cursor<'_>) -> Option<()> {
    let points = |text: &mut Cursor<'_>| {
        text.eat("1/2") || text.eat("½") || !text.eat_while(|c| c.is_ascii_digit()).is_empty()
    };
    let dash = |text: &mut Cursor<'_>| text.eat("-") || text.eat(" - ") || text.eat(":");
    (points(text) && dash(text) && points(text)).then_some(())
}

fn word(text: &mut Cursor<'_>) -> TurnKind {
    if let Some(kind) = known_word(text) {
        return kind;
    }
    // In `f5z9c3`, only `z9` is at fault.
    let mut last = text.bump();
    while text.peek().is_some_and(char::is_alphanumeric)
        && (last.is_some_and(char::is_alphabetic) || { *text }.eat_square().is_none())
    {
        last = text.bump();
    }
    TurnKind::Unreadable
}

/// Steps over a square or a pass, unless it is only the start of `f55` or `Paris`.
fn known_word(text: &mut Cursor<'_>) -> Option<TurnKind> {
    text.attempt(|ahead| {
        if let Some(square) = ahead.eat_square() {
            // The next move's number may follow at once, as in `1.f5d62.c3`.
            let mut beyond = *ahead;
            let is_whole = beyond.eat_while(|c| c.is_ascii_digit()).is_empty() || beyond.eat(".");
            return is_whole.then_some(TurnKind::Place(square));
        }
        let is_pass = ["pass", "pa", "ps", "@@", "パス"]
            .iter()
            .any(|mark| ahead.eat(mark));
        let is_whole = !ahead.peek().is_some_and(char::is_alphabetic)
            || { *ahead }.eat_square().is_some()
            || { *ahead }.eat("pa");
        (is_pass && is_whole).then_some(TurnKind::Pass)
    })
}

/// Steps over `{…}`, or over the brace alone if it is not closed before the next one or the next
/// game. Those bounds keep the time linear.
fn skip_comment(text: &mut Cursor<'_>) -> bool {
    text.bump();
    text.attempt(|ahead| {
        loop {
            match ahead.bump()? {
                '}' => return Some(()),
                '{' => return None,
                '\n' if pgn::tag_begins(*ahead) => return None,
                _ => {}
            }
        }
    })
    .is_some()
}

/// Steps over `(…)` and all that is nested in it, or as far as it could have reached.
fn skip_variation(text: &mut Cursor<'_>, in_pgn: bool) -> bool {
    let mut depth = 0_usize;
    while let Some(c) = text.peek() {
        let before = *text;
        if c == '{' {
            skip_comment(text);
            continue;
        }
        text.bump();
        match c {
            '(' => depth += 1,
            ')' if depth == 1 => return true,
            ')' => depth -= 1,
            '\n' if !in_pgn || pgn::tag_begins(*text) => {
                *text = before;
                break;
            }
            _ => {}
        }
    }
    false
}
