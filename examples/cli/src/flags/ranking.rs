//! The scales that `--scale` can name.

use std::fs::File;
use std::io::Read;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;
use latin_core::{Scale, ScaleFile};
use latin_futoshiki::Futoshiki;
use latin_sudoku::Sudoku;

use crate::shared::Kind;

/// Far more than a scale takes, so that a wrong file is refused at once.
const LARGEST_FILE: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub(crate) enum Ranking {
    Standard,
    Explainer,
    Own(OwnScale),
}

/// A scale file. It is built for each kind, since a Futoshiki's trials follow its signs.
#[derive(Clone, Debug)]
pub(crate) struct OwnScale {
    plain: Scale,
    with_signs: Scale,
}

impl Ranking {
    /// What takes the place of the kind's own scale.
    pub(crate) const fn scale_for(&self, kind: Kind) -> Option<&Scale> {
        match self {
            Self::Own(own) => Some(own.for_kind(kind)),
            _ => None,
        }
    }
}

impl OwnScale {
    pub(crate) const fn for_kind(&self, kind: Kind) -> &Scale {
        if matches!(kind, Kind::Futoshiki) {
            &self.with_signs
        } else {
            &self.plain
        }
    }
}

impl FromStr for Ranking {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text {
            "standard" => Ok(Self::Standard),
            "explainer" => Ok(Self::Explainer),
            path => path.parse().map(Self::Own),
        }
    }
}

impl FromStr for OwnScale {
    type Err = String;

    fn from_str(path: &str) -> Result<Self, String> {
        if path == "explainer" {
            return Err(
                "that scale only rates whole puzzles, in grade and evaluate; name a TOML file"
                    .into(),
            );
        }
        let (mut text, mut decoder) = (String::new(), DecodeReaderBytesBuilder::new());
        File::open(path)
            .and_then(|file| {
                decoder
                    .strip_bom(true)
                    .build(file)
                    .take(LARGEST_FILE)
                    .read_to_string(&mut text)
            })
            .map_err(|fault| fault.to_string())?;
        if text.len() as u64 == LARGEST_FILE {
            return Err("the file is too large to be a scale".into());
        }
        let file: ScaleFile = toml::from_str(&text).map_err(|fault| {
            let before = text.bytes().take(fault.span().map_or(0, |span| span.start));
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            format!(
                "line {line}: {}",
                fault.message().replace(char::is_control, " ")
            )
        })?;
        let with_signs = file
            .build(Futoshiki::scale())
            .map_err(|fault| fault.to_string())?;
        Ok(Self {
            plain: file
                .build(Sudoku::scale())
                .unwrap_or_else(|_| with_signs.clone()),
            with_signs,
        })
    }
}
