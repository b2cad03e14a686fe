//! Drawing a solve: pencil marks, and what a step rests on and does.

use crate::draw::{Figure, Lattice, Path, Point, Role, Segment, Shape};
use crate::grid::{Alphabet, Candidate, Cell, CellSet, Position};
use crate::step::{Candidates, Link, Node, Part, Premise, Step};

/// The share of a cell that its pencil marks fill.
const MARKED_SIDE: f32 = 0.9;

impl Figure {
    /// Writes the pencil marks that are added from now on as `alphabet` does.
    #[must_use]
    pub const fn marking_in(mut self, alphabet: Alphabet) -> Self {
        self.marks_alphabet = alphabet;
        self
    }

    /// Adds the pencil marks of a player's empty cells.
    #[must_use]
    pub fn with_marks(mut self, position: &Position) -> Self {
        if let Some(marks) = self.lattice().map(Marks::new) {
            for (cell, values) in position
                .marked()
                .filter(|&(cell, _)| position.entries().get(cell).is_none())
            {
                for value in values {
                    let text = self.marks_alphabet.symbol(value).into();
                    self.add(
                        Role::Mark,
                        Shape::Text(
                            marks.centre(Candidate::new(cell, value)),
                            marks.pitch * 0.85,
                            text,
                        ),
                    );
                }
            }
        }
        self
    }

    /// Shades the cells and houses that play a part in `step`, which is about to be taken on `before`.
    #[must_use]
    pub fn with_highlights(self, step: &Step, before: &Candidates) -> Self {
        let houses = step.houses(Part::Base).chain(step.houses(Part::Cover));
        let in_houses = houses.fold(CellSet::EMPTY, |all, house| {
            all | before.clues().layout().cells(house)
        });
        let grounds = [
            (Role::Pivot, step.cells(Part::Pivot)),
            (
                Role::Counterpart,
                step.cells(Part::Counterpart) | step.cells(Part::Fin),
            ),
            (Role::Pattern, step.cells(Part::Pattern)),
            (Role::House, in_houses),
        ];
        grounds.into_iter().fold(self, |figure, (role, cells)| {
            figure.with_ground(role, cells)
        })
    }

    /// Outlines `cells` as being at fault.
    #[must_use]
    pub fn with_faults(mut self, cells: CellSet) -> Self {
        if let Some(lattice) = self.lattice().filter(|_| !cells.is_empty()) {
            self.add(
                Role::Fault,
                Shape::Stroke(
                    cells
                        .iter()
                        .map(|cell| Path::square(lattice.centre(cell), 0.84))
                        .collect(),
                ),
            );
        }
        self
    }

    /// Shades `cells`, behind all else.
    #[must_use]
    pub fn with_ground(mut self, role: Role, cells: CellSet) -> Self {
        if let Some(lattice) = self.lattice().filter(|_| !cells.is_empty()) {
            self.add_behind(
                role,
                Shape::Fill(
                    cells
                        .iter()
                        .map(|cell| Path::square(lattice.centre(cell), 1.0))
                        .collect(),
                ),
            );
        }
        self
    }

    /// Adds all of `step` to the figure of `before`'s entries: highlights, pencil marks, premises, effects and arrows.
    #[must_use]
    pub fn with_step(self, step: &Step, before: &Candidates) -> Self {
        let mut figure = self.with_highlights(step, before);
        let Some(marks) = figure.lattice().map(Marks::new) else {
            return figure;
        };
        let is_open = |candidate: &Candidate| before.entries().get(candidate.cell()).is_none();
        let premises = step.premises().iter().filter(|_| step.moves().is_empty());
        let options = premises
            .flat_map(|&premise: &Premise| before.options(premise))
            .filter(is_open);
        figure.add(
            Role::Premise,
            Shape::Fill(options.map(|option| marks.disc(option)).collect()),
        );
        let forced = step.moves().iter().flat_map(Step::placements);
        let placed = step
            .placements()
            .iter()
            .chain(forced)
            .map(|&placement| marks.disc(placement));
        figure.add(Role::Placement, Shape::Fill(placed.collect()));
        for &link in step.links() {
            let role = if link.is_strong() {
                Role::StrongLink
            } else {
                Role::WeakLink
            };
            if let Some([shaft, head]) = marks.arrow(link) {
                figure.add(role, Shape::Stroke(shaft));
                figure.add(role, Shape::Fill(head));
            }
        }
        figure = figure.with_marks(&before.to_position());
        for &removal in step.removals() {
            let slash = Path::through([(-0.35, 0.35), (0.35, -0.35)])
                .placed(marks.centre(removal), marks.pitch);
            figure.add(
                Role::Removal,
                Shape::Stroke([marks.disc(removal), slash].into_iter().collect()),
            );
        }
        figure
    }
}

/// Where pencil marks go: in each cell, a square of them in reading order.
#[derive(Clone, Copy)]
struct Marks {
    lattice: Lattice,
    across: usize,
    pitch: f32,
}

impl Marks {
    fn new(lattice: Lattice) -> Self {
        let across = ((lattice.size() - 1).isqrt() + 1).max(3);
        Self {
            lattice,
            across,
            pitch: MARKED_SIDE / across as f32,
        }
    }

    fn centre(self, mark: Candidate) -> Point {
        let ((x, y), index) = (self.lattice.centre(mark.cell()), mark.value().index());
        let offset = |at: usize, of: usize| (at as f32 - (of - 1) as f32 / 2.0) * self.pitch;
        let down = self.lattice.size().div_ceil(self.across);
        (
            x + offset(index % self.across, self.across),
            y + offset(index / self.across, down),
        )
    }

    fn disc(self, mark: Candidate) -> Path {
        Path::circle(self.centre(mark), self.pitch)
    }

    /// A bowed shaft and a head, between the nearest marks of two nodes. None within one cell, where there is no room.
    fn arrow(self, link: Link) -> Option<[Path; 2]> {
        let gap =
            |&(a, b): &(Cell, Cell)| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
        let pairs = link
            .from()
            .cells()
            .iter()
            .flat_map(|a| link.to().cells().iter().map(move |b| (a, b)));
        let (first, second) = pairs.min_by_key(gap).filter(|(a, b)| a != b)?;
        let mark = |cell, node: Node| self.centre(Candidate::new(cell, node.value()));
        let (from, to) = (mark(first, link.from()), mark(second, link.to()));
        let length = libm::hypotf(to.0 - from.0, to.1 - from.1);
        let unit = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let at = |along: f32, aside: f32| {
            (
                from.0 + unit.0 * along - unit.1 * aside,
                from.1 + unit.1 * along + unit.0 * aside,
            )
        };
        // The bow keeps the shaft off the marks that lie on the straight line.
        let (clear, bow, barb) = (self.pitch / 2.0, self.pitch * 0.75, 0.15);
        let (tip, neck) = (length - clear, length - clear - barb);
        let curve = Segment::Curve(at(neck / 3.0, bow), at(neck * 0.75, bow), at(neck, 0.05));
        let head = Path::through([
            at(tip, 0.01),
            at(neck + 0.015, 0.11),
            at(neck - 0.015, -0.01),
        ]);
        Some([
            [Segment::Move(at(clear, 0.02)), curve]
                .into_iter()
                .collect(),
            head,
        ])
    }
}
