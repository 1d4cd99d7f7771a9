//! The height of the ground: lake beds, beaches, hills, cliffs and mountains.

use super::WATER_LEVEL;
use super::noise::{Fractal, Noise, Random, curve, ramp};

/// Height over the water by distance inland. The level stretch is the beach, onto which a swimmer can walk.
const COAST: [[f32; 2]; 7] =
    [[-0.9, -10.0], [-0.45, -5.0], [-0.27, -0.1], [-0.21, 0.9], [-0.12, 2.2], [0.2, 5.0], [0.9, 9.0]];

/// Squeezes the highest ground under the top of the terrain's chunks without cutting peaks flat.
const SQUEEZE: [[f32; 2]; 4] = [[0.0, 0.0], [40.0, 40.0], [52.0, 48.0], [68.0, 51.0]];

pub struct Relief {
    inland: Fractal<4>,
    hills: Fractal<3>,
    ranges: Noise,
    ridges: Fractal<2>,
    crags: Fractal<2>,
    mesas: Fractal<4>,
    mesa_height: Noise,
}

impl Relief {
    pub fn new(random: Random) -> Self {
        Self {
            inland: Fractal::new(random.fork(0), 132, 0.42),
            hills: Fractal::new(random.fork(1), 52, 0.38),
            ranges: Noise::new(random.fork(2), 128),
            ridges: Fractal::new(random.fork(3), 76, 0.35),
            crags: Fractal::new(random.fork(4), 17, 0.45),
            mesas: Fractal::new(random.fork(5), 84, 0.42),
            mesa_height: Noise::new(random.fork(6), 60),
        }
    }

    /// The Y of the ground's surface, before rounding down to whole blocks.
    pub fn height(&self, x: i32, z: i32) -> f32 {
        let inland = self.inland.at(x, z);
        let coast = curve(inland, &COAST);
        if inland <= -0.2 {
            return WATER_LEVEL as f32 + coast;
        }
        let hills = (self.hills.at(x, z) + 0.6).max(0.0) * 5.5 * ramp(inland, -0.2, 0.25);
        let cliffs = self.cliffs(x, z) * ramp(inland, -0.2, -0.1);
        WATER_LEVEL as f32 + curve(coast + hills + cliffs + self.mountains(x, z, inland), &SQUEEZE)
    }

    /// Raised tables. Their rims sink to nothing in places, which leaves a way up.
    fn cliffs(&self, x: i32, z: i32) -> f32 {
        let table = ramp(self.mesas.at(x, z), 0.3, 0.36);
        if table == 0.0 { 0.0 } else { table * 10.0 * ramp(self.mesa_height.at(x, z), -0.5, 0.3) }
    }

    fn mountains(&self, x: i32, z: i32, inland: f32) -> f32 {
        let range = ramp(self.ranges.at(x, z), -0.05, 0.5) * ramp(inland, -0.19, 0.22);
        if range == 0.0 {
            return 0.0;
        }
        let ridge = (1.0 - self.ridges.at(x, z).abs()).max(0.0);
        range * (3.0 + 28.0 * ridge * ridge + 3.5 * self.crags.at(x, z))
    }
}
