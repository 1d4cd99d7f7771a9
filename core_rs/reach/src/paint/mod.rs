//! A map as triangles that lie on the ground. Squares that look alike are merged, and cut to their faces' edges.

mod sheets;

use std::sync::Arc;

use glam::{DVec2, DVec3, IVec2, Vec3Swizzles};

pub(crate) use sheets::Sheet;

use crate::map::Map;
use crate::survey::{CELL, NONE};
use crate::tree::Class;
use sheets::Shape;

/// A surface that either map has yet to settle, or does not have, is the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Lost,
    Same,
    Gained,
}

impl Change {
    fn between(was: Option<Class>, now: Class) -> Self {
        match (was, now) {
            (Some(Class::NoRoute), now) if now < Class::NoRoute => Self::Gained,
            (Some(was), Class::NoRoute) if was < Class::NoRoute => Self::Lost,
            _ => Self::Same,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub class: Class,
    pub change: Change,
    pub trap: bool,
    /// It is an earlier map's, standing in until the search gets there.
    pub stale: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    /// From its part's origin.
    pub at: [f32; 3],
    /// The Y of its face's normal.
    pub up: f32,
    pub look: Look,
}

/// The vertices of the fixed world or of one mover, and where they are at some time.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub first: usize,
    pub count: usize,
    pub origin: DVec3,
    /// Where its own X axis points, as X and Z.
    pub east: DVec2,
}

pub struct Paint {
    /// Three for each triangle.
    pub vertices: Vec<Vertex>,
    map: Arc<Map>,
    /// For each spot.
    looks: Vec<Look>,
    /// Each with its mover, before any turn or motion.
    parts: Vec<(u32, Part)>,
}

/// Squares from `low` up to but without `high`.
struct Rectangle {
    low: IVec2,
    high: IVec2,
    look: Look,
}

impl Paint {
    /// What was gained and lost is against `before`. Where the search has yet to get, `earlier` shows as stale.
    pub fn new(map: Arc<Map>, before: Option<&Map>, earlier: Option<&Self>) -> Self {
        let looks = looks(&map, before, earlier);
        let (mut vertices, mut parts, mut corners) = (Vec::new(), Vec::new(), Vec::new());
        for sheets in map.sheets.get_or_init(|| sheets::find(&map.ground)).chunk_by(|a, b| a.mover == b.mover) {
            // Whole metres keep the patterns in step with the squares.
            let middle = sheets[0].squares[0].0.as_dvec2() * CELL;
            let (first, origin) = (vertices.len(), DVec3::new(middle.x, 0.0, middle.y).round());
            for sheet in sheets {
                let up = if let Shape::Face { face, .. } = &sheet.shape { face.normal.y as f32 } else { 1.0 };
                for rectangle in rectangles(sheet, &looks) {
                    outline(&sheet.shape, &rectangle, &mut corners);
                    let fan = (2..corners.len()).flat_map(|last| [corners[0], corners[last - 1], corners[last]]);
                    vertices.extend(fan.map(|at| Vertex {
                        at: (at - origin).as_vec3().into(),
                        up,
                        look: rectangle.look,
                    }));
                }
            }
            parts.push((sheets[0].mover, Part { first, count: vertices.len() - first, origin, east: DVec2::X }));
        }
        Self { vertices, map, looks, parts }
    }

    pub fn parts(&self, time_ns: u64) -> impl Iterator<Item = Part> {
        self.parts.iter().map(move |(mover, part)| {
            let [origin, tip] =
                [part.origin, part.origin + DVec3::X].map(|at| self.map.ground.course.in_world(*mover, at, time_ns));
            Part { origin, east: (tip - origin).xz(), ..*part }
        })
    }

    /// That of each surface.
    pub fn looks(&self) -> impl Iterator<Item = Look> {
        self.looks.iter().zip(&self.map.ground.survey.spots).filter(|(_, spot)| !spot.afloat).map(|(look, _)| *look)
    }
}

fn looks(map: &Map, before: Option<&Map>, earlier: Option<&Paint>) -> Vec<Look> {
    // Copies, so that the search is not kept waiting.
    let (classes, trapped) = {
        let tree = map.tree();
        (tree.classes.clone(), tree.trapped.clone())
    };
    let before = before.map(|before| (&before.ground.survey, before.tree().classes.clone()));
    let look = |(index, spot)| {
        let class: Class = classes[index];
        if class == Class::Pending
            && let Some(earlier) = earlier
            && let Some(same) = earlier.map.ground.survey.same_as(spot)
            && earlier.looks[same as usize].class != Class::Pending
        {
            return Look { stale: true, ..earlier.looks[same as usize] };
        }
        let was = before.as_ref().and_then(|(survey, classes)| Some(classes[survey.same_as(spot)? as usize]));
        Look { class, change: Change::between(was, class), trap: trapped[index], stale: false }
    };
    map.ground.survey.spots.iter().enumerate().map(look).collect()
}

/// Runs along X, each joined to an equal one in the row before.
fn rectangles(sheet: &Sheet, looks: &[Look]) -> Vec<Rectangle> {
    let look_of = |spot: u32| (spot != NONE).then(|| looks[spot as usize]);
    let (mut all, mut open, mut next) = (Vec::<Rectangle>::new(), Vec::<usize>::new(), Vec::new());
    for row in sheet.squares.chunk_by(|a, b| a.0.y == b.0.y) {
        let ends = (row[0].0.x, row[row.len() - 1].0.x + 1);
        for run in row.chunk_by(|a, b| a.0.x + 1 == b.0.x && look_of(a.1) == look_of(b.1)) {
            let Some(look) = look_of(run[0].1) else { continue };
            let (mut low, mut high) = (run[0].0, run[run.len() - 1].0 + 1);
            // The face's own edge cuts these runs off, so rows of any length can join.
            if matches!(sheet.shape, Shape::Face { whole: true, .. }) {
                low.x = if low.x == ends.0 { i32::MIN } else { low.x };
                high.x = if high.x == ends.1 { i32::MAX } else { high.x };
            }
            let above = open.binary_search_by_key(&low.x, |index| all[*index].low.x).ok().map(|at| open[at]);
            match above.filter(|index| (all[*index].high, all[*index].look) == (high.with_y(low.y), look)) {
                Some(index) => {
                    all[index].high = high;
                    next.push(index);
                }
                None => {
                    next.push(all.len());
                    all.push(Rectangle { low, high, look });
                }
            }
        }
        std::mem::swap(&mut open, &mut next);
        next.clear();
    }
    all
}

fn outline(shape: &Shape, rectangle: &Rectangle, corners: &mut Vec<DVec3>) {
    let [low, high] = [rectangle.low, rectangle.high].map(|square| square.as_dvec2() * CELL);
    match shape {
        Shape::Face { face, .. } => sheets::clip(face, [low, high], corners),
        Shape::Cubes(y) => {
            corners.clear();
            corners.extend([low, low.with_y(high.y), high, high.with_y(low.y)].map(|at| DVec3::new(at.x, *y, at.y)));
        }
    }
}
