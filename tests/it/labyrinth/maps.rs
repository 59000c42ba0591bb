//! `--map FILE`.

use crate::support::{Run, Sandbox, fixture, project};

const WAY_OUT: &str = "moveTo a door\nexit\nmoveTo key\npickUp key\nmoveTo a door\nexit\n\
                       moveTo b door\nopenDoor b\nmoveTo b door\nexit\nmoveTo c door\nexit\n";

fn play(map: impl AsRef<[u8]>, answers: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", map);
    sandbox.run("labyrinth --map map.txt --seed 5 --expect won", answers)
}

#[test]
fn the_built_in_map_is_a_map_file_like_any_other() {
    let escape = fixture("labyrinth/escape.txt");
    let from_file = play(std::fs::read(project("data/labyrinth/classic.txt")).unwrap(), &escape).succeeds();
    assert_eq!(from_file.stdout, Sandbox::new().run("labyrinth --seed 5", &escape).stdout);
}

#[test]
fn a_map_gives_the_same_game_however_it_is_typed_or_saved() {
    let cellar = fixture("labyrinth/cellar.txt");
    let utf_16 = format!("\u{feff}{cellar}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let forms: [&[u8]; 6] = [
        &utf_16,
        b"\xef\xbb\xbf1 a2 b3*\r\n\r\n2 a1 key # here\r\n3 a1* cEXIT",
        b"3: CExit A01*\r 1:\tB3*  a2\r2: LLAVE a1\r",
        b"sep=;\nS\xf3tano;;\nSala;Puerta a;Puerta b\n1.0;a2;b3*\n2;a1;llave;;\n;;\n3;a1*;;cSALIDA\n",
        b"\"1\",\"a2\",\"b3*\"\n\"2\",\"a1\",\"key\"\n\"3\",\"a1*\",\"cEXIT\"\n",
        "1\u{a0}a2 b3*\n2 a1 key\u{200b}\n3 a1* cEXIT\n".as_bytes(),
    ];
    let expected = play(&cellar, WAY_OUT).succeeds().stdout;
    for form in forms {
        assert_eq!(play(form, WAY_OUT).succeeds().stdout, expected);
    }
}

#[test]
fn a_wrong_map_is_refused_with_its_line_and_its_one_cause() {
    let cases = [
        ("1 aEXIT\n2 b1", "2:3", "door b of room 2 is one-sided: room 1 has no door back"),
        ("# x\n1 aEXIT b7", "2:9", "door b of room 1 leads to room 7, which is missing"),
        ("2 a1\n1 a2", "2:1", "no way out: no door is an exit"),
        ("1 a2\n2 a1\n3 cEXIT", "3:3", "no way out: no path leads from room 1 to this exit"),
        ("1 a2\n2 a1 b3*\n3 a2* bEXIT key", "2:6", "no way out: this door is locked, and no key"),
        ("1 aEXIT*", "1:3", "no way out: this door is locked"),
        ("\n2 aEXIT", "2:1", "no room 1"),
        ("", "1", "no room 1"),
        ("1 aEXIT b1", "1:9", "leads to its own room"),
        ("1 aEXIT b2 c2\n2 a1", "1:12", "a second door to room 2"),
        ("1 aEXIT\n1 bEXIT", "2:1", "room 1 is already on line 1"),
        ("1 aEXIT a2", "1:9", "already has a door a"),
        ("1 aEXIT key key", "1:13", "already has its key"),
        ("1 aEXIT b2\n2 d1", "2:3", "found `d1`"),
        ("1 aEXTI", "1:3", "found `aEXTI`"),
        ("1 aEXIT   2 a1 b3", "1:11", "a line is one room"),
        ("1 aEXIT\nthe end", "2:1", "expected a room's number, found `the`"),
        ("l aEXIT\n1 aEXIT", "1:1", "found `l`"),
        ("1 aEXIT\n0 aEXIT", "2:1", "from 1 to 100000"),
        ("1 aEXIT b99999999999999999999", "1:9", "from 1 to 100000"),
    ];
    for (map, place, cause) in cases {
        let run = play(map, "").exits(1).complains(&format!("map.txt:{place}")).complains(cause);
        assert_eq!((run.stderr.matches("error: ").count(), &*run.stdout), (1, ""), "{}", run.stderr);
    }
}

#[test]
fn all_errors_come_in_one_run() {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", "1 a2 b9\n2 a1 x\n3 a1\n");
    let run = sandbox.run("labyrinth --map map.txt --scores absent/s.txt", "").exits(1);
    run.complains("map.txt:1:6").complains("map.txt:2:6").complains("map.txt:3:3").complains("absent/s.txt");
    play("1 a2\n2 b3", "").exits(1).complains("one-sided").complains("missing").complains("no way out");
    Sandbox::new().run("labyrinth --map absent.txt", "").exits(1).complains("absent.txt");
}

#[test]
fn a_lock_marked_on_one_side_holds_on_both_with_a_warning() {
    let run = play("1 a2 b3\n2 a1 key\n3 a1* cEXIT", WAY_OUT).exits(0).complains("warning: door a of room 3");
    assert_eq!(run.stdout, play(fixture("labyrinth/cellar.txt"), WAY_OUT).stdout);
}

#[test]
fn a_room_that_is_cut_off_is_a_warning() {
    play("1 aEXIT\n2", "moveTo a door\nexit\n").exits(0).complains("map.txt:2").complains("no path leads");
}

#[test]
fn a_score_is_never_appended_to_the_map() {
    let sandbox = Sandbox::with("labyrinth");
    sandbox.run("labyrinth --map cellar.txt --scores ./cellar.txt", WAY_OUT).exits(1).complains("data files");
    assert_eq!(sandbox.read("cellar.txt"), fixture("labyrinth/cellar.txt"));
}
