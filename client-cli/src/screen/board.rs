//! Draws the board as large as it fits, and finds the square under the mouse.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;
use reversi_protocol::{Board, Move, Square, SquareSet};

use super::theme::{self, Theme};

/// The columns that the row numbers take. The column letters take one line.
const MARGIN: u16 = 2;

/// One size of square in colour, and the shapes that stand on it.
///
/// Unicode has fine steps only for blocks that rise from the foot of a line. So below its middle
/// a shape is what those blocks leave uncovered.
struct Tile {
    width: u16,
    disc: &'static [&'static str],
    hint: &'static [&'static str],
}

#[rustfmt::skip]
const TILES: [Tile; 4] = [
    Tile {
        width: 9,
        disc: &[" ▂▅▆▇▆▅▂ ",
                "▐███████▌",
                "▐███████▌",
                " ▆▃▂▁▂▃▆ "],
        hint: &["", "   ▗▄▖", "   ▝▀▘"],
    },
    Tile {
        width: 7,
        disc: &[" ▄▆▇▆▄ ",
                "▐█████▌",
                " ▀▂▁▂▀ "],
        hint: &["", "   ●"],
    },
    Tile {
        width: 5,
        disc: &["▗▆▇▆▖",
                "▝▂▁▂▘"],
        hint: &["  ▂", "  ▆"],
    },
    Tile { width: 3, disc: &[" ● "], hint: &[" • "] },
];

#[derive(Clone, Copy)]
enum Scale {
    Tiled(&'static Tile),
    /// Without colour: a letter for each disc, between ruled lines.
    Ruled,
    /// The same without the lines.
    Compact,
}

impl Scale {
    /// From one square to the next.
    fn pitch(self) -> Size {
        match self {
            Self::Tiled(tile) => Size::new(tile.width, tile.disc.len() as u16),
            Self::Ruled => Size::new(4, 2),
            Self::Compact => Size::new(3, 1),
        }
    }

    fn line_width(self) -> u16 {
        matches!(self, Self::Ruled).into()
    }

    /// The whole board, with its labels.
    fn size(self) -> Size {
        let (pitch, line) = (self.pitch(), self.line_width());
        Size::new(MARGIN + 8 * pitch.width + line, 1 + 8 * pitch.height + line)
    }
}

/// Where each square is on the screen.
#[derive(Clone, Copy)]
pub struct Geometry {
    area: Rect,
    scale: Scale,
    rows: [u8; 8],
}

impl Geometry {
    /// The largest board in the top left of this space, if any fits.
    pub fn fit(space: Rect, rows: [u8; 8], theme: Theme) -> Option<Self> {
        let fits = |scale: &Scale| {
            let size = scale.size();
            size.width <= space.width && size.height <= space.height
        };
        let scale = match theme {
            Theme::Colored => TILES.iter().map(Scale::Tiled).find(fits),
            Theme::Plain => [Scale::Ruled, Scale::Compact].into_iter().find(fits),
        }?;
        let area = Rect::from((space.as_position(), scale.size()));
        Some(Self { area, scale, rows })
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn square_at(&self, at: Position) -> Option<Square> {
        Square::all().find(|&square| self.place(square).contains(at))
    }

    /// A square's inside, without any ruled lines.
    fn place(&self, square: Square) -> Rect {
        let (pitch, line) = (self.scale.pitch(), self.scale.line_width());
        let down = u16::from(self.rows[usize::from(square.row())]);
        Rect {
            x: self.area.x + MARGIN + u16::from(square.column()) * pitch.width + line,
            y: self.area.y + 1 + down * pitch.height + line,
            width: pitch.width - line,
            height: pitch.height - line,
        }
    }

    /// Where a square's labels cross.
    fn centre(&self, square: Square) -> Position {
        let place = self.place(square);
        Position::new(place.x + place.width / 2, place.y + (place.height - 1) / 2)
    }
}

/// What to draw.
pub struct Picture {
    pub board: Board,
    pub hints: SquareSet,
    pub last: Option<Move>,
    pub cursor: Option<Square>,
    pub geometry: Geometry,
}

impl Widget for Picture {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        self.draw_labels(buffer);
        if let Scale::Ruled = self.geometry.scale {
            self.draw_rules(buffer);
        }
        for square in Square::all() {
            match self.geometry.scale {
                Scale::Tiled(tile) => self.draw_tile(square, tile, buffer),
                Scale::Ruled => self.draw_letter(square, ' ', buffer),
                Scale::Compact => self.draw_letter(square, '.', buffer),
            }
        }
    }
}

impl Picture {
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

    fn draw_tile(&self, square: Square, tile: &Tile, buffer: &mut Buffer) {
        let ground = match self.last {
            _ if self.cursor == Some(square) => theme::CURSOR,
            Some(last) if last.square == square => theme::LAST_MOVE,
            Some(last) if last.flipped.contains(square) => theme::FLIPPED,
            _ if (square.column() + square.row()).is_multiple_of(2) => theme::FELT,
            _ => theme::LIGHT_FELT,
        };
        let place = self.geometry.place(square);
        buffer.set_style(place, Style::new().bg(ground));
        let (shape, paint) = match self.board.get(square) {
            Some(color) => (tile.disc, theme::disc(color)),
            None if self.hints.contains(square) => (tile.hint, theme::HINT),
            None => return,
        };
        for (down, line) in (0..).zip(shape) {
            for (across, glyph) in (0..).zip(line.chars()) {
                let cell = &mut buffer[(place.x + across, place.y + down)];
                match glyph {
                    // A background fills its cell in any font, where a block may leave a seam.
                    '█' => cell.set_bg(paint),
                    '▁'..='▇' if down * 2 >= place.height => {
                        cell.set_char(glyph).set_fg(ground).set_bg(paint)
                    }
                    _ => cell.set_char(glyph).set_fg(paint),
                };
            }
        }
    }

    fn draw_letter(&self, square: Square, empty: char, buffer: &mut Buffer) {
        let face = match self.board.get(square) {
            Some(color) => theme::letter(color),
            None if self.hints.contains(square) => '*',
            None => empty,
        };
        let text = match self.last {
            Some(last) if last.square == square => format!("[{face}]"),
            Some(last) if last.flipped.contains(square) => format!("({face})"),
            _ => format!(" {face} "),
        };
        let style = match self.cursor == Some(square) {
            true => Style::new().bold().reversed(),
            false => Style::new().bold(),
        };
        let place = self.geometry.place(square);
        buffer.set_string(place.x, place.y, text, style);
    }

    fn draw_rules(&self, buffer: &mut Buffer) {
        let area = self.geometry.area;
        for line in 0..=16_u16 {
            let [left, span, cross, right] = match line {
                0 => ["┌", "───", "┬", "┐"],
                16 => ["└", "───", "┴", "┘"],
                _ if line.is_multiple_of(2) => ["├", "───", "┼", "┤"],
                _ => ["│", "   ", "│", "│"],
            };
            let text = format!("{left}{}{right}", [span; 8].join(cross));
            buffer.set_string(area.x + MARGIN, area.y + 1 + line, text, Style::new());
        }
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
            for (start, theme) in [
                (Start::Classic, Theme::Colored),
                (Start::Tournament, Theme::Plain),
            ] {
                let space = Rect::new(3, 2, 90, height);
                let geometry = Geometry::fit(space, rows(start), theme).unwrap();
                for square in Square::all() {
                    assert_eq!(geometry.square_at(geometry.centre(square)), Some(square));
                }
                assert_eq!(geometry.square_at(space.as_position()), None);
            }
        }
    }
}
