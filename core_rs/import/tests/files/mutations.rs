//! Whatever is done to a file, it gives a sound result or a message of one line. Set FUZZ_FACTOR to try more.

use activerse_import::read_vox;
use activerse_sim::{terrain::Terrain, voxel::Store};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::gltf::Scene;
use crate::*;

const ROUNDS: u64 = 2000;
const NUMBERS: [i64; 12] = [0, 1, 2, 3, 5, -1, 255, 5120, 5125, 7_000_000, u32::MAX as i64, i64::MAX];

fn mutated(original: &[u8], draw: &mut Rng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..draw.usize(1..4) {
        let (at, number) = (draw.usize(..=bytes.len()), NUMBERS[draw.usize(..NUMBERS.len())]);
        let new = match draw.u8(..5) {
            0 => vec![draw.u8(..)],
            1 => (number as u32).to_le_bytes().into(),
            2 => number.to_string().into(),
            3 => vec![draw.choice(*b"\n /\\-#.e").unwrap()],
            _ => original.iter().skip(draw.usize(..original.len())).take(draw.usize(..40)).copied().collect(),
        };
        // Mostly in place, since a binary file of another length gets no further than its header.
        let replaced = if draw.u8(..4) == 0 { draw.usize(..20) } else { new.len() };
        bytes.splice(at..bytes.len().min(at + replaced), new);
    }
    bytes
}

fn mutate_tree(tree: &mut Value, draw: &mut Rng) {
    let inner = match tree {
        Value::Array(items) => draw.choice(items),
        Value::Object(fields) => draw.choice(fields.values_mut()),
        _ => None,
    };
    match inner {
        Some(inner) if draw.u8(..30) > 0 => mutate_tree(inner, draw),
        _ if draw.u8(..6) > 0 => *tree = draw.choice(NUMBERS).into(),
        _ => {
            *tree =
                draw.choice([json!(null), json!([]), json!({}), json!("VEC2"), json!("MAT4"), json!(1e300)]).unwrap()
        }
    }
}

fn assert_sound(file: MeshFile) {
    assert_eq!(file.list.triangles.len(), file.list.colours.len());
    assert!(corners(&file.list).as_flattened().as_flattened().iter().all(|part| part.is_finite()));
}

/// Also checks that the mutations are neither all harmless nor all caught at the door.
fn survives(mut attempt: impl FnMut(&mut Rng) -> Result<(), Error>) {
    let rounds = ROUNDS * std::env::var("FUZZ_FACTOR").map_or(1, |factor| factor.parse().unwrap());
    let errors: Vec<_> = (0..rounds).filter_map(|seed| attempt(&mut Rng::with_seed(seed)).err()).collect();
    assert!(errors.iter().map(Error::to_string).all(|message| message.len() < 400 && !message.contains('\n')));
    assert!((rounds / 20..rounds * 19 / 20).contains(&(errors.len() as u64)), "{} refused", errors.len());
}

#[test]
fn glb_bytes() {
    let (folder, original) = (Folder::new(), Scene::varied().glb());
    survives(|draw| folder.read("a.glb", mutated(&original, draw)).map(assert_sound));
}

#[test]
fn gltf_values() {
    let folder = Folder::new();
    survives(|draw| {
        let mut scene = Scene::varied();
        scene.tree["buffers"][0]["uri"] = scene.data_uri().into();
        (0..draw.u8(1..3)).for_each(|_| mutate_tree(&mut scene.tree, draw));
        folder.read("a.gltf", scene.tree.to_string()).map(assert_sound)
    });
}

#[test]
fn obj_with_its_materials_and_texture() {
    let folder = Folder::new();
    let original = format!("{}v 2 3 1\nv -1 2 0\nf 1 2 5 4 6 3 -1\n", obj::COLOURED);
    survives(|draw| {
        folder.put("my level.mtl", mutated(obj::MATERIALS.as_bytes(), draw));
        folder.put("the kit.png", mutated(&palette_png(), draw));
        folder.read("a.obj", mutated(original.as_bytes(), draw)).map(assert_sound)
    });
}

#[test]
fn vox_bytes() {
    let (folder, original) = (Folder::new(), vox::scene());
    survives(|draw| {
        let model = read_vox(&folder.put("a.vox", mutated(&original, draw)), &Progress::default());
        model.map(|model| model.write_into(&mut Store::new(Terrain::Empty), [3; 3]))
    });
}
