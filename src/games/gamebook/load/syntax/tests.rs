use proptest::prelude::*;

use super::{MAX_DEPTH, ParsedCondition, ParsedPiece, ParsedTest, condition, passage};
use crate::games::gamebook::book::condition::Formula;

fn simplified(parsed: &ParsedCondition<'_>) -> Formula<String> {
    let mut text = |test: &ParsedTest<'_>| {
        Some(match test {
            ParsedTest::Name(name) => name.text.to_owned(),
            ParsedTest::Seen(scene) => format!("seen({})", scene.text),
            ParsedTest::Compare(left, sign, right) => {
                format!("{} {} {}", left.text, sign.symbol, right.text)
            }
        })
    };
    parsed.try_map(&mut text).unwrap()
}

fn formulas() -> impl Strategy<Value = Formula<String>> {
    let tests =
        ["a", "note", "order", "android", "año_2", "seen(12)", "n < 3", "n <= m", "n != -1", "2 >= n"];
    prop::sample::select(tests.to_vec()).prop_map(|test| Formula::Test(test.to_owned())).prop_recursive(
        5,
        30,
        3,
        |part| {
            let parts = || prop::collection::vec(part.clone(), 2..4);
            prop_oneof![
                part.clone().prop_map(|part| Formula::Not(part.into())),
                parts().prop_map(Formula::And),
                parts().prop_map(Formula::Or)
            ]
        },
    )
}

fn strings_of(pieces: &'static [&'static str]) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(pieces), 0..12).prop_map(|pieces| pieces.concat())
}

const SCRAPS: &[&str] = &[
    "{", "}", "{a:", "|", ":", "(", ")", " ", "\n", "a", "é", "1", "not ", " and ", " or ", "seen", "<", "=",
    "!", "🙂",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_condition_reads_back_as_it_was_written(formula in formulas(), space in prop::sample::select(vec![" ", " \n\t"])) {
        let text = formula.written(&String::clone).replace(' ', space);
        prop_assert_eq!(simplified(&condition(&text).unwrap()), formula);
    }

    #[test]
    fn any_text_is_read_or_has_a_mistake_that_is_named_and_placed(text in strings_of(SCRAPS)) {
        for mistake in [condition(&text).err(), passage(&text).err()].into_iter().flatten() {
            prop_assert!(!mistake.message.is_empty() && text.get(mistake.span.clone()).is_some(), "{mistake:?}");
        }
    }

    #[test]
    fn a_stray_sign_in_a_condition_is_found_where_it_stands(formula in formulas(), at in any::<prop::sample::Index>()) {
        let mut text = formula.written(&String::clone) + " ";
        let gaps: Vec<_> = text.match_indices(' ').map(|(gap, _)| gap).collect();
        let gap = *at.get(&gaps);
        text.insert(gap, '?');
        prop_assert_eq!(condition(&text).unwrap_err().span, gap..gap + 1);
    }

    #[test]
    fn a_text_with_its_braces_doubled_is_only_words(text in strings_of(SCRAPS)) {
        let doubled = text.replace('{', "{{").replace('}', "}}");
        match &passage(&doubled).unwrap()[..] {
            [] => prop_assert_eq!(text, ""),
            [ParsedPiece::Words(words)] => prop_assert_eq!(*words, &doubled),
            other => prop_assert!(false, "{other:?}"),
        }
    }

    #[test]
    fn braces_give_their_condition_and_both_versions(
        formula in formulas(),
        [yes, no] in [(); 2].map(|()| strings_of(&["a", "é ", ":", "{{", "}}", "(", "or"])),
    ) {
        let text = format!("x|{{{}:{yes}|{no} }}{{ n }}", formula.written(&String::clone));
        let pieces = passage(&text).unwrap();
        let [ParsedPiece::Words("x|"), ParsedPiece::Branches(when, first, Some(second)), ParsedPiece::Value(counter)] = &pieces[..] else {
            return Err(TestCaseError::fail(format!("{pieces:?}")));
        };
        prop_assert_eq!(simplified(when), formula);
        prop_assert_eq!([first.text, second.text.trim_end(), &text[counter.span.clone()]], [&*yes, no.trim_end(), "n"]);
    }
}

#[test]
fn comparisons_bind_tightest_and_then_not_and_and_or() {
    let read = |text| simplified(&condition(text).unwrap());
    assert_eq!(read("not n<3 and a or b and not c"), read("((not (n < 3)) and a) or (b and (not c))"));
}

#[test]
fn nesting_is_refused_at_the_first_bracket_past_the_limit() {
    let nested = |depth| format!("{}a{}", "(".repeat(depth), ")".repeat(depth));
    assert!(condition(&nested(MAX_DEPTH)).is_ok());
    assert_eq!(condition(&nested(1_000_000)).unwrap_err().span, MAX_DEPTH..MAX_DEPTH + 1);
    assert_eq!(condition(&"not ".repeat(1_000_000)).unwrap_err().span.start, 4 * MAX_DEPTH);
}
