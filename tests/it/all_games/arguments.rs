//! The command line itself.

use crate::support::{Run, Sandbox, TEN, fixture};

#[test]
fn one_to_nine_bare_arguments_and_eleven_are_a_usage_error() {
    let words: Vec<_> = TEN.split(' ').chain(["more"]).collect();
    for count in (1..=9).chain([11]) {
        Sandbox::with("worlds/sample")
            .run(&words[..count].join(" "), "")
            .exits(2)
            .complains("Usage: aventuras FILAS");
    }
}

#[test]
fn a_lone_word_is_an_unknown_command() {
    Sandbox::new().run("slove", "").exits(2).complains("did you mean `aventuras solve`?");
    Sandbox::new().run("--seed 1 play sample", "").exits(2).complains("options come after the command");
    Sandbox::new().run("sample", "").exits(2).complains("unknown command").complains("aventuras play sample");
}

#[test]
fn wrong_values_are_named() {
    let cases = [
        (TEN.replacen('5', "0", 1), "at least 1 row"),
        (TEN.replacen('4', "cuatro", 1), "COLUMNAS"),
        (TEN.replacen("5 5 5", "5 1.5 5", 1), "MAX_MONSTRUOS"),
        (TEN.replacen('5', "1000000000", 1), "16,000,000"),
        (format!("{TEN} --date 2024-02-30"), "YYYY-MM-DD"),
        (format!("{TEN} --scores other.txt"), "given twice"),
        ("solve --hero 50,100,100,1".into(), "at most 250"),
        ("solve --time-limit NaN".into(), "seconds"),
        ("generate out --rows 3".into(), "4..=1000"),
    ];
    for (arguments, cause) in cases {
        Sandbox::with("worlds/sample").run(&arguments, "").exits(2).complains(cause);
    }
}

#[test]
fn options_may_stand_before_between_or_after_the_arguments() {
    let nine = TEN.rsplit_once(' ').unwrap().0;
    for arguments in
        [format!("--seed 1 {TEN}"), TEN.replace(" salas", " --seed 1 salas"), format!("play --seed 1 {nine}")]
    {
        let run = Sandbox::with("worlds/sample").run(&arguments, fixture("games/win.in")).succeeds();
        assert_eq!(run.stdout, fixture("games/win.out"));
    }
}

#[test]
fn help_opens_with_the_ten_argument_example_and_gives_the_item_order() {
    let run = Sandbox::new().run("--help", "").succeeds().says("peso;valor");
    assert!(run.stdout.starts_with(&format!("aventuras {TEN}\n")));
}

#[test]
fn it_describes_itself_to_shells_and_to_man() {
    let sandbox = Sandbox::new();
    sandbox.run("--version", "").succeeds().says(concat!("aventuras ", env!("CARGO_PKG_VERSION")));
    sandbox.run("man", "").succeeds().says(".TH aventuras").says("simulate");
    for shell in ["bash", "zsh", "fish", "powershell"] {
        sandbox.run(&format!("completions {shell}"), "").succeeds().says("exit-on-entry");
    }
}

#[test]
fn each_commands_help_opens_as_the_list_describes_it() {
    let sandbox = Sandbox::new();
    let help = sandbox.run("--help", "").stdout;
    let commands = help.split("Commands:\n").nth(1).unwrap().split("\n  help").next().unwrap();
    for (name, purpose) in commands.lines().map(|line| line.trim().split_once(' ').unwrap()) {
        let own = sandbox.run(&format!("{name} --help"), "").succeeds().stdout;
        assert!(own.starts_with(purpose.trim()), "{name}: {own}");
    }
}

#[test]
fn the_colour_option_rules_stderr_too() {
    let sandbox = Sandbox::new();
    for arguments in ["play nope", "play --seed x", "1 2"] {
        let forced = |option| {
            Run::of(sandbox.command(&format!("{arguments} {option}")).env("CLICOLOR_FORCE", "1"), "")
        };
        forced("").complains("\x1b[");
        forced("--color never").complains("error").never_mentions("\x1b[");
        sandbox.run(&format!("{arguments} --color=always"), "").complains("\x1b[");
    }
}

#[test]
fn a_wrong_argument_is_quoted_without_its_control_characters() {
    for option in ["--lang ", "--date ", "warriors --hero ", "solve --hero ", "--expect ", "--"] {
        let run = Sandbox::new().run(&format!("{option}'x\x1b[2J\x07\u{9b}\r'"), "").exits(2);
        assert!(
            run.stderr.contains("[2J") && !run.stderr.contains(|c: char| c.is_control() && c != '\n'),
            "{run:?}"
        );
    }
}

#[test]
fn the_manual_page_has_the_options_of_every_command_and_cites_no_other_page() {
    let page = Sandbox::new().run("man", "").succeeds().never_mentions("(1)");
    page.says("AVENTURAS MAP").says(r"\-\-svg").says(r"\-\-bless").says(r"\-\-headless");
}

#[test]
fn zsh_takes_the_first_word_for_the_command() {
    let script = Sandbox::new().run("completions zsh", "").succeeds();
    script.says("case $line[1] in\n([0-9]*)\n_files").says("--svg=").never_mentions("$line[2]");
}

#[test]
fn the_help_names_every_built_in_world_and_each_starts() {
    for name in ["mina", "mine", "torre", "tower", "sample", "galeon", "alcazar", "random"] {
        Sandbox::new().run("play --help", "").succeeds().says(name);
        Sandbox::new().run(&format!("play {name}"), "").exits(3);
    }
    let list = Sandbox::new().run("list", "").succeeds();
    ["sample", "galeon", "alcazar", "random", "mina", "torre"].into_iter().fold(list, Run::says);
}

#[test]
fn an_option_for_a_world_is_refused_for_a_book_and_the_other_way_round() {
    for command in [
        "solve vegalumbre --hero 1",
        "simulate vegalumbre --hero 1",
        "map vegalumbre --route",
        "solve sample --ending x",
        "solve sample --record x",
    ] {
        Sandbox::new().run(command, "").exits(2).complains("applies only to");
    }
}
