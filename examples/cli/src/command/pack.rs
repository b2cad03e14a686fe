//! `latin pack`.

use std::path::PathBuf;

use clap::Args;
use latin_puzzles::Kind;
use latin_puzzles::pack::{Fonts, PackPlan, Selection};

use crate::failure::Failure;
use crate::flags::PlanFlags;
use crate::printing::{self, Destination, OwnPuzzles, print_failure, read_exclusions};

/// The flags that make no sense with `--from`, by the names of their fields.
const FOR_NEW_PUZZLES: [&str; 15] = [
    "variant",
    "level",
    "size",
    "count",
    "start",
    "symmetry",
    "technique",
    "clues",
    "pattern",
    "scale",
    "max_trial",
    "pen",
    "min_signs",
    "theme",
    "budget",
];

#[derive(Args, Debug)]
pub(crate) struct PackCommand {
    /// sudoku, futoshiki or kids
    #[arg(required_unless_present_any = ["from", "preset", "read_as"])]
    kind: Option<Kind>,

    #[command(flatten)]
    destination: Destination,

    /// Print these puzzles instead of new ones
    #[arg(long, value_name = "INPUT", num_args = 1.., conflicts_with_all = FOR_NEW_PUZZLES)]
    from: Vec<PathBuf>,

    /// With --from: read every puzzle as this kind
    #[arg(
        long = "kind",
        value_name = "KIND",
        requires = "from",
        conflicts_with = "kind"
    )]
    read_as: Option<Kind>,

    /// Leave out the puzzles of these files, and their equivalents and answers while others remain
    #[arg(long, value_name = "FILE", num_args = 1..)]
    exclude: Vec<PathBuf>,

    #[command(flatten)]
    plan: PlanFlags,
}

impl PackCommand {
    pub(super) fn run(self) -> Result<(), Failure> {
        self.destination
            .check(&[&self.from[..], &self.exclude[..]].concat())?;
        let fonts = self.plan.pages.fonts.read()?;
        let fonts = fonts.as_ref();

        // With no kind there is either a preset, which is then of Futoshiki, or `--from`, which needs none.
        let kind = self.kind.or(self.read_as).unwrap_or(Kind::Futoshiki);
        let plan = self.plan.for_kind(kind);
        let selection = if self.from.is_empty() {
            self.generate(&plan, fonts)?
        } else {
            self.read_own(&plan)?
        };

        let pdf = plan
            .pages
            .to_pdf(&selection, fonts)
            .map_err(print_failure)?;
        let unused_words = plan.pages.unused_words(&selection, fonts);
        printing::warn_of_unused_words(&unused_words.map_err(print_failure)?);
        self.destination.save(&pdf, &selection)
    }

    fn generate(&self, plan: &PackPlan, fonts: Option<&Fonts>) -> Result<Selection, Failure> {
        let flags = &self.plan.request;
        let maker = plan.maker().map_err(Failure::usage)?;
        plan.check_layout(fonts).map_err(print_failure)?;
        let maker = maker
            .with_budget(flags.budget.for_generating())
            .excluding(read_exclusions(&self.exclude)?);
        printing::make_pack(&maker, flags.seed)
    }

    fn read_own(&self, plan: &PackPlan) -> Result<Selection, Failure> {
        if plan.by_effort && plan.pages.sheets.is_some() {
            return Err(Failure::usage(
                "--by-effort would give the first sheets all the easy puzzles of --from; leave it out",
            ));
        }
        let own = OwnPuzzles {
            files: &self.from,
            kind: self.kind.or(self.read_as),
            skips_equivalents: plan.skip_equivalents,
            exclusions: &read_exclusions(&self.exclude)?,
        };
        let mut selection = own.read()?;
        if plan.by_effort {
            selection.sort_by_effort();
        }
        Ok(selection)
    }
}
