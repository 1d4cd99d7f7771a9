//! Finds each label a place near its point that is clear of lines, figures and other labels.
//!
//! A label that has a clear place keeps it, and goes back to a nearer one only after that has been clear for a while.
//! So a figure that runs the same way again and again drives it off once.

mod cover;

use rustc_hash::FxHashMap;

use crate::mesh::View;
pub use cover::{LineCover, Rect};
use cover::{body_rect, grown, overlap, project};

const MOST: usize = 60;
/// The places lie on a grid around the point: this many to each side, and above and below.
const ACROSS: usize = 4;
const DOWN: usize = 6;
const PLACES: usize = (2 * ACROSS + 1) * (2 * DOWN + 1);
const HOME: usize = PLACES / 2;
/// Seconds for which a place that was covered is still avoided.
const MEMORY: f32 = 4.0;
const GLIDE_SECONDS: f32 = 0.06;
const FADE_SECONDS: f32 = 0.12;

// What counts against a place, in label heights of distance from the point.
const OTHER_PLACE: f32 = 0.8;
const COVERED_LATELY: f32 = 6.0;
const ON_A_LINE: f32 = 30.0;
const ON_A_FIGURE: f32 = 60.0;

pub struct Label {
    /// The same in every frame, and no other label's.
    pub key: i64,
    pub point: [f64; 3],
    pub size: [f32; 2],
    /// It stays at its point, and fades while a figure or another label is there.
    pub fixed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    /// Among the labels given.
    pub index: usize,
    pub point: [f32; 2],
    pub centre: [f32; 2],
    pub opacity: f32,
}

struct Past {
    /// `None` while there is no room for it.
    place: Option<usize>,
    offset: [f32; 2],
    opacity: f32,
    /// For how many more seconds each place is avoided.
    avoided: [f32; PLACES],
}

#[derive(Default)]
pub struct Placer {
    past: FxHashMap<i64, Past>,
}

struct Picture<'a> {
    size: [f32; 2],
    lines: &'a LineCover,
    /// With their depths.
    figures: Vec<(Rect, f32)>,
    taken: Vec<Rect>,
}

impl Placer {
    /// `figures` are soles, width and height, and `seconds` have passed since the last call.
    pub fn place(
        &mut self,
        view: &View,
        labels: &[Label],
        lines: &LineCover,
        figures: &[[f64; 5]],
        seconds: f32,
    ) -> Vec<Placed> {
        let seen = |body: &[f64; 5]| Some((body_rect(view, *body)?, project(view, [body[0], body[1], body[2]])?[2]));
        let figures = figures.iter().filter_map(seen).collect();
        let mut picture = Picture { size: view.size, lines, figures, taken: Vec::new() };
        let in_order = self.in_order(view, labels);
        let mut before = std::mem::take(&mut self.past);
        let mut placed = Vec::new();
        for (index, [x, y, depth]) in in_order {
            let (label, known) = (&labels[index], before.remove(&labels[index].key));
            let (glide, fade) = match known {
                Some(_) => (1.0 - (-seconds / GLIDE_SECONDS).exp(), seconds / FADE_SECONDS),
                None => (1.0, 1.0),
            };
            let mut past =
                known.unwrap_or(Past { place: None, offset: [0.0; 2], opacity: 0.0, avoided: [0.0; PLACES] });
            past.place = if label.fixed {
                picture.has_room(label, [x, y], depth, past.place.is_some()).then_some(HOME)
            } else {
                picture.best_place(label, [x, y], &mut past, seconds)
            };
            if let Some(place) = past.place {
                let goal = offset(label, place);
                let glide = if past.opacity > 0.0 { glide } else { 1.0 };
                past.offset = [0, 1].map(|axis| past.offset[axis] + (goal[axis] - past.offset[axis]) * glide);
                picture.taken.push(rect(label, [x, y], place));
            }
            past.opacity = (past.opacity + if past.place.is_some() { fade } else { -fade }).clamp(0.0, 1.0);
            if past.opacity > 0.0 {
                let centre = [x + past.offset[0], y + past.offset[1]];
                placed.push(Placed { index, point: [x, y], centre, opacity: past.opacity });
            }
            self.past.insert(label.key, past);
        }
        placed
    }

    /// Those in view, in the order in which they choose: the ones that can move as given, then the nearest.
    fn in_order(&self, view: &View, labels: &[Label]) -> Vec<(usize, [f32; 3])> {
        let inside = |at: &[f32; 3]| (0..2).all(|axis| 0.0 < at[axis] && at[axis] < view.size[axis]);
        let seen = |(index, label): (usize, &Label)| Some((index, project(view, label.point).filter(inside)?));
        let mut visible: Vec<_> = labels.iter().enumerate().filter_map(seen).collect();
        visible.sort_by(|a, b| a.1[2].total_cmp(&b.1[2]));
        visible.truncate(MOST);
        let rank = |(index, at): &(usize, [f32; 3])| {
            let shown = self.past.get(&labels[*index].key).is_some_and(|past| past.place.is_some());
            // Two that are equally far must not take turns.
            if labels[*index].fixed { (usize::MAX, at[2] * if shown { 0.85 } else { 1.0 }) } else { (*index, 0.0) }
        };
        visible.sort_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
        visible
    }
}

impl Picture<'_> {
    /// One that is hidden needs some room to spare, or it would blink at the edge of what hides it.
    fn has_room(&self, label: &Label, point: [f32; 2], depth: f32, shown: bool) -> bool {
        let wanted = grown(rect(label, point, HOME), if shown { 0.0 } else { label.size[1] * 0.15 });
        let hiding = self.figures.iter().filter(|figure| figure.1 < depth).map(|figure| &figure.0);
        !self.taken.iter().chain(hiding).any(|other| overlap(wanted, *other))
    }

    fn best_place(&self, label: &Label, point: [f32; 2], past: &mut Past, seconds: f32) -> Option<usize> {
        let (height, mut best) = (label.size[1].max(1.0), None::<(usize, f32)>);
        for (place, avoided) in past.avoided.iter_mut().enumerate() {
            let (own, kept) = (rect(label, point, place), past.place == Some(place));
            let wanted = grown(own, height * if kept { 0.05 } else { 0.2 });
            let inside = own[0] >= 0.0 && own[1] >= 0.0 && own[2] <= self.size[0] && own[3] <= self.size[1];
            let free = inside && !self.taken.iter().any(|other| overlap(wanted, *other));
            let on_figure = self.figures.iter().any(|figure| overlap(wanted, figure.0));
            let cover = if on_figure { ON_A_FIGURE } else { ON_A_LINE * f32::from(self.lines.meets(wanted)) };
            *avoided = if cover > 0.0 || !free { MEMORY } else { (*avoided - seconds).max(0.0) };
            let moving = if kept { 0.0 } else { OTHER_PLACE + COVERED_LATELY * f32::from(*avoided > 0.0) };
            let [across, down] = offset(label, place);
            let cost = (0.6 * across).hypot(down) / height + moving + cover;
            if free && best.is_none_or(|best| cost < best.1) {
                best = Some((place, cost));
            }
        }
        best.map(|best| best.0)
    }
}

fn offset(label: &Label, place: usize) -> [f32; 2] {
    let (column, row) = (place % (2 * ACROSS + 1), place / (2 * ACROSS + 1));
    let [width, height] = label.size;
    [(column as f32 - ACROSS as f32) * (0.2 * width + 0.3 * height), (row as f32 - DOWN as f32) * 0.7 * height]
}

fn rect(label: &Label, [x, y]: [f32; 2], place: usize) -> Rect {
    let ([across, down], [width, height]) = (offset(label, place), label.size.map(|length| length / 2.0));
    [x + across - width, y + down - height, x + across + width, y + down + height]
}
