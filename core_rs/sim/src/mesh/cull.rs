//! Turns the pool and a view into the lists of quads that a frame draws.

use super::pool::Pool;
use super::reach::Reach;
use super::view::dot;
use super::{Face, Quad, View};
use crate::voxel::{CHUNK, ChunkPos};

/// Opaque quads are listed up to this many at a time, which keeps the list short.
pub const GROUP: usize = 4;

/// The greatest distance, in chunks, that fits in an entry.
pub const MAX_DISTANCE: i32 = 255;

/// Within this many chunks, translucent quads are sorted one by one.
const SORTED_DISTANCE: i32 = 2;

/// A place in the pool, shifted left by 3, with a count; and a chunk relative to the eye's, in 10 bits an axis.
pub type Entry = [u32; 2];

#[derive(Default)]
pub struct Culler {
    /// Groups of quads, front to back.
    pub opaque: Vec<Entry>,
    /// Single quads, back to front.
    pub translucent: Vec<Entry>,
    reach: Reach,
    unsorted: Vec<(f32, Entry)>,
}

impl Culler {
    /// Lists what may be seen within `distance` chunks.
    pub fn cull(&mut self, pool: &Pool, view: &View, distance: i32) {
        self.reach.update(pool, view.chunk(), distance);
        self.opaque.clear();
        self.translucent.clear();
        let (frustum, inset) = (view.frustum(), view.inset());
        for (at, placed) in &self.reach.chunks {
            let corner = [0, 1, 2].map(|axis| (at[axis] * CHUNK) as f32 - inset[axis]);
            let [low, high] = placed.bounds.map(|bound| [0, 1, 2].map(|axis| corner[axis] + f32::from(bound[axis])));
            let [x, _, z] = nearest(low, high);
            if x * x + z * z > (distance * CHUNK).pow(2) as f32 || !frustum.meets(low, high) {
                continue;
            }
            let chunk = pack(*at);
            for face in Face::ALL {
                let end = placed.edges[face.0 + 1];
                let run = &pool.quads[placed.edges[face.0] as usize..end as usize];
                let first = end - facing_eye(run, face, -corner[face.axis()]);
                let groups = (first..end).step_by(GROUP);
                self.opaque.extend(groups.map(|start| [start << 3 | (end - start).min(GROUP as u32), chunk]));
            }
            let singles = (placed.edges[6]..placed.edges[7]).map(|index| [index << 3 | 1, chunk]);
            if at.iter().all(|part| part.abs() <= SORTED_DISTANCE) {
                let depth = |entry: Entry| depth(pool.quads[entry[0] as usize >> 3], corner);
                self.unsorted.extend(singles.map(|entry| (depth(entry), entry)));
                self.unsorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
                self.translucent.extend(self.unsorted.drain(..).map(|(_, entry)| entry));
            } else {
                self.translucent.extend(singles);
            }
        }
        self.translucent.reverse();
    }

    /// How far below and above the eye the chunks at hand end, in metres.
    pub fn vertical_range(&self, view: &View) -> [f32; 2] {
        let [low, high] = self.reach.layers;
        [low, high + 1].map(|layer| (layer * CHUNK) as f32 - view.inset()[1])
    }
}

fn pack(at: ChunkPos) -> u32 {
    (0..3).map(|axis| ((at[axis] + 512) as u32) << (10 * axis)).sum()
}

/// The point of a box that is nearest to the eye.
fn nearest(low: [f32; 3], high: [f32; 3]) -> [f32; 3] {
    [0, 1, 2].map(|axis| low[axis].max(0.0).min(high[axis]))
}

/// How many quads at the end of a run face an eye that is `eye` metres along the run's axis.
fn facing_eye(run: &[Quad], face: Face, eye: f32) -> u32 {
    let faces_away = |layer: usize| (eye - layer as f32 - 0.5) * face.sign() as f32 <= 0.5;
    let hidden = match (faces_away(0), faces_away(15)) {
        (false, false) => 0,
        (true, true) => run.len(),
        _ => run.partition_point(|quad| faces_away(quad.origin()[face.axis()])),
    };
    (run.len() - hidden) as u32
}

/// The squared distance from the eye to a quad of the chunk at `corner`.
fn depth(quad: Quad, corner: [f32; 3]) -> f32 {
    let [low, high] = quad.bounds().map(|bound| [0, 1, 2].map(|axis| corner[axis] + f32::from(bound[axis])));
    let point = nearest(low, high);
    dot(point, point)
}
