//! What each look in a solve's pictures means.

use alloc::vec::Vec;

use super::arrow::Arrow;
use super::mark_layout::MarkLayout;
use super::words;
use crate::draw::{Figure, Lattice, Panel, Path, Role, Shape};
use crate::grid::{Candidate, Cell, Value};

impl Panel {
    /// The legend of a solve: for each look that `panels` use, a sample of one cell with a caption.
    ///
    /// A solve with no pencil marks only shades the cells that it fills, and needs none.
    pub fn legend(panels: &[Self]) -> Vec<Self> {
        let is_used = |role: Role| {
            let mut shapes = panels.iter().flat_map(|panel| panel.figure().shapes());
            shapes.any(|(used, _)| used == role)
        };
        if !is_used(Role::Mark) {
            return Vec::new();
        }

        let meanings = [
            (Role::House, words::house()),
            (Role::Cover, words::cover()),
            (Role::Pattern, words::pattern()),
            (Role::Pivot, words::pivot()),
            (Role::Counterpart, words::counterpart()),
            (Role::Premise, words::premise()),
            (Role::Placement, words::placement()),
            (Role::Removal, words::removal()),
            (Role::StrongLink, words::strong_link()),
            (Role::WeakLink, words::weak_link()),
        ];
        let mut legend = Vec::new();
        for (role, meaning) in meanings {
            if is_used(role) {
                legend.push(Self::of_sentences(sample(role), [meaning.into()]));
            }
        }
        legend
    }
}

fn sample(role: Role) -> Figure {
    let lattice = Lattice::new(1, 0.0);
    let cell = Cell::new(0, 0);
    let mark = Candidate::new(cell, Value::at(0));
    let marks = MarkLayout::of_one(lattice);

    let mut figure = Figure::from(lattice);
    match role {
        Role::Premise | Role::Placement => {
            figure.add_discs(role, &[mark], marks);
            figure.add_mark(Role::Mark, mark, marks);
        }
        Role::Removal => figure.add_mark(role, mark, marks),
        Role::StrongLink | Role::WeakLink => {
            let arrow = Arrow::between((-0.05, 0.45), (1.05, 0.45), 0.15);
            figure.add_arrow(arrow, role == Role::StrongLink);
        }
        Role::Cover => figure = figure.with_part(role, cell.into()),
        _ => {
            let edge = Path::square(lattice.centre(cell), 1.0);
            figure.add(Role::GridLine, Shape::Stroke(edge));
            figure = figure.with_part(role, cell.into());
        }
    }
    figure
}

#[cfg(test)]
mod tests {
    use alloc::string::String;

    use super::*;

    fn legend_of(roles: &[Role]) -> Vec<String> {
        let mut figure = Figure::new(1.0, 1.0);
        for &role in roles {
            figure.add(role, Shape::Fill(Path::square((0.5, 0.5), 1.0)));
        }
        let legend = Panel::legend(&[Panel::of_sentences(figure, [])]);
        legend.iter().flat_map(Panel::captions).cloned().collect()
    }

    #[test]
    fn a_legend_explains_just_the_looks_that_are_used() {
        assert_eq!(
            legend_of(&[Role::Mark, Role::Removal, Role::House]),
            ["Where the step starts", "A candidate that is removed"]
        );
        assert!(legend_of(&[Role::House, Role::Pattern]).is_empty());
    }
}
