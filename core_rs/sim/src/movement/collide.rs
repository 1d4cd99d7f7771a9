//! Moving a body through the voxels.

use super::probe::{Cells, SKIN, asker, extent, floor};
use super::{Body, Interval, Probe, Rules, WORLD_LIMIT};
use crate::voxel::{AIR, Cell, Voxels, blocks};

/// How far a buried body is lifted in one step.
const MAX_LIFT: i32 = 2048;

impl Body {
    /// One step of plain physics: no input, no timers.
    pub fn step(&mut self, rules: &Rules, interval: &Interval, probe: &mut Probe<impl Voxels>) {
        let mut mover = Mover::new(self, rules, probe);
        mover.body.accelerate(rules, interval.seconds);
        mover.travel(interval.seconds, false);
    }
}

/// A body, and the cells that it overlaps, during one step.
pub(super) struct Mover<'a, 'v, V> {
    pub body: &'a mut Body,
    rules: &'a Rules,
    probe: &'a mut Probe<'v, V>,
    cells: Cells,
    buried: bool,
}

impl<'a, 'v, V: Voxels> Mover<'a, 'v, V> {
    /// Samples the blocks that overlap the box.
    #[inline(always)]
    pub fn new(body: &'a mut Body, rules: &'a Rules, probe: &'a mut Probe<'v, V>) -> Self {
        let [x, y, z] = body.position;
        let (x, y, z) = (span(rules, 0, x), span(rules, 1, y), span(rules, 2, z));
        let cells = Cells { low: [x.0, y.0, z.0], high: [x.1, y.1, z.1] };
        let contents = probe.contents(asker::OVERLAP, cells);
        body.fluid = contents.fluid;
        Self { body, rules, probe, cells, buried: contents.solid }
    }

    /// Lifts a body that is inside a solid to the nearest free space above.
    #[inline(always)]
    pub fn unbury(&mut self) {
        if self.buried {
            let bottom = self.cells.low[1];
            for level in (bottom + 1..=bottom + MAX_LIFT).take_while(|level| f64::from(*level) <= WORLD_LIMIT) {
                self.place(1, f64::from(level));
                let contents = self.probe.contents(asker::RARE, self.cells);
                (self.buried, self.body.fluid) = (contents.solid, contents.fluid);
                if !self.buried {
                    break;
                }
            }
            self.body.velocity[1] = 0.0;
        }
    }

    /// Moves along X, Y and Z, then settles what the body stands on.
    #[inline(always)]
    pub fn travel(&mut self, dt: f64, stop_at_edges: bool) {
        let was_grounded = self.body.on_ground;
        self.move_sideways::<0>(dt, was_grounded, stop_at_edges);
        let rise = self.body.velocity[1];
        let blocked = !self.try_move::<1>(rise * dt);
        if blocked {
            self.body.velocity[1] = 0.0;
        }
        self.move_sideways::<2>(dt, was_grounded, stop_at_edges);

        // The probe never grounds a rising body, which would allow a second jump.
        let may_stick = was_grounded && self.body.velocity[1] <= 0.0;
        let stick = self.rules.settings.ground_stick;
        self.body.on_ground = (blocked && rise < 0.0) || (may_stick && self.has_ground(self.cells, stick));
        self.body.surface = if self.body.on_ground { self.surface() } else { AIR };
        self.body.acceleration = [0.0; 3];
        self.body.fade_push(self.rules, dt);
    }

    #[inline(always)]
    fn move_sideways<const AXIS: usize>(&mut self, dt: f64, grounded: bool, stop_at_edges: bool) {
        let distance = (self.body.velocity[AXIS] + self.body.push[AXIS / 2]) * dt;
        let moved = !(grounded && stop_at_edges && self.would_fall(AXIS, distance))
            && (self.try_move::<AXIS>(distance)
                || (grounded && self.rules.settings.step_height > 0.0 && self.step_up::<AXIS>(distance)));
        if !moved {
            self.body.velocity[AXIS] = 0.0;
            self.body.push[AXIS / 2] = 0.0;
        }
    }

    /// Moves unless the swept box meets a solid.
    #[inline(always)]
    fn try_move<const AXIS: usize>(&mut self, distance: f64) -> bool {
        if distance == 0.0 {
            return true;
        }
        let next = self.body.position[AXIS] + distance;
        if self.buried || next.abs() > WORLD_LIMIT {
            return false;
        }
        let (low, high) = span(self.rules, AXIS, next);
        let (from, to) = (self.cells.low[AXIS], self.cells.high[AXIS]);
        if low < from || high > to {
            let entered = if low < from { (low, from - 1) } else { (to + 1, high) };
            if self.probe.contents(AXIS, self.cells.along(AXIS, entered)).solid {
                return false;
            }
        }
        self.body.position[AXIS] = next;
        self.cells = self.cells.along(AXIS, (low, high));
        true
    }

    /// Retries a blocked move from the top of each ledge within the step height.
    #[inline(always)]
    fn step_up<const AXIS: usize>(&mut self, distance: f64) -> bool {
        let (soles, cells) = (self.body.position[1], self.cells);
        let reach = (soles + self.rules.settings.step_height + SKIN).min(WORLD_LIMIT);
        for level in cells.low[1] + 1..=floor(reach) {
            self.place(1, f64::from(level));
            if self.probe.contents(asker::RARE, self.cells.along(1, (cells.low[1], self.cells.high[1]))).solid {
                break;
            }
            if self.try_move::<AXIS>(distance) {
                return true;
            }
        }
        self.place(1, soles);
        false
    }

    #[inline(always)]
    fn would_fall(&mut self, axis: usize, distance: f64) -> bool {
        let there = self.cells.along(axis, span(self.rules, axis, self.body.position[axis] + distance));
        !self.has_ground(there, self.rules.settings.ground_stick.max(0.5))
    }

    #[inline(always)]
    fn has_ground(&mut self, cells: Cells, depth: f64) -> bool {
        let below = (floor(self.body.position[1] - depth + SKIN), cells.low[1] - 1);
        self.probe.contents(asker::GROUND, cells.along(1, below)).solid
    }

    /// The cell half a metre below the soles or, over an edge, the nearest solid that carries the box.
    #[inline(always)]
    fn surface(&mut self) -> Cell {
        let [x, y, z] = self.body.position;
        let cell = self.probe.cell([floor(x), floor(y - 0.5), floor(z)]);
        if blocks::is_solid(cell) { cell } else { nearest_carrier(self.probe, self.cells, self.body.position) }
    }

    #[inline(always)]
    fn place(&mut self, axis: usize, at: f64) {
        self.body.position[axis] = at;
        self.cells = self.cells.along(axis, span(self.rules, axis, at));
    }
}

/// The cells along one axis that the box overlaps when its position there is `at`.
#[inline(always)]
fn span(rules: &Rules, axis: usize, at: f64) -> (i32, i32) {
    let half = rules.settings.width / 2.0;
    if axis == 1 { extent(at, at + rules.settings.height) } else { extent(at - half, at + half) }
}

#[inline(never)]
fn nearest_carrier(probe: &mut Probe<impl Voxels>, cells: Cells, [x, _, z]: [f64; 3]) -> Cell {
    let gap = |at: f64, cell: i32| ((at - (f64::from(cell) + 0.5)).abs() - 0.5).max(0.0);
    let mut nearest = (f64::INFINITY, AIR);
    for cell_z in cells.low[2]..=cells.high[2] {
        for cell_x in cells.low[0]..=cells.high[0] {
            let cell = probe.cell([cell_x, cells.low[1] - 1, cell_z]);
            let distance = gap(x, cell_x) * gap(x, cell_x) + gap(z, cell_z) * gap(z, cell_z);
            if blocks::is_solid(cell) && distance < nearest.0 {
                nearest = (distance, cell);
            }
        }
    }
    nearest.1
}
