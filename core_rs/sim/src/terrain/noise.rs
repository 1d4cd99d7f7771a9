//! Gradient noise that is the same on every platform and as fine a billion blocks out as at the origin.
//!
//! Positions stay integers until only their fraction of a lattice cell is left, and from there on there is
//! nothing but IEEE addition, subtraction, multiplication and division.

/// A lattice cell is this many bits of fixed point.
const FRACTION_BITS: u32 = 20;
const ONE: i64 = 1 << FRACTION_BITS;

/// Unit vectors that avoid the axes, along which gradient noise shows its grid.
const GRADIENTS: [[f32; 2]; 8] = [
    [0.92, 0.38],
    [0.38, 0.92],
    [-0.38, 0.92],
    [-0.92, 0.38],
    [-0.92, -0.38],
    [-0.38, -0.92],
    [0.38, -0.92],
    [0.92, -0.38],
];

/// Cosine and sine times 65, so that each layer can turn its lattice exactly.
const TURNS: [[i64; 2]; 4] = [[63, 16], [60, 25], [56, 33], [52, 39]];

/// An endless table of random bits.
#[derive(Clone, Copy)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: i64) -> Self {
        Self(mix(seed as u64))
    }

    /// An unrelated table.
    pub fn fork(self, label: u64) -> Self {
        Self(mix(self.0 ^ mix(label)))
    }

    pub fn at(self, x: i64, z: i64) -> u64 {
        mix(self.0 ^ (x as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ (z as u64).wrapping_mul(0xC2B2_AE3D_27D4_EB4F))
    }

    /// Several small random numbers for one place.
    pub fn dice(self, x: i32, z: i32) -> Dice {
        Dice(self.at(x.into(), z.into()))
    }
}

pub struct Dice(u64);

impl Dice {
    /// A whole number from 0 to `sides - 1`.
    pub fn roll(&mut self, sides: i32) -> i32 {
        self.0 = mix(self.0);
        (((self.0 >> 32) * sides as u64) >> 32) as i32
    }
}

/// The SplitMix64 step.
#[inline]
fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

/// One smooth layer, with values from about -1 to 1.
#[derive(Clone, Copy)]
pub struct Noise {
    random: Random,
    /// How far one block moves along and across the turned lattice, in fixed point.
    stride: [i64; 2],
    shift: [i64; 2],
}

impl Noise {
    /// `size` is the lattice spacing in blocks.
    pub fn new(random: Random, size: i64) -> Self {
        let mut dice = Dice(random.0);
        let stride = TURNS[dice.roll(4) as usize].map(|part| part * ONE / (65 * size));
        Self { random, stride, shift: [(); 2].map(|()| dice.roll(ONE as i32).into()) }
    }

    pub fn at(&self, x: i32, z: i32) -> f32 {
        let [(i, u), (j, v)] = self.lattice(x, z);
        let corner = |di: i64, dj: i64| {
            let [gu, gv] = GRADIENTS[(self.random.at(i + di, j + dj) >> 61) as usize];
            gu * (u - di as f32) + gv * (v - dj as f32)
        };
        let along = ease(u);
        1.6 * lerp(lerp(corner(0, 0), corner(1, 0), along), lerp(corner(0, 1), corner(1, 1), along), ease(v))
    }

    /// The three-dimensional layer, with lattice planes `thickness` blocks apart.
    pub fn at_height(&self, [x, y, z]: [i32; 3], thickness: i32) -> f32 {
        let [(i, u), (j, v)] = self.lattice(x, z);
        let (k, w) = split(i64::from(y) * ONE / i64::from(thickness) + self.shift[0]);
        let plane = |dk: i64| {
            let random = self.random.fork((k + dk) as u64);
            let corner = |di: i64, dj: i64| {
                let bits = random.at(i + di, j + dj);
                let [gu, gv] = GRADIENTS[(bits >> 61) as usize];
                gu * (u - di as f32) + gv * (v - dj as f32) + GRADIENTS[(bits & 7) as usize][0] * (w - dk as f32)
            };
            lerp(lerp(corner(0, 0), corner(1, 0), ease(u)), lerp(corner(0, 1), corner(1, 1), ease(u)), ease(v))
        };
        1.6 * lerp(plane(0), plane(1), ease(w))
    }

    fn lattice(&self, x: i32, z: i32) -> [(i64, f32); 2] {
        let ([cos, sin], x, z) = (self.stride, i64::from(x), i64::from(z));
        [split(x * cos + z * sin + self.shift[0]), split(z * cos - x * sin + self.shift[1])]
    }
}

/// `N` layers, each half as large and `gain` times as strong as the one before.
#[derive(Clone, Copy)]
pub struct Fractal<const N: usize> {
    layers: [Noise; N],
    gain: f32,
}

impl<const N: usize> Fractal<N> {
    pub fn new(random: Random, size: i64, gain: f32) -> Self {
        Self { layers: std::array::from_fn(|layer| Noise::new(random.fork(layer as u64), size >> layer)), gain }
    }

    pub fn at(&self, x: i32, z: i32) -> f32 {
        self.layers.iter().rev().fold(0.0, |finer, layer| layer.at(x, z) + finer * self.gain)
    }
}

/// A fixed-point position as its lattice cell and the fraction within it.
#[inline]
fn split(position: i64) -> (i64, f32) {
    (position >> FRACTION_BITS, (position & (ONE - 1)) as f32 / ONE as f32)
}

#[inline]
fn ease(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

#[inline]
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
#[inline]
pub fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ease(((value - from) / (to - from)).clamp(0.0, 1.0))
}

/// The polyline through `points`, level beyond its ends.
pub fn curve(value: f32, points: &[[f32; 2]]) -> f32 {
    let next = points.iter().position(|point| value < point[0]).unwrap_or(points.len() - 1).max(1);
    let ([x0, y0], [x1, y1]) = (points[next - 1], points[next]);
    lerp(y0, y1, ((value - x0) / (x1 - x0)).clamp(0.0, 1.0))
}
