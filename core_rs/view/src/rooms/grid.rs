//! Evenly spaced nodes, with which of them are inside something and which neighbours a surface keeps apart.

use glam::{DVec2, DVec3};

use activerse_movement::solids::Bounds;
use activerse_sim::voxel::{CHUNK, Chunk, Store, cell_index};

use super::{corners, roofs};
use crate::mesh::stopping_light;

const MOST_NODES: f64 = 3e6;
/// Keeps nodes off the round numbers at which levels put faces and edges.
const ASKEW: DVec3 = DVec3::new(0.001_37, 0.002_11, 0.000_79);
/// Cubes stop the sky up to this many chunks above the grid, as they do for a chunk's mesh.
const CHUNKS_ABOVE: i32 = 3;

/// A node's bit `1 << axis` says that the way to the next node along that axis is closed.
pub const ROOFED: u8 = 1 << 1;
pub const INSIDE: u8 = 1 << 3;

pub struct Grid {
    /// Half a spacing before the first node.
    pub corner: DVec3,
    pub spacing: f64,
    pub size: [usize; 3],
    /// X runs fastest, then Y.
    pub nodes: Vec<u8>,
}

impl Grid {
    pub fn of(store: &Store, low: DVec3, high: DVec3) -> Self {
        let fits = |spacing: &f64| ((high - low) / *spacing).element_product() <= MOST_NODES;
        let spacing = [0.5, 1.0].into_iter().find(fits).unwrap_or(2.0);
        let size = ((high - low) / spacing).ceil().to_array().map(|count| count as usize);
        let mut grid = Self { corner: low, spacing, size, nodes: vec![0; size.iter().product()] };
        grid.add_solids(store, &Bounds { low, high: high.with_y(f64::INFINITY) });
        grid.add_cubes(store);
        grid
    }

    pub fn strides(&self) -> [usize; 3] {
        [1, self.size[0], self.size[0] * self.size[1]]
    }

    fn add_solids(&mut self, store: &Store, within: &Bounds) {
        // Going down, how many more shapes are entered than left just above each node. A mesh has no inside.
        let mut entered = vec![0_i16; self.nodes.len()];
        let (first, spacing) = (self.corner + ASKEW + self.spacing / 2.0, self.spacing);
        let (size, strides) = (self.size, self.strides());
        for solid in roofs(store).filter(|solid| Bounds::around(corners(solid)).meets(within)) {
            let (placement, closed) = (solid.placement(0), solid.mesh().is_none());
            for triangle in solid.triangles() {
                let triangle = triangle.map(|at| (placement.apply(at) - first) / spacing);
                for axis in 0..3 {
                    crossings(triangle, axis, size, |at, facing| {
                        let index = (0..3).map(|axis| at[axis] * strides[axis]).sum::<usize>();
                        self.nodes[index] |= 1 << axis;
                        if closed && axis == 1 {
                            entered[index] = entered[index].wrapping_add(facing);
                        }
                    });
                }
            }
        }
        for slice in (0..self.nodes.len()).step_by(strides[2]) {
            for index in (slice..slice + strides[2]).rev() {
                if index + strides[1] < slice + strides[2] {
                    entered[index] = entered[index].wrapping_add(entered[index + strides[1]]);
                }
                self.nodes[index] |= if entered[index] > 0 { INSIDE } else { 0 };
            }
        }
    }

    fn add_cubes(&mut self, store: &Store) {
        let cells: [Vec<i32>; 3] = std::array::from_fn(|axis| {
            let cell = |node: usize| (self.corner[axis] + (node as f64 + 0.5) * self.spacing).floor() as i32;
            (0..self.size[axis]).map(cell).collect()
        });
        let (top, strides) = (self.size[1] - 1, self.strides());
        let above = cells[1][top] + 1..=cells[1][top] + CHUNKS_ABOVE * CHUNK;
        let numbered = |axis: usize| cells[axis].iter().copied().enumerate();
        let heights: Vec<_> =
            numbered(1).map(|(node, y)| ((node, INSIDE), y)).chain(above.map(|y| ((top, ROOFED), y))).collect();
        let [xs, zs] = [0, 2].map(|axis| numbered(axis).collect::<Vec<_>>());
        let stops: [bool; 256] = std::array::from_fn(|cell| stopping_light(&[cell as u8; 16]) != 0);
        for (xs, zs) in by_chunk(&xs).flat_map(|xs| by_chunk(&zs).map(move |zs| (xs, zs))) {
            let mut chunks = store.peek_column([xs[0].1.div_euclid(CHUNK), zs[0].1.div_euclid(CHUNK)]);
            for heights in by_chunk(&heights) {
                let chunk = chunks(heights[0].1.div_euclid(CHUNK));
                if chunk == Chunk::EMPTY {
                    continue;
                }
                for (&((j, mark), y), &(k, z)) in heights.iter().flat_map(|y| zs.iter().map(move |z| (y, z))) {
                    for &(i, _) in xs.iter().filter(|(_, x)| stops[usize::from(chunk.get(cell_index([*x, y, z])))]) {
                        self.nodes[i + j * strides[1] + k * strides[2]] |= mark;
                    }
                }
            }
        }
    }
}

fn by_chunk<T>(cells: &[(T, i32)]) -> impl Iterator<Item = &[(T, i32)]> {
    cells.chunk_by(|a, b| a.1.div_euclid(CHUNK) == b.1.div_euclid(CHUNK))
}

/// Visits the node before each place where a line of nodes along `axis` goes through a triangle, with 1 if that faces
/// along the axis and else -1. What is beyond the last node counts as just after it.
fn crossings(triangle: [DVec3; 3], axis: usize, size: [usize; 3], mut visit: impl FnMut([usize; 3], i16)) {
    let (u, v) = ((axis + 1) % 3, (axis + 2) % 3);
    let [a, b, c] = triangle.map(|at| DVec2::new(at[u], at[v]));
    let area = (b - a).perp_dot(c - a);
    if area.abs() < 1e-12 {
        return;
    }
    let (low, end) = (a.min(b).min(c).ceil(), a.max(b).max(c).floor() + 1.0);
    for j in low.y as usize..size[v].min(end.y as usize) {
        for i in low.x as usize..size[u].min(end.x as usize) {
            let line = DVec2::new(i as f64, j as f64);
            let shares = [(b, c), (c, a), (a, b)].map(|(from, to)| (to - from).perp_dot(line - from) / area);
            let along: f64 = (0..3).map(|corner| shares[corner] * triangle[corner][axis]).sum();
            if along >= 0.0 && shares.iter().all(|share| *share >= 0.0) {
                let mut at = [0; 3];
                (at[axis], at[u], at[v]) = ((along as usize).min(size[axis] - 1), i, j);
                visit(at, area.signum() as i16);
            }
        }
    }
}
