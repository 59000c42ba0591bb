//! The manual's commands and links.

use std::fs;

use crate::support::{Sandbox, project};

/// Each page's path in the project, and its text.
fn pages() -> Vec<(String, String)> {
    let names =
        fs::read_dir(project("docs")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let paths = names.filter(|name| name.rsplit('.').next() == Some("md")).map(|name| format!("docs/{name}"));
    paths
        .chain(["README.md".to_owned()])
        .map(|path| (path.clone(), fs::read_to_string(project(&path)).unwrap()))
        .collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Stops at the first failure. A game that is given no input may exit 3, and `paranoid` 2 for want of a terminal.
const PRELUDE: &str = r#"set -e; exec </dev/null
aventuras() {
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
        for block in blocks(&text, "sh").filter(|block| !block.starts_with("cargo ")) {
            let run = sandbox.shell(&format!("{PRELUDE}{block}"));
            let has_wrong_arguments =
                ["unexpected argument", "invalid value"].iter().any(|text| run.stderr.contains(text));
            assert!(run.status == Some(0) && !has_wrong_arguments, "{page}:\n{block}\n{run:?}");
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
