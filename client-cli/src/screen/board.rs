//! Draws the board as large as it fits, and finds the square under the mouse.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color as Paint, Style};
use ratatui::widgets::Widget;
use reversi_protocol::{Board, Move, Square, SquareSet};

use super::theme::{self, Theme};

/// The columns that the row numbers take. The column letters take one line.
const MARGIN: u16 = 2;

/// What to draw.
pub struct Picture {
    pub board: Board,
    pub hints: SquareSet,
    pub last: Option<Move>,
    pub cursor: Option<Square>,
    pub theme: Theme,
    pub geometry: Geometry,
}

/// Where each square is on the screen.
#[derive(Clone, Copy)]
pub struct Geometry {
    area: Rect,
    scale: Scale,
    rows: [u8; 8],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scale {
    /// Round discs of half-block pixels, two to a character. A square and its line take this many.
    Pixels(u16),
    /// A character for each disc, with ruled lines.
    Ruled,
    /// The same without the lines.
    Compact,
}

/// What sets a square apart.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Hint,
    LastMove,
    Flipped,
}

impl Scale {
    /// The columns, and the half lines, from one square to the next.
    fn pitch(self) -> (u16, u16) {
        match self {
            Self::Pixels(pitch) => (pitch, pitch),
            Self::Ruled => (4, 4),
            Self::Compact => (3, 2),
        }
    }

    /// How thick the outer line is.
    fn border(self) -> u16 {
        u16::from(self != Self::Compact)
    }

    fn size(self) -> Size {
        let ((across, down), border) = (self.pitch(), self.border());
        Size::new(MARGIN + 8 * across + border, 1 + 4 * down + border)
    }
}

impl Geometry {
    /// The largest board in the top left of this space, if any fits.
    pub fn fit(space: Rect, rows: [u8; 8], theme: Theme) -> Option<Self> {
        let pixels = (5..=9).rev().filter(|_| theme == Theme::Colored);
        let mut scales = pixels
            .map(Scale::Pixels)
            .chain([Scale::Ruled, Scale::Compact]);
        let scale = scales.find(|scale| {
            let size = scale.size();
            size.width <= space.width && size.height <= space.height
        })?;
        let area = Rect::from((space.as_position(), scale.size()));
        Some(Self { area, scale, rows })
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// The square at a place on the screen. A line belongs to the square after it.
    pub fn square_at(&self, at: Position) -> Option<Square> {
        let (across, down) = self.scale.pitch();
        let column = at.x.checked_sub(self.area.x + MARGIN)? / across;
        let line = (at.y.checked_sub(self.area.y + 1)? * 2 + 1) / down;
        self.square(column, line)
    }

    /// The square in a column and a line of the board, both counted from its top left.
    fn square(&self, column: u16, line: u16) -> Option<Square> {
        Square::new(column.try_into().ok()?, *self.rows.get(usize::from(line))?)
    }

    fn centre(&self, square: Square) -> Position {
        let (across, down) = self.scale.pitch();
        let line = u16::from(self.rows[usize::from(square.row())]);
        Position {
            x: self.area.x + MARGIN + u16::from(square.column()) * across + across / 2,
            y: self.area.y + 1 + (line * down + (down - 1 + self.scale.border()) / 2) / 2,
        }
    }

    /// The area without the labels.
    fn felt(&self) -> Rect {
        let Rect {
            x,
            y,
            width,
            height,
        } = self.area;
        Rect::new(x + MARGIN, y + 1, width - MARGIN, height - 1)
    }
}

impl Widget for Picture {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        self.draw_labels(buffer);
        match self.geometry.scale {
            Scale::Pixels(pitch) => self.draw_pixels(pitch, buffer),
            Scale::Ruled | Scale::Compact => self.draw_characters(buffer),
        }
    }
}

impl Picture {
    fn mark(&self, square: Square) -> Option<Mark> {
        match self.last {
            Some(last) if last.square == square => Some(Mark::LastMove),
            Some(last) if last.flipped.contains(square) => Some(Mark::Flipped),
            _ => self.hints.contains(square).then_some(Mark::Hint),
        }
    }

    fn draw_labels(&self, buffer: &mut Buffer) {
        let area = self.geometry.area;
        let style = |chosen: bool| match chosen {
            true => Style::new().bold().reversed(),
            false => Style::new(),
        };
        for square in (0..8).filter_map(|index| Square::new(index, index)) {
            let (index, centre) = (square.row(), self.geometry.centre(square));
            let column = style(self.cursor.map(Square::column) == Some(index));
            let row = style(self.cursor.map(Square::row) == Some(index));
            let (letter, digit) = (char::from(b'a' + index), char::from(b'1' + index));
            buffer[(centre.x, area.y)]
                .set_char(letter)
                .set_style(column);
            buffer[(area.x, centre.y)].set_char(digit).set_style(row);
        }
    }

    fn draw_pixels(&self, pitch: u16, buffer: &mut Buffer) {
        let felt = self.geometry.felt();
        for at in felt.positions() {
            let (x, y) = (at.x - felt.x, (at.y - felt.y) * 2);
            let upper = self.pixel(pitch, x, y);
            let cell = &mut buffer[at];
            if at.y + 1 == felt.bottom() {
                cell.set_char('▀').set_fg(upper);
                continue;
            }
            // A background fills its cell in any font, where a block may leave a seam.
            let lower = self.pixel(pitch, x, y + 1);
            let glyph = if upper == lower { ' ' } else { '▄' };
            cell.set_char(glyph).set_bg(upper).set_fg(lower);
        }
    }

    fn pixel(&self, pitch: u16, x: u16, y: u16) -> Paint {
        let on_line = x.is_multiple_of(pitch) || y.is_multiple_of(pitch);
        let square = self.geometry.square(x / pitch, y / pitch);
        let Some(square) = square.filter(|_| !on_line) else {
            let sides = |at: u16| [at.saturating_sub(1) / pitch, at / pitch];
            let mut beside = sides(x)
                .into_iter()
                .flat_map(|column| sides(y).map(|line| self.geometry.square(column, line)));
            return match beside.any(|square| square.is_some() && square == self.cursor) {
                true => theme::CURSOR,
                false => theme::GRID,
            };
        };

        // In half pixels, so that the middle of a square is a whole number.
        let from_middle = |at: u16| (at % pitch * 2).abs_diff(pitch).pow(2);
        let (distance, width) = (from_middle(x) + from_middle(y), pitch - 1);
        let (in_dot, in_disc) = (distance <= 4, distance <= width * (width - 1));
        match (self.board.get(square), self.mark(square)) {
            (_, Some(Mark::Hint)) if in_dot => theme::HINT,
            (_, Some(Mark::LastMove)) if in_dot => theme::LAST_MOVE,
            (Some(color), _) if in_disc => theme::disc(color),
            (_, Some(Mark::LastMove | Mark::Flipped)) => theme::FLIPPED,
            _ => theme::FELT,
        }
    }

    fn draw_characters(&self, buffer: &mut Buffer) {
        let felt = self.geometry.felt();
        let colored = self.theme == Theme::Colored;
        let ruled = self.geometry.scale == Scale::Ruled;
        if ruled {
            draw_rules(felt, buffer);
        }
        if colored {
            buffer.set_style(felt, Style::new().fg(theme::GRID).bg(theme::FELT));
        }
        for square in Square::all() {
            let (mark, centre) = (self.mark(square), self.geometry.centre(square));
            let (face, paint) = match self.board.get(square) {
                Some(color) if colored => ('●', theme::disc(color)),
                Some(color) => (theme::letter(color), theme::disc(color)),
                None if mark == Some(Mark::Hint) => ('*', theme::HINT),
                None => (if ruled { ' ' } else { '.' }, theme::GRID),
            };
            let text = match mark {
                Some(Mark::LastMove) => format!("[{face}]"),
                Some(Mark::Flipped) => format!("({face})"),
                _ => format!(" {face} "),
            };
            let style = match (colored, self.cursor == Some(square)) {
                (true, true) => Style::new().fg(paint).bg(theme::FLIPPED),
                (true, false) => Style::new().fg(paint),
                (false, true) => Style::new().bold().reversed(),
                (false, false) => Style::new().bold(),
            };
            buffer.set_string(centre.x - 1, centre.y, text, style);
        }
    }
}

fn draw_rules(felt: Rect, buffer: &mut Buffer) {
    for line in 0..felt.height {
        let [left, span, cross, right] = match line {
            0 => ["┌", "───", "┬", "┐"],
            16 => ["└", "───", "┴", "┘"],
            _ if line.is_multiple_of(2) => ["├", "───", "┼", "┤"],
            _ => ["│", "   ", "│", "│"],
        };
        let text = format!("{left}{}{right}", [span; 8].join(cross));
        buffer.set_string(felt.x, felt.y + line, text, Style::new());
    }
}

#[cfg(test)]
mod tests {
    use reversi_protocol::Start;

    use super::*;
    use crate::room::rows;

    #[test]
    fn a_click_where_the_labels_cross_finds_that_square_at_every_size() {
        for height in 9..45 {
            for start in [Start::Classic, Start::Tournament] {
                let space = Rect::new(3, 2, 90, height);
                let geometry = Geometry::fit(space, rows(start), Theme::Colored).unwrap();
                for square in Square::all() {
                    assert_eq!(geometry.square_at(geometry.centre(square)), Some(square));
                }
                assert_eq!(geometry.square_at(space.as_position()), None);
            }
        }
    }
}
