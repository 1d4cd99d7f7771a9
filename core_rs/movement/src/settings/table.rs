//! The one table of movement settings. Sliders, TOML, validation, chat, recordings and docs all derive from it.
//!
//! An entry's comment is its help. A default stands in wherever a file lacks the setting, so it never changes, and a new
//! setting's default leaves every path as it was.

use super::{Declaration, Value, body, camera, controller, material, moves, physics, settings};

settings! {
    "Essentials" {
        /// Pull toward the ground. Too strong and jumps feel like hops; too weak and the body floats.
        gravity: f64 = -28.0, physics("m/s²", -500.0, -0.1).slider(-80.0, -0.1).common()
            .words("gravity scale, weight, floaty, heavy");
        /// Top speed without sprint. Too high and ledges are hard to judge; too low and levels drag.
        walk_speed: f64 = 6.2, physics("m/s", 0.0, 100.0).slider(0.0, 20.0).common()
            .words("move speed, movement speed, max walk speed, max speed, ground speed");
        /// Top speed with sprint held. Too close to walking and nobody uses it; too far and corners are missed.
        sprint_speed: f64 = 12.2, physics("m/s", 0.0, 100.0).slider(0.0, 30.0).common()
            .words("run speed, running, max speed");
        /// Upward speed at take-off. Height grows with its square, so small changes show.
        jump_velocity: f64 = 11.8, physics("m/s", 0.0, 100.0).slider(0.0, 30.0).common()
            .words("jump height, jump force, jump power, jump speed, jump impulse, jump strength, jump z velocity");
    }
    "Jump" {
        /// Gravity while falling. Above 1 a jump lands with weight; below 1 it glides down.
        fall_gravity_scale: f64 = 1.0, physics("×", 0.1, 10.0).slider(0.5, 4.0).common()
            .words("fall multiplier, gravity multiplier, fast fall, floaty");
        /// Share of rising speed kept when jump is released. 1 makes every jump the same; low values give short hops.
        jump_cut: f64 = 1.0, physics("share", 0.0, 1.0).common()
            .words("variable jump height, short hop, tap jump, low jump multiplier, jump max hold time, early release");
        /// Extra jumps in mid-air before the next landing. 1 is a double jump.
        air_jumps: u8 = 0, physics("jumps", 0.0, 10.0).slider(0.0, 5.0).common()
            .words("double jump, triple jump, multi jump, extra jumps, jump max count");
        /// How long after leaving a ledge a jump still works. Too short and late jumps feel ignored; too long and the
        /// body runs on air. OptiShoot's third-person controller has none.
        coyote_time: f64 = 0.14, controller("s", 0.0, 5.0).slider(0.0, 0.5).common()
            .words("grace period, ledge forgiveness, late jump");
        /// How long before landing a jump press is remembered. Too short and early presses are lost; too long and jumps
        /// come unasked. OptiShoot's third-person controller has none.
        jump_buffer: f64 = 0.18, controller("s", 0.0, 5.0).slider(0.0, 0.5).common()
            .words("input buffering, jump queue, early jump");
    }
    "Ground" {
        /// Time from rest to top speed on the ground. 0 is instant; long times feel heavy.
        ground_acceleration_time: f64 = 0.0, physics("s", 0.0, 10.0).slider(0.0, 1.0).label("Acceleration time").common()
            .words("max acceleration, speed change rate, inertia");
        /// Time to stop from walking speed once the keys are released. 0 is instant; long times slide off ledges.
        ground_braking_time: f64 = 0.0, physics("s", 0.0, 10.0).slider(0.0, 1.0).label("Braking time").common()
            .words("deceleration, ground friction, stopping, skid");
        /// Tallest ledge walked up without a jump. Too low and stairs stop the body; too high and it glides over cover.
        /// Blocks need 1 m.
        step_height: f64 = 0.0, physics("m", 0.0, 3.0).common()
            .words("step offset, max step height, step up, stairs");
        /// Steepest face that is still ground. Anything steeper is a wall, which the body slides down. Too low and ramps
        /// become slides; too high and cliffs can be walked up.
        max_slope: f64 = 45.0, physics("°", 0.0, 89.0).label("Steepest slope")
            .words("slope limit, floor max angle, walkable floor angle, ramps");
        /// How far below the feet ground still counts. Too small and the body flickers airborne; too large and it jumps
        /// from thin air.
        ground_stick: f64 = 0.08, physics("m", 0.0, 1.0).slider(0.0, 0.5)
            .words("floor snap length, snap to ground, ground check, grounded offset");
        /// Speed while crouching. Near 1 crouching costs nothing; near 0 it pins the body.
        crouch_multiplier: f64 = 0.55, controller("×", 0.0, 2.0).slider(0.0, 1.0).label("Crouch speed")
            .words("max walk speed crouched, sneak, duck");
    }
    "Air" {
        /// Time from rest to top speed in the air. 0 steers freely; long times commit the player to a jump.
        air_acceleration_time: f64 = 0.0, physics("s", 0.0, 10.0).slider(0.0, 3.0).label("Air acceleration").common()
            .words("air control, air steering");
        /// Share of sideways speed kept per interval, airborne with no key held. 1 coasts; low values drop straight
        /// down.
        air_retention: f64 = 0.92, physics("share", 0.0, 1.0).slider(0.5, 1.0).common()
            .words("air control, air friction, air braking, braking deceleration falling");
        /// The interval that air retention and friction are measured over. 0.001 applies them at every step, which
        /// stops a jump dead.
        retention_interval: f64 = 1.0 / 60.0, physics("s", 0.0, 1.0).slider(0.001, 0.1);
        /// Slows all movement outside water. High values shorten jumps and make falls feel like syrup.
        air_drag: f64 = 0.03, physics("1/s", 0.0, 50.0).slider(0.0, 2.0)
            .words("air resistance, linear damping");
        /// Fastest fall. Near 0 the body parachutes; far from it long falls end too fast to steer.
        terminal_velocity: f64 = -55.0, physics("m/s", -500.0, -0.1).slider(-120.0, -1.0).common()
            .words("max fall speed, fall speed limit, glide");
        /// How quickly a sideways push fades. Low values throw the body far; high values make hits feel weak.
        knockback_drag: f64 = 4.0, physics("1/s", 0.1, 50.0).slider(0.1, 15.0)
            .words("impulse, pushback, launch");
        /// Speed while flying, in games that allow it.
        fly_multiplier: f64 = 2.0, controller("×", 0.0, 10.0).slider(0.5, 5.0).label("Flying speed")
            .words("max fly speed, flight");
    }
    "Air jump rules" {
        /// Take-off speed of a jump in mid-air. Below 1 the second jump is a correction; above 1 it is the main one.
        air_jump_scale: f64 = 1.0, moves("×", 0.0, 5.0).slider(0.3, 2.0).label("Strength").on(0.9)
            .words("double jump height, second jump");
        /// Falling this near the ground, a press waits for the landing and spends no air jump. Too small and early
        /// presses waste it; too large and a low air jump comes late.
        air_jump_clearance: f64 = 0.0, moves("m", 0.0, 10.0).slider(0.0, 2.0).label("Clearance").on(0.6)
            .words("double jump");
    }
    "Hang at the apex" {
        /// Gravity near the top of a jump. Below 1 the body hangs there, which makes landings easier to aim; too low and
        /// it floats.
        apex_gravity_scale: f64 = 1.0, moves("×", 0.05, 10.0).slider(0.2, 2.0).label("Gravity").on(0.5)
            .words("hang time, apex modifier, half gravity, peak");
        /// How near to zero the vertical speed must be for that. Too small and it never shows; too large and it is
        /// just weaker gravity.
        apex_speed: f64 = 2.0, moves("m/s", 0.0, 100.0).slider(0.0, 8.0).label("Within")
            .words("apex threshold, hang time");
    }
    "Held jump" {
        /// A held jump fires again on landing, before the ground slows the body.
        auto_jump: bool = false, moves("", 0.0, 1.0).label("Jump again").on(1.0)
            .words("bunny hop, bhop, auto hop, pogo");
    }
    "Take-off speed" {
        /// In the air, sprint and the ground's speed multiplier stay as they were at take-off, so hopping does not
        /// escape mud.
        keep_takeoff_speed: bool = false, moves("", 0.0, 1.0).label("Keep in the air").on(1.0)
            .words("preserve speed");
    }
    "Momentum" {
        /// On the ground, speed above the top speed fades over this time, and steering turns it. Too short and boosts
        /// vanish; too long and the body overshoots.
        ground_momentum_time: f64 = 0.0, moves("s", 0.0, 30.0).slider(0.0, 3.0).label("On the ground").on(0.4)
            .words("inertia, overspeed");
        /// The same in the air. Long times carry a dash or a wall jump across a gap.
        air_momentum_time: f64 = 0.0, moves("s", 0.0, 30.0).slider(0.0, 5.0).label("In the air").on(1.0)
            .words("inertia, overspeed");
    }
    "Air strafing" {
        /// Above 0 it replaces steering in the air, as in Quake: speed is added along the wish and none is taken away.
        /// High values turn sharply.
        air_strafe_acceleration: f64 = 0.0, moves("m/s²", 0.0, 1000.0).slider(0.0, 150.0).label("Acceleration").on(60.0)
            .words("air control, air accelerate, strafe jumping, bunny hop, bhop, surf");
        /// Speed along the wish at which no more is added. Near 1 the player must turn to gain speed; near the top
        /// speed they steer freely.
        air_strafe_speed: f64 = 1.0, moves("m/s", 0.0, 100.0).slider(0.0, 15.0).label("Up to")
            .words("air speed cap, max air speed, wish speed");
    }
    "Dash" {
        /// Length of a dash, which is level and follows the wish or else the facing. Too short and it is a twitch; too
        /// long and it skips the level.
        dash_distance: f64 = 0.0, moves("m", 0.0, 100.0).slider(0.0, 12.0).label("Distance").on(4.0)
            .words("dodge, roll, blink");
        /// How long it takes. Too short and it reads as a teleport; too long and it is just a sprint.
        dash_time: f64 = 0.15, moves("s", 0.0, 5.0).slider(0.02, 0.6).label("Time")
            .words("dash duration");
        /// The wait from its end to the next. Too short and nobody walks; too long and presses are lost.
        dash_cooldown: f64 = 0.5, moves("s", 0.0, 30.0).slider(0.0, 3.0).label("Cooldown")
            .words("dash recharge");
        /// Dashes in mid-air before the next landing.
        air_dashes: u8 = 1, moves("dashes", 0.0, 10.0).slider(0.0, 5.0).label("In the air")
            .words("dash charges");
    }
    "Slide" {
        /// Crouching at a sprint slides for this long, and for longer downhill. Too short and it is a stumble; too long
        /// and the floor feels like ice.
        slide_time: f64 = 0.0, moves("s", 0.0, 30.0).slider(0.0, 3.0).label("Time").on(0.9)
            .words("crouch slide, slide duration");
        /// Speed at the start of a slide. Above 1 sliding is the fast way to travel; too high and nobody stops.
        slide_boost: f64 = 1.0, moves("×", 0.0, 5.0).slider(0.5, 2.0).label("Boost").on(1.25);
    }
    "Wall slide" {
        /// Fastest fall while pressing against a wall. Too low and walls are glue; too high and it gives no time to
        /// jump.
        wall_slide_speed: f64 = 0.0, moves("m/s", 0.0, 100.0).slider(0.0, 12.0).label("Fall speed").on(3.0)
            .words("wall cling, wall grab");
    }
    "Wall jump" {
        /// Upward speed of a jump off a wall, which spends no air jump. High values let the player climb a single wall.
        wall_jump_velocity: f64 = 0.0, moves("m/s", 0.0, 100.0).slider(0.0, 25.0).label("Up").on(11.0)
            .words("wall kick");
        /// Its speed away from the wall. Too low and the body sticks to one wall; too high and shafts must be wide.
        wall_jump_push: f64 = 6.0, moves("m/s", 0.0, 100.0).slider(0.0, 20.0).label("Away");
        /// How long it takes the steering. Too short and a held key cancels the push; too long and the body feels
        /// dead.
        wall_jump_lock: f64 = 0.2, moves("s", 0.0, 5.0).slider(0.0, 0.8).label("No steering for")
            .words("input lock");
        /// How long after leaving a wall its jump still works. At 0, a player who steers away first loses the jump.
        wall_coyote_time: f64 = 0.0, moves("s", 0.0, 5.0).slider(0.0, 0.5).label("Coyote time").on(0.12);
    }
    "Wall run" {
        /// How long sprinting along a wall in the air holds the body from falling. Too short and it goes unnoticed; too
        /// long and any wall is a bridge.
        wall_run_time: f64 = 0.0, moves("s", 0.0, 30.0).slider(0.0, 3.0).label("Time").on(1.0)
            .words("wall running, parkour");
    }
    "Mantle" {
        /// Pressing in the air toward a ledge within this of the soles climbs onto it. Too low and near misses fall;
        /// too high and walls stop nobody.
        mantle_height: f64 = 0.0, moves("m", 0.0, 10.0).slider(0.0, 3.0).label("Height").on(1.3)
            .words("ledge grab, climb, clamber, vault, parkour");
        /// How long that climb takes, and one out of water. Too short and it is a snap; too long and it breaks the
        /// flow.
        mantle_time: f64 = 0.3, moves("s", 0.0, 5.0).slider(0.05, 1.0).label("Time");
    }
    "Crouch under things" {
        /// Height of the box while crouching or sliding; 0 leaves it alone. It stays low until there is room.
        crouch_height: f64 = 0.0, body("m", 0.0, 16.0).slider(0.0, 2.0).label("Height").on(0.9)
            .words("crouched half height, crawl, duck");
    }
    "Treading water" {
        /// Swimming up stops with the soles this far under the surface, and shallower water is jumped in. At 0 the body
        /// runs on water; past the eye it cannot see out.
        swim_depth: f64 = 0.0, moves("m", 0.0, 16.0).slider(0.0, 2.0).label("Depth").on(1.2)
            .words("float, water surface");
        /// Swimming against a bank up to this far above the surface climbs out. Too low and pools are traps.
        water_exit_height: f64 = 0.0, moves("m", 0.0, 10.0).slider(0.0, 3.0).label("Bank height").on(1.1)
            .words("jump out of water");
    }
    "Swimming" {
        /// Fastest rise with jump held. Too low and the body cannot climb out; too high and it leaps like a dolphin.
        swim_up_speed: f64 = 6.2, physics("m/s", 0.0, 100.0).slider(0.0, 15.0)
            .words("ascend");
        /// How quickly the rise builds. Below the pull of gravity in water, the body sinks anyway.
        swim_acceleration: f64 = 40.0, physics("m/s²", 0.0, 1000.0).slider(0.0, 120.0);
        /// Gravity in water. Low values let buoyancy float the body; high values sink it like a stone.
        fluid_gravity_scale: f64 = 0.35, physics("×", 0.0, 10.0).slider(0.0, 1.5).label("Gravity in water");
        /// Sideways speed in water. Near 1 water is no obstacle; near 0 it is a trap.
        fluid_speed_scale: f64 = 0.6, physics("×", 0.0, 10.0).slider(0.0, 1.5).label("Speed in water")
            .words("max swim speed, underwater");
    }
    "Body" {
        /// Width of the body's box. Wide bodies catch ledges more easily, and above 1 no longer fit through a one-block
        /// door.
        width: f64 = 0.6, body("m", 0.05, 8.0).slider(0.2, 2.0)
            .words("capsule radius, collider, collision shape, hitbox, size");
        /// Height of the body's box. Above 2 it no longer fits under a two-block ceiling.
        height: f64 = 1.8, body("m", 0.05, 16.0).slider(0.5, 4.0)
            .words("capsule half height, collider, collision shape, hitbox, size");
        /// Height of the camera above the soles, kept inside the body. Low eyes make the same speed feel faster.
        eye_height: f64 = 1.62, body("m", 0.0, 16.0).slider(0.3, 4.0)
            .words("camera height, view height");
    }
    "Following camera" {
        /// How far behind the eyes the third-person camera sits. Too near hides the feet; too far makes aiming vague.
        boom_length: f64 = 4.0, controller("m", 0.0, 50.0).slider(0.0, 12.0).label("Distance")
            .words("spring arm, target arm length, third person, zoom");
        /// Raises the camera from where the game has it. Low values hide the way ahead behind the figure; high values
        /// make heights hard to judge.
        follow_height: f64 = 0.0, camera("m", -10.0, 10.0).slider(-1.5, 3.0).label("Extra height")
            .words("target offset, camera height");
        /// Moves the camera to the right of where the game has it, or to the left if negative. Far from the middle,
        /// narrow ledges are hard to line up.
        side_offset: f64 = 0.0, camera("m", -10.0, 10.0).slider(-2.0, 2.0)
            .words("over the shoulder, socket offset");
        /// How long the camera trails a run. 0 is rigid; long times let the figure run to the edge of the picture.
        sideways_lag: f64 = 0.0, camera("s", 0.0, 2.0).slider(0.0, 0.5)
            .words("camera lag, camera damping, camera smoothing");
        /// How long the camera trails a rise or a fall. 0 is rigid; long times hide where a fall ends.
        vertical_lag: f64 = 0.0, camera("s", 0.0, 2.0).slider(0.0, 0.5)
            .words("camera lag, camera damping, camera smoothing");
        /// How far a jump rises before the camera goes with it. Below the jump's height every jump bobs the view; far
        /// above it the figure leaves the picture.
        vertical_dead_zone: f64 = 0.0, camera("m", 0.0, 20.0).slider(0.0, 5.0)
            .words("deadzone, drag margin");
        /// The camera leads the figure by this much of its travel. Too little hides what is coming; too much swings the
        /// view at every turn.
        look_ahead: f64 = 0.0, camera("s", 0.0, 2.0).slider(0.0, 0.6).label("Look-ahead")
            .words("lead");
        /// How long the camera takes to ease out after a wall has pulled it in. 0 snaps back past every post; long
        /// times stay too near.
        wall_recovery: f64 = 0.0, camera("s", 0.0, 5.0).slider(0.0, 1.0)
            .words("camera collision, occlusion");
        /// Above 0, the figure turns this fast to face its travel; at 0 it faces with the view. Slow turns look like
        /// skating. It never changes the steering.
        turn_speed: f64 = 0.0, camera("°/s", 0.0, 10000.0).slider(0.0, 1800.0).label("Turn to face travel")
            .words("rotation rate, rotation speed, turn rate, orient rotation to movement");
    }
    "First-person camera" {
        /// How long the view takes to catch up with a step up or down, from behind too. 0 jolts on stairs; long times
        /// feel like a lift.
        step_smoothing: f64 = 0.0, camera("s", 0.0, 1.0).slider(0.0, 0.3)
            .words("stairs");
        /// How far the eye sinks with each pace at walking speed. A little gives weight; more makes players sick.
        head_bob: f64 = 0.0, camera("m", 0.0, 0.5).slider(0.0, 0.15)
            .words("view bobbing, camera shake");
        /// How far the eye dips on landing from an ordinary jump, and up to twice that from a fall. Too much hides the
        /// next jump.
        landing_dip: f64 = 0.0, camera("m", 0.0, 1.0).slider(0.0, 0.4)
            .words("camera shake, impact");
        /// How much wider the view is at a sprint than at a walk, from behind too. A little sells speed; more bends the
        /// picture.
        speed_fov: f64 = 0.0, camera("°", 0.0, 40.0).slider(0.0, 25.0).label("Wider view at speed")
            .words("fov kick, field of view, sprint fov");
    }
    "Stone and ordinary blocks" {
        /// Grip: the share of a start, turn or stop made in one retention interval. 1 is instant; near 0 slides.
        stone_friction: f64 = 1.0, material("share", 0.0, 1.0)
            .words("ground friction, grip, traction, physics material");
        /// Walking and sprinting speed on this block.
        stone_speed: f64 = 1.0, material("×", 0.0, 5.0).slider(0.0, 2.0);
        /// Take-off speed from this block.
        stone_jump: f64 = 1.0, material("×", 0.0, 5.0).slider(0.0, 3.0);
    }
    "Ice" {
        /// Grip: the share of a start, turn or stop made in one retention interval. 1 is instant; near 0 slides.
        ice_friction: f64 = 0.04, material("share", 0.0, 1.0)
            .words("slippery, grip, traction, physics material");
        /// Walking and sprinting speed on this block.
        ice_speed: f64 = 1.0, material("×", 0.0, 5.0).slider(0.0, 2.0);
        /// Take-off speed from this block.
        ice_jump: f64 = 1.0, material("×", 0.0, 5.0).slider(0.0, 3.0);
    }
    "Mud" {
        /// Grip: the share of a start, turn or stop made in one retention interval. 1 is instant; near 0 slides.
        mud_friction: f64 = 1.0, material("share", 0.0, 1.0);
        /// Walking and sprinting speed on this block.
        mud_speed: f64 = 0.5, material("×", 0.0, 5.0).slider(0.0, 2.0)
            .words("sticky");
        /// Take-off speed from this block.
        mud_jump: f64 = 0.7, material("×", 0.0, 5.0).slider(0.0, 3.0);
    }
    "Spring" {
        /// Grip: the share of a start, turn or stop made in one retention interval. 1 is instant; near 0 slides.
        spring_friction: f64 = 1.0, material("share", 0.0, 1.0);
        /// Walking and sprinting speed on this block.
        spring_speed: f64 = 1.0, material("×", 0.0, 5.0).slider(0.0, 2.0);
        /// Take-off speed from this block.
        spring_jump: f64 = 1.5, material("×", 0.0, 5.0).slider(0.0, 3.0)
            .words("jump pad, bounce, trampoline, launch pad");
    }
    "Water" {
        /// Sideways speed in this fluid, on top of the speed in water.
        water_speed: f64 = 0.8, material("×", 0.0, 5.0).slider(0.0, 2.0);
        /// Slows all movement in this fluid. Low values let a dive reach the bottom; high values feel like tar.
        water_drag: f64 = 2.5, material("1/s", 0.0, 50.0).slider(0.0, 10.0)
            .words("fluid friction");
        /// Upward push in this fluid. Above the pull of gravity in water, the body floats.
        water_buoyancy: f64 = 4.0, material("m/s²", -200.0, 200.0).slider(0.0, 30.0)
            .words("float");
    }
}
