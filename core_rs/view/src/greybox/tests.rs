use std::time::{Duration, Instant};

use glam::Vec3;

use activerse_movement::blocks::STONE;
use activerse_movement::solids::{Bounds, Mesh, Motion};

use super::creases::creases;
use super::*;
use crate::mesh::View;

fn cube(x: f64) -> Solid {
    let low = DVec3::new(x, 0.0, 0.0);
    Solid::new(Shape::Box(Bounds { low, high: low + 1.0 }), STONE, 0.0, Motion::NONE).unwrap()
}

/// A level square of `side` metres, with two triangles to each square metre.
fn floor(side: u32) -> Arc<Mesh> {
    let row = side + 1;
    let positions = (0..row * row).map(|at| [(at % row) as f32, 0.0, (at / row) as f32]).collect();
    let squares = (0..side * side).map(|at| at / side * row + at % side);
    let triangles: Vec<_> = squares.flat_map(|at| [[at, at + row, at + 1], [at + 1, at + row, at + row + 1]]).collect();
    let colours = vec![[200; 3]; triangles.len()];
    Arc::new(Mesh::new(positions, triangles, colours).unwrap())
}

fn placed(mesh: &Arc<Mesh>, x: f64, yaw: f64) -> Solid {
    let shape = Shape::Mesh { mesh: mesh.clone(), at: DVec3::X * x, scale: 1.0, z_up: false };
    Solid::new(shape, STONE, yaw, Motion::NONE).unwrap()
}

fn uploaded(greybox: &mut Greybox) -> usize {
    greybox.take_uploads().iter().map(|upload| upload.vertices.len()).sum()
}

#[test]
fn an_edit_uploads_only_what_it_changed() {
    let (mut greybox, mesh) = (Greybox::default(), floor(10));
    greybox.show(&[cube(0.0), cube(100.0), placed(&mesh, 0.0, 0.0)]);
    assert_eq!(uploaded(&mut greybox), 12 + 12 + 200);
    let dropped = greybox.show(&[placed(&mesh, 5.0, 30.0), placed(&mesh, 50.0, 0.0), cube(0.0), cube(101.0)]);
    assert_eq!((dropped.len(), uploaded(&mut greybox)), (1, 12));
    assert_eq!((greybox.show(&[]).len(), uploaded(&mut greybox)), (3, 0));
}

#[test]
fn a_large_mesh_arrives_over_several_frames_and_is_culled_in_clusters() {
    let (mut greybox, total) = (Greybox::default(), 2 * 300 * 300);
    greybox.show(&[placed(&floor(300), 0.0, 0.0)]);
    let (mut arrived, deadline) = (0, Instant::now() + Duration::from_secs(60));
    let drawn = |greybox: &Greybox, height: f64| -> usize {
        let [opaque, _] = greybox.cull(&View::new([150.0, height, 150.0], 0.0, -89.0, 70.0, [100.0; 2]), 0, true);
        opaque.iter().flat_map(|draw| &draw.ranges).map(|range| range.len()).sum()
    };
    while arrived < total {
        let count = uploaded(&mut greybox);
        arrived += count;
        assert!(count <= TRIANGLES_A_FRAME && drawn(&greybox, 1000.0) <= arrived && Instant::now() < deadline);
    }
    assert_eq!(drawn(&greybox, 1000.0), total);
    assert!((1..total / 20).contains(&drawn(&greybox, 10.0)));
}

#[test]
fn only_bends_and_borders_are_outlined_whatever_the_winding() {
    let outlined = |tip: Vec3| {
        let triangles = [[Vec3::NEG_X, Vec3::ZERO, Vec3::Z], [tip, Vec3::ZERO, Vec3::Z]];
        creases(2, |triangle| triangles[triangle])
    };
    assert_eq!(outlined(Vec3::new(1.0, 0.1, 0.0)), [0b110; 2]);
    assert_eq!(outlined(Vec3::new(1.0, 1.0, 0.0)), [0b111; 2]);
}
