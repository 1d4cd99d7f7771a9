//! Spreads sky light through a grid, by the same rule as among cubes.

use std::collections::VecDeque;

use glam::{DVec3, USizeVec3};

use super::grid::{Grid, INSIDE, ROOFED};
use crate::mesh::{DARKEST, UNDIMMED};

const UNREACHED: u8 = u8::MAX;

/// The box around all that is dim, with a border that is not.
pub struct Dimness {
    pub corner: DVec3,
    pub spacing: f64,
    pub size: [usize; 3],
    /// From 0 in full light to 255. X runs fastest, then Y. Each comes with the next along Z, so that a shader blends
    /// eight from one flat look-up, which in software takes half the time of a look-up in three dimensions.
    pub samples: Vec<[u8; 2]>,
}

/// None if nothing is dim.
pub fn dimness(grid: &Grid) -> Option<Dimness> {
    let (steps, strides) = (steps_from_sky(grid), grid.strides());
    let level: [u8; 256] = std::array::from_fn(|steps| {
        (255.0 * (steps as f64 * grid.spacing - UNDIMMED as f64) / DARKEST as f64).clamp(0.0, 255.0) as u8
    });
    let (mut samples, mut low, mut high) = (vec![0; steps.len()], USizeVec3::MAX, USizeVec3::ZERO);
    for (index, steps) in steps.into_iter().enumerate() {
        let dim = level[usize::from(steps)];
        if dim == 0 || grid.nodes[index] & INSIDE != 0 {
            continue;
        }
        let at = place(grid, index);
        (samples[index], low, high) = (dim, low.min(at.into()), high.max(at.into()));
        // Samples are blended, so those just inside a wall take the room's dimness, and those in its corners too.
        if neighbours(grid, index).any(|(next, _)| grid.nodes[next] & INSIDE != 0) {
            let near = |axis: usize| at[axis].saturating_sub(1)..grid.size[axis].min(at[axis] + 2);
            for row in near(2).flat_map(|z| near(1).map(move |y| z * strides[2] + y * strides[1])) {
                for wall in near(0).map(|x| row + x).filter(|wall| grid.nodes[*wall] & INSIDE != 0) {
                    samples[wall] = samples[wall].max(dim);
                }
            }
        }
    }
    low.cmple(high).all().then(|| cropped(grid, &samples, low, high))
}

/// The samples from `low` to `high`, the walls around them, and the border.
fn cropped(grid: &Grid, samples: &[u8], low: USizeVec3, high: USizeVec3) -> Dimness {
    let (low, high) = (low.saturating_sub(USizeVec3::ONE), (high + 2).min(grid.size.into()));
    // Mesa compiles a shader again for a texture with a side that is a power of two.
    let size = (high - low + 2).map(|count| count + usize::from(count.is_power_of_two()));
    let strides = grid.strides();
    let mut kept = vec![0; size.element_product()];
    for (y, z) in (low.z..high.z).flat_map(|z| (low.y..high.y).map(move |y| (y, z))) {
        let row = &samples[y * strides[1] + z * strides[2]..][low.x..high.x];
        kept[((z - low.z + 1) * size.y + y - low.y + 1) * size.x + 1..][..row.len()].copy_from_slice(row);
    }
    let corner = grid.corner + (low.as_dvec3() - 1.0) * grid.spacing;
    let next = |index: usize| kept.get(index + size.x * size.y).copied().unwrap_or(0);
    let samples = (0..kept.len()).map(|index| [kept[index], next(index)]).collect();
    Dimness { corner, spacing: grid.spacing, size: size.into(), samples }
}

fn steps_from_sky(grid: &Grid) -> Vec<u8> {
    let ([_, row, slice], mut steps) = (grid.strides(), vec![UNREACHED; grid.nodes.len()]);
    for (steps, nodes) in steps.chunks_mut(slice).zip(grid.nodes.chunks(slice)) {
        for index in (0..slice).rev() {
            if nodes[index] & (ROOFED | INSIDE) == 0 && steps.get(index + row).is_none_or(|above| *above == 0) {
                steps[index] = 0;
            }
        }
        // Where a level hangs in the air, there is sky below it too.
        for column in 0..row {
            let open =
                |index: &usize| nodes[*index] & INSIDE == 0 && (*index < row || nodes[index - row] & ROOFED == 0);
            (column..slice).step_by(row).take_while(open).for_each(|index| steps[index] = 0);
        }
    }
    let mut queue = VecDeque::new();
    for index in (0..steps.len()).filter(|index| grid.nodes[*index] & INSIDE == 0) {
        if steps[index] != 0 && neighbours(grid, index).any(|(next, open)| open && steps[next] == 0) {
            steps[index] = 1;
            queue.push_back(index);
        }
    }
    let most = ((UNDIMMED + DARKEST) as f64 / grid.spacing) as u8;
    while let Some(index) = queue.pop_front().filter(|index| steps[*index] < most) {
        for (next, open) in neighbours(grid, index) {
            if open && steps[next] == UNREACHED && grid.nodes[next] & INSIDE == 0 {
                steps[next] = steps[index] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}

fn place(grid: &Grid, index: usize) -> [usize; 3] {
    let [x, y, _] = grid.size;
    [index % x, index / x % y, index / (x * y)]
}

/// The nodes next to one, each with whether no surface is between them.
fn neighbours(grid: &Grid, index: usize) -> impl Iterator<Item = (usize, bool)> {
    let (at, strides) = (place(grid, index), grid.strides());
    (0..6).filter_map(move |way| {
        let axis = way / 2;
        let next = match way % 2 {
            0 => (at[axis] > 0).then(|| index - strides[axis])?,
            _ => (at[axis] + 1 < grid.size[axis]).then(|| index + strides[axis])?,
        };
        Some((next, grid.nodes[next.min(index)] & 1 << axis == 0))
    })
}
