//! Spaces, counters and line breaks in a book's texts.

use crate::support::{Run, Sandbox};

/// Writes a book whose first text is this one. Its first choice lights the lamp and adds a second coin.
fn with_text(text: &str) -> Sandbox {
    let sandbox = Sandbox::with("book-faults");
    let book = sandbox.read("counter-in-braces.toml");
    sandbox.write("book.toml", book.replace("{lamp: You have {coins} coins.}", text));
    sandbox
}

fn read(sandbox: &Sandbox, book: &str) -> Run {
    sandbox.run(&format!("gamebook {book}"), "light\nleave\n").exits(0)
}

#[test]
fn braces_leave_no_space_beside_punctuation() {
    read(&Sandbox::with("book-faults"), "spaces.toml")
        .says("One two. Three. You see it. xy\n")
        .says("Three lit.");
    for (text, dark, lit) in [
        ("Well {lamp: , then}!", "Well!", "Well, then!"),
        ("It is\n{lamp: lit}\n{lamp: now}, yes", "It is, yes", "It is lit now, yes"),
        ("A ({lamp: very} old) map", "A (old) map", "A (very old) map"),
        ("\"Come {lamp: in}\" he says", "\"Come\" he says", "\"Come in\" he says"),
        ("He says {lamp: ...nothing}", "He says", "He says ...nothing"),
        ("He says {lamp: \"¿Qué?\"}", "He says", "He says \"¿Qué?\""),
        ("Quoi {lamp: donc} ?", "Quoi ?", "Quoi donc ?"),
    ] {
        read(&with_text(text), "book.toml").says(&format!("\n{dark}\n")).says(&format!("\n{lit}\n"));
    }
}

#[test]
fn several_words_that_are_glued_to_the_one_before_get_a_warning() {
    let run = Sandbox::with("book-faults").run("check spaces.toml --json", "").exits(0);
    let warnings = run.json().remove(0)["warnings"].take();
    assert!(warnings.as_array().unwrap().len() == 1 && warnings[0]["code"] == "glued_words", "{warnings}");
    with_text("Dark.{lamp: No more.}").run("check book.toml", "").complains("book.toml:10:13");
    with_text("It{lamp: , at last,} is ({lamp: well lit}){lamp: Yes, sir.}{not lamp: No, sir.}")
        .run("check book.toml --strict", "")
        .succeeds();
}

#[test]
fn a_counter_may_stand_within_braces_and_a_condition_may_not() {
    read(&Sandbox::with("book-faults"), "counter-in-braces.toml").says("\nYou have 2 coins.\n");
    read(&with_text("{lamp: {{{coins}}} now | only {coins}}."), "book.toml")
        .says("\nonly 1.\n")
        .says("\n{2} now.\n");
    with_text("{lamp: You have {coin}.}").run("check book.toml", "").exits(1).complains("book.toml:10:18");
    with_text("{lamp: a {lamp: b}}").run("check book.toml", "").exits(1).complains("do not nest");
}

#[test]
fn chinese_gains_no_space_at_a_line_break_and_is_wrapped_in_a_pipe() {
    let run =
        read(&Sandbox::with("book-faults"), "chinese.toml").says("楼梯，他看见远处").says("Ana says 灯塔");
    assert!(
        run.stdout.lines().all(|line| aventuras::engine::width(line) <= 79 && !line.starts_with('。')),
        "{run:?}"
    );
    read(&with_text("你好，\n{lamp: 灯亮了。}\n再见\nAna\n안녕\n하세요"), "book.toml")
        .says("\n你好，再见 Ana 안녕 하세요\n")
        .says("\n你好，灯亮了。再见 Ana");
}
