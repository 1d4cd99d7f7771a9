//! Which parts of the picture a label should keep off, in cells of a few pixels.

use crate::mesh::{self, Stroke, View};

/// Left, top, right and bottom, in pixels from the picture's top left.
pub type Rect = [f32; 4];

const CELL: f32 = 4.0;

/// Pixels from the top left, and depth. `None` behind the camera.
pub fn project(view: &View, point: [f64; 3]) -> Option<[f32; 3]> {
    let [x, y, w] = view.clip([0, 1, 2].map(|axis| (point[axis] - view.eye[axis]) as f32));
    (w > mesh::NEAR).then(|| [(0.5 + 0.5 * x / w) * view.size[0], (0.5 - 0.5 * y / w) * view.size[1], w])
}

pub fn overlap(a: Rect, b: Rect) -> bool {
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

pub fn grown([left, top, right, bottom]: Rect, by: f32) -> Rect {
    [left - by, top - by, right + by, bottom + by]
}

/// What an upright body takes of the picture. `None` if the camera is in or beside it.
pub fn body_rect(view: &View, [x, y, z, width, height]: [f64; 5]) -> Option<Rect> {
    let mut rect = [f32::MAX, f32::MAX, f32::MIN, f32::MIN];
    for corner in 0..8 {
        let side = |bit: u8| if corner & bit == 0 { -width / 2.0 } else { width / 2.0 };
        let [across, down, _] = project(view, [x + side(1), y + height * f64::from(corner >> 2), z + side(2)])?;
        rect = [rect[0].min(across), rect[1].min(down), rect[2].max(across), rect[3].max(down)];
    }
    Some(rect)
}

pub struct LineCover {
    columns: usize,
    rows: usize,
    cells: Vec<bool>,
}

impl LineCover {
    pub fn new(view: &View) -> Self {
        let [columns, rows] = view.size.map(|pixels| (pixels / CELL).clamp(0.0, 4096.0) as usize + 1);
        Self { columns, rows, cells: vec![false; columns * rows] }
    }

    pub fn add(&mut self, view: &View, points: impl Iterator<Item = [f64; 3]>) {
        let mut vertices = Vec::new();
        mesh::thick_line(view, points, &Stroke { colour: [0.0; 4], width: 0.0, on_top: true }, &mut vertices);
        let limits = [self.columns as f32, self.rows as f32];
        for quad in vertices.chunks_exact(4) {
            let [from, to] = [quad[0], quad[1]]
                .map(|[x, y, ..]| [(0.5 + 0.5 * x) * view.size[0] / CELL, (0.5 - 0.5 * y) * view.size[1] / CELL]);
            // A piece that passes the camera may be millions of pixels long, so only its part in view is walked.
            let (mut first, mut last) = (0.0f32, 1.0f32);
            for axis in [0, 1].into_iter().filter(|axis| from[*axis] != to[*axis]) {
                let [a, b] = [0.0, limits[axis]].map(|edge| (edge - from[axis]) / (to[axis] - from[axis]));
                (first, last) = (first.max(a.min(b)), last.min(a.max(b)));
            }
            let cells = (to[0] - from[0]).abs().max((to[1] - from[1]).abs()) * (last - first);
            let count = cells.ceil().clamp(1.0, limits[0] + limits[1]);
            for step in (0..=count as usize).filter(|_| first <= last) {
                let along = first + (last - first) * step as f32 / count;
                let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * along);
                if (0.0..limits[0]).contains(&x) && (0.0..limits[1]).contains(&y) {
                    self.cells[y as usize * self.columns + x as usize] = true;
                }
            }
        }
    }

    pub fn meets(&self, [left, top, right, bottom]: Rect) -> bool {
        let cell = |pixels: f32, count: usize| ((pixels / CELL) as usize).min(count - 1);
        let (first, last) = (cell(left, self.columns), cell(right.max(left), self.columns));
        let rows = cell(top, self.rows)..=cell(bottom, self.rows);
        rows.into_iter().any(|row| self.cells[row * self.columns..][first..=last].contains(&true))
    }
}
