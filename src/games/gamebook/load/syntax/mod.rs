//! The grammar of conditions, and of the braces in a text. Names are looked up afterwards.

use std::ops::Range;

use winnow::combinator::{alt, delimited, eof, opt, peek, preceded, repeat};
use winnow::error::{ErrMode, ParserError};
use winnow::stream::Location;
use winnow::token::{any, literal, take_till, take_while};
use winnow::{LocatingSlice, ModalResult, Parser};

use crate::games::gamebook::book::condition::{COMPARISONS, Comparison, Formula};

/// The limit on nested brackets and `not`, so that recursion over a condition cannot overflow the stack.
pub const MAX_DEPTH: usize = 32;

pub const KEYWORDS: [&str; 4] = ["not", "and", "or", "seen"];

/// A stretch of the text, and its bytes there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ParsedTest<'a> {
    Name(Token<'a>),
    Seen(Token<'a>),
    Compare(Token<'a>, Comparison, Token<'a>),
}

pub type ParsedCondition<'a> = Formula<ParsedTest<'a>>;

/// A piece of a text. Literal braces are still doubled in it.
#[derive(Debug)]
pub enum ParsedPiece<'a> {
    Words(&'a str),
    Value(Token<'a>),
    Branches(ParsedCondition<'a>, Token<'a>, Option<Token<'a>>),
}

#[derive(Debug)]
pub struct SyntaxError {
    pub span: Range<usize>,
    pub message: String,
    pub help: Option<&'static str>,
}

type Input<'a> = LocatingSlice<&'a str>;
type Parsed<T> = ModalResult<T, SyntaxError>;

/// A parser that merely does not match is always followed by one that says what was expected.
impl<'a> ParserError<Input<'a>> for SyntaxError {
    type Inner = Self;

    fn from_input(input: &Input<'a>) -> Self {
        let at = input.current_token_start();
        Self { span: at..at, message: String::new(), help: None }
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

pub fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || "_-".contains(c) || unicode_normalization::char::is_combining_mark(c)
}

pub fn condition(text: &str) -> Result<ParsedCondition<'_>, SyntaxError> {
    let end = alt(((spaces, eof).void(), expected("`and`, `or` or the end of the condition")));
    (|input: &mut _| any_of(input, 0), end)
        .parse(Input::new(text))
        .map(|(condition, ())| condition)
        .map_err(winnow::error::ParseError::into_inner)
}

pub fn passage(text: &str) -> Result<Vec<ParsedPiece<'_>>, SyntaxError> {
    let stray = refuse("}", "this brace closes nothing", "write }} for a brace that is only text");
    repeat(0.., alt((words(&['{', '}']).map(|words| ParsedPiece::Words(words.text)), braces, stray)))
        .parse(Input::new(text))
        .map_err(winnow::error::ParseError::into_inner)
}

fn any_of<'a>(input: &mut Input<'a>, depth: usize) -> Parsed<ParsedCondition<'a>> {
    let all_of = |input: &mut _| joined(input, "and", Formula::And, |input| operand(input, depth));
    joined(input, "or", Formula::Or, all_of)
}

fn joined<'a>(
    input: &mut Input<'a>,
    joint: &'static str,
    join: fn(Vec<ParsedCondition<'a>>) -> ParsedCondition<'a>,
    part: impl Fn(&mut Input<'a>) -> Parsed<ParsedCondition<'a>>,
) -> Parsed<ParsedCondition<'a>> {
    let mut parts = vec![part(input)?];
    while opt(keyword(joint)).parse_next(input)?.is_some() {
        parts.push(part(input)?);
    }
    Ok(if parts.len() == 1 { parts.remove(0) } else { join(parts) })
}

fn operand<'a>(input: &mut Input<'a>, depth: usize) -> Parsed<ParsedCondition<'a>> {
    let Some(opening) = opt(alt((keyword("not"), symbol("(")))).parse_next(input)? else {
        return test.map(Formula::Test).parse_next(input);
    };
    if depth == MAX_DEPTH {
        let message = format!("this condition nests too deep: the limit is {MAX_DEPTH} brackets and `not`");
        return Err(ErrMode::Cut(SyntaxError { span: opening.span, message, help: None }));
    }
    if opening.text == "not" {
        return Ok(Formula::Not(operand(input, depth + 1)?.into()));
    }
    let inside = any_of(input, depth + 1)?;
    alt((symbol(")"), expected("`and`, `or` or `)`"))).parse_next(input)?;
    Ok(inside)
}

fn test<'a>(input: &mut Input<'a>) -> Parsed<ParsedTest<'a>> {
    if opt(keyword("seen")).parse_next(input)?.is_some() {
        let opening = alt((symbol("("), expected("`(`, as in seen(cellar)")));
        let (_, scene, _) =
            (opening, alt((name, expected("a scene's id"))), alt((symbol(")"), expected("`)`"))))
                .parse_next(input)?;
        return Ok(ParsedTest::Seen(scene));
    }
    let left = alt((name, expected("a name, `not`, `seen` or `(`"))).parse_next(input)?;
    let comparison = alt(COMPARISONS.map(|comparison| symbol(comparison.symbol).value(comparison)));
    Ok(match opt((comparison, alt((name, expected("a number or a counter"))))).parse_next(input)? {
        Some((comparison, right)) => ParsedTest::Compare(left, comparison, right),
        None => ParsedTest::Name(left),
    })
}

fn braces<'a>(input: &mut Input<'a>) -> Parsed<ParsedPiece<'a>> {
    if let Some(counter) = opt(counter).parse_next(input)? {
        return Ok(ParsedPiece::Value(counter));
    }
    let opening = token("{").parse_next(input)?;
    if !input.contains('}') {
        let (message, help) = ("this brace is never closed", "write {{ for a brace that is only text");
        return Err(ErrMode::Cut(SyntaxError {
            span: opening.span,
            message: message.into(),
            help: Some(help),
        }));
    }
    let condition = any_of(input, 0)?;
    alt((symbol(":"), expected("`and`, `or`, or `:` and the words to show"))).parse_next(input)?;
    let part = || alt((words(&['{', '}', '|']), counter));
    let branch = || preceded(spaces, token(repeat::<_, _, (), _, _>(0.., part())));
    let (first, second) = (branch(), opt(preceded("|", branch()))).parse_next(input)?;
    alt((
        token("}"),
        refuse(
            "{",
            "conditions in braces do not nest",
            "close the first with }, and join two conditions with `and`",
        ),
        refuse("|", "braces hold two versions at most", "give each further version braces of its own"),
        expected("`}`"),
    ))
    .parse_next(input)?;
    Ok(ParsedPiece::Branches(condition, first, second))
}

fn counter<'a>(input: &mut Input<'a>) -> Parsed<Token<'a>> {
    delimited("{", name, symbol("}")).parse_next(input)
}

/// Reads words up to one of these characters, unless it is a doubled brace.
fn words<'a>(ends: &'static [char]) -> impl Parser<Input<'a>, Token<'a>, ErrMode<SyntaxError>> {
    token(repeat::<_, _, (), _, _>(1.., alt((take_till(1.., ends), "{{", "}}"))))
}

fn token<'a, T>(
    parser: impl Parser<Input<'a>, T, ErrMode<SyntaxError>>,
) -> impl Parser<Input<'a>, Token<'a>, ErrMode<SyntaxError>> {
    parser.take().with_span().map(|(text, span)| Token { text, span })
}

fn spaces(input: &mut Input<'_>) -> Parsed<()> {
    take_while(0.., char::is_whitespace).void().parse_next(input)
}

fn symbol<'a>(symbol: &'static str) -> impl Parser<Input<'a>, Token<'a>, ErrMode<SyntaxError>> {
    preceded(spaces, token(literal(symbol)))
}

fn word<'a>(input: &mut Input<'a>) -> Parsed<Token<'a>> {
    preceded(spaces, token(take_while(1.., is_word_character))).parse_next(input)
}

fn keyword<'a>(keyword: &'static str) -> impl Parser<Input<'a>, Token<'a>, ErrMode<SyntaxError>> {
    word.verify(move |word: &Token<'_>| word.text == keyword)
}

/// Reads an id or a number.
fn name<'a>(input: &mut Input<'a>) -> Parsed<Token<'a>> {
    word.verify(|word: &Token<'_>| !KEYWORDS.contains(&word.text)).parse_next(input)
}

/// Fails without backtracking if this symbol comes next.
fn refuse<'a, T>(
    symbol: &'static str,
    message: &'static str,
    help: &'static str,
) -> impl Parser<Input<'a>, T, ErrMode<SyntaxError>> {
    move |input: &mut Input<'a>| {
        let span = token(symbol).parse_next(input)?.span;
        Err(ErrMode::Cut(SyntaxError { span, message: message.into(), help: Some(help) }))
    }
}

/// Fails without backtracking at the next token, with help if it is another language's operator.
fn expected<'a, T>(what: &'static str) -> impl Parser<Input<'a>, T, ErrMode<SyntaxError>> {
    move |input: &mut Input<'a>| {
        let Token { text, span } = peek(alt((word, preceded(spaces, token(opt(any)))))).parse_next(input)?;
        let help = match text {
            "&" | "AND" | "y" | "," => Some("join two conditions with `and`"),
            "|" | "OR" | "o" => Some("join two conditions with `or`; the words of a text come after `:`"),
            "!" => Some("write `not` before a condition, or != between two numbers"),
            "=" => Some("compare with <, <=, ==, !=, >= or >"),
            "+" | "-" | "*" => Some("a condition has no arithmetic"),
            "}" => Some(
                "braces hold a counter, as in {gold}, or a condition and words, as in {lamp: It is lit.}",
            ),
            _ => None,
        };
        let found = if text.is_empty() { "nothing follows".to_owned() } else { format!("found `{text}`") };
        Err(ErrMode::Cut(SyntaxError { span, message: format!("expected {what}, but {found}"), help }))
    }
}

#[cfg(test)]
mod tests;
