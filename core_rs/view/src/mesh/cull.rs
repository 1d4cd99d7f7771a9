//! Turns the pool and a view into the lists of quads that a frame draws.

use std::ops::Range;

use glam::Vec3;
use wide::{f32x4, i32x4};

use super::cover::{Boxes, Cover};
use super::pool::{Placed, Pool};
use super::view::dot;
use super::{Face, Quad, View};
use crate::beam::Beam;
use activerse_sim::voxel::{CHUNK, ChunkPos};

/// Opaque quads are listed up to this many at a time, which keeps the list short.
pub const GROUP: usize = 4;

/// Within this many chunks, translucent quads are sorted one by one.
const SORTED_DISTANCE: i32 = 2;

/// Within this many chunks, a thorough culler tests opaque quads one by one.
const TESTED_DISTANCE: i32 = 8;

/// How far the camera may move and turn before a list is made again, in metres and degrees. A thorough culler allows
/// less, since the CPU draws the quads that slack lets through.
const SLACK: (f32, f32) = (0.4, 6.0);
const THOROUGH_SLACK: (f32, f32) = (0.1, 1.0);

/// A place in the pool, shifted left by 4, with a bit for each of the quads from there to draw; and a chunk relative
/// to the eye's, in 10 bits an axis.
pub type Entry = [u32; 2];

pub struct Culler {
    /// Groups of quads, front to back.
    pub opaque: Vec<Entry>,
    /// Single quads, back to front.
    pub translucent: Vec<Entry>,
    /// Whether to test single quads, which pays only where the CPU draws them too.
    thorough: bool,
    listed: Option<Listed>,
    last_view: Option<View>,
}

/// What the lists are right for.
struct Listed {
    view: View,
    slack: f32,
    /// The pool's revision, the eye's chunk and the distance.
    key: (u64, ChunkPos, u8),
}

/// A chunk in this frame.
struct Spot<'a> {
    placed: &'a Placed,
    packed: u32,
    /// Its lowest corner, relative to the eye.
    corner: [f32; 3],
    slack: f32,
}

impl Culler {
    pub fn new(thorough: bool) -> Self {
        Self { opaque: Vec::new(), translucent: Vec::new(), thorough, listed: None, last_view: None }
    }

    /// Lists what may be seen within `distance` chunks of one pool. Returns false if the last lists still serve.
    pub fn cull(&mut self, pool: &mut Pool, view: &View, distance: u8) -> bool {
        let (key, last_view) = ((pool.revision(), view.chunk(), distance), self.last_view.replace(*view));
        if self.listed.as_ref().is_some_and(|listed| listed.key == key && listed.view.holds(view, listed.slack)) {
            return false;
        }
        // Slack that would not last even until the next frame only adds quads.
        let (metres, degrees) = if self.thorough { THOROUGH_SLACK } else { SLACK };
        let lasts = last_view.is_some_and(|last| last.widened(degrees).holds(view, metres));
        let (view, slack) = if lasts { (view.widened(degrees), metres) } else { (*view, 0.0) };
        self.list(pool, &view, f32::from(distance) * CHUNK as f32, slack);
        self.listed = Some(Listed { view, slack, key });
        true
    }

    fn list(&mut self, pool: &mut Pool, view: &View, sight: f32, slack: f32) {
        pool.centre_on(view.chunk());
        self.opaque.clear();
        self.translucent.clear();
        let (frustum, mut cover) = (view.frustum(), Cover::new(view, sight, slack));
        let (centre, inset) = (view.chunk(), view.inset());
        let grown = |[low, high]: [[f32; 3]; 2]| (low.map(|part| part - slack), high.map(|part| part + slack));
        for placed in pool.nearest_first() {
            let at = [0, 1, 2].map(|axis| placed.at[axis] - centre[axis]);
            let corner = [0, 1, 2].map(|axis| (at[axis] * CHUNK) as f32 - inset[axis]);
            let whole = [corner, corner.map(|part| part + CHUNK as f32)];
            let (low, high) = grown(whole);
            if !frustum.meets(low, high) {
                continue;
            }
            let spot = Spot { placed, packed: pack(at), corner, slack };
            let bounds = spot.locate(placed.bounds);
            let (low, high) = grown(bounds);
            let [x, _, z] = nearest(low, high);
            if x * x + z * z > sight * sight {
                continue;
            }
            let shown = cover.as_ref().map_or(u32::MAX, |cover| cover.shows(&pair(bounds, whole)));
            let (quads_show, ground_shows) = (shown & 1 != 0, shown & 2 != 0);
            if quads_show && frustum.meets(low, high) {
                let steps = at[0].abs().max(at[1].abs()).max(at[2].abs());
                let tested = cover.as_ref().filter(|_| self.thorough && steps <= TESTED_DISTANCE);
                spot.list_opaque(pool, tested, &mut self.opaque);
                spot.list_translucent(pool, steps <= SORTED_DISTANCE, &mut self.translucent);
            }
            if let Some(cover) = cover.as_mut().filter(|_| ground_shows) {
                cover.add(&placed.pillars, corner);
            }
        }
        self.translucent.reverse();
    }
}

/// The opaque quads in a beam that face the sun, as groups.
pub fn casters(pool: &Pool, view: &View, beam: &Beam) -> Vec<Entry> {
    let (centre, inset, mut out) = (view.chunk(), Vec3::from(view.inset()), Vec::new());
    let lit = [0, 1, 2].map(|axis| 2 * axis + usize::from(beam.toward_sun()[axis] < 0.0));
    for placed in pool.nearest_first() {
        let at = [0, 1, 2].map(|axis| placed.at[axis] - centre[axis]);
        let corner = Vec3::from(at.map(|part| part as f32)) * CHUNK as f32 - inset;
        let [low, high] = placed.bounds.map(|bound| corner + Vec3::from(bound.map(f32::from)));
        if at.iter().all(|part| part.abs() < 512) && beam.meets((low + high) / 2.0, (high - low) / 2.0) {
            for [start, end] in lit.map(|face| [placed.edges[face], placed.edges[face + 1]]) {
                let group = |first: u32| [first << GROUP | ((1 << (end - first).min(GROUP as u32)) - 1), pack(at)];
                out.extend((start..end).step_by(GROUP).map(group));
            }
        }
    }
    out
}

impl Spot<'_> {
    fn locate(&self, bounds: [[u8; 3]; 2]) -> [[f32; 3]; 2] {
        bounds.map(|bound| [0, 1, 2].map(|axis| self.corner[axis] + f32::from(bound[axis])))
    }

    fn list_opaque(&self, pool: &Pool, cover: Option<&Cover>, out: &mut Vec<Entry>) {
        for face in Face::ALL {
            let run = self.facing_eye(pool, face);
            let groups = run.clone().step_by(GROUP).map(|start| {
                let members = (1 << (run.end - start).min(GROUP)) - 1;
                let shown = cover.map_or(members, |cover| cover.shows(&self.boxes(pool, start, face)) & members);
                [(start as u32) << GROUP | shown, self.packed]
            });
            out.extend(groups.filter(|entry| entry[0] % (1 << GROUP) != 0));
        }
    }

    fn list_translucent(&self, pool: &Pool, sorted: bool, out: &mut Vec<Entry>) {
        let first = out.len();
        out.extend((self.placed.edges[6]..self.placed.edges[7]).map(|index| [index << GROUP | 1, self.packed]));
        if sorted {
            out[first..].sort_by_cached_key(|entry| {
                let [low, high] = self.locate(pool.quads[entry[0] as usize >> GROUP].bounds());
                let point = nearest(low, high);
                dot(point, point).to_bits()
            });
        }
    }

    /// The end of a run, whose quads face the eye.
    fn facing_eye(&self, pool: &Pool, face: Face) -> Range<usize> {
        let [start, end] = [face.0, face.0 + 1].map(|edge| self.placed.edges[edge] as usize);
        let faces_away =
            |layer: usize| (self.corner[face.axis()] + layer as f32 + 0.5) * face.sign() as f32 >= self.slack - 0.5;
        match (faces_away(0), faces_away(15)) {
            (false, false) => start..end,
            (true, true) => end..end,
            _ => start + pool.quads[start..end].partition_point(|quad| faces_away(quad.origin()[face.axis()]))..end,
        }
    }

    /// The four quads from `start`, taken to look the way of `face`.
    #[inline(always)]
    fn boxes(&self, pool: &Pool, start: usize, face: Face) -> Boxes {
        let shape = |lane: usize| pool.quads.get(start + lane).copied().map_or(0, Quad::shape) as i32;
        let shapes = i32x4::from([0, 1, 2, 3].map(shape));
        let field = |index: i32| f32x4::from_i32x4(shapes >> (4 * index) & i32x4::splat(15));
        let halves = [f32x4::ZERO, (field(3) + 1.0) * 0.5, (field(4) + 1.0) * 0.5];
        let half = face.place(0, 1, 2).map(|which| halves[which]);
        let lift = face.place(usize::from(face.sign() > 0), 0, 0);
        let middle = [0, 1, 2].map(|axis| field(axis as i32) + half[axis] + (self.corner[axis] + lift[axis] as f32));
        Boxes { middle, half }
    }
}

fn pack(at: ChunkPos) -> u32 {
    (0..3).map(|axis| ((at[axis] + 512) as u32) << (10 * axis)).sum()
}

/// The point of a box that is nearest to the eye.
fn nearest(low: [f32; 3], high: [f32; 3]) -> [f32; 3] {
    [0, 1, 2].map(|axis| low[axis].max(0.0).min(high[axis]))
}

/// Two boxes, in the first two lanes.
fn pair(a: [[f32; 3]; 2], b: [[f32; 3]; 2]) -> Boxes {
    let [low, high] = [0, 1].map(|end| [0, 1, 2].map(|axis| f32x4::from([a[end][axis], b[end][axis], 0.0, 0.0])));
    Boxes {
        middle: [0, 1, 2].map(|axis| (high[axis] + low[axis]) * 0.5),
        half: [0, 1, 2].map(|axis| (high[axis] - low[axis]) * 0.5),
    }
}
