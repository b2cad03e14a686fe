### Die Sätze von Latin auf Deutsch, in der Syntax von Project Fluent (https://projectfluent.org).
###
### Ein Sprachmodell hat sie geschrieben, und niemand mit Deutsch als Muttersprache hat sie geprüft.
### `latin catalogue` gibt die englische Vorlage aus, mit Hinweisen zu den Variablen.

## Schreibweise

language = de
notation-cell = Z{ $row }S{ $column }
notation-house = { $kind ->
        [row] Zeile
        [column] Spalte
        [box] Block
        [diagonal] Diagonale
        [window] Fenster
       *[region] Bereich
    } { $number }
notation-count = { $count ->
        [0] null
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }
notation-comma = { $list }, { $item }
notation-and = { $list } und { $item }
notation-or = { $list } oder { $item }
notation-removal = { $values } in { $cells }
notation-next-removal = { $list }{ $mark } { $item }
notation-last-removal = { $list }{ $mark } außerdem { $item }
# Ein Wert mit Artikel: „die 5“, aber „das A“. Jede Zahl fällt unter one oder other, ein Buchstabe nicht.
the-value = { $value ->
        [one] die
        [other] die
       *[letter] das
    } { $value }
a-value = { $value ->
        [one] eine
        [other] eine
       *[letter] ein
    } { $value }

## Techniken: Name, Kurzbeschreibung und der Akkusativ, der im Hinweis auf „Suche“ folgt

full-house = Letztes Feld
full-house-summary = In einer Zeile, einer Spalte oder einem Block ist nur noch ein Feld leer

naked-single = Nackter Einer
naked-single-summary = Ein Feld hat nur noch einen Kandidaten

hidden-single = Versteckter Einer
hidden-single-summary = Ein Wert hat in einer Zeile, einer Spalte oder einem Block nur noch einen Platz

pointing = Block-Reihe-Check
pointing-summary = Ein Block legt einen Wert auf eine Reihe fest, also entfällt er im Rest der Reihe
pointing-sought = einen Block-Reihe-Check

claiming = Reihe-Block-Check
claiming-summary = Eine Reihe legt einen Wert auf einen Block fest, also entfällt er im Rest des Blocks
claiming-sought = einen Reihe-Block-Check

naked-pair = Nackter Zweier
naked-pair-summary = Zwei Felder einer Einheit verbrauchen zwei Werte
naked-pair-sought = einen nackten Zweier

hidden-pair = Versteckter Zweier
hidden-pair-summary = Zwei Werte belegen zwei Felder einer Einheit
hidden-pair-sought = einen versteckten Zweier

naked-triple = Nackter Dreier
naked-triple-summary = Drei Felder einer Einheit verbrauchen drei Werte
naked-triple-sought = einen nackten Dreier

hidden-triple = Versteckter Dreier
hidden-triple-summary = Drei Werte belegen drei Felder einer Einheit
hidden-triple-sought = einen versteckten Dreier

x-wing = X-Wing
x-wing-summary = Zwei Reihen legen einen Wert auf dieselben zwei Querreihen fest
x-wing-sought = einen X-Wing

xy-wing = XY-Wing
xy-wing-summary = Jeder der beiden Werte eines Feldes erzwingt einen dritten Wert in einem von zwei anderen Feldern
xy-wing-sought = einen XY-Wing

naked-quad = Nackter Vierer
naked-quad-summary = Vier Felder einer Einheit verbrauchen vier Werte
naked-quad-sought = einen nackten Vierer

hidden-quad = Versteckter Vierer
hidden-quad-summary = Vier Werte belegen vier Felder einer Einheit
hidden-quad-sought = einen versteckten Vierer

swordfish = Swordfish
swordfish-summary = Drei Reihen legen einen Wert auf dieselben drei Querreihen fest
swordfish-sought = einen Swordfish

jellyfish = Jellyfish
jellyfish-summary = Vier Reihen legen einen Wert auf dieselben vier Querreihen fest
jellyfish-sought = einen Jellyfish

xyz-wing = XYZ-Wing
xyz-wing-summary = Ein XY-Wing, dessen mittleres Feld auch selbst den dritten Wert enthalten kann
xyz-wing-sought = einen XYZ-Wing

skyscraper = Wolkenkratzer
skyscraper-summary = Zwei parallele Reihen haben je zwei Plätze für einen Wert, und zwei davon liegen auf einer Linie
skyscraper-sought = einen Wolkenkratzer

two-string-kite = Zweischnur-Drachen
two-string-kite-summary = Eine Zeile und eine Spalte haben je zwei Plätze für einen Wert, und zwei davon liegen im
    selben Block
two-string-kite-sought = einen Zweischnur-Drachen

turbot-fish = Turbot Fish
turbot-fish-summary = Zwei Einheiten haben je zwei Plätze für einen Wert, und zwei davon sehen einander
turbot-fish-sought = einen Turbot Fish

empty-rectangle = Leeres Rechteck
empty-rectangle-summary = Ein Block legt einen Wert auf eine Zeile und eine Spalte fest, und eine Reihe mit zwei Plätzen
    für ihn trifft eine der beiden
empty-rectangle-sought = ein leeres Rechteck

w-wing = W-Wing
w-wing-summary = Zwei Felder haben dasselbe Paar, und eine Einheit verhindert, dass einer seiner Werte in beiden steht
w-wing-sought = einen W-Wing

finned-x-wing = X-Wing mit Flosse
finned-x-wing-summary = Ein X-Wing, bis auf zusätzliche Plätze in einem Block
finned-x-wing-sought = einen X-Wing mit Flosse

finned-swordfish = Swordfish mit Flosse
finned-swordfish-summary = Ein Swordfish, bis auf zusätzliche Plätze in einem Block
finned-swordfish-sought = einen Swordfish mit Flosse

finned-jellyfish = Jellyfish mit Flosse
finned-jellyfish-summary = Ein Jellyfish, bis auf zusätzliche Plätze in einem Block
finned-jellyfish-sought = einen Jellyfish mit Flosse

remote-pair = Remote Pair
remote-pair-summary = In einer Kette von Feldern mit denselben zwei Kandidaten wechseln sich die beiden ab
remote-pair-sought = ein Remote Pair

simple-colouring = Einfaches Färben
simple-colouring-summary = Die Entweder-oder-Plätze eines Wertes verteilen sich auf zwei Farben, von denen eine stimmt
simple-colouring-sought = ein Zweifarbenmuster

x-chain = X-Kette
x-chain-summary = Eine Kette von Entweder-oder-Plätzen für einen Wert
x-chain-sought = eine X-Kette

xy-chain = XY-Kette
xy-chain-summary = Eine Kette von Feldern mit je zwei Kandidaten
xy-chain-sought = eine XY-Kette

aic = Alternierende Schlusskette
aic-summary = Eine Kette von Entweder-oder-Schlüssen, in Feldern und in Einheiten
aic-sought = eine alternierende Schlusskette

als-xz = ALS-XZ
als-xz-summary = Zwei Gruppen von Feldern haben je einen Wert zu viel, und ein gemeinsamer Wert kann nicht in beiden
    stehen
als-xz-sought = ein ALS-XZ

als-xy-wing = ALS-XY-Wing
als-xy-wing-summary = Drei Gruppen von Feldern haben je einen Wert zu viel und wirken wie ein XY-Wing
als-xy-wing-sought = einen ALS-XY-Wing

forcing-chain = Zwangskette
forcing-chain-summary = Jede Möglichkeit in einem Feld oder einer Einheit führt über eine Kette zur selben Streichung
forcing-chain-sought = eine Zwangskette

trial = Versuch
trial-summary = Ein Kandidat wird zur Probe eingetragen und verfolgt, bis eine Regel verletzt ist

nested-trial = Verschachtelter Versuch
nested-trial-summary = Ein Versuch, in dem weitere Versuche nötig sind

unique-rectangle = Eindeutiges Rechteck
unique-rectangle-summary = In vier Feldern darf nicht nur dasselbe Wertepaar bleiben, denn es ließe sich vertauschen
unique-rectangle-sought = ein eindeutiges Rechteck

unique-loop = Eindeutige Schleife
unique-loop-summary = In einer Schleife aus sechs oder mehr Feldern darf nicht nur dasselbe Wertepaar bleiben, denn es
    ließe sich vertauschen
unique-loop-sought = eine eindeutige Schleife

bug = Bivalue Universal Grave
bug-summary = Es dürfen nicht in jedem Feld zwei Kandidaten und für jeden Wert zwei Plätze bleiben
bug-sought = ein Bivalue Universal Grave (BUG)

sign-neighbour = Zeichen neben einer Zahl
sign-neighbour-summary = Ein Zeichen neben einem gefüllten Feld schränkt das Feld auf seiner anderen Seite ein

sign-run = Ungleichungskette
sign-run-summary = Jedes Feld in einer Folge von Zeichen muss Spielraum für die anderen lassen

cage-combination = Käfigkombination
cage-combination-summary = Nur bestimmte Gruppen verschiedener Werte ergeben die Summe eines Käfigs

rule-of-45 = 45er-Regel
rule-of-45-summary = Die Käfige einer Einheit lassen genau ein Feld frei oder ragen um eines hinaus

cage-candidates = Käfigkandidaten
cage-candidates-summary = Mit einem Kandidaten können die übrigen Felder des Käfigs dessen Summe nicht erreichen

rule-of-45-wide = Erweiterte 45er-Regel
rule-of-45-wide-summary = Die Käfige mehrerer Zeilen oder Spalten lassen genau ein Feld frei oder ragen um eines hinaus

cage-locked = Pflichtwert im Käfig
cage-locked-summary = Ein Käfig braucht einen Wert, also entfällt er in jedem Feld, das alle seine Plätze dort sieht

hidden-cage = Versteckter Käfig
hidden-cage-summary = Die 45er-Regel liefert die Summe von zwei bis vier Feldern

cage-conflict = Käfigkonflikt
cage-conflict-summary = Eine Kombination eines Käfigs ließe für ein Feld oder einen Käfig derselben Einheit nichts übrig

innie-outie-difference = Innen-Außen-Differenz
innie-outie-difference-summary = Die 45er-Regel liefert die Differenz zwischen Feldern innerhalb und Feldern außerhalb

law-of-leftovers = Gesetz der Reste
law-of-leftovers-summary = Wo sich einige Reihen und ebenso viele Bereiche nicht decken, enthalten sie dieselben Werte

## Schritte, Hinweise und Befunde

step-heading = { $name }:
step-remove = Streiche { $removals }.
step-full-house = { $cell } ist das letzte leere Feld in { $house }, also gehört dort { the-value } hinein.
step-naked-single-seen = Alle Werte außer { $value } stehen schon in { $houses-or }, also gehört { the-value } in
    { $cell }.
step-naked-single-left = In { $cell } bleibt als Kandidat nur { the-value }.
step-naked-single-move = { $cell } kann nur { $value } sein.
step-places = In { $house } kann { the-value } nur in { $cells-or } stehen.
step-locked = Diese Felder liegen auch in { $cover }, also entfällt { the-value } im Rest von { $cover }.
step-naked-subset = In { $house } können { $cells } nur { $values-or } sein. Diese { $size } Felder verbrauchen diese
    { $size } Werte, also bleibt keiner davon für ein anderes Feld in { $house }.
step-hidden-subset = In { $house } können die Werte { $values } nur in { $cells } stehen. Diese { $size } Werte belegen
    diese { $size } Felder, also ist dort für keinen anderen Platz.
step-fish = In { $bases } kann { the-value } nur in { $covers-or } stehen. Jede dieser { $size } { $bases-kind ->
        [row] Zeilen
       *[other] Spalten
    } braucht { a-value }, also ist { the-value } in jeder dieser { $covers-kind ->
        [row] Zeilen
       *[other] Spalten
    } vergeben. Kein anderes Feld in { $covers-or } kann { $value } sein.
step-finned-fish = In { $bases } kann { the-value } nur in { $covers-or } stehen, oder in { $fins-count ->
        [one] der Flosse
       *[other] den Flossen
    } { $fins }. Ist { $fins-count ->
        [one] die
       *[other] eine
    } Flosse { $value }, so entfällt { the-value } im Rest von { $fin_box }. Andernfalls ist { the-value }
    in jeder dieser { $covers-kind ->
        [row] Zeilen
       *[other] Spalten
    } an eine der genannten { $bases-kind ->
        [row] Zeilen
       *[other] Spalten
    } vergeben.
step-either-way = So oder so { $values-count ->
        [one] entfällt
       *[other] entfallen
    } { $values } in { $cells }.
step-one-holds = Also steht { the-value } in { $holders-or }.
step-sees-all = { $cells } { $cells-count ->
        [one] sieht
       *[other] sehen
    } { $holders-count ->
        [1] dieses Feld
        [2] beide
        [3] alle drei
       *[other] alle diese Felder
    } und { $cells-count ->
        [one] kann
       *[other] können
    } deshalb nicht { $value } sein.
step-pivot = Der Angelpunkt { $pivot } ist { $values-or }.
step-pincer = Ist er { $case }, so steht { the-value } im Flügel { $pincer }.
step-skyscraper = Diese beiden Paare sind die Türme. Ihre Füße, { $feet }, liegen beide in { $house }, also ist
    höchstens ein Fuß { $value }. Deshalb steht { the-value } in einer der Spitzen, { $tops-or }.
step-kite = Diese beiden Paare sind die Schnüre. Sie sind in { $house } verknotet, wo höchstens eines der Felder
    { $knot } { a-value } sein kann. Deshalb steht { the-value } in einem der losen Enden, { $ends-or }.
step-turbot-fish = Die nahen Enden dieser beiden Paare, { $near }, liegen beide in { $house }, also ist höchstens eines
    davon { $value }. Deshalb steht { the-value } in einem der fernen Enden, { $ends-or }.
step-empty-rectangle-arms = In { $house } bilden die Plätze für { the-value } zwei Arme um ein leeres Rechteck.
    Der erste Arm besteht aus { $first }, der zweite aus { $second }.
step-empty-rectangle = Steht { the-value } in { $near }, so scheidet der erste Arm aus, und es bleibt nur der
    zweite. Andernfalls steht { the-value } in { $far }.
step-w-wing = Die Flügel, { $wings }, können jeweils nur { $values-or } sein. In { $house } kann der Wert { $link } nur
    in { $bridge-or } stehen, und jedes dieser Felder sieht einen Flügel. Also können nicht beide Flügel { $link } sein,
    und einer von ihnen ist { $value }.
step-colours = In { $houses } hat { the-value } jeweils nur zwei Plätze, und genau einer davon stimmt. Färbe die
    Felder jedes solchen Paares verschieden: { $first } { $first-count ->
        [one] bekommt
       *[other] bekommen
    } die eine Farbe, { $second } die andere. In allen Feldern der einen Farbe steht { the-value }, in keinem der
    anderen.
step-colour-wrap = { $cells } haben dieselbe Farbe und sehen einander, also ist diese Farbe die falsche.
step-colour-trap = { $cells } { $cells-count ->
        [one] sieht beide Farben und kann
       *[other] sehen beide Farben und können
    } deshalb nicht { $value } sein.
step-first-link-in-cell = Ist { $cell } nicht { $from }, so bleibt dort nur { $to }.
step-link-in-cell = Dann ist { $cell } nicht { $from }, sondern { $to }.
step-first-link-in-house = Steht { the-value } nicht in { $from-or }, so bleibt dafür in { $house } nur
    { $to-or }.
step-link-in-house = Dann steht { the-value } nicht in { $from-or }, also bleibt dafür in { $house } nur
    { $to-or }.
step-link-after-cell = Mit { $held } in { $cell } ist dort kein Platz für { the-value }, also bleibt dafür in { $house }
    nur { $to-or }.
step-relation = { $first } muss { $comparison } { $second } sein.
step-same-cage = { $cells } liegen im selben Käfig.
step-chain-ends = Also steht { $first_value } in { $first-or }, oder es steht { $second_value } in { $second-or }.
step-chain-returns = Das widerspricht der Annahme, also steht { the-value } doch in { $cells-or }.
step-chain-loops = Dann steht { the-value } nicht in { $cells-or }, genau wie angenommen. Die Kette ist also eine
    Schleife: Entweder trifft all das zu, oder bei jedem Schritt das Gegenteil.
step-cases-of-cell = { $cell } ist { $values-or }.
step-suppose = Angenommen, { $cell } ist { $value }.
step-case-ends = Dann ist { $cell } nicht { $value }.
step-every-case = Also kann { $cell } in keinem Fall { $value } sein.
step-nothing-fits = Jetzt passt nichts mehr in { $cell }.
step-no-place = Jetzt hat { the-value } in { $house } keinen Platz mehr.
step-broken = Jetzt steht { $first_value } in { $first } und { $second_value } in { $second }, aber { $first } muss
    { $comparison } { $second } sein.
step-sum-unmet = Jetzt lässt sich in { $cells } die Summe { $sum-count } nicht mehr erreichen.
step-unmet = Jetzt lässt sich in { $cells } die Vorgabe { $label } nicht mehr erfüllen.
step-refuted = Also kann { $cell } nicht { $value } sein.
step-set = Gruppe { $letter } besteht aus { $cells } und enthält am Ende die Werte { $values } bis auf einen.
step-set-of-one = Gruppe { $letter } ist das eine Feld { $cell }, in dem { $values-or } steht.
step-als-xz = Jeder Platz für { $common } in A sieht jeden Platz für { $common } in B. Also fehlt der Wert { $common }
    in einer der Gruppen, und sie enthält alle ihre übrigen Werte.
step-als-doubly-linked = Jeder Platz für { $commons-or } in A sieht jeden Platz für denselben Wert in B. Also enthält
    jede Gruppe nur einen dieser Werte und dazu alle ihre übrigen.
step-als-xy-wing = C enthält { $first } oder { $second }. Im ersten Fall entfällt { $first } überall in A, im zweiten
    { $second } überall in B. Also verliert A oder B einen Wert und enthält alle übrigen.
step-deadly = Stünden in { $cells } nur { $values }, ließen sich die beiden Werte vertauschen, und das Rätsel hätte zwei
    Lösungen.
step-extra = { the-value } in { $cells }
step-grave = Ohne { $extras } hätte jedes leere Feld zwei Kandidaten und jeder Wert zwei Plätze in jeder Zeile, jeder
    Spalte und jedem Block. Ein solches Gitter hat zwei Lösungen oder keine.
step-type-1 = Also muss { $values-or } in { $cell } stehen (Typ 1).
step-type-2 = Also muss { the-value } in { $roof-or } stehen (Typ 2).
step-type-3 = Also muss { $extras-or } in { $roof-or } stehen. Zusammen mit { $cells } sind damit die Werte { $values }
    in { $house } vergeben (Typ 3).
step-type-4 = Eines der beiden Felder ist { $value }, also muss das andere das Muster mit { $extras-or } durchbrechen
    (Typ 4).
step-type-4-apart = Eines der beiden Felder ist { $value }, also muss das andere das Muster durchbrechen: { $first } mit
    { $first_extras-or } oder aber { $second } mit { $second_extras-or } (Typ 4).
prompt-full-house = Dort ist nur noch ein Feld leer: Suche den Wert, der noch fehlt.
prompt-naked-single = Suche einen nackten Einer: In dieses Feld passt nur noch ein Wert.
prompt-hidden-single = Suche einen versteckten Einer: Dort hat { the-value } nur noch einen Platz.
prompt-locked = Suche { $sought }: Die Plätze für { the-value } liegen dort alle in { $cover-kind ->
        [row] einer Zeile
        [column] einer Spalte
        [box] einem Block
        [diagonal] einer Diagonale
        [window] einem Fenster
       *[other] einem Bereich
    }.
prompt-subset = Suche { $sought }. Dazu gehört { the-value }.
prompt-fish = Suche in den { $base-kind ->
        [row] Zeilen
       *[other] Spalten
    } { $sought } für { the-value }.
prompt-one-value = Suche { $sought } für { the-value }.
prompt-removal = Suche { $sought }. Damit lässt sich { the-value } in einem Feld von { $row } streichen.
prompt-placement = Suche { $sought }. Damit lässt sich ein Feld in { $row } füllen.
prompt-trial = Nimm an, dort steht { the-value }, und verfolge, was sich daraus ergibt, bis eine Regel verletzt
    ist.
prompt-summary = { $name }. { $summary }.
hint-start-from = Beginne bei { $cells }.
hint-look-at-houses = Sieh dir { $houses } an.
hint-look-at-cells = Sieh dir { $cells } an.
hint-mistakes = In { $cells } { $cells-count ->
        [one] steckt ein Fehler
       *[other] stecken Fehler
    }.
hint-cut-short = Das Rechenbudget war aufgebraucht, bevor eine Technik ein Feld füllen konnte.
hint-no-technique = Hier füllt keine Technik ein Feld.
hint-stuck-after = Leichtere Schritte füllen { $filled-count } { $filled-count ->
        [one] Feld
       *[other] Felder
    }, dann helfen sie nicht weiter.
hint-full-and-right = Das Gitter ist vollständig und richtig ausgefüllt.
verdict-unique = Es gibt genau eine Lösung.
verdict-multiple = Es gibt mehrere Lösungen. Zwei davon unterscheiden sich in { $cells }.
verdict-no-solution = Keine zwei Vorgaben widersprechen sich, und doch gibt es keine Lösung.
verdict-clash = Diese Vorgaben widersprechen sich: { $cells }.
ending-solved = gelöst
ending-stuck = festgefahren
ending-nothing-fits = Widerspruch, denn in { $cell } passt nichts
ending-no-place = Widerspruch, denn { $house } hat keinen Platz für { the-value }
ending-broken = Widerspruch, denn { $first } und { $second } verletzen die Regel, die zwischen ihnen gilt
ending-unmet = Widerspruch, denn die Vorgabe bei { $cell } lässt sich nicht erfüllen
ending-out-of-budget = Rechenbudget aufgebraucht
ending-cancelled = abgebrochen
ending-unfillable = Bei dieser Aufteilung kann kein Gitter jeden Wert einmal in jeder Einheit enthalten
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-beyond = Extrem
level-numbered = Stufe { $name }
walkthrough-ends-here = Der Lösungsweg endet hier: { $ending }.
legend-house = Wo der Schritt ansetzt
legend-cover = Wo sich der Schritt auswirkt
legend-pattern = Musterfeld oder gerade ausgefüllt
legend-pivot = Angelpunkt des Schritts
legend-counterpart = Flosse, zweite Gruppe oder Regelverstoß
legend-premise = Kandidat, auf dem der Schritt beruht
legend-placement = Erzwungener Wert
legend-removal = Gestrichener Kandidat
legend-strong-link = Wenn nicht dies, dann das
legend-weak-link = Wenn dies, dann nicht das

## Ergebnisse

result-outcome = Ergebnis: { $ending }.
result-none-found = Kommt hier nicht vor.
result-by-search = Durchprobieren ergibt: { $cell } ist { $symbol }.

## Sudoku

sudoku-name = Sudoku
sudoku-rules = Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder dick umrandete Block { $symbols } genau
    einmal enthält. Es gibt nur eine Lösung, und du musst nie raten.
sudoku-numbers = jede Zahl von { $first } bis { $last }
sudoku-letters = jeden Buchstaben von { $first } bis { $last }
sudoku-numbers-and-a = jede Zahl von { $first } bis 9 und den Buchstaben A
sudoku-numbers-and-letters = jede Zahl von { $first } bis 9 und jeden Buchstaben von A bis { $last }
sudoku-tip-nearly-full = Beginne dort, wo eine Zeile, eine Spalte oder ein Block fast voll ist, und überlege, was noch
    fehlt.
sudoku-tip-one-number = Nimm dir eine Zahl nach der anderen vor. Ihre Zeilen und Spalten sperren Felder in den anderen
    Blöcken, und oft bleibt ihr dort nur ein Platz.
sudoku-tip-one-cell = Nimm dir ein Feld nach dem anderen vor. Stehen in seiner Zeile, seiner Spalte und seinem Block
    alle Zahlen bis auf eine, gehört diese hinein.
sudoku-tip-pairs = Wenn du nicht weiterkommst, notiere mit Bleistift, was noch in jedes Feld passt. Haben zwei Felder
    einer Zeile, einer Spalte oder eines Blocks nur dieselben zwei Zahlen, entfallen diese dort in allen anderen
    Feldern.

## Sudoku-Varianten

variant-diagonal = Diagonal-Sudoku
variant-windoku = Windoku
variant-jigsaw = Freiform-Sudoku
variant-killer = Killer-Sudoku
variant-mixture = { $name } mit { $extras }
variant-with-diagonals = Diagonalen
variant-with-windows = Fenstern
variant-with-regions = unregelmäßigen Bereichen
variant-rules-regions = Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder dick umrandete Bereich { $symbols }
    genau einmal enthält. Es gibt nur eine Lösung, und du musst nie raten.
variant-rule-diagonals = Auf keiner der beiden markierten Diagonalen darf sich eine Zahl wiederholen.
variant-rule-windows = In keinem der vier grauen Fenster darf sich eine Zahl wiederholen.
variant-rule-cages = Die Zahlen in jedem gestrichelten Käfig ergeben zusammen die kleine Zahl in seiner Ecke, und in
    keinem Käfig darf sich eine Zahl wiederholen.
variant-tip-diagonals = Eine Zahl auf einer Diagonale sperrt auch die ganze Diagonale. Beginne deshalb mit den Feldern
    dort.
variant-tip-windows = Behandle jedes Fenster wie einen weiteren Block. Ein Feld darin wird von vier Seiten
    eingeschränkt.
variant-tip-regions = Achte auf lange, schmale Bereiche. Wenige Zeilen oder Spalten können einen davon fast ganz
    sperren.
variant-tip-one-number = Nimm dir eine Zahl nach der anderen vor. Ihre Zeilen und Spalten sperren Felder in den anderen
    Bereichen, und oft bleibt ihr dort nur ein Platz.
variant-tip-leftovers = Füllt ein Bereich eine Zeile bis auf ein Feld, so steht in diesem Feld dieselbe Zahl wie in dem
    Feld, mit dem der Bereich aus der Zeile herausragt.
variant-tip-extreme-sums = Beginne bei Käfigen mit sehr kleiner oder sehr großer Summe. Zwei Felder mit der Summe 3 sind
    1 und 2, zwei mit der Summe 4 sind 1 und 3.
variant-tip-total = Jede Zeile, jede Spalte und jedes dick umrandete Gebiet hat die Summe { $total-count }. Lassen die
    Käfige dort nur ein Feld frei oder ragen sie um eines hinaus, kannst du dieses Feld ausrechnen.
variant-tip-pencil = Notiere mit Bleistift, welche Zahlen die Summe eines Käfigs ergeben können, und streiche sie, wenn
    sich ihre Zeilen und Spalten füllen.

killer-cage-sum = Der Käfig aus { $cells } hat die Summe { $sum-count }.
killer-cage-rest = Damit ihr Käfig auf { $sum-count } kommt, müssen { $cells } zusammen { $rest-count } ergeben.
killer-cage-of-one = { $cell } bildet allein einen Käfig, also gehört dort { the-value } hinein.
killer-last-cell = { $cell } ist das letzte leere Feld eines Käfigs mit der Summe { $sum-count }, der bisher auf
    { $so_far-count } kommt. Also gehört dort { the-value } hinein.
killer-combinations = Da sich im Käfig kein Wert wiederholt, geht das nur mit { $combinations-or }.
killer-in-no-combination = Da sich im Käfig kein Wert wiederholt, geht das nie mit { $values-or }.
killer-others-cannot = Stünde in { $cell } der Wert { $values-or }, ließe sich die Summe mit den Kandidaten von
    { $others } nicht erreichen.
killer-alone-cannot = Also kann { $cell } nicht { $values-or } sein.
killer-cage-move = Damit der Käfig { $cells } auf { $sum-count } kommt, darf { $cell }
    nicht { $values-or } sein.
killer-fitting = Die Kandidaten dort erlauben nur { $combinations-or }.
killer-always-needs = Mit den Kandidaten dort geht das nie ohne { the-value }, also steht sie in { $holders-or }.
killer-needs = { step-one-holds }
killer-sees-holders = { step-sees-all }
killer-starves-cell = Doch { $combinations-or } ließe nichts für { $cell } übrig, das auch in { $house } liegt und nur
    { $values-or } sein kann.
killer-starves-cage = Doch { $combinations-or } ließe nichts für { $cells } übrig, die auch in { $house } liegen und
    deren Käfig { $needed-or } braucht.
killer-total = Die Werte in { $houses } ergeben zusammen { $total-count }.
killer-total-so-far = Die Werte in { $houses } ergeben zusammen { $total-count }. Die gefüllten Felder dort kommen auf
    { $so_far-count }, es fehlen also { $rest-count }.
killer-cages-inside = Bei { $cages-count ->
        [one] einem Käfig
       *[other] einigen Käfigen
    } liegen alle leeren Felder innerhalb, und sie brauchen { $sums }.
killer-cages-over = { $cages-count ->
        [one] Der Käfig über den leeren Feldern dort braucht
       *[other] Die Käfige über den leeren Feldern dort brauchen
    } noch { $sums }.
killer-cages-with = Die Käfige innerhalb brauchen zusammen mit { $cells-count ->
        [one] dem Käfig
       *[other] den Käfigen
    } von { $cells } noch { $sums }.
killer-innie = Übrig bleibt nur { $cell }, also gehört dort { the-value } hinein.
killer-outie = Das ist um { $value } zu viel, und nur { $cell } ragt hinaus, also gehört dort { the-value } hinein.
killer-innies = Für { $cells } bleibt damit die Summe { $sum-count }.
killer-outies = Das ist um { $sum-count } zu viel. Hinaus { $cells-count ->
        [one] ragt
       *[other] ragen
    } { $cells }, und dort muss die Summe also { $sum-count } sein.
killer-innies-more = Sie lassen { $innies } frei und ragen bei { $outies } hinaus. Was frei bleibt, ist also um
    { $difference-count } größer als das, was hinausragt.
killer-innies-less = Sie lassen { $innies } frei und ragen bei { $outies } hinaus. Was frei bleibt, ist also um
    { $difference-count } kleiner als das, was hinausragt.
killer-innies-equal = Sie lassen { $innies } frei und ragen bei { $outies } hinaus. Was frei bleibt, ist also genauso
    groß wie das, was hinausragt.
killer-others-differ = Stünde in { $cell } der Wert { $values-or }, ginge das mit den Kandidaten von { $others } nicht
    auf.
killer-cannot = Mit den Kandidaten von { $cells } geht das nicht.
killer-prompt-combination = Überlege, mit welchen verschiedenen Werten dieser Käfig auf seine Summe kommen kann.
killer-prompt-last-cell = Es ist das einzige leere Feld seines Käfigs, also folgt sein Wert aus der Summe.
killer-prompt-candidates = Probiere jeden Kandidaten von { $cell } aus: Können die übrigen Felder des Käfigs die Summe
    dann noch erreichen?
killer-prompt-locked = Dieser Käfig kommt nicht ohne { the-value } aus. Suche Felder, die alle ihre Plätze dort sehen.
killer-prompt-conflict = Schreibe die Kombinationen des Käfigs auf, und suche eine, die einem Nachbarn zu viel wegnimmt.
killer-prompt-rule-of-45 = Addiere die Käfige dort. Sie lassen nur ein leeres Feld frei oder ragen nur um eines hinaus.
killer-prompt-hidden-cage = Addiere die Käfige dort, um die Summe von { $cells } zu finden.
killer-prompt-difference = Addiere die Käfige dort, um { $innies } mit { $outies } zu vergleichen.

jigsaw-leftovers = In { $lines } stehen dieselben Werte wie in { $regions }. Die beiden Gebiete decken sich bis auf
    { $innies } auf der einen Seite und { $outies } auf der anderen, also enthalten diese beiden Gruppen dieselben
    Werte.
jigsaw-leftover-missing = In { $group-or } kann { the-value } nicht stehen, also auch nicht in { $cells-or }.
jigsaw-leftover-placed = In { $filled } steht { the-value }, und in der anderen Gruppe kommt dafür nur { $cell }
    infrage.
jigsaw-prompt-leftovers = Vergleiche dieses Gebiet mit den Bereichen, die es fast bedecken, und verfolge { the-value }
    in den Feldern, die übrig bleiben.

## Futoshiki

futoshiki-name = Futoshiki
futoshiki-rules = Fülle das Gitter so, dass jede Zeile und jede Spalte jede Zahl von 1 bis { $size-count } genau einmal
    enthält. Die Spitze jedes Zeichens zeigt auf die kleinere Zahl. Es gibt nur eine Lösung, und du musst nie raten.
futoshiki-tip-beside-number = Beginne bei einem Zeichen neben einer Zahl. Auf seiner anderen Seite passen nur wenige
    Zahlen.
futoshiki-tip-runs = Suche die längste Folge von Zeichen, die alle in dieselbe Richtung zeigen. Jedes Feld darin
    muss Spielraum für die übrigen lassen.
futoshiki-tip-ends = An der Spitze eines Zeichens steht nie die größte Zahl, an der offenen Seite nie die 1.
futoshiki-tip-marks = Notiere mit Bleistift, was noch in jedes Feld passt, und streiche Notizen, wenn sich die
    Nachbarfelder füllen.
futoshiki-tip-one-place = Suche in einer Zeile oder Spalte eine Zahl, für die nur noch ein Feld bleibt.
futoshiki-tip-pairs = Passen in zwei Felder einer Zeile oder Spalte nur dieselben zwei Zahlen, entfallen diese dort in
    allen anderen Feldern.
futoshiki-tip-trials = Wenn auf der Stufe Experte nichts anderes hilft, setze eine Zahl zur Probe ein und verfolge sie
    ein paar Züge weit. Wird dabei eine Regel verletzt, streiche diese Zahl.
one-sign = Zeichen zwischen leeren Feldern
step-sign-filled = Es gilt { $run-ascending }, und { $start } ist { $bound }, also { $lost-count ->
        [one] entfällt
       *[other] entfallen
    } { $lost } in { $cell }.
step-sign-at-most = Es gilt { $run-ascending }, und { $start } ist höchstens { $bound }, also { $lost-count ->
        [one] entfällt
       *[other] entfallen
    } { $lost } in { $cell }.
step-sign-at-least = Es gilt { $run-ascending }, und { $start } ist mindestens { $bound }, also { $lost-count ->
        [one] entfällt
       *[other] entfallen
    } { $lost } in { $cell }.
step-sign-lacks = In { $cell } { $values-count ->
        [one] ist
       *[other] sind
    } { $values } schon gestrichen.
step-run = { $run-count ->
        [2] Das Zeichen verlangt
       *[other] Die Zeichen verlangen
    } { $run-ascending }.
step-source-filled = { $cell } ist { $bound }
step-source-at-most = { $cell } ist höchstens { $bound }
step-source-at-least = { $cell } ist mindestens { $bound }
step-source-largest = Als größter Kandidat bleibt in { $cell } dann { $bound }
step-source-smallest = Als kleinster Kandidat bleibt in { $cell } dann { $bound }
step-sign-loses = { $source }, also { $lost-count ->
        [one] entfällt
       *[other] entfallen
    } { $lost } in { $cell }.
step-run-one-down = { $source }, also ist { $cell } höchstens { $bound }.
step-run-one-up = { $source }, also ist { $cell } mindestens { $bound }.
step-run-down = { $source }, also sind die { $length } Felder davor der Reihe nach höchstens { $bounds }.
step-run-up = { $source }, also sind die { $length } Felder danach der Reihe nach mindestens { $bounds }.
prompt-sign = Welche Kandidaten schließt das Zeichen zwischen { $cells } aus?
prompt-run = Eine Folge von Zeichen verbindet diese { $length } Felder. Welche Kandidaten lassen den anderen Feldern
    keinen Spielraum?
smaller-than = kleiner als

## Gitter für Kinder

kids-name = Lateinische Quadrate
kids-rules = Fülle die leeren Felder. In jede Zeile und jede Spalte gehört { $noun-gender ->
        [masculine] jeder
        [feminine] jede
       *[neuter] jedes
    } { $noun } genau einmal.
kids-rule-of-boxes = Das gilt auch für jeden Block mit dickem Rand.
kids-instruction = Das gehört je einmal in jede Zeile und jede Spalte:
kids-instruction-boxes = Das gehört je einmal in jede Zeile, jede Spalte und jeden Block:
kids-tip-last-square = Suche eine Zeile oder Spalte mit nur einem leeren Feld. { kids-which-is-missing }
kids-tip-one-fits = Wähle ein leeres Feld. Streiche alle { $noun-plural } durch, die schon in seiner Zeile oder Spalte
    sind. Bleibt nur { $noun-gender ->
        [masculine] einer
        [feminine] eine
       *[neuter] eins
    } übrig?
kids-tip-one-place = { $noun-gender ->
        [masculine] Welcher
        [feminine] Welche
       *[neuter] Welches
    } { $noun } fehlt noch in einer Zeile? Gibt es dafür nur ein passendes Feld?
kids-for-grown-ups = Für Erwachsene. Stufe { $level-count }: { $name }. { $guidance }
kids-level-title = Stufe { $level-count }: { $name }
kids-level-1 = Eins fehlt
kids-level-2 = Tierreihen
kids-level-3 = Formendetektiv
kids-level-4 = Zahlengitter
kids-level-5 = Gitter mit Blöcken
kids-guidance-1 = 6 bis 8 Jahre, für den ersten Tag: Ein Blick auf die Zeile genügt.
kids-guidance-2 = 6 bis 8 Jahre, wenn Stufe 1 leichtfällt: Jede Antwort hilft bei der nächsten.
kids-guidance-3 = 6 bis 8 Jahre, mit Bleistift und Elternhilfe: Die meisten Felder sind anfangs leer.
kids-guidance-4 = 6 bis 8 Jahre, mit Bleistift und Elternhilfe: ein größeres Gitter mit fünf Symbolen.
kids-guidance-5 = 6 bis 8 Jahre, mit Bleistift und Elternhilfe: Die Blöcke bringen eine dritte Regel.
kids-one-square-left = Nur ein Feld frei
kids-only-one-fits = Nur eins passt
kids-only-one-place = Nur ein Platz
kids-harder-move = Ein schwerer Schritt
kids-look-at = Schau dir { $place } an.
kids-look-again = Schau dir { $square } noch einmal an.
kids-which-is-missing = { $noun-gender ->
        [masculine] Welcher
        [feminine] Welche
       *[neuter] Welches
    } { $noun } fehlt?
kids-which-fits = Dort passt nur { $noun-gender ->
        [masculine] ein { $noun }. Welcher?
        [feminine] eine { $noun }. Welche?
       *[neuter] ein { $noun }. Welches?
    }
kids-where-can-it-go = Wohin passt { $symbol }?
kids-ask-for-help = Das ist knifflig. Lass dir von einem Erwachsenen helfen.
kids-already-has = { $kind-this } hat schon { $symbols }.
kids-still-needs = { $kind-this } braucht noch { $symbols }.
kids-blocked = Jedes andere leere Feld hat schon { $symbols } { $kinds-or }.
kids-crossed-out-elsewhere = Deine Notizen zeigen: In die anderen leeren Felder passt { $symbol } nicht.
kids-goes-in = Also gehört { $symbol } in { $square }.
kids-its-house-has = { $kind-its } hat schon { $symbols }.
kids-crossed-out = Du hast { $symbols-definite } durchgestrichen.
kids-goes-in-that-square = Also gehört { $symbol } in dieses Feld.
kids-ordinal = { $number-count ->
        [1] erste
        [2] zweite
        [3] dritte
        [4] vierte
        [5] fünfte
        [6] sechste
       *[other] letzte
    }
# Die Orte stehen im Akkusativ.
kids-row = die { $row } Zeile
kids-column = die { $column } Spalte
kids-square = das { $column } Feld der { $row }n Zeile
kids-square-in-row = das { $column } Feld
kids-square-in-column = das { $row } Feld von oben
kids-box = den Block { $number-count ->
        [1] oben links
        [2] oben rechts
        [3] links in der Mitte
        [4] rechts in der Mitte
        [5] unten links
       *[other] unten rechts
    }
kids-whole-grid = das ganze Gitter
kids-kind-row = in seiner Zeile
    .this = Diese Zeile
    .its = Seine Zeile
kids-kind-column = in seiner Spalte
    .this = Diese Spalte
    .its = Seine Spalte
kids-kind-box = in seinem Block
    .this = Dieser Block
    .its = Sein Block
kids-noun-number = Zahl
    .gender = feminine
    .plural = Zahlen
kids-noun-letter = Buchstabe
    .gender = masculine
    .plural = Buchstaben
kids-noun-animal = Tier
    .gender = neuter
    .plural = Tiere
kids-noun-shape = Form
    .gender = feminine
    .plural = Formen
# Alle kids-a stehen im Akkusativ, alle kids-the im Nominativ.
kids-a-symbol = { a-value }
    .definite = { the-value }
kids-the-symbol = { the-value }
kids-a-frog = einen Frosch
    .definite = den Frosch
kids-the-frog = der Frosch
kids-a-cat = eine Katze
    .definite = die Katze
kids-the-cat = die Katze
kids-a-dog = einen Hund
    .definite = den Hund
kids-the-dog = der Hund
kids-a-rabbit = einen Hasen
    .definite = den Hasen
kids-the-rabbit = der Hase
kids-a-star = einen Stern
    .definite = den Stern
kids-the-star = der Stern
kids-a-moon = einen Mond
    .definite = den Mond
kids-the-moon = der Mond
kids-a-heart = ein Herz
    .definite = das Herz
kids-the-heart = das Herz
kids-a-sun = eine Sonne
    .definite = die Sonne
kids-the-sun = die Sonne

## Seiten

page-puzzles = Rätsel
page-answers = Lösungen
page-hints = Hinweise
page-how-to-play = So geht’s
page-tips = Tipps
page-step-by-step = Schritt für Schritt
page-name = Name
page-date = Datum
page-cell-note = { $cell } ist das Feld in Zeile 2 und Spalte 3, von oben links gezählt.
page-box-note = Die Blöcke sind von oben links an zeilenweise nummeriert.
page-region-note = Die Bereiche sind so nummeriert, wie man ihnen von oben links an Zeile für Zeile begegnet.
page-diagonal-note = Diagonale 1 beginnt oben links, Diagonale 2 oben rechts.
page-window-note = Die Fenster sind von oben links an zeilenweise nummeriert.
page-sight-note = Zwei Felder sehen einander, wenn sie nicht denselben Wert haben dürfen, etwa in einer Zeile oder einer
    Spalte.
page-puzzle = Rätsel { $number-count }
page-sheet = Blatt { $number-count }
page-small-example = Ein kleines Beispiel mit nur { $size } Symbolen:
page-tiles = Kärtchen zum Ausschneiden
page-cut-out = Schneide die Kärtchen aus und klebe sie in die leeren Felder.
book-contents = Inhalt
book-chapter = Kapitel { $number-count }
book-puzzle-range = Rätsel { $first-count } bis { $last-count }
book-answer-on-page = Lösung auf Seite { $page-count }
book-on-page = Seite { $page-count }
lesson-the-rule = Die Regel
lesson-worked-example = Ein Beispiel
lesson-exercises = Übungen: Finde diesen Schritt in jedem Gitter und markiere, was er ändert
lesson-one-answer-shown = Ein Gitter kann mehrere solche Schritte enthalten. Jede Lösung zeigt einen davon.

## Die Regeln der Lektionen

lesson-rule = { $summary }. { $method }
lesson-last-cell = Geh die Werte der Reihe nach durch. Der Wert, der fehlt, gehört in das leere Feld.
lesson-naked-single = Wähle ein Feld, das viele gefüllte Felder sieht, und schließe jeden Wert aus, den es sieht. Bleibt
    einer übrig, trage ihn ein.
lesson-hidden-single = Wähle einen Wert, der schon oft vorkommt, und schließe jedes Feld aus, das ihn sieht. Wo nur ein
    Platz bleibt, gehört er hin, auch wenn dort noch anderes passen würde.
lesson-locked = Sieh dir an, wo sich ein Block und eine Reihe überschneiden. Hat einer von beiden dort alle Plätze für
    einen Wert, steht der Wert in der Schnittmenge. Streiche ihn also im Rest des anderen.
lesson-naked-subset = Suche in einer Zeile, einer Spalte oder einem Block { $size } Felder, die zusammen nur { $size }
    Kandidaten haben. Diese Felder brauchen alle diese Werte, gleich in welcher Reihenfolge. Streiche die Werte also in
    den übrigen Feldern dieser Zeile, dieser Spalte oder dieses Blocks.
lesson-hidden-subset = Suche in einer Zeile, einer Spalte oder einem Block { $size } Werte, die nur in dieselben
    { $size } Felder passen. Diese Werte brauchen alle diese Felder. Streiche dort also jeden anderen Kandidaten.
lesson-fish = Wähle einen Wert und suche { $size } Zeilen, in denen er nur in dieselben { $size } Spalten passt. Jede
    dieser Zeilen braucht den Wert einmal, also bringen sie ihn zusammen in jede dieser Spalten. Streiche ihn in den
    übrigen Feldern der Spalten. Mit vertauschten Zeilen und Spalten geht es genauso.
lesson-finned-fish = Suche Zeilen, deren Plätze für einen Wert in ebenso vielen Spalten liegen, bis auf wenige weitere:
    die Flosse. Entweder steht der Wert in der Flosse, oder die Zeilen versorgen alle diese Spalten. Streiche ihn, wo
    beide Fälle ihn verbieten. Zeilen und Spalten können die Rollen tauschen.
lesson-two-links = Verfolge einen Wert und suche zwei Paare von Feldern, in denen er jeweils im einen oder im anderen
    Feld stehen muss. Sieht ein Ende des einen Paares ein Ende des anderen, steht er nicht in beiden, also in einem der
    fernen Enden. Streiche ihn in jedem Feld, das beide fernen Enden sieht.
lesson-wing = Geh von den Feldern mit zwei Kandidaten aus und spiele jede Möglichkeit durch. Bringt jede denselben Wert
    in eines von wenigen Feldern, steht er in einem davon. Streiche ihn in jedem Feld, das sie alle sieht.
lesson-chain = Nimm an, ein Kandidat sei falsch. Dann muss ein anderer stimmen, wodurch ein dritter falsch wird, und so
    weiter. Hörst du bei einem auf, der stimmt, so stimmt mindestens ein Ende der Kette. Streiche jeden Kandidaten, der
    beiden Enden widerspricht.
lesson-colouring = Wo ein Wert in einer Zeile, einer Spalte oder einem Block nur zwei Plätze hat, färbe sie verschieden.
    Sehen sich zwei Felder einer Farbe, ist diese Farbe falsch. In ein Feld, das beide Farben sieht, kann der Wert
    nicht.
lesson-uniqueness = Ein richtiges Rätsel hat nur eine Lösung, also bleiben nie Felder übrig, deren Werte sich
    vertauschen ließen. Suche Felder, bei denen es fast so weit ist, und streiche, was dazu führen würde.
lesson-trial = Wähle ein Feld mit wenigen Kandidaten, trage einen dünn ein und ergänze, was daraus folgt. Wird eine
    Regel verletzt, radiere alles aus und streiche den Kandidaten. Wenn nicht, ist nichts bewiesen: Versuche einen
    anderen.
lesson-sign = Ein Zeichen öffnet sich zur größeren Zahl. Streiche jede Zahl, mit der das Zeichen nicht stimmt, und jede,
    die schon in der Zeile oder Spalte steht.
lesson-run = Folge Zeichen, die in dieselbe Richtung zeigen. Jedes Feld muss Spielraum für die kleineren davor und die
    größeren danach lassen. Streiche also die Zahlen, die dafür zu klein oder zu groß sind.
lesson-cage = Schreibe auf, welche verschiedenen Zahlen die Summe eines Käfigs ergeben. Bei sehr kleinen und sehr großen
    Summen gibt es die wenigsten Möglichkeiten. Streiche jeden Kandidaten, der in keiner vorkommt, die noch passt.
lesson-total = Jede Zeile, jede Spalte und jeder Block hat dieselbe Summe, im 9x9-Gitter 45. Addiere die Käfige, die
    eine oder mehrere dieser Einheiten fast genau bedecken. Der Unterschied verrät die Summe der Felder, die übrig
    bleiben oder herausragen.
lesson-follow-example = Das Beispiel zeigt, wonach du suchst und was daraus folgt.
