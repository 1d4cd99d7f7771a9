use crate::*;

const TRIANGLE: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

pub const MATERIALS: &str =
    "newmtl Material #2\nKs 1\nKd 1 0 0.5\nnewmtl kit\nKd 0 0 0\nmap_Kd -s 1 1 1 C:\\art\\the kit.png\n";
pub const COLOURED: &str = "mtllib my level.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nvt 0.2 0.8\nvt 0.8 0.2\nvn 0 0 1\n\
    f 1//1 2//1 3//1\nusemtl Material #2\nf 1 2 3\nusemtl kit\nf 1/1/1 2/1/1 3/1/1\nf 1/-1 2/-1 4/-1 3/-1\n";

fn read(text: impl AsRef<[u8]>) -> Result<MeshFile, Error> {
    Folder::new().read("level.obj", text)
}

#[test]
fn every_way_to_spell_a_triangle_reads_alike() {
    let expected = read(format!("{TRIANGLE}f 1 2 3\n")).unwrap().list;
    assert_eq!(
        (corners(&expected), &expected.colours),
        (vec![[[0., 0., 0.], [1., 0., 0.], [0., 1., 0.]]], &vec![GREY])
    );
    for text in [
        format!("\u{feff}{TRIANGLE}f 1 2 3\n").replace('\n', "\r\n").into_bytes(),
        format!("# Old Mac\n{TRIANGLE}f 1 2 3\n").replace('\n', "\r").into_bytes(),
        format!("v 9 9 9\n{TRIANGLE}f -3 -2 -1\nv 8 8 8\nl 1 2").into_bytes(),
        format!("{TRIANGLE}vt 0.5\nusemtl\n  f\t1/1 2/1 \\\n3/1 # a comment").into_bytes(),
        b"# caf\xe9\no caf\xe9\nv 0 0 0 1\nv 1e0 0 0\nv 0 +1. 0 # up\nf 1 2 3\n".to_vec(),
    ] {
        assert_eq!(read(text).unwrap().list, expected);
    }
}

#[test]
fn concave_polygons_keep_their_hollows_and_their_facing() {
    let dart: &[[i32; 2]] = &[[0, 0], [4, 2], [0, 4], [1, 2]];
    let fork: &[[i32; 2]] = &[[0, 0], [3, 0], [3, 3], [2, 3], [2, 1], [1, 1], [1, 3], [0, 3]];
    for (outline, area) in [(dart, 6.0), (fork, 7.0)] {
        let count = outline.len() as i32;
        for (start, way, tilt) in
            (0..count).flat_map(|start| [(start, 1, 0), (start, -1, 0), (start, 1, 9), (start, -1, 9)])
        {
            let vertices: String = outline.iter().map(|[x, y]| format!("v {x} {y} {}\n", x * tilt)).collect();
            let face: String = (0..count).map(|i| format!(" {}", (start + way * i).rem_euclid(count) + 1)).collect();
            let areas = areas(&read(format!("{vertices}f 1 1 2\nf{face}\n")).unwrap().list);
            assert!(areas.iter().all(|part| part * way as f32 > 0.0));
            assert_eq!(areas.iter().sum::<f32>().abs(), area);
        }
    }
    assert_eq!(read(format!("{TRIANGLE}f 1 2 3\nf 1 1 2\nf 1 2 2 1\n")).unwrap().degenerate, 3);
}

#[test]
fn colours_come_from_materials_textures_and_vertices_where_there_are_any() {
    let folder = Folder::new();
    let bare = folder.read("level.obj", COLOURED).unwrap();
    assert_eq!((bare.list.colours, bare.warnings.len()), (vec![GREY; 5], 1));
    let others = vec![folder.put("my level.mtl", MATERIALS), folder.put("the kit.png", palette_png())];
    assert_eq!(bare.other_files, others[..1]);
    let file = folder.read("level.obj", COLOURED).unwrap();
    assert_eq!(file.list.colours, [GREY, [255, 0, 188], RED, ORANGE, ORANGE]);
    assert_eq!((file.other_files, file.warnings.len()), (others, 0));

    folder.put("grey.mtl", "newmtl other\nKd 0.5\n");
    folder.put("b.mtl", "newmtl blue\rKd 0 0 1\r");
    let text = format!("mtllib grey.mtl b.mtl\nmtllib b.mtl\n{TRIANGLE}usemtl blue\nf 1 2 3\nusemtl other\nf 1 2 3\n");
    assert_eq!(folder.read("level.obj", text).unwrap().list.colours, [BLUE, [188; 3]]);
    let painted = "v 5 5 5\nv 0 0 0 1 0.6 0\nv 1 0 0 1 0.6 0\nv 0 1 0 1 0.6 0 1\nf 2 3 4\n";
    assert_eq!(read(painted).unwrap().list.colours, [[255, 153, 0]]);
}

#[test]
fn each_fault_has_its_message() {
    for (rest, words) in [
        ("", "no triangles"),
        ("f 1 2 4\n", "line 4 refers to vertex 4, but only 3"),
        ("f 1 2 0\n", "line 4 refers to vertex 0"),
        ("f 1 2 -4\n", "line 4 refers to vertex -4"),
        ("vt 0 0\nf 1/1 2/2 3/1\n", "line 5 refers to texture coordinate 2"),
        ("\nv 1 nan 0\n", "line 5 is nan"),
        ("v 1 -1.#IND 0\n", "line 4 is nan"),
        ("v 1 1e99 0\nf 1 2 3 4\n", "nan or infinite"),
        ("v 1,5 0 0\n", "line 4 does not hold the numbers"),
        ("f 1 2 3\nf 1 2", "cut off"),
    ] {
        assert_refused(read(format!("{TRIANGLE}{rest}")), words);
    }
    assert_refused(read(format!("f{}\n", " 1".repeat(2_500_003))), "2,500,001 triangles");
}
