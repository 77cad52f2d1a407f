//! Checks what people write: names and chat.

use reversi_protocol::{ErrorCode, Refusal};

pub const NAME_CHARS: u32 = 24;
pub const CHAT_CHARS: u32 = 300;

pub fn name(text: &str) -> Result<&str, Refusal> {
    one_line("A name", text, NAME_CHARS)
}

pub fn chat(text: &str) -> Result<&str, Refusal> {
    one_line("A line of chat", text, CHAT_CHARS)
}

fn one_line<'a>(what: &str, text: &'a str, longest: u32) -> Result<&'a str, Refusal> {
    let text = text.trim();
    let fault = if let Some(c) = text.chars().find(|&c| disturbs_layout(c)) {
        let code = u32::from(c);
        format!("cannot hold control or direction-override characters, such as U+{code:04X}")
    } else if text.chars().all(is_invisible) {
        "cannot be blank".to_owned()
    } else if text.chars().count() > longest as usize {
        format!("can have at most {longest} characters")
    } else {
        return Ok(text);
    };
    Err(ErrorCode::BadRequest.because(format!("{what} {fault}.")))
}

/// Controls, line separators, and the overrides and isolates that reorder the text around them.
fn disturbs_layout(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Some scripts need joiners and marks between letters, but alone they show nothing.
fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || matches!(c,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180E}'
            | '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{3164}'
            | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}' | '\u{E0000}'..='\u{E0FFF}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_trimmed_and_may_use_any_script() {
        for good in ["Ada", "高梨", "علی\u{200C}رضا", "👩\u{200D}🚀", "<b>'; --"] {
            assert_eq!(name(&format!(" {good}\n")), Ok(good));
        }
        assert!(name(&"ж".repeat(24)).is_ok());
    }

    #[test]
    fn a_bad_name_is_refused_with_the_cause() {
        let long = "ж".repeat(25);
        for (bad, cause) in [
            ("", "blank"),
            ("\u{200B}\u{3164}", "blank"),
            ("a\u{1b}[2J", "U+001B"),
            ("a\0", "U+0000"),
            ("a\u{202E}b", "U+202E"),
            (&long, "at most 24"),
        ] {
            assert!(name(bad).unwrap_err().message.contains(cause), "{bad:?}");
        }
    }
}
