//! The flags of a pack: which puzzles it holds, and in what order.

use clap::Args;
use latin_puzzles::Kind;
use latin_puzzles::pack::{PackPlan, Preset};

use super::pages::PageFlags;
use super::request::RequestFlags;

#[derive(Args, Debug)]
pub(crate) struct PlanFlags {
    #[arg(long, value_name = "NAME", help = preset_help())]
    preset: Option<Preset>,

    /// easy, medium, hard, expert or beyond; for kids, 1 to 5. Several, such as easy,medium,hard, share the count
    #[arg(long, value_delimiter = ',')]
    level: Vec<String>,

    /// Order the puzzles by the effort that they take, least first; new ones within each level
    #[arg(long)]
    by_effort: bool,

    #[command(flatten)]
    pub(crate) request: RequestFlags,

    #[command(flatten)]
    pub(crate) pages: PageFlags,
}

fn preset_help() -> String {
    let mut lines = vec![
        "A pack for an occasion, of futoshiki unless a kind is named. Flags override it".to_owned(),
    ];
    lines.extend(Preset::all().map(|it| format!("- {}: {}", it.name(), it.purpose())));
    lines.join("\n")
}

impl PlanFlags {
    /// The plan of the preset if there is one, with what the flags say in its place.
    pub(crate) fn for_kind(&self, kind: Kind) -> PackPlan {
        let mut plan = match self.preset {
            Some(preset) => preset.plan_for(kind),
            None => PackPlan::new(kind),
        };

        let size_of_preset = plan.request.size;
        plan.request = self.request.for_kind(kind);
        if plan.request.pattern.is_none() {
            plan.request.size = plan.request.size.or(size_of_preset);
        }

        // A technique implies its level, which the preset's could contradict.
        if !self.level.is_empty() || plan.request.technique.is_some() {
            plan.levels.clone_from(&self.level);
        }
        plan.count = self.request.count.or(plan.count);
        plan.start = self.request.start;
        plan.by_effort = self.by_effort;
        plan.skip_equivalents = self.request.skip_equivalents;
        self.pages.apply_to(&mut plan.pages);
        plan
    }
}
