//! `aventuras schema`, against the files that come with the program.

use serde_json::Value;

use crate::support::{Sandbox, project};

/// Checks the part of JSON Schema that `aventuras schema` uses.
fn allows(schema: &Value, value: &Value) -> bool {
    schema.as_object().unwrap().iter().all(|(keyword, rule)| {
        let (rules, entries) =
            (rule.as_array().into_iter().flatten(), value.as_object().into_iter().flatten());
        match keyword.as_str() {
            "$schema" | "description" => true,
            "type" => match rule.as_str().unwrap() {
                "string" => value.is_string(),
                "integer" => value.is_i64(),
                "number" => value.is_number(),
                "boolean" => value.is_boolean(),
                "array" => value.is_array(),
                _ => value.is_object(),
            },
            "minimum" => value.as_f64() >= rule.as_f64(),
            "enum" => rules.into_iter().any(|word| word == value),
            "anyOf" => rules.into_iter().any(|rule| allows(rule, value)),
            "oneOf" => rules.filter(|rule| allows(rule, value)).count() == 1,
            "required" => rules.into_iter().all(|key| value.get(key.as_str().unwrap()).is_some()),
            "items" => value.as_array().into_iter().flatten().all(|item| allows(rule, item)),
            "properties" => {
                entries.into_iter().all(|(key, value)| rule.get(key).is_none_or(|rule| allows(rule, value)))
            }
            "additionalProperties" => entries
                .filter(|(key, _)| schema["properties"].get(key).is_none())
                .all(|(_, value)| rule.is_object() && allows(rule, value)),
            other => panic!("{other}"),
        }
    })
}

fn schema(kind: &str) -> Value {
    serde_json::from_str(&Sandbox::new().run(&format!("schema {kind}"), "").succeeds().stdout).unwrap()
}

#[test]
fn every_built_in_file_fits_its_schema_and_a_spoilt_one_does_not() {
    for (kind, folders) in [
        ("tower", &["data/towers", "tests/fixtures/towers"][..]),
        ("quest", &["data/quests", "data/stories"]),
        ("book", &["data/gamebook"]),
    ] {
        let (schema, mut count) = (schema(kind), 0);
        for entry in folders.iter().flat_map(|folder| walkdir::WalkDir::new(project(folder))) {
            let path = entry.unwrap().into_path();
            if path.extension().is_some_and(|extension| extension == "toml") {
                let mut file: Value = toml::from_str(&std::fs::read_to_string(&path).unwrap()).unwrap();
                assert!(allows(&schema, &file), "{}", path.display());
                file["title"] = 7.into();
                assert!(!allows(&schema, &file));
                count += 1;
            }
        }
        assert!(count > 1, "{kind}");
    }
}

#[test]
fn a_legends_entry_is_one_kind_of_thing_and_its_keys_are_explained() {
    let entry = &schema("tower")["properties"]["legend"]["additionalProperties"];
    let fits = |text| allows(entry, &toml::from_str(text).unwrap());
    assert!(fits("gate = 'Toll'\ncosts = { gold = 2, keys = { Brass = 1 } }"));
    assert!(!fits("life = 1") && !fits("gate = 'a'\nlever = 'b'") && !fits("sign = 'a'\ntxt = 'b'"));
    assert!(entry["properties"].as_object().unwrap().values().all(|key| key["description"].is_string()));
}
