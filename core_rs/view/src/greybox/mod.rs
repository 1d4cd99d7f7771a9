//! The solids as the GPU holds them: models that outlive an edit, and the draws of a frame.

mod creases;
mod cull;
mod model;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use glam::DVec3;
use rustc_hash::FxHashMap;

use activerse_movement::blocks::{BLOCKS, Cell, Look};
use activerse_movement::solids::{Shape, Solid};
pub use cull::{Draw, Place};
pub use model::Vertex;
use model::{Model, Surface};

/// The most triangles that a frame uploads. A model with more is also prepared on a thread of its own.
pub const TRIANGLES_A_FRAME: usize = 1 << 16;
/// Still, unturned shapes share a model with those in the same cube of this many metres.
const BATCH_METRES: f64 = 32.0;

/// All that a model's vertices depend on.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    /// Its address, which no other mesh can take while the model holds this one.
    Mesh(usize),
    Shapes(Vec<ShapeKey>),
}

/// The corners' bits, the high side, the steps and the block.
type ShapeKey = ([[u64; 3]; 2], Option<u8>, Option<u32>, Cell);

struct Held {
    id: u64,
    model: Arc<OnceLock<Model>>,
    /// In triangles.
    uploaded: usize,
}

/// A model in the world. It is placed as `solid` is.
struct Instance {
    held: usize,
    solid: Solid,
}

/// Part of a model's vertices, with `first` and `total` in triangles.
pub struct Upload {
    pub model: u64,
    pub first: usize,
    pub total: usize,
    pub vertices: Vec<[Vertex; 3]>,
}

#[derive(Default)]
pub struct Greybox {
    keys: FxHashMap<Key, usize>,
    held: Vec<Held>,
    instances: Vec<Instance>,
    models_made: u64,
}

impl Greybox {
    /// Takes these in place of the solids so far, and returns the models that are no longer needed.
    pub fn show(&mut self, solids: &[Solid]) -> Vec<u64> {
        let old_keys = std::mem::take(&mut self.keys);
        let mut old: Vec<_> = self.held.drain(..).map(Some).collect();
        self.instances.clear();
        for group in groups(solids) {
            let held = *self.keys.entry(key(&group)).or_insert_with_key(|key| {
                self.held.push(old_keys.get(key).and_then(|at| old[*at].take()).unwrap_or_else(|| {
                    self.models_made += 1;
                    Held { id: self.models_made, model: prepare(&group), uploaded: 0 }
                }));
                self.held.len() - 1
            });
            self.instances.push(Instance { held, solid: group[0].clone() });
        }
        old.into_iter().flatten().map(|held| held.id).collect()
    }

    /// This frame's share of the vertices that the GPU lacks. Small models go first, so that no edit waits for a mesh.
    pub fn take_uploads(&mut self) -> Vec<Upload> {
        let mut waiting: Vec<_> = (self.held.iter_mut())
            .filter_map(|Held { id, model, uploaded }| Some((*id, model.get()?, uploaded)))
            .filter(|(_, model, uploaded)| **uploaded < model.count())
            .collect();
        waiting.sort_by_key(|(_, model, _)| model.count());
        let mut left = TRIANGLES_A_FRAME;
        let uploads = waiting.into_iter().map_while(|(id, model, uploaded)| {
            let (first, total) = (*uploaded, model.count());
            let count = left.min(total - first);
            (*uploaded, left) = (first + count, left - count);
            (count > 0).then(|| Upload { model: id, first, total, vertices: model.vertices(first..first + count) })
        });
        uploads.collect()
    }
}

pub(crate) fn is_translucent(solid: &Solid) -> bool {
    solid.mesh().is_none() && BLOCKS[usize::from(solid.block()) - 1].look == Look::Translucent
}

/// Where the zero of the vertices is, for the model whose first solid this is.
fn origin(solid: &Solid) -> DVec3 {
    if let Shape::Mesh { at, .. } = solid.shape() { *at } else { solid.bounds().middle().round() }
}

/// The solids of each model. One that is placed or sorted by itself is alone.
fn groups(solids: &[Solid]) -> impl Iterator<Item = Vec<&Solid>> {
    let (mut alone, mut batches) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for solid in solids {
        if solid.mesh().is_some() || solid.moves() || solid.yaw() != 0.0 || is_translucent(solid) {
            alone.push(vec![solid]);
        } else {
            let cube = (solid.bounds().middle() / BATCH_METRES).floor().as_ivec3();
            batches.entry(cube.to_array()).or_default().push(solid);
        }
    }
    batches.into_values().chain(alone)
}

fn key(group: &[&Solid]) -> Key {
    let of_shape = |solid: &&Solid| {
        let (side, steps) = match *solid.shape() {
            Shape::Ramp(_, side) => (Some(side as u8), None),
            Shape::Stairs(_, side, steps) => (Some(side as u8), Some(steps)),
            Shape::Box(_) | Shape::Mesh { .. } => (None, None),
        };
        let corners = [solid.bounds().low, solid.bounds().high].map(|at| at.to_array().map(f64::to_bits));
        (corners, side, steps, solid.block())
    };
    match group[0].mesh() {
        Some(mesh) => Key::Mesh(Arc::as_ptr(mesh).addr()),
        None => Key::Shapes(group.iter().map(of_shape).collect()),
    }
}

fn prepare(group: &[&Solid]) -> Arc<OnceLock<Model>> {
    let surface = match group[0].mesh() {
        Some(mesh) => Surface::Mesh(mesh.clone()),
        None => Surface::of_shapes(group.iter().copied(), origin(group[0])),
    };
    if surface.count() <= TRIANGLES_A_FRAME {
        return Arc::new(Model::new(surface).into());
    }
    let model = Arc::new(OnceLock::new());
    let filled = model.clone();
    std::thread::spawn(move || {
        filled.get_or_init(|| Model::new(surface));
    });
    model
}
