//! A language that is read from a Fluent file.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Debug, Display, Formatter};
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use latin_core::message::Language;
use latin_core::{Cell, Clause, House, MAX_SIZE, Notation};
use unic_langid::LanguageIdentifier;

use super::check::{self, CatalogueFault, Cause};
use super::error::CatalogueError;
use super::parse::parse;
use super::phrasing::Phrasing;
use super::uses::{self, Uses};
use super::{SHIPPED, english};

/// Far more bytes than any message takes. A list is built by feeding it back in, so without a limit a message that
/// repeats its variable could fill the memory.
const LONGEST_MESSAGE: usize = 16 << 10;

/// It supplies the notation that another catalogue leaves out.
static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| {
    Catalogue::new(&english::text().to_string()).expect("a test loads the English catalogue")
});

/// The words of one language for every step, hint, rule and page. Clones share them.
///
/// A shipped one is parsed from its code, which is `en`, `de`, `es` or `fr`. [`new`](Self::new) loads text in the
/// syntax of [Project Fluent](https://projectfluent.org), and `{}` gives that text. With serde it is its code, or else
/// an object with its `text`.
///
/// The German, Spanish and French were written by a language model, and no native speaker has checked them.
///
/// ```
/// use latin_puzzles::{AnyPuzzle, Catalogue};
///
/// let puzzle: AnyPuzzle = "123.341221434321".parse()?;
/// let step = puzzle.steps()?.next().unwrap();
///
/// let german: Catalogue = "de".parse()?;
/// assert!(step.in_language(&german).to_string().contains("Z1S4"));
///
/// // What a catalogue leaves out stays in English.
/// let dutch = Catalogue::new("language = nl\nstep-full-house = Alleen { $cell } is nog leeg.")?;
/// assert_eq!(step.in_language(&dutch).to_string(), "Full house: Alleen R1C4 is nog leeg.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Catalogue(Arc<Loaded>);

struct Loaded {
    text: String,
    language: String,
    bundle: FluentBundle<FluentResource>,
    entries: BTreeMap<String, Uses>,
}

impl Catalogue {
    /// Loads the text of a Fluent file. It may lack messages, or have some that nothing uses: see
    /// [`faults`](Self::faults).
    ///
    /// # Errors
    /// The syntax is wrong, a key is given twice, or the message `language` does not give a language's tag.
    pub fn new(text: &str) -> Result<Self, CatalogueError> {
        let parsed = parse(text)?;
        let text = parsed.resource.source().into();
        let language = parsed.language.to_string();

        let mut bundle = FluentBundle::new_concurrent(vec![parsed.language]);
        // Fluent would put marks of direction around each variable, which terminals and fonts don't all know.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(parsed.resource);
        Ok(Self(Arc::new(Loaded {
            text,
            language,
            bundle,
            entries: parsed.entries,
        })))
    }

    /// The built-in English as a catalogue. Its text, with a note on each message, is what a translator starts from.
    pub fn english() -> Self {
        ENGLISH.clone()
    }

    /// The codes of the catalogues that come with the crate.
    pub fn codes() -> impl Iterator<Item = &'static str> + Clone {
        ["en"].into_iter().chain(SHIPPED.map(|(code, _)| code))
    }

    /// The tag of its language, such as `de` or `pt-BR`.
    pub fn language(&self) -> &str {
        &self.0.language
    }

    /// What this language's sentences call `cell`, such as `Z4S7` in German.
    pub fn cell_name(&self, cell: Cell) -> String {
        let variables = [
            ("row", (cell.row() + 1).into()),
            ("column", (cell.column() + 1).into()),
        ];
        self.notate("notation-cell", variables)
    }

    /// The cell that has this [name](Self::cell_name), in capitals or not.
    ///
    /// ```
    /// use latin_puzzles::{Catalogue, Cell};
    ///
    /// let german: Catalogue = "de".parse()?;
    /// assert_eq!(german.cell_named("z4s7"), Some(Cell::new(3, 6)));
    /// assert_eq!(german.cell_named("R4C7"), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cell_named(&self, name: &str) -> Option<Cell> {
        let name = name.trim().to_lowercase();
        Cell::all(MAX_SIZE).find(|&cell| self.cell_name(cell).to_lowercase() == name)
    }

    /// The messages that can't be filled in or that none of these crates uses, and then the keys that it lacks.
    pub fn faults(&self) -> Vec<CatalogueFault> {
        let known = english::keys();
        let mut faults = check::faults(&self.0.entries, &known);
        for key in self.0.entries.keys() {
            let is_sound = !uses::is_term(key) && faults.iter().all(|fault| fault.key() != key);
            if is_sound && !self.can_write(key) {
                faults.push(CatalogueFault::new(key, Cause::CannotBeWritten));
            }
        }
        faults.extend(check::missing(&self.0.entries, &known));
        faults
    }

    /// Its code, if it is one that comes with the crate.
    pub(super) fn code(&self) -> Option<&'static str> {
        if *self == *ENGLISH {
            return Some("en");
        }
        let (code, _) = SHIPPED.into_iter().find(|&(_, text)| text == self.0.text)?;
        Some(code)
    }

    /// Whether the message `key` gives words, when each of its variables is there.
    fn can_write(&self, key: &str) -> bool {
        let variables = self.variables_of(key).into_iter();
        let variables: FluentArgs<'_> = variables.map(|name| (name, 2)).collect();
        self.format(key, None, &variables).is_some()
    }

    pub(super) fn variables_of<'a>(&'a self, key: &'a str) -> BTreeSet<&'a str> {
        uses::variables_of(key, &self.0.entries)
    }

    /// The words of a message or of one of its attributes, on one line. None if they are missing or faulty.
    pub(super) fn format(
        &self,
        key: &str,
        attribute: Option<&str>,
        variables: &FluentArgs<'_>,
    ) -> Option<String> {
        let bundle = &self.0.bundle;
        let message = bundle.get_message(key)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(variables), &mut errors);
        let is_sound = errors.is_empty() && text.len() <= LONGEST_MESSAGE;
        is_sound.then(|| on_one_line(&text))
    }

    /// One of the messages that write cells, houses, counts and lists. It is in English if this catalogue lacks it.
    pub(super) fn notate<const N: usize>(
        &self,
        key: &str,
        variables: [(&str, FluentValue<'_>); N],
    ) -> String {
        let variables = FluentArgs::from_iter(variables);
        self.format(key, None, &variables)
            .or_else(|| ENGLISH.format(key, None, &variables))
            .unwrap_or_default()
    }
}

/// A translator may wrap a long message, and no control character must reach a terminal. No-break spaces stay.
fn on_one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter == ' ' || letter.is_control());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

impl Language for Catalogue {
    fn say(&self, clause: &Clause, notation: &dyn Notation) -> Option<String> {
        Phrasing::new(self, notation).say(clause, None)
    }
}

impl Notation for Catalogue {
    fn cell(&self, cell: Cell, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cell_name(cell))
    }

    fn house(&self, house: House, f: &mut Formatter<'_>) -> fmt::Result {
        let variables = [
            ("kind", house.kind().to_string().into()),
            ("number", (house.index() + 1).into()),
        ];
        f.write_str(&self.notate("notation-house", variables))
    }
}

impl FromStr for Catalogue {
    type Err = CatalogueError;

    /// Takes one of the [`codes`](Self::codes), or a tag of such a language, as in `de-AT`.
    fn from_str(text: &str) -> Result<Self, CatalogueError> {
        let tag: LanguageIdentifier = text.parse().unwrap_or_default();
        if tag.language == "en" {
            return Ok(Self::english());
        }
        match SHIPPED.into_iter().find(|&(code, _)| tag.language == code) {
            Some((_, catalogue)) => Self::new(catalogue),
            None => Err(CatalogueError::NotShipped(text.into())),
        }
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        self.0.text == other.0.text
    }
}

impl Eq for Catalogue {}

impl Display for Catalogue {
    /// The text of its Fluent file.
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text)
    }
}

impl Debug for Catalogue {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Catalogue").field(&self.language()).finish()
    }
}

#[cfg(test)]
mod tests {
    use latin_core::{CellSet, HouseKind, Sentence, ValueSet};

    use super::*;

    latin_core::messages! {
        fits(noun, cells, values, house) = "fits": "One {noun} in {cells} of {house} is {values-or}.";
        frog() = "frog": "frog";
        around(noun) = "around": "({noun})";
    }

    fn sample_in(entries: &str) -> String {
        let catalogue = Catalogue::new(&format!("language = es\n{entries}")).unwrap();
        let cells = CellSet::from(Cell::new(0, 0)) | Cell::new(0, 1);
        let values = ValueSet::up_to(8) - ValueSet::up_to(5);
        let clause = fits(frog(), cells, values, House::new(HouseKind::Row, 0));
        Sentence::from(clause).in_language(&catalogue).to_string()
    }

    fn faults_beyond_missing_keys(entries: &str) -> Vec<String> {
        let catalogue = Catalogue::new(&format!("language = de\n{entries}")).unwrap();
        let faults = catalogue.faults().into_iter().map(|it| it.to_string());
        faults.filter(|it| !it.ends_with("is missing")).collect()
    }

    #[test]
    fn every_shipped_catalogue_has_every_key_and_no_other() {
        for code in Catalogue::codes() {
            let catalogue: Catalogue = code.parse().unwrap();
            assert_eq!(catalogue.language(), code);
            assert_eq!(catalogue.faults(), [], "{code}");
        }
    }

    #[test]
    fn a_message_selects_on_plurals_genders_kinds_and_values() {
        let entries = "\
frog = rana
    .gender = feminine
notation-or = { $item ->
    [8] { $list } u { $item }
   *[other] { $list } o { $item }
}
fits = { $noun-gender ->
    [feminine] Una
   *[masculine] Un
} { $noun }, { $cells-count ->
    [one] casilla
   *[other] casillas
} { $cells-ascending },
    { $house-kind }: { $values-or }.";
        assert_eq!(
            sample_in(entries),
            "Una rana, casillas R1C1 < R1C2, row: 6, 7 u 8."
        );
    }

    #[test]
    fn a_missing_or_faulty_message_is_in_english_with_the_catalogues_notation() {
        let faulty = ["$typo", "fits", "$cells-kind", "$house-gender"];
        let faulty = faulty.map(|gap| format!("fits = {{ {gap} }}"));
        for entry in faulty.iter().chain([&String::new()]) {
            let entries = format!("notation-cell = F{{ $row }}C{{ $column }}\n{entry}");
            assert_eq!(
                sample_in(&entries),
                "One frog in F1C1 and F1C2 of row 1 is 6, 7 or 8."
            );
        }
    }

    #[test]
    fn a_message_gets_the_variables_of_those_that_it_quotes() {
        assert_eq!(sample_in("fits = ({ part })\npart = { $house }"), "(row 1)");
    }

    #[test]
    fn a_message_that_another_quotes_is_no_unknown_key() {
        let entries = "step-suppose = { subject }\nsubject = { $cell } { $cel }";
        assert_eq!(
            faults_beyond_missing_keys(entries),
            ["step-suppose: it has no variable $cel"]
        );
    }

    #[test]
    fn a_message_that_multiplies_its_variable_stays_in_bounds() {
        let entries = format!("notation-comma = {}", "{ $list }".repeat(60));
        let catalogue = Catalogue::new(&format!("language = de\nfits = {{ $values }}\n{entries}"));
        let clause = fits(frog(), CellSet::EMPTY, ValueSet::up_to(16), 1);
        let text = Sentence::from(clause)
            .in_language(&catalogue.unwrap())
            .to_string();
        assert!(text.ends_with("and G") && text.len() < LONGEST_MESSAGE);
    }

    #[test]
    fn phrases_deep_within_each_other_are_left_in_english() {
        let entry = MESSAGES[2]
            .in_fluent()
            .to_string()
            .replace('(', "[")
            .replace(')', "]");
        let catalogue = Catalogue::new(&format!("language = de\n{entry}")).unwrap();
        let nested = (0..6).fold(frog(), |inner, _| around(inner));
        let text = Sentence::from(nested).in_language(&catalogue).to_string();
        assert_eq!(text, "[[[[[(frog)]]]]]");
    }

    #[test]
    fn a_translators_usual_slips_are_named() {
        let entries = "\
notation-house = { $kind ->
    [rij] rij
   *[region] gebied
}
step-suppose = Stel dat $cell { $value } is.
step-refuted = Dus niet.
kids-noun-shape = vorm
    .gender = feminin
kids-which-fits = { $noun-gender ->
    [feminine] Welke
   *[neuter] Welk
}";
        assert_eq!(
            faults_beyond_missing_keys(entries),
            [
                "kids-noun-shape: no message has a variant [feminin] for its gender",
                "notation-house: [rij] is none of row, column, box, diagonal, region, window and other",
                "step-refuted: it uses none of its variables",
                "step-suppose: $cell needs braces around it",
            ]
        );
    }

    #[test]
    fn control_characters_are_not_passed_on() {
        assert_eq!(sample_in("fits = a\u{1b}[2J\u{a0}!"), "a [2J\u{a0}!");
    }

    #[test]
    fn each_sort_of_fault_is_named() {
        let entries = "\
-term = { $case }
x-wing = { -term(case: \"a\") } { -other } { NUMBER(1) }
step-suppose = { $cell-or } { $cel } { $value-gender }
step-pivot = { $pivot } { step-pivot }
step-supose = A";
        assert_eq!(
            faults_beyond_missing_keys(entries),
            [
                "step-supose: nothing has this key",
                "step-suppose: it has no variable $cel",
                "step-suppose: it has no variable $value-gender",
                "x-wing: the catalogue does not define -other",
                "x-wing: the catalogue does not define NUMBER()",
                "step-pivot: it has no words, or refers to itself or to an attribute that is not there",
            ]
        );
        let faults = Catalogue::new("language = de").unwrap().faults();
        assert_eq!(faults[0].to_string(), "aic: this key is missing");
    }

    #[test]
    fn a_tag_with_a_region_gets_its_language() {
        assert_eq!("DE-at".parse::<Catalogue>().unwrap().code(), Some("de"));
    }

    #[test]
    fn an_unknown_code_is_answered_with_the_known_ones() {
        let error = "it".parse::<Catalogue>().unwrap_err().to_string();
        assert!(Catalogue::codes().all(|code| error.contains(&format!(" {code}"))));
    }
}
