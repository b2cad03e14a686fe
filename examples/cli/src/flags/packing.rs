//! The flags of a pack: which puzzles it holds, and in what order.

use clap::Args;
use latin_puzzles::Kind;
use latin_puzzles::pack::{PackPlan, Preset};

use super::Making;
use super::paging::Paging;

#[derive(Args, Debug)]
pub(crate) struct Packing {
    /// Futoshiki for an occasion: first, lesson, care-home, evening, club or substitute. Flags override it
    #[arg(long, value_name = "NAME")]
    preset: Option<Preset>,

    /// easy, medium, hard or expert; for kids, 1 to 5. Several, such as easy,medium,hard, share the count
    #[arg(long, value_delimiter = ',')]
    level: Vec<String>,

    /// Order the puzzles by the effort that they take, least first; new ones within each level
    #[arg(long)]
    by_effort: bool,

    #[command(flatten)]
    pub(crate) making: Making,

    #[command(flatten)]
    pub(crate) paging: Paging,
}

impl Packing {
    /// The plan of the preset if there is one, with what the flags say in its place.
    pub(crate) fn plan(&self, kind: Kind) -> PackPlan {
        let mut plan = self.preset.map_or(PackPlan::new(kind), Preset::plan);
        let size_of_preset = plan.request.size;
        plan.request = self.making.request(kind);
        plan.request.size = plan.request.size.or(size_of_preset);
        // A technique implies its level, which the preset's could contradict.
        if !self.level.is_empty() || plan.request.technique.is_some() {
            plan.levels.clone_from(&self.level);
        }
        plan.count = self.making.count.or(plan.count);
        plan.start = self.making.start;
        plan.by_effort = self.by_effort;
        self.paging.apply_to(&mut plan.pages);
        plan
    }
}
