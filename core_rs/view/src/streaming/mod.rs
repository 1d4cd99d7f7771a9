//! Keeps the chunks around the player loaded and meshed, nearest first, with the heavy work on other threads.

mod mesh_updates;
mod region;
mod slots;
mod source;
#[cfg(test)]
mod tests;
mod workers;

use std::io;

use rustc_hash::FxHashMap;

pub use mesh_updates::Update;
pub use region::Region;
pub use slots::{Counts, State};

use crate::mesh::{Mesh, Neighbourhood, mesh};
use activerse_sim::terrain::Terrain;
use activerse_sim::voxel::{Chunk, ChunkPos, Store};
use mesh_updates::MeshUpdates;
use region::Nearest;
use slots::{Slot, Slots};
use source::{Growth, Source};
use workers::{Done, Job, Lane, Workers};

/// The most meshes handed out in a lane: enough for a slow frame, few enough to hand out within a quick one.
const MAX_MESHING: usize = 384;
/// An edit that touches no more chunks than one block can is meshed on the spot. The light around it follows.
const SMALL_EDIT: usize = 8;
/// Chunks that others loaded out of range are unloaded after at most this many updates.
const SWEEP_DELAY: u32 = 120;

pub struct Streamer {
    slots: Slots,
    source: Source,
    workers: Workers,
    updates: MeshUpdates,
    to_mesh: Nearest,
    to_remesh: Nearest,
    /// The mesh of every chunk of air, whatever lies around it.
    air: Mesh,
    /// The last ticket given to a mesh.
    ticket: u64,
    /// The store's revision when its edits were last read.
    revision: u64,
    /// How many chunks the last update left loaded. Any more were loaded by others.
    loaded: usize,
    /// The updates until those are swept.
    sweep_in: Option<u32>,
}

impl Streamer {
    /// Every call to [`Self::update`] must pass the same store, whose terrain this is.
    pub fn start(terrain: Terrain) -> io::Result<Self> {
        Ok(Self {
            slots: Slots::new(),
            source: Source::default(),
            workers: Workers::start(terrain)?,
            updates: MeshUpdates::default(),
            to_mesh: Nearest::default(),
            to_remesh: Nearest::default(),
            air: mesh(&Neighbourhood::from_fn(|_| Chunk::EMPTY)),
            ticket: 0,
            revision: 0,
            loaded: 0,
            sweep_in: None,
        })
    }

    /// One frame's work. It never waits for a worker, and does next to nothing once the region is complete.
    pub fn update(&mut self, store: &mut Store, wanted: Region) {
        if store.loaded_count() != self.loaded {
            self.sweep_in.get_or_insert(SWEEP_DELAY);
        }
        self.read_edits(store);
        if wanted != self.wanted() {
            self.recentre(store, wanted);
        }
        self.collect(store);
        self.dispatch();
        if self.sweep_in == Some(0) {
            store.retain_loaded(|at| wanted.grown().contains(at));
        }
        self.sweep_in = self.sweep_in.and_then(|updates| updates.checked_sub(1));
        self.loaded = store.loaded_count();
    }

    /// The next change for the renderer: edits first, then removals, then the nearest new chunk.
    pub fn next_update(&mut self) -> Option<Update> {
        let update = self.updates.pop()?;
        if let Update::Mesh(at, mesh) = &update {
            self.slots.get_mut(*at)?.fetched = true;
            self.slots.set_state(*at, if mesh.is_empty() { State::Empty } else { State::Drawn });
        }
        Some(update)
    }

    /// Ends the worker threads. Nothing more arrives from them.
    pub fn stop(&mut self) {
        self.workers.stop();
    }

    pub fn wanted(&self) -> Region {
        self.slots.wanted()
    }

    pub fn counts(&self) -> Counts {
        self.slots.counts()
    }

    /// Rises whenever the counts or the map may have changed.
    pub fn changes(&self) -> u64 {
        self.slots.changes()
    }

    /// The wanted region from above, with X running fastest. Each square has the least advanced state in its
    /// column, or with `one_layer` that of its chunk at the player's height.
    pub fn map(&self, one_layer: bool) -> impl Iterator<Item = State> {
        let layer = self.wanted().centre[1];
        let square =
            move |[x, z]: [i32; 2]| if one_layer { self.state([x, layer, z]) } else { self.slots.least_state([x, z]) };
        self.wanted().columns().filter_map(square)
    }

    fn state(&self, at: ChunkPos) -> Option<State> {
        self.slots.get(at).map(Slot::state)
    }

    fn recentre(&mut self, store: &mut Store, wanted: Region) {
        let before = self.wanted();
        let entered = self.slots.recentre(wanted, self.ticket);
        for at in before.grown().without(wanted.grown()) {
            store.unload(at);
            if let Some(slot) = self.slots.remove(at) {
                self.updates.withdraw(at, slot.fetched);
            }
        }
        self.updates.recentre(wanted.centre);
        while let Some(Job::Mesh { at, .. }) = self.workers.recall(Lane::Mesh) {
            self.to_mesh.insert(at);
        }
        for queue in [&mut self.to_mesh, &mut self.to_remesh] {
            queue.recentre(wanted.centre, |at| self.slots.get(at).is_some_and(|slot| slot.state() >= State::Meshing));
        }
        for at in self.source.recentre(before, wanted, &mut self.workers) {
            self.follow_column(store, at);
        }
        for at in entered {
            self.follow_source(store, at);
        }
    }

    fn follow_column(&mut self, store: &mut Store, at: [i32; 2]) {
        for at in self.wanted().grown().column(at) {
            self.follow_source(store, at);
        }
    }

    /// Brings a chunk that has no cells yet up to date with its column.
    fn follow_source(&mut self, store: &mut Store, at @ [x, _, z]: ChunkPos) {
        if self.state(at).is_none_or(|state| state >= State::Meshing) {
            return;
        }
        let Some(chunk) = self.source.chunk(at) else {
            let generating = matches!(self.source.growth([x, z]), Some(Growth::Generating));
            return self.slots.set_state(at, if generating { State::Generating } else { State::Queued });
        };
        store.load_generated(at, chunk.clone());
        self.slots.set_state(at, State::Meshing);
        if *chunk == Chunk::EMPTY {
            let ticket = self.next_ticket();
            self.accept(at, ticket, self.air.clone(), false);
        } else {
            self.to_mesh.insert(at);
        }
    }

    fn collect(&mut self, store: &mut Store) {
        while let Some((lane, done)) = self.workers.collect() {
            match done {
                Done::Generated(at, column) => {
                    self.source.receive(at, column);
                    self.follow_column(store, at);
                }
                Done::Meshed { at, ticket, mesh } => self.accept(at, ticket, mesh, lane == Lane::Remesh),
            }
        }
        for at in self.source.dispatch(&mut self.workers) {
            self.follow_column(store, at);
        }
    }

    fn dispatch(&mut self) {
        for (lane, queue) in [(Lane::Remesh, &mut self.to_remesh), (Lane::Mesh, &mut self.to_mesh)] {
            while self.workers.outstanding(lane) < MAX_MESHING {
                // Columns are generated nearest first too, so the wait for the first in line is short.
                let Some(at) = queue.first() else { break };
                let Some(cells) = self.source.neighbourhood(at) else { break };
                queue.pop();
                self.ticket += 1;
                self.workers.send(lane, Job::Mesh { at, ticket: self.ticket, cells: Box::new(cells) });
            }
        }
    }

    fn read_edits(&mut self, store: &Store) {
        if store.revision() == self.revision {
            return;
        }
        let mut stale = FxHashMap::<ChunkPos, bool>::default();
        for (at, chunk) in store.edited_since(self.revision) {
            self.source.edit(at, chunk, |at, touched| *stale.entry(at).or_default() |= touched);
        }
        self.revision = store.revision();
        stale.retain(|at, touched| {
            self.state(*at) >= Some(State::Meshing) && (*touched || self.source.chunk(*at) != Some(&Chunk::EMPTY))
        });
        let small = stale.values().filter(|touched| **touched).count() <= SMALL_EDIT;
        for (at, touched) in stale {
            match self.source.neighbourhood(at) {
                Some(cells) if small && touched => {
                    let ticket = self.next_ticket();
                    self.accept(at, ticket, mesh(&cells), true);
                }
                Some(_) => self.to_remesh.insert(at),
                None => self.to_mesh.insert(at),
            }
        }
    }

    fn next_ticket(&mut self) -> u64 {
        self.ticket += 1;
        self.ticket
    }

    /// Passes a mesh on, unless its chunk has left or already has one made from later cells.
    fn accept(&mut self, at: ChunkPos, ticket: u64, mesh: Mesh, edited: bool) {
        let Some(slot) = self.slots.get_mut(at).filter(|slot| slot.ticket < ticket) else { return };
        slot.ticket = ticket;
        if slot.state() < State::Drawn {
            self.slots.set_state(at, if mesh.is_empty() { State::Empty } else { State::Uploading });
        }
        self.updates.post(at, mesh, edited);
    }
}
