//! `--language`, `latin catalogue`, and the warning about `--word`.

use std::fs;

use serde_json::Value;

use crate::{MEDIUM, SMALL, latin, out, records};

/// Takes out every field that holds words, at any depth.
fn without_words(mut value: Value) -> Value {
    match &mut value {
        Value::Object(fields) => {
            for words in ["name", "text", "nudge", "description"] {
                fields.remove(words);
            }
            for field in fields.values_mut() {
                *field = without_words(field.take());
            }
        }
        Value::Array(items) => {
            for item in items {
                *item = without_words(item.take());
            }
        }
        _ => {}
    }
    value
}

#[test]
fn a_language_changes_the_words_of_a_record_and_nothing_else() {
    for call in [
        "steps",
        "hint",
        "find --technique=hidden-single",
        "techniques",
    ] {
        let input = if call == "techniques" { "" } else { MEDIUM };
        let english = Value::from(records(call, input));
        for code in ["de", "es", "fr"] {
            let translated = Value::from(records(&format!("{call} --language={code}"), input));
            assert_ne!(translated, english, "{call} in {code}");
            assert_eq!(without_words(translated), without_words(english.clone()));
        }
    }
}

#[test]
fn the_english_catalogue_can_be_edited_checked_and_used() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.ftl").display().to_string();
    let english = out("catalogue", "");

    fs::write(&path, english.replace("= R{ $row }C", "= Y{ $row }X")).unwrap();
    assert_eq!(latin(&["catalogue", "--check", &path], "").status, 0);
    let run = latin(&["steps", SMALL, "--language", &path], "");
    assert!(run.out.contains("Y1X") && !run.out.contains("R1C"));
    assert_eq!(run.errors, "");

    fs::write(
        &path,
        english.replace("\nstep-suppose =", "\nstep-supose ="),
    )
    .unwrap();
    let check = latin(&["catalogue", "--check", &path], "");
    assert_eq!(check.status, 1);
    assert_eq!(
        check.out,
        "step-supose: nothing has this key\nstep-suppose: this key is missing\n"
    );
    let run = latin(&["steps", SMALL, "--language", &path], "");
    assert_eq!(run.status, 0);
    assert!(run.errors.contains("may stay in English"));
}

#[test]
fn an_unknown_language_is_a_wrong_call_that_lists_the_known_ones() {
    let run = latin(&["steps", SMALL, "--language=xx"], "");
    assert_eq!(run.status, 2);
    assert!(run.errors.contains("en, de, es, fr"), "{}", run.errors);
}

#[test]
fn a_word_that_the_pack_never_prints_is_warned_of() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.pdf").display().to_string();
    let words = ["--word=Answers=Key", "--word=Anwsers=Key"];
    let call = ["pack", "kids", "--seed=1", "--language=de", "-o", &path];
    let run = latin(&[&call[..], &words[..]].concat(), "");
    assert_eq!(run.status, 0);
    assert!(run.errors.contains("\"Anwsers\"") && !run.errors.contains("\"Answers\""));
}
