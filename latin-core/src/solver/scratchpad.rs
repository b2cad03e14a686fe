//! A solve that the caller steers.

use alloc::vec::Vec;
use core::fmt;

use super::SolveError;
use super::narrator::narrate;
use super::settings::Settings;
use crate::board::{Board, View};
use crate::budget::Meter;
use crate::grid::{AnyGeometry, Candidate};
use crate::step::Step;
use crate::technique::{Find, Findings, Focus, Technique, Want};

/// The candidates of a solve in which the caller chooses each move, as a rater of its own must.
///
/// ```
/// use latin_core::{Budget, Clues, Layout, Scale, Solver, Technique};
///
/// let clues = Clues::new(Layout::builder(4).boxes(2, 2).build()?, "..3.4.2..41....2".parse()?)?;
/// let scale = Scale::builder("singles").level("easy", Technique::singles()).build()?;
/// let (mut pad, mut meter) = (Solver::new(&clues, &scale).scratchpad()?, Budget::default().meter());
/// while pad.sweep(&Technique::HIDDEN_SINGLE, &mut meter)? {}
/// assert!(pad.is_full());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Scratchpad<'a> {
    board: AnyBoard<'a>,
    settings: Settings<'a>,
    is_proved_unique: bool,
}

/// A board of any width.
#[derive(Clone)]
#[expect(
    clippy::large_enum_variant,
    reason = "a copy of the pad should not allocate"
)]
enum AnyBoard<'a> {
    #[cfg(not(target_family = "wasm"))]
    Narrow(Board<'a, 1>),
    Middle(Board<'a, 2>),
    Wide(Board<'a, 4>),
}

/// Evaluates an expression with the board in an [`AnyBoard`], compiled once for each width.
macro_rules! with_board {
    ($any:expr, |$board:ident| $body:expr) => {
        match $any {
            #[cfg(not(target_family = "wasm"))]
            AnyBoard::Narrow($board) => $body,
            AnyBoard::Middle($board) => $body,
            AnyBoard::Wide($board) => $body,
        }
    };
}

impl<'a> Scratchpad<'a> {
    pub(super) fn new(settings: &Settings<'a>) -> Result<Self, SolveError> {
        let start = settings.start;
        let board = match start.clues.solving_layout().geometry() {
            #[cfg(not(target_family = "wasm"))]
            AnyGeometry::Narrow(geometry) => AnyBoard::Narrow(start.board(geometry)?),
            AnyGeometry::Middle(geometry) => AnyBoard::Middle(start.board(geometry)?),
            AnyGeometry::Wide(geometry) => AnyBoard::Wide(start.board(geometry)?),
        };
        Ok(Self {
            board,
            settings: settings.clone(),
            is_proved_unique: false,
        })
    }
}

impl Scratchpad<'_> {
    /// The candidates as they stand.
    #[inline]
    pub fn view(&self) -> View<'_> {
        with_board!(&self.board, |board| View::new(board))
    }

    /// Whether every cell is filled.
    #[inline]
    pub fn is_full(&self) -> bool {
        with_board!(&self.board, |board| board.is_full())
    }

    /// Fills a cell, if `placement` is one of an open cell's candidates.
    pub fn place(&mut self, placement: Candidate) {
        if self.view().offers(placement) {
            with_board!(&mut self.board, |board| board.place_candidate(placement));
        }
    }

    /// Rubs out `removal`, if it is one of an open cell's candidates.
    pub fn remove(&mut self, removal: Candidate) {
        if self.view().offers(removal) {
            with_board!(&mut self.board, |board| board.remove(removal));
        }
    }

    /// Carries out every instance of `technique` without building a step. False if there is none.
    ///
    /// # Errors
    /// The technique needs a unique answer and there is none, or `meter` ran out.
    pub fn sweep(&mut self, technique: &Technique, meter: &mut Meter) -> Result<bool, SolveError> {
        self.prove_unique_for(technique, meter)?;
        let mut findings = Findings::new(Want::Sweep, Focus::default(), meter, None);
        with_board!(&mut self.board, |board| {
            technique.find(board, &mut findings)?;
            findings.apply(board);
        });
        Ok(!findings.is_empty())
    }

    /// Lists the instances of `technique`, as [`Solver::find`](crate::Solver::find) does.
    ///
    /// # Errors
    /// As for [`sweep`](Self::sweep), or a cell or value has no room left.
    pub fn find(
        &mut self,
        technique: &Technique,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, SolveError> {
        self.prove_unique_for(technique, meter)?;
        let mut steps = Vec::new();
        with_board!(&mut self.board, |board| {
            board.check().map_err(|_| SolveError::NoSolution)?;
            let mut findings = Findings::new(Want::All, Focus::default(), meter, Some(&mut steps));
            technique.find(board, &mut findings)?;
        });
        for step in &mut steps {
            if let Some(narrator) = self.settings.narrator {
                with_board!(&self.board, |board| narrate(narrator, step, board));
            }
            step.set_alphabet(self.settings.alphabet);
        }
        Ok(steps)
    }

    fn prove_unique_for(
        &mut self,
        technique: &Technique,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        if technique.assumes_unique() && !self.is_proved_unique {
            self.settings.start.of_givens().answer(meter)?;
            self.is_proved_unique = true;
        }
        Ok(())
    }
}

impl fmt::Debug for Scratchpad<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Scratchpad").field(&self.view()).finish()
    }
}
