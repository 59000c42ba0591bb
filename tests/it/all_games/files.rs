//! Reading and writing files, through the binary.

use serde_json::json;

use crate::support::{Sandbox, fixture};

fn world_with_rooms(rooms: &[u8]) -> Sandbox {
    let sandbox = Sandbox::world(["", "", "", ""]);
    sandbox.write("salas.txt", rooms);
    sandbox
}

#[test]
fn check_notes_an_encoding_with_the_first_accented_name_and_still_passes() {
    let text = "\u{feff}fila;columna;descripción\n0;0;A\n0;1;Salón";
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases = [
        (&b"# A\xf1o\n0;0;A\n0;1;Sal\xf3n"[..], "Windows-1252, which gives `Salón`"),
        // A Macintosh CSV is misread, which the name shows.
        (b"\n0;0;A\n0;1;Sal\x97n", "Windows-1252, which gives `Sal—n`"),
        (&wide, "UTF-16, which gives `Salón`"),
    ];
    for (rooms, reading) in cases {
        let sandbox = world_with_rooms(rooms);
        sandbox.run("check . --strict", "").exits(0).complains(reading).complains("salas.txt:3");
        let report = sandbox.run("check . --strict --json", "").succeeds().json().remove(0);
        assert_eq!([&report["notes"][0]["code"], &report["warnings"]], [&json!("encoding"), &json!([])]);
        sandbox.run("play . --seed 1", "/quit\n").succeeds();
    }
    world_with_rooms("\u{feff}0;0;A\n0;1;Salón".as_bytes()).run("check . --strict", "").succeeds();
}

#[test]
fn text_that_starts_like_another_format_or_holds_a_stray_control_still_loads() {
    for title in ["BMW", "MZ", "GIF89a", "ID3", "%!", "<?xml", "a\0b"] {
        world_with_rooms(format!("{title}\n0;0;A\n0;1;B").as_bytes())
            .run("check .", "")
            .exits(0)
            .says("2 rooms");
    }
}

#[test]
fn a_document_is_named_and_gets_no_score() {
    let ole = [&b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"[..], &[b' '; 600]].concat();
    let cases = [(&b"%PDF-1.7\n"[..], "a PDF"), (b"{\\rtf1 0;0;A}", "rich text"), (&ole, "a spreadsheet")];
    for (bytes, format) in cases {
        let sandbox = world_with_rooms(bytes);
        sandbox.run("check .", "").exits(1).complains(format);
        sandbox.run("--scores salas.txt", fixture("games/win.in")).exits(1).complains(format);
    }
}

#[test]
fn a_save_or_a_recording_gets_no_score_after_an_editor_has_saved_it_again() {
    let save: serde_json::Value = serde_json::from_str(&fixture("formats/adventure-save-1.json")).unwrap();
    for text in [format!("{save:#}"), format!("\u{feff}{save}"), "\u{feff}# format: 1\r\n".to_owned()] {
        let sandbox = Sandbox::new();
        sandbox.write("kept", &text);
        sandbox.run("--scores kept", fixture("games/win.in")).exits(1).complains("cannot append");
        assert_eq!(sandbox.read("kept"), text);
    }
}

#[cfg(unix)]
mod writing {
    use std::fs::{self, File, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    use std::os::unix::process::CommandExt;
    use std::process::Command;
    use std::time::{Duration, SystemTime};

    use crate::support::{BINARY, Run, Sandbox, fixture};

    const NOBODY: u32 = 65534;
    const DRAW: &str = "map sample --svg a.svg";

    fn set_mode(sandbox: &Sandbox, name: &str, mode: u32) {
        fs::set_permissions(sandbox.path(name), Permissions::from_mode(mode)).unwrap();
    }

    /// Root may write anything, so under root this gives the sandbox away and runs a copy as its new owner.
    fn run_unprivileged(sandbox: &Sandbox, arguments: &str, input: &str) -> Run {
        let mut command = Command::new(BINARY);
        if rustix::process::geteuid().is_root() {
            // Another process makes the copy, since a file that this one has open for writing can't be run.
            sandbox.shell(&format!("cp \"$(command -v aventuras)\" . && chown -R {NOBODY} .")).succeeds();
            command = Command::new(sandbox.path("aventuras"));
            command.uid(NOBODY).gid(NOBODY);
        }
        command.current_dir(sandbox.path("")).env("AVENTURAS_HOME", sandbox.path("home"));
        Run::of(command.args(arguments.split(' ')), input)
    }

    #[test]
    fn a_file_that_is_read_only_or_unreadable_is_not_replaced() {
        for mode in [0o444, 0o200, 0o000] {
            let (sandbox, save) = (Sandbox::new(), fixture("formats/adventure-save-1.json"));
            for (name, text) in [("a.svg", "<svg/>"), ("a.json", &save)] {
                sandbox.write(name, text);
                set_mode(&sandbox, name, mode);
            }
            run_unprivileged(&sandbox, DRAW, "").exits(1).complains("Permission denied");
            run_unprivileged(&sandbox, "--seed 1", "/save a.json\n/quit\n").complains("Permission denied");
            for (name, text) in [("a.svg", "<svg/>"), ("a.json", &save)] {
                set_mode(&sandbox, name, 0o600);
                assert_eq!(sandbox.read(name), text);
            }
        }
    }

    #[test]
    fn a_writable_file_in_a_read_only_folder_is_written() {
        let sandbox = Sandbox::new();
        sandbox.write("fixed/a.svg", "<svg/>");
        set_mode(&sandbox, "fixed", 0o555);
        let run = run_unprivileged(&sandbox, "map sample --svg fixed/a.svg", "");
        set_mode(&sandbox, "fixed", 0o755);
        run.succeeds();
        assert!(sandbox.read("fixed/a.svg").contains("</svg>"));
    }

    #[test]
    fn a_replaced_file_keeps_its_mode_and_its_owner_and_a_new_one_obeys_the_umask() {
        let sandbox = Sandbox::new();
        let access =
            || fs::metadata(sandbox.path("a.svg")).map(|found| (found.mode() & 0o777, found.uid())).unwrap();
        sandbox.shell(&format!("umask 027; aventuras {DRAW}")).succeeds();
        assert_eq!(access().0, 0o640);
        // Only root can give a file away.
        let _ = chown(sandbox.path("a.svg"), Some(NOBODY), None);
        set_mode(&sandbox, "a.svg", 0o664);
        let before = access();
        sandbox.shell(&format!("umask 022; aventuras {DRAW}")).succeeds();
        assert_eq!(access(), before);
    }

    #[test]
    fn a_write_goes_through_a_chain_of_links_that_dangles() {
        let sandbox = Sandbox::new();
        sandbox.write("folder/keep", "");
        symlink("folder/link", sandbox.path("a.svg")).unwrap();
        symlink("real.svg", sandbox.path("folder/link")).unwrap();
        sandbox.run(DRAW, "").succeeds();
        assert!(sandbox.path("a.svg").is_symlink() && sandbox.read("folder/real.svg").contains("</svg>"));
    }

    #[test]
    fn old_temporary_files_of_our_own_are_cleared_and_no_others() {
        let sandbox = Sandbox::new();
        for (name, minutes) in [(".aventuras-tmp-old", 60), (".aventuras-tmp-new", 0), (".tmpOthers", 60)] {
            let written = SystemTime::now() - Duration::from_mins(minutes);
            File::create(sandbox.path(name)).unwrap().set_modified(written).unwrap();
        }
        sandbox.run(DRAW, "").succeeds();
        assert_eq!(sandbox.files(), [".aventuras-tmp-new", ".tmpOthers", "a.svg"]);
    }

    #[test]
    fn a_score_and_a_picture_join_the_output_when_it_is_redirected_to_a_file() {
        let sandbox = Sandbox::with("games");
        sandbox.shell("aventuras --seed 7 --date 2024-04-08 --scores /dev/stdout < win.in > out").succeeds();
        assert_eq!(
            sandbox.read("out").replacen(&fixture("games/win.score"), "", 1),
            fixture("games/win.out")
        );
        assert!(sandbox.read("out").contains(&fixture("games/win.score")));
        sandbox
            .shell("{ echo before; aventuras map sample --svg /dev/stdout; echo after; } > out")
            .succeeds();
        assert!(
            sandbox.read("out").starts_with("before\n<") && sandbox.read("out").ends_with("</svg>\nafter\n")
        );
    }

    #[test]
    fn a_picture_piped_to_a_reader_that_has_left_is_a_quiet_success() {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Sandbox::new().command("map sample --svg /dev/stdout").stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }

    /// Runs a game in which these system calls fail with this error. It needs `strace`.
    #[cfg(target_os = "linux")]
    fn with_failing(sandbox: &Sandbox, calls: &str, error: &str, game: &str) -> Run {
        sandbox.shell(&format!("strace -f -o /dev/null -e inject={calls}:error={error} aventuras {game}"))
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_volume_that_cannot_sync_lock_or_link_still_takes_scores_and_saves() {
        if crate::support::lacks("strace") {
            return;
        }
        for error in ["EOPNOTSUPP", "ENOSYS", "EINVAL"] {
            let sandbox = Sandbox::with("games");
            sandbox.write("game.in", "/save\n/save a.json\n".to_owned() + &fixture("games/win.in"));
            let game = "--date 2024-04-08 --scores s.txt < game.in";
            with_failing(&sandbox, "fsync,fdatasync,flock,renameat2,linkat", error, game).succeeds();
            assert_eq!(sandbox.read("s.txt"), fixture("games/win.score"));
            assert_eq!(sandbox.read("a.json"), sandbox.read("home/saves/adventure-1.json"));
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_sync_that_really_fails_is_reported_and_leaves_the_old_file() {
        if crate::support::lacks("strace") {
            return;
        }
        let sandbox = Sandbox::new();
        sandbox.write("a.svg", "<svg/>");
        with_failing(&sandbox, "fsync", "EIO", DRAW).exits(1).complains("cannot write");
        assert_eq!((sandbox.files(), sandbox.read("a.svg")), (vec!["a.svg".to_owned()], "<svg/>".to_owned()));
    }
}

#[test]
fn thousands_are_read_as_a_french_or_swiss_spreadsheet_writes_them() {
    for value in ["2\u{a0}500", "2\u{202f}500,0", "2'500"] {
        let sandbox = Sandbox::world(["0;0;Hall\n", &format!("0;0;Cup;1;{value}\n"), "", ""]);
        assert_eq!(sandbox.run("solve . --json", "").succeeds().json()[0]["coins"], 2500.0, "{value}");
    }
}
