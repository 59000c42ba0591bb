use super::{Files, Kind, Loader, Source, builtin};
use crate::engine::{Dice, Seed};
use crate::files::{TextFile, mutation};

/// Whatever loads is whole, and whatever doesn't says where, with no control character.
fn load(sources: Files<Source>) -> bool {
    match Loader::new(sources).load() {
        Ok((loaded, warnings)) => {
            let motor = loaded.motor;
            assert!(motor.grid.rooms().all(|room| motor.grid.room_at(motor.grid[room].cell) == Some(room)));
            assert!(
                motor.grid.rooms().flat_map(|room| motor.monsters.of(room)).all(|monster| monster.life > 0)
            );
            assert!(!warnings.to_string().contains(|c: char| c.is_control() && c != '\n'));
            true
        }
        Err(report) => {
            let shown = report.to_string();
            assert!(report.has_errors() && shown.contains("-->"), "{shown}");
            assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
            false
        }
    }
}

#[test]
fn a_mutated_world_loads_or_is_refused_and_never_panics() {
    let mut loaded = 0;
    for seed in 0..1500 {
        let mut dice = Dice::new(Seed(seed));
        let mut sources = builtin::SAMPLE.loader().sources;
        if let Some(Ok(file)) = sources.get_mut(&Kind::PLAIN[dice.index(4)]) {
            *file = mutation::of(file, &mut dice);
        }
        loaded += u32::from(load(sources));
    }
    assert!((100..1400).contains(&loaded), "{loaded}");
}

#[test]
fn arbitrary_bytes_never_panic() {
    for seed in 0..400 {
        let mut dice = Dice::new(Seed(seed));
        let start = *dice.pick(&[&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"0;0;\""]).unwrap();
        let bytes: Vec<u8> =
            start.iter().copied().chain((0..dice.roll(0..=90)).map(|_| dice.below(256) as u8)).collect();
        let mut sources = builtin::SAMPLE.loader().sources;
        sources.insert(Kind::PLAIN[dice.index(4)], TextFile::decode("bytes".as_ref(), bytes));
        load(sources);
    }
}
