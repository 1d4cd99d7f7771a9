//! Moving a box through the cubes, one axis at a time.

use super::vicinity::{Cells, CubeProbe, SKIN, along, floor, span};
use super::{Contacts, Geometry, Ground, Size};
use crate::blocks::{self, AIR, Cell};
use crate::{Body, Revision, Rules, WORLD_LIMIT};

/// How far a buried body is lifted in one step.
const MAX_LIFT: i32 = 2048;

/// A body during one step. The probe's vicinity is always that of its position.
pub(super) struct Cubes<'a, 'v, V> {
    body: &'a mut Body,
    rules: &'a Rules,
    probe: &'a mut CubeProbe<'v, V>,
}

impl<'a, 'v, V: Geometry> Cubes<'a, 'v, V> {
    /// Samples the blocks that overlap the box.
    #[inline(always)]
    pub fn enter(body: &'a mut Body, size: Size, rules: &'a Rules, probe: &'a mut CubeProbe<'v, V>) -> Self {
        probe.visit(&body.position, size);
        body.fluid = probe.vicinity.contents.fluid;
        Self { body, rules, probe }
    }

    /// For a body that has not moved since `enter`.
    #[inline(always)]
    pub fn entered(body: &'a mut Body, rules: &'a Rules, probe: &'a mut CubeProbe<'v, V>) -> Self {
        Self { body, rules, probe }
    }

    #[inline(always)]
    pub fn is_buried(&self) -> bool {
        self.probe.vicinity.contents.solid
    }

    /// Lifts the body to the nearest free space above.
    #[cold]
    pub fn unbury(&mut self) {
        let bottom = self.cells()[1][0];
        for level in (bottom + 1..=bottom + MAX_LIFT).take_while(|level| f64::from(*level) <= WORLD_LIMIT) {
            self.place(1, f64::from(level));
            if !self.is_buried() {
                break;
            }
        }
        (self.body.velocity[1], self.body.fluid) = (0.0, self.probe.vicinity.contents.fluid);
    }

    /// Moves along X, Y and Z, then settles what the body stands on.
    #[inline(always)]
    pub fn travel(&mut self, dt: f64, stop_at_edges: bool) -> Contacts {
        let was_grounded = self.body.on_ground;
        let wall_x = self.move_sideways(0, dt, was_grounded, stop_at_edges);
        let (rise, level) = (self.body.velocity[1], self.cells()[1][0]);
        let mut blocked = self.move_upright(rise, dt);
        let row = self.cells()[2];
        let wall_z = self.move_sideways(2, dt, was_grounded, stop_at_edges);
        let corrected = self.rules.revision > Revision::FIRST;
        if corrected && blocked && rise < 0.0 && self.cells()[2] != row {
            // The ground may have been left since. The body then falls as if it had left along X.
            blocked = self.move_upright(rise, dt);
        }

        // The probe never grounds a rising body, which would allow a second jump.
        let may_stick = was_grounded && self.body.velocity[1] <= 0.0;
        let stick = self.rules.settings.ground_stick;
        let grounded = (blocked && rise < 0.0)
            || (may_stick && corrected && self.rules.settings.step_height >= 1.0 && self.step_down(level))
            || (may_stick && self.has_ground(self.cells(), stick));
        Contacts {
            ground: grounded.then(|| Ground { normal: [0.0, 1.0, 0.0], block: self.surface() }),
            wall: wall_x.map(|side| [side, 0.0]).or(wall_z.map(|side| [0.0, side])),
        }
    }

    /// Returns whether something was in the way.
    #[inline(always)]
    fn move_upright(&mut self, rise: f64, dt: f64) -> bool {
        let blocked = !self.try_move(1, rise * dt);
        self.body.velocity[1] = if blocked { 0.0 } else { rise };
        blocked
    }

    /// Puts a body that walked off the top of the cells under `level` on the next step down, if there is one.
    #[cold]
    fn step_down(&mut self, level: i32) -> bool {
        let (cells, steps) = (self.cells(), floor(self.rules.settings.step_height + SKIN));
        let tread = (level - steps..=level).rev().find(|top| self.probe.has_solid(along(cells, 1, [top - 1; 2])));
        let Some(top) = tread.filter(|top| *top < level && cells[1][0] <= level) else { return false };
        self.place(1, f64::from(top));
        self.body.velocity[1] = 0.0;
        true
    }

    /// Returns which way along the axis a wall faces, if one was in the way.
    #[inline(always)]
    fn move_sideways(&mut self, axis: usize, dt: f64, grounded: bool, stop_at_edges: bool) -> Option<f64> {
        let distance = (self.body.velocity[axis] + self.body.push[axis / 2]) * dt;
        let at_edge = grounded && stop_at_edges && self.would_fall(axis, distance);
        let moved = !at_edge
            && (self.try_move(axis, distance)
                || (grounded && self.rules.settings.step_height > 0.0 && self.step_up(axis, distance)));
        if !moved {
            self.body.velocity[axis] = 0.0;
            self.body.push[axis / 2] = 0.0;
        }
        (!moved && !at_edge).then(|| -distance.signum())
    }

    #[inline(always)]
    fn surface(&self) -> Cell {
        let under = self.probe.vicinity.under;
        if blocks::is_solid(under) { under } else { self.nearest_carrier() }
    }

    /// Moves unless the swept box meets a solid.
    #[inline(always)]
    fn try_move(&mut self, axis: usize, distance: f64) -> bool {
        let (next, vicinity) = (self.body.position[axis] + distance, &self.probe.vicinity);
        if distance == 0.0 {
            true
        } else if self.is_buried() || next <= vicinity.barriers[axis][0] || next >= vicinity.barriers[axis][1] {
            false
        } else if vicinity.holds(axis, next) {
            self.body.position[axis] = next;
            true
        } else {
            self.try_crossing(axis, next)
        }
    }

    #[cold]
    fn try_crossing(&mut self, axis: usize, next: f64) -> bool {
        let free = self.is_free(self.cells(), axis, next);
        if free {
            self.place(axis, next);
        } else {
            self.probe.vicinity.barriers[axis][usize::from(next > self.body.position[axis])] = next;
        }
        free
    }

    /// Whether a box that overlaps `cells` can go to `next` along an axis.
    fn is_free(&mut self, cells: Cells, axis: usize, next: f64) -> bool {
        let ([from, to], [first, last]) = (cells[axis], span(self.size(), axis, next));
        let entered = if first < from { [first, from - 1] } else { [to + 1, last] };
        next.abs() <= WORLD_LIMIT && !self.probe.has_solid(along(cells, axis, entered))
    }

    /// Retries a blocked move from the top of each ledge within the step height.
    #[cold]
    fn step_up(&mut self, axis: usize, distance: f64) -> bool {
        let (cells, next) = (self.cells(), self.body.position[axis] + distance);
        let highest = floor(self.body.position[1] + self.rules.settings.step_height + SKIN);
        for level in (cells[1][0] + 1..=highest).map(f64::from) {
            if self.is_buried() || !self.is_free(cells, 1, level) {
                break;
            }
            if self.is_free(along(cells, 1, span(self.size(), 1, level)), axis, next) {
                self.body.position[1] = level;
                self.place(axis, next);
                return true;
            }
        }
        false
    }

    #[cold]
    fn would_fall(&mut self, axis: usize, distance: f64) -> bool {
        let there = along(self.cells(), axis, span(self.size(), axis, self.body.position[axis] + distance));
        !self.has_ground(there, self.rules.settings.ground_stick.max(0.5))
    }

    #[cold]
    fn has_ground(&mut self, cells: Cells, depth: f64) -> bool {
        self.probe.has_solid(along(cells, 1, [floor(self.body.position[1] - depth + SKIN), cells[1][0] - 1]))
    }

    /// Over an edge, the nearest solid that carries the box.
    #[cold]
    fn nearest_carrier(&self) -> Cell {
        let ([xs, ys, zs], [x, _, z]) = (self.cells(), self.body.position);
        let gap = |at: f64, cell: i32| ((at - (f64::from(cell) + 0.5)).abs() - 0.5).max(0.0);
        let mut nearest = (f64::INFINITY, AIR);
        for cell_z in zs[0]..=zs[1] {
            for cell_x in xs[0]..=xs[1] {
                let cell = self.probe.cell([cell_x, ys[0] - 1, cell_z]);
                let distance = gap(x, cell_x) * gap(x, cell_x) + gap(z, cell_z) * gap(z, cell_z);
                if blocks::is_solid(cell) && distance < nearest.0 {
                    nearest = (distance, cell);
                }
            }
        }
        nearest.1
    }

    #[inline(always)]
    fn cells(&self) -> Cells {
        self.probe.vicinity.cells
    }

    #[inline(always)]
    fn size(&self) -> Size {
        self.probe.vicinity.size
    }

    fn place(&mut self, axis: usize, at: f64) {
        self.body.position[axis] = at;
        self.probe.visit(&self.body.position, self.size());
    }
}
