//! The manual's commands and links.

use std::fs;

use crate::support::{Run, Sandbox, fixture, project};

/// Each page's path in the project, and its text.
fn pages() -> Vec<(String, String)> {
    let files = walkdir::WalkDir::new(project("docs")).into_iter().map(|entry| entry.unwrap().into_path());
    files
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .map(|path| path.strip_prefix(project("")).unwrap().display().to_string())
        .chain(["README.md".to_owned()])
        .map(|path| (path.clone(), fs::read_to_string(project(&path)).unwrap()))
        .collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Gives each `sh` block, with the `output` block that follows it, if one does.
fn commands(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let fenced: Vec<_> = page.split("```").skip(1).step_by(2).chain([""]).collect();
    (1..fenced.len()).filter_map(move |next| {
        Some((
            fenced[next - 1].strip_prefix("sh\n")?,
            fenced[next].strip_prefix("output\n").unwrap_or_default(),
        ))
    })
}

/// Tells whether a run printed these lines. A line of `…` stands for any that are left out.
fn shows(run: &Run, output: &str) -> bool {
    output.split("…\n").all(|lines| run.stdout.contains(lines) || run.stderr.contains(lines))
}

#[test]
fn the_readmes_first_command_plays_its_transcript_and_writes_only_an_ignored_file() {
    let (sandbox, readme) = (Sandbox::new(), fs::read_to_string(project("README.md")).unwrap());
    let first = blocks(&readme, "console").next().unwrap().lines().next().unwrap();
    let arguments = first.strip_prefix("cargo run --profile quick -- ").unwrap();
    sandbox.copy("../../data", "data");
    let run = sandbox.run(arguments, fixture("games/win.in").replace("Raul", "Ana")).succeeds();
    assert!(shows(&run, blocks(&readme, "output").next().unwrap()), "{run:?}");
    let scores = arguments.rsplit(' ').next().unwrap();
    assert!(sandbox.read(scores).contains("Ana"));
    assert!(fs::read_to_string(project(".gitignore")).map_or(true, |ignored| ignored.contains(scores)));
}

/// Stops at the first failure, and gives searches a budget of work. A game that is given no input may exit 3, and
/// `paranoid` 2 for want of a terminal.
const PRELUDE: &str = r#"set -e; exec </dev/null
aventuras() {
  case "$1" in check | solve | map | review) set -- "$@" --count-work ;; esac
  command aventuras "$@" || case "$? $1" in "3 "* | "2 paranoid") [ /dev/stdin -ef /dev/null ] ;; *) false ;; esac
}
"#;

#[test]
fn every_sh_block_runs_as_written() {
    let mut count = 0;
    for (page, text) in pages() {
        let sandbox = Sandbox::with("worlds/sample");
        sandbox.copy("worlds/sample", "world");
        sandbox.copy("..", "tests");
        sandbox.copy("../../data", "data");
        sandbox.write("tower.toml", blocks(&text, "toml").next().unwrap_or_default());
        for block in blocks(&text, "toml") {
            let name = block.lines().next().and_then(|line| line.strip_prefix("# "));
            name.filter(|name| !name.contains(' ')).inspect(|name| sandbox.write(name, block));
        }
        for (block, output) in commands(&text).filter(|(block, _)| !block.starts_with("cargo ")) {
            let run = sandbox.shell(&format!("{PRELUDE}{block}"));
            let has_wrong_arguments =
                ["unexpected argument", "invalid value"].iter().any(|text| run.stderr.contains(text));
            assert!(run.status == Some(0) && !has_wrong_arguments, "{page}:\n{block}\n{run:?}");
            assert!(shows(&run, output), "{page}:\n{output}\n{run:?}");
            count += 1;
        }
    }
    assert!(count > 12, "{count}");
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for (page, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { project(&page) } else { project(&page).with_file_name(file) };
            assert!(target.exists(), "{page}: {link}");
            let is_anchor = |line: &str| {
                line.replace(['#', '`', '.', '\''], "").trim().replace(' ', "-").eq_ignore_ascii_case(anchor)
            };
            assert!(
                anchor.is_empty() || fs::read_to_string(target).unwrap().lines().any(is_anchor),
                "{page}: {link}"
            );
        }
    }
}

#[test]
fn every_path_in_the_architecture_exists() {
    let page = fs::read_to_string(project("docs/development/architecture.md")).unwrap();
    let is_path = |code: &&str| code.contains('/') && !code.contains(' ') && !code.starts_with('/');
    let paths: Vec<_> = page.split('`').skip(1).step_by(2).filter(is_path).collect();
    assert!(paths.len() > 30, "{paths:?}");
    for path in paths {
        let roots = ["", "src", "src/bin/aventuras", "src/games/adventure", "src/games/gamebook"];
        assert!(roots.iter().any(|root| project(root).join(path).exists()), "{path}");
    }
}

#[test]
fn the_python_bot_plays_its_games() {
    if crate::support::lacks("python3") {
        return;
    }
    let (sandbox, page) = (Sandbox::new(), fs::read_to_string(project("docs/scripting.md")).unwrap());
    sandbox.write("bot.py", blocks(&page, "python").next().unwrap());
    let report = sandbox.shell("python3 bot.py").succeeds().stdout;
    let won: u32 =
        report.strip_prefix("won ").and_then(|rest| rest.strip_suffix(" of 100\n")).unwrap().parse().unwrap();
    assert!((1..=100).contains(&won), "{report}");
}
