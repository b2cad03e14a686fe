### Les phrases de Latin en français, dans la syntaxe de Project Fluent (https://projectfluent.org).
###
### Un modèle de langage les a écrites, et aucune personne de langue maternelle française ne les a relues.
### `latin catalogue` écrit l’original anglais, avec des notes sur les variables.

## Notation

language = fr
notation-cell = L{ $row }C{ $column }
notation-house = { $kind ->
        [row] la ligne
        [column] la colonne
        [box] le bloc
        [diagonal] la diagonale
        [window] la fenêtre
       *[region] la région
    } { $number }
notation-count = { $count ->
        [0] zéro
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
notation-comma = { $list }, { $item }
notation-and = { $list } et { $item }
notation-or = { $list } ou { $item }
notation-removal = { $values } de { $cells }
# Sans $mark, car un point-virgule demanderait une espace et une virgule non.
notation-next-removal = { $list }, puis { $item }
notation-last-removal = { $list }, puis { $item }

## Techniques : le nom, le résumé et ce qui suit « Cherchez » dans un indice

full-house = Dernière case
full-house-summary = Il ne reste qu’une case vide dans une ligne, une colonne ou un bloc

naked-single = Singleton nu
naked-single-summary = Il ne reste qu’un candidat dans une case

hidden-single = Singleton caché
hidden-single-summary = Une valeur n’a plus qu’une place dans une ligne, une colonne ou un bloc

pointing = Groupe pointant
pointing-summary = Un bloc limite une valeur à une rangée, donc le reste de la rangée la perd
pointing-sought = un groupe pointant

claiming = Réduction rangée-bloc
claiming-summary = Une rangée limite une valeur à un bloc, donc le reste du bloc la perd
claiming-sought = une réduction rangée-bloc

naked-pair = Paire nue
naked-pair-summary = Deux cases d’une unité accaparent deux valeurs
naked-pair-sought = une paire nue

hidden-pair = Paire cachée
hidden-pair-summary = Deux valeurs occupent deux cases d’une unité
hidden-pair-sought = une paire cachée

naked-triple = Triplet nu
naked-triple-summary = Trois cases d’une unité accaparent trois valeurs
naked-triple-sought = un triplet nu

hidden-triple = Triplet caché
hidden-triple-summary = Trois valeurs occupent trois cases d’une unité
hidden-triple-sought = un triplet caché

x-wing = X-Wing
x-wing-summary = Deux rangées limitent une valeur aux deux mêmes rangées perpendiculaires
x-wing-sought = un X-Wing

xy-wing = XY-Wing
xy-wing-summary = Chacune des deux valeurs d’une case en impose une troisième dans l’une de deux autres cases
xy-wing-sought = un XY-Wing

naked-quad = Quadruplet nu
naked-quad-summary = Quatre cases d’une unité accaparent quatre valeurs
naked-quad-sought = un quadruplet nu

hidden-quad = Quadruplet caché
hidden-quad-summary = Quatre valeurs occupent quatre cases d’une unité
hidden-quad-sought = un quadruplet caché

swordfish = Swordfish
swordfish-summary = Trois rangées limitent une valeur aux trois mêmes rangées perpendiculaires
swordfish-sought = un Swordfish

jellyfish = Jellyfish
jellyfish-summary = Quatre rangées limitent une valeur aux quatre mêmes rangées perpendiculaires
jellyfish-sought = un Jellyfish

xyz-wing = XYZ-Wing
xyz-wing-summary = Un XY-Wing dont la case centrale peut elle-même contenir la troisième valeur
xyz-wing-sought = un XYZ-Wing

skyscraper = Gratte-ciel
skyscraper-summary = Deux rangées parallèles ont chacune deux places pour une valeur, et deux de ces places sont
    alignées
skyscraper-sought = un gratte-ciel

two-string-kite = Cerf-volant
two-string-kite-summary = Une ligne et une colonne ont chacune deux places pour une valeur, et deux de ces places sont
    dans le même bloc
two-string-kite-sought = un cerf-volant

turbot-fish = Turbot Fish
turbot-fish-summary = Deux unités ont chacune deux places pour une valeur, et deux de ces places se voient
turbot-fish-sought = un Turbot Fish

empty-rectangle = Rectangle vide
empty-rectangle-summary = Un bloc limite une valeur à une ligne et une colonne, et une rangée où elle a deux places
    croise l’une des deux
empty-rectangle-sought = un rectangle vide

w-wing = W-Wing
w-wing-summary = Deux cases ont la même paire, et une unité empêche l’une de ses valeurs d’aller dans les deux
w-wing-sought = un W-Wing

finned-x-wing = X-Wing à nageoire
finned-x-wing-summary = Un X-Wing, à quelques places près dans un même bloc
finned-x-wing-sought = un X-Wing à nageoire

finned-swordfish = Swordfish à nageoire
finned-swordfish-summary = Un Swordfish, à quelques places près dans un même bloc
finned-swordfish-sought = un Swordfish à nageoire

finned-jellyfish = Jellyfish à nageoire
finned-jellyfish-summary = Un Jellyfish, à quelques places près dans un même bloc
finned-jellyfish-sought = un Jellyfish à nageoire

remote-pair = Paire distante
remote-pair-summary = Des cases qui ont les deux mêmes candidats les prennent tour à tour le long d’une chaîne
remote-pair-sought = une paire distante

simple-colouring = Coloriage simple
simple-colouring-summary = Les places d’une valeur, liées deux à deux, se répartissent en deux couleurs, dont l’une est
    la bonne
simple-colouring-sought = un coloriage simple

x-chain = Chaîne X
x-chain-summary = Une chaîne d’alternatives entre deux places d’une même valeur
x-chain-sought = une chaîne X

xy-chain = Chaîne XY
xy-chain-summary = Une chaîne de cases à deux candidats
xy-chain-sought = une chaîne XY

aic = Chaîne d’inférences alternées
aic-summary = Une chaîne d’alternatives, dans des cases et dans des unités
aic-sought = une chaîne d’inférences alternées

als-xz = ALS-XZ
als-xz-summary = Deux ensembles de cases ont chacun une valeur de trop, et une valeur commune ne peut pas aller dans les
    deux
als-xz-sought = un ALS-XZ

als-xy-wing = ALS-XY-Wing
als-xy-wing-summary = Trois ensembles de cases ont chacun une valeur de trop, et agissent comme un XY-Wing
als-xy-wing-sought = un ALS-XY-Wing

forcing-chain = Chaîne forcée
forcing-chain-summary = Chaque choix dans une case ou une unité mène par une chaîne à la même élimination
forcing-chain-sought = une chaîne forcée

trial = Essai
trial-summary = On essaie un candidat et on en suit les conséquences jusqu’à enfreindre une règle

nested-trial = Essai imbriqué
nested-trial-summary = Un essai qui demande lui-même d’autres essais

unique-rectangle = Rectangle unique
unique-rectangle-summary = Quatre cases ne peuvent pas se réduire à une même paire de valeurs, qui pourraient s’échanger
unique-rectangle-sought = un rectangle unique

unique-loop = Boucle unique
unique-loop-summary = Une boucle de six cases ou plus ne peut pas se réduire à une même paire de valeurs, qui pourraient
    s’échanger
unique-loop-sought = une boucle unique

bug = Bivalue Universal Grave
bug-summary = La grille ne peut pas se réduire à deux candidats par case et deux places par valeur
bug-sought = un BUG (Bivalue Universal Grave)

sign-neighbour = Signe à côté d’un chiffre
sign-neighbour-summary = Un signe à côté d’une case remplie limite la case située de l’autre côté

sign-run = Suite de signes
sign-run-summary = Chaque case d’une suite de signes doit laisser de la marge aux autres

cage-combination = Combinaison de cage
cage-combination-summary = Seuls certains groupes de valeurs distinctes donnent la somme d’une cage

rule-of-45 = Règle des 45
rule-of-45-summary = Les cages d’une unité y laissent une seule case, ou en débordent d’une seule

cage-candidates = Candidats de cage
cage-candidates-summary = Un candidat empêche les autres cases de la cage d’atteindre sa somme

rule-of-45-wide = Règle des 45 élargie
rule-of-45-wide-summary = Les cages de plusieurs lignes ou colonnes y laissent une seule case, ou en débordent d’une
    seule

cage-locked = Valeur imposée dans une cage
cage-locked-summary = Une cage exige une valeur, donc toute case qui voit toutes ses places dans la cage la perd

hidden-cage = Cage cachée
hidden-cage-summary = La règle des 45 donne la somme de deux à quatre cases

cage-conflict = Conflit de cage
cage-conflict-summary = Une combinaison d’une cage ne laisserait rien à une case ou à une cage de la même unité

innie-outie-difference = Différence dedans-dehors
innie-outie-difference-summary = La règle des 45 donne la différence entre des cases du dedans et des cases du dehors

law-of-leftovers = Loi des restes
law-of-leftovers-summary = Là où des rangées et autant de régions ne se recouvrent pas, elles contiennent les mêmes
    valeurs

## Étapes, indices et verdicts

step-heading = { $name } :
step-remove = Éliminez { $removals }.
step-full-house = { $cell } est la dernière case vide dans { $house }, donc elle vaut { $value }.
step-naked-single-seen = Toutes les valeurs sauf { $value } figurent déjà dans { $houses-or }, donc { $cell } vaut
    { $value }.
step-naked-single-left = Le seul candidat qui reste en { $cell } est le { $value }.
step-naked-single-move = { $cell } ne peut valoir que { $value }.
step-places = Dans { $house }, le { $value } ne peut aller qu’en { $cells-or }.
step-locked = Ces cases sont aussi dans { $cover }, donc le { $value } ne va nulle part ailleurs dans { $cover }.
step-naked-subset = Dans { $house }, { $cells } ne peuvent valoir que { $values-or }. Ces { $size } cases accaparent ces
    { $size } valeurs, qui ne vont donc nulle part ailleurs dans { $house }.
step-hidden-subset = Dans { $house }, les valeurs { $values } ne peuvent aller qu’en { $cells }. Ces { $size } valeurs
    occupent ces { $size } cases et n’y laissent de place à aucune autre.
step-fish = Dans { $bases }, le { $value } ne peut aller que dans { $covers-or }. Chacune de ces { $size }
    { $bases-kind ->
        [row] lignes
       *[other] colonnes
    } a besoin de son { $value }, donc elles prennent à elles { $size } le { $value } de chacune de ces
    { $covers-kind ->
        [row] lignes
       *[other] colonnes
    }. Aucune autre case dans { $covers-or } ne peut valoir { $value }.
step-finned-fish = Dans { $bases }, le { $value } ne peut aller que dans { $covers-or }, ou bien dans { $fins-count ->
        [one] la nageoire
       *[other] les nageoires
    } { $fins }. Si { $fins-count ->
        [one] la
       *[other] une
    } nageoire vaut { $value }, il ne va nulle part ailleurs dans { $fin_box }. Sinon, ces { $bases-kind ->
        [row] lignes
       *[other] colonnes
    } prennent le { $value } de chacune de ces { $covers-kind ->
        [row] lignes
       *[other] colonnes
    }.
step-either-way = Dans les deux cas, cela exclut { $values } en { $cells }.
step-one-holds = Donc { $holders-or } vaut { $value }.
step-sees-all = { $cells } { $cells-count ->
        [one] voit
       *[other] voient
    } { $holders-count ->
        [1] cette case
        [2] ces deux cases
        [3] ces trois cases
       *[other] toutes ces cases
    } et ne { $cells-count ->
        [one] peut
       *[other] peuvent
    } donc pas valoir { $value }.
step-pivot = Le pivot { $pivot } vaut { $values-or }.
step-pincer = S’il vaut { $case }, la pince { $pincer } vaut { $value }.
step-skyscraper = Ces deux paires sont les tours. Leurs pieds, { $feet }, sont tous deux dans { $house }, donc l’un
    d’eux au plus vaut { $value }. Ainsi, l’un des sommets, { $tops-or }, vaut { $value }.
step-kite = Ces deux paires sont les ficelles. Elles sont nouées dans { $house }, où l’une au plus des cases { $knot }
    vaut { $value }. Donc l’un des bouts libres, { $ends-or }, vaut { $value }.
step-turbot-fish = Les extrémités proches de ces deux paires, { $near }, sont toutes deux dans { $house }, donc l’une
    d’elles au plus vaut { $value }. Ainsi, l’une des extrémités éloignées, { $ends-or }, vaut { $value }.
step-empty-rectangle-arms = Dans { $house }, les places du { $value } forment deux branches autour d’un rectangle vide.
    La première branche est en { $first }, la seconde en { $second }.
step-empty-rectangle = Si { $near } vaut { $value }, la première branche est exclue, et le { $value } est dans la
    seconde. Sinon, { $far } vaut { $value }.
step-w-wing = Les ailes, { $wings }, ne peuvent valoir que { $values-or }. Dans { $house }, le { $link } ne peut aller
    qu’en { $bridge-or }, et chacune de ces cases voit une aile. Les ailes ne peuvent donc pas valoir toutes deux
    { $link }, et l’une d’elles vaut { $value }.
step-colours = Dans { $houses }, le { $value } n’a chaque fois que deux places, dont exactement une est la bonne.
    Coloriez chacune de ces paires de deux couleurs opposées : l’une pour { $first }, l’autre pour { $second }. Toutes
    les cases d’une couleur valent { $value }, et aucune de l’autre.
step-colour-wrap = { $cells } ont la même couleur et se voient, donc cette couleur est la mauvaise.
step-colour-trap = { $cells } { $cells-count ->
        [one] voit les deux couleurs et ne peut
       *[other] voient les deux couleurs et ne peuvent
    } donc pas valoir { $value }.
step-first-link-in-cell = Si { $cell } ne vaut pas { $from }, elle vaut { $to }.
step-link-in-cell = Alors { $cell } ne vaut pas { $from }, mais { $to }.
step-first-link-in-house = Si le { $value } { $from-count ->
        [one] n’est pas en
       *[other] est exclu de
    } { $from }, alors, dans { $house }, il doit aller en { $to-or }.
step-link-in-house = Alors le { $value } { $from-count ->
        [one] n’est pas en
       *[other] est exclu de
    } { $from }, donc, dans { $house }, il doit aller en { $to-or }.
step-link-after-cell = Avec le { $held } en { $cell }, le { $value } ne peut pas y aller, donc, dans { $house }, il doit
    aller en { $to-or }.
step-relation = { $first } doit être { $comparison } { $second }.
step-same-cage = { $cells } sont dans la même cage.
step-chain-ends = Donc { $first-or } vaut { $first_value }, ou bien { $second-or } vaut { $second_value }.
step-chain-returns = Cela contredit l’hypothèse, donc { $cells-or } vaut bien { $value }.
step-chain-loops = Alors le { $value } { $cells-count ->
        [one] n’est pas en
       *[other] est exclu de
    } { $cells }, comme on l’avait supposé. La chaîne est donc une boucle : soit tout cela est vrai, soit c’est
    l’inverse à chaque étape.
step-cases-of-cell = { $cell } vaut { $values-or }.
step-suppose = Supposons que { $cell } vaut { $value }.
step-case-ends = Alors { $cell } ne vaut pas { $value }.
step-every-case = Donc { $cell } ne peut en aucun cas valoir { $value }.
step-nothing-fits = Plus rien ne convient alors en { $cell }.
step-no-place = Il n’y a alors plus de place pour le { $value } dans { $house }.
step-broken = Alors { $first } vaut { $first_value } et { $second } vaut { $second_value }, mais { $first } doit être
    { $comparison } { $second }.
step-sum-unmet = La somme { $sum-count } devient alors impossible en { $cells }.
step-unmet = L’indication { $label } ne peut alors plus être respectée en { $cells }.
step-refuted = Donc { $cell } ne peut pas valoir { $value }.
step-set = L’ensemble { $letter }, formé de { $cells }, contiendra les valeurs { $values } sauf une.
step-set-of-one = L’ensemble { $letter } est la seule case { $cell }, qui vaut { $values-or }.
step-als-xz = Chaque { $common } de A voit chaque { $common } de B, donc l’un des ensembles n’a pas de { $common } et
    contient toutes ses autres valeurs.
step-als-doubly-linked = Dans A, chaque { $commons-or } voit toutes les places de la même valeur dans B. Chaque ensemble
    contient donc une seule de ces valeurs, ainsi que toutes ses autres valeurs.
step-als-xy-wing = C contient le { $first } ou le { $second }. Son { $first } exclurait tous les { $first } de A, et son
    { $second } tous les { $second } de B. Donc A ou B perd une valeur et contient toutes les autres.
step-deadly = Si { $cells } ne contenaient que { $values }, ces deux valeurs pourraient s’échanger, et la grille aurait
    deux solutions.
step-extra = le { $value } en { $cells }
step-grave = Sans { $extras }, chaque case vide aurait deux candidats, et chaque valeur deux places par ligne, par
    colonne et par bloc. Une telle grille a deux solutions ou n’en a aucune.
step-type-1 = Donc { $cell } doit valoir { $values-or } (type 1).
step-type-2 = Donc { $roof-or } doit valoir { $value } (type 2).
step-type-3 = Donc { $roof-or } doit valoir { $extras-or }. Avec { $cells }, cela épuise les valeurs { $values } dans
    { $house } (type 3).
step-type-4 = L’une des deux vaut { $value }, donc l’autre doit briser le motif avec { $extras-or } (type 4).
step-type-4-apart = L’une des deux vaut { $value }, donc l’autre doit briser le motif : { $first } avec
    { $first_extras-or }, ou bien { $second } avec { $second_extras-or } (type 4).
prompt-full-house = Cherchez la dernière case : il n’y reste qu’une case vide.
prompt-naked-single = Cherchez un singleton nu : une seule valeur convient encore dans cette case.
prompt-hidden-single = Cherchez un singleton caché : le { $value } n’y a plus qu’une place.
prompt-locked = Cherchez { $sought } : les places du { $value } y sont toutes dans { $cover-kind ->
        [row] une même ligne
        [column] une même colonne
        [box] un même bloc
        [diagonal] une même diagonale
        [window] une même fenêtre
       *[other] une même région
    }.
prompt-subset = Cherchez { $sought } qui contient le { $value }.
prompt-fish = Cherchez dans les { $base-kind ->
        [row] lignes
       *[other] colonnes
    } { $sought } sur le { $value }.
prompt-one-value = Cherchez { $sought } sur le { $value }.
prompt-removal = Cherchez { $sought } qui élimine le { $value } d’une case dans { $row }.
prompt-placement = Cherchez { $sought } qui remplit une case dans { $row }.
prompt-trial = Supposez que cette case vaut { $value }, et suivez les conséquences jusqu’à enfreindre une règle.
prompt-summary = { $name }. { $summary }.
hint-start-from = Partez de { $cells }.
hint-look-at-houses = Regardez { $houses }.
hint-look-at-cells = Regardez { $cells }.
hint-mistakes = Il y a { $cells-count ->
        [one] une erreur
       *[other] des erreurs
    } en { $cells }.
hint-cut-short = La limite de calcul a été atteinte avant qu’une technique ne remplisse une case.
hint-no-technique = Ici, aucune technique ne remplit de case.
hint-stuck-after = Des étapes plus faciles remplissent { $filled-count } { $filled-count ->
        [one] case
       *[other] cases
    }, puis ne suffisent plus.
hint-full-and-right = La grille est complète et juste.
verdict-unique = Il y a exactement une solution.
verdict-multiple = Il y a plusieurs solutions. Deux d’entre elles diffèrent en { $cells }.
verdict-no-solution = Aucune valeur de départ n’en contredit une autre, et pourtant il n’y a pas de solution.
verdict-clash = Ces valeurs de départ se contredisent : { $cells }.
ending-solved = grille résolue
ending-stuck = impasse
ending-nothing-fits = contradiction, car rien ne convient en { $cell }
ending-no-place = contradiction, car { $house } n’a pas de place pour le { $value }
ending-broken = contradiction, car { $first } et { $second } enfreignent la règle qui les lie
ending-unmet = contradiction, car l’indication en { $cell } ne peut pas être respectée
ending-out-of-budget = limite de calcul atteinte
ending-cancelled = calcul annulé
ending-unfillable = avec ce découpage, aucune grille ne peut contenir chaque valeur une fois par unité
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-beyond = Extrême
level-numbered = Niveau { $name }
walkthrough-ends-here = La résolution s’arrête ici : { $ending }.
legend-house = Là où l’étape commence
legend-cover = Là où l’étape agit
legend-pattern = Case du motif, ou tout juste remplie
legend-pivot = Case pivot de l’étape
legend-counterpart = Nageoire, autre ensemble ou règle violée
legend-premise = Candidat sur lequel repose l’étape
legend-placement = Valeur imposée
legend-removal = Candidat éliminé
legend-strong-link = Si l’un est faux, l’autre est vrai
legend-weak-link = Si l’un est vrai, l’autre est faux

## Résultats

result-outcome = Résultat : { $ending }.
result-none-found = Aucun cas ici.
result-by-search = Par recherche exhaustive, { $cell } vaut { $symbol }.

## Sudoku

sudoku-name = Sudoku
sudoku-rules = Remplissez la grille pour que chaque ligne, chaque colonne et chaque bloc bordé de traits épais contienne
    une seule fois { $symbols }. Il n’y a qu’une solution, et vous n’avez jamais à deviner.
sudoku-numbers = tous les nombres de { $first } à { $last }
sudoku-letters = toutes les lettres de { $first } à { $last }
sudoku-numbers-and-a = tous les chiffres de { $first } à 9 et la lettre A
sudoku-numbers-and-letters = tous les chiffres de { $first } à 9 et les lettres de A à { $last }
sudoku-tip-nearly-full = Commencez par une ligne, une colonne ou un bloc presque complet, et cherchez ce qui lui manque.
sudoku-tip-one-number = Prenez un chiffre à la fois. Ses lignes et ses colonnes lui interdisent des cases dans les
    autres blocs, et ne lui laissent souvent qu’une place.
sudoku-tip-one-cell = Prenez une case à la fois. Si sa ligne, sa colonne et son bloc contiennent tous les chiffres sauf
    un, c’est celui-là qui y va.
sudoku-tip-pairs = Si vous bloquez, notez au crayon ce qui convient encore dans chaque case. Quand deux cases d’une
    ligne, d’une colonne ou d’un bloc n’admettent que les deux mêmes chiffres, ceux-ci sont exclus de ses autres cases.

## Variantes du sudoku

variant-diagonal = Sudoku diagonal
variant-windoku = Windoku
variant-jigsaw = Sudoku irrégulier
variant-killer = Sudoku killer
variant-mixture = { $name } avec { $extras }
variant-with-diagonals = diagonales
variant-with-windows = fenêtres
variant-with-regions = régions irrégulières
variant-rules-regions = Remplissez la grille pour que chaque ligne, chaque colonne et chaque région bordée de traits
    épais contienne une seule fois { $symbols }. Il n’y a qu’une solution, et vous n’avez jamais à deviner.
variant-rule-diagonals = Aucun chiffre ne peut se répéter sur l’une ou l’autre des deux diagonales marquées.
variant-rule-windows = Aucun chiffre ne peut se répéter dans l’une des quatre fenêtres grisées.
variant-rule-cages = Les chiffres de chaque cage en pointillé ont pour somme le petit nombre inscrit dans son coin, et
    aucun ne peut se répéter dans une cage.
variant-tip-diagonals = Un chiffre placé sur une diagonale est exclu de toute cette diagonale : commencez par ces cases.
variant-tip-windows = Traitez chaque fenêtre comme un bloc de plus. Ses cases sont contraintes de quatre côtés.
variant-tip-regions = Regardez les régions longues et étroites. Quelques lignes ou colonnes peuvent en interdire une
    presque entière.
variant-tip-one-number = Prenez un chiffre à la fois. Ses lignes et ses colonnes lui interdisent des cases dans les
    autres régions, et ne lui laissent souvent qu’une place.
variant-tip-leftovers = Si une région remplit une ligne à une case près, cette case contient le même chiffre que la case
    de la région qui déborde.
variant-tip-extreme-sums = Commencez par les cages dont la somme est très petite ou très grande. Deux cases qui font 3
    valent 1 et 2, et deux cases qui font 4 valent 1 et 3.
variant-tip-total = Chaque ligne, chaque colonne et chaque zone bordée de traits épais a pour somme { $total-count }. Si
    ses cages n’y laissent qu’une case, ou n’en débordent que d’une, vous pouvez calculer cette case.
variant-tip-pencil = Notez au crayon les chiffres qui peuvent donner la somme de chaque cage, et rayez-les à mesure que
    leurs lignes et leurs colonnes se remplissent.

killer-cage-sum = La cage formée de { $cells } a pour somme { $sum-count }.
killer-cage-rest = Pour que leur cage atteigne { $sum-count }, { $cells } doivent faire { $rest-count }.
killer-cage-of-one = { $cell } forme une cage à elle seule, et vaut donc { $value }.
killer-last-cell = { $cell } est la dernière case vide d’une cage de somme { $sum-count } qui en est à
    { $so_far-count } : elle vaut donc { $value }.
killer-combinations = Sans répéter de valeur dans la cage, ce ne peut être que { $combinations-or }.
killer-in-no-combination = Sans répéter de valeur dans la cage, c’est impossible avec { $values-or }.
killer-others-cannot = Si { $cell } valait { $values-or }, les candidats de { $others } ne pourraient pas compléter la
    somme.
killer-alone-cannot = Donc { $cell } ne peut pas valoir { $values-or }.
killer-cage-move = Pour que la cage { $cells } fasse { $sum-count }, { $cell }
    ne peut pas valoir { $values-or }.
killer-fitting = Leurs candidats ne permettent que { $combinations-or }.
killer-always-needs = Avec leurs candidats, il faut toujours un { $value }, donc { $holders-or } vaut { $value }.
killer-needs = { step-one-holds }
killer-sees-holders = { step-sees-all }
killer-starves-cell = Mais { $combinations-or } ne laisserait rien à { $cell }, qui est aussi dans { $house } et ne peut
    valoir que { $values-or }.
killer-starves-cage = Mais { $combinations-or } ne laisserait rien à { $cells }, qui sont aussi dans { $house } et dont
    la cage exige { $needed-or }.
killer-total = Dans { $houses }, les valeurs font { $total-count } en tout.
killer-total-so-far = Dans { $houses }, les valeurs font { $total-count } en tout. Les cases remplies y font
    { $so_far-count }, il reste donc { $rest-count }.
killer-cages-inside = { $cages-count ->
        [one] Une cage y a toutes ses
       *[other] Des cages y ont toutes leurs
    } cases vides, qui doivent faire { $sums }.
killer-cages-over = { $cages-count ->
        [one] La cage qui en couvre les cases vides demande
       *[other] Les cages qui en couvrent les cases vides demandent
    } encore { $sums }.
killer-cages-with = Les cages du dedans, avec { $cells-count ->
        [one] celle
       *[other] celles
    } de { $cells }, demandent encore { $sums }.
killer-innie = Il ne reste que { $cell }, qui vaut donc { $value }.
killer-outie = C’est { $value } de trop, et seule { $cell } déborde : elle vaut donc { $value }.
killer-innies = Il reste ainsi { $sum-count } pour { $cells }.
killer-outies = C’est { $sum-count } de trop, donc { $cells }, qui { $cells-count ->
        [one] déborde, doit
       *[other] débordent, doivent
    } faire { $sum-count }.
killer-innies-more = Elles laissent { $innies } à découvert, et débordent en { $outies }. Ce qui reste à découvert vaut
    donc { $difference-count } de plus que ce qui déborde.
killer-innies-less = Elles laissent { $innies } à découvert, et débordent en { $outies }. Ce qui reste à découvert vaut
    donc { $difference-count } de moins que ce qui déborde.
killer-innies-equal = Elles laissent { $innies } à découvert, et débordent en { $outies }. Ce qui reste à découvert vaut
    donc autant que ce qui déborde.
killer-others-differ = Si { $cell } valait { $values-or }, les candidats de { $others } ne le permettraient pas.
killer-cannot = C’est impossible avec les candidats de { $cells }.
killer-prompt-combination = Cherchez quelles valeurs distinctes peuvent compléter la somme de cette cage.
killer-prompt-last-cell = C’est la seule case vide de sa cage, donc la somme donne sa valeur.
killer-prompt-candidates = Essayez chaque candidat de { $cell }, et voyez si les autres cases de la cage peuvent encore
    atteindre sa somme.
killer-prompt-locked = Cette cage ne peut pas se passer du { $value }. Cherchez les cases qui voient toutes ses places
    dans la cage.
killer-prompt-conflict = Dressez la liste des combinaisons de la cage, et cherchez celle qui en prend trop à une
    voisine.
killer-prompt-rule-of-45 = Additionnez les cages de cette zone. Elles n’y laissent qu’une case vide, ou n’en débordent
    que d’une.
killer-prompt-hidden-cage = Additionnez les cages de cette zone pour trouver la somme de { $cells }.
killer-prompt-difference = Additionnez les cages de cette zone pour comparer { $innies } à { $outies }.

jigsaw-leftovers = Les valeurs qui remplissent { $lines } remplissent aussi { $regions }. Les deux zones se recouvrent,
    sauf en { $innies } d’un côté et en { $outies } de l’autre : ces deux groupes contiennent donc les mêmes valeurs.
jigsaw-leftover-missing = Le { $value } ne peut pas aller en { $group-or }, donc pas non plus en { $cells-or }.
jigsaw-leftover-placed = { $filled } vaut { $value }, et dans l’autre groupe seule { $cell } le peut : elle vaut donc
    { $value }.
jigsaw-prompt-leftovers = Comparez cette zone aux régions qui la couvrent presque, et suivez le { $value } dans les
    cases qui restent.

## Futoshiki

futoshiki-name = Futoshiki
futoshiki-rules = Remplissez la grille pour que chaque ligne et chaque colonne contienne une seule fois tous les nombres
    de 1 à { $size-count }. La pointe de chaque signe désigne le plus petit nombre. Il n’y a qu’une solution, et vous
    n’avez jamais à deviner.
futoshiki-tip-beside-number = Commencez par un signe placé à côté d’un nombre. Peu de nombres conviennent de l’autre
    côté.
futoshiki-tip-runs = Cherchez la plus longue suite de signes orientés dans le même sens. Chacune de ses cases doit
    laisser de la marge aux autres.
futoshiki-tip-ends = Le plus grand chiffre n’est jamais du côté de la pointe d’un signe, et le 1 jamais du côté ouvert.
futoshiki-tip-marks = Notez au crayon ce qui convient encore dans chaque case, et barrez vos notes à mesure que les
    cases voisines se remplissent.
futoshiki-tip-one-place = Cherchez dans une ligne ou une colonne un chiffre qui n’a plus qu’une case possible.
futoshiki-tip-pairs = Quand deux cases d’une ligne ou d’une colonne n’admettent que les deux mêmes chiffres, ceux-ci
    sont exclus de ses autres cases.
futoshiki-tip-trials = Au niveau Expert, quand rien d’autre ne marche, essayez un chiffre dans une case et continuez sur
    quelques coups. Si une règle est enfreinte, barrez ce chiffre.
one-sign = Signe entre cases vides
step-sign-filled = { $run-ascending }, et { $start } vaut { $bound }, ce qui exclut { $lost } en { $cell }.
step-sign-at-most = { $run-ascending }, et { $start } vaut au plus { $bound }, ce qui exclut { $lost } en { $cell }.
step-sign-at-least = { $run-ascending }, et { $start } vaut au moins { $bound }, ce qui exclut { $lost } en { $cell }.
step-sign-lacks = { $cell } a déjà perdu { $values-count ->
        [one] le candidat
       *[other] les candidats
    } { $values }.
step-run = { $run-count ->
        [2] Le signe impose
       *[other] Les signes imposent
    } { $run-ascending }.
step-source-filled = { $cell } vaut { $bound }
step-source-at-most = { $cell } vaut au plus { $bound }
step-source-at-least = { $cell } vaut au moins { $bound }
step-source-largest = Le plus grand candidat qui reste alors en { $cell } est le { $bound }
step-source-smallest = Le plus petit candidat qui reste alors en { $cell } est le { $bound }
step-sign-loses = { $source }, ce qui exclut { $lost } en { $cell }.
step-run-one-down = { $source }, donc { $cell } vaut au plus { $bound }.
step-run-one-up = { $source }, donc { $cell } vaut au moins { $bound }.
step-run-down = { $source }, donc les { $length } cases précédentes valent tour à tour au plus { $bounds }.
step-run-up = { $source }, donc les { $length } cases suivantes valent tour à tour au moins { $bounds }.
prompt-sign = Quels candidats le signe entre { $cells } exclut-il ?
prompt-run = Une suite de signes relie ces { $length } cases. Quels candidats ne laissent pas de marge aux autres
    cases ?
smaller-than = inférieure à

## Grilles pour enfants

kids-name = Carrés latins
kids-rules = Remplis les cases vides. Il faut chaque { $noun } une seule fois dans chaque ligne et dans chaque colonne.
kids-rule-of-boxes = C’est pareil dans chaque bloc aux traits épais.
kids-instruction = Place chacun une fois dans chaque ligne et chaque colonne :
kids-instruction-boxes = Place chacun une fois dans chaque ligne, chaque colonne et chaque bloc :
kids-tip-last-square = Trouve une ligne ou une colonne avec une seule case vide. { kids-which-is-missing }
kids-tip-one-fits = Choisis une case vide. Barre chaque { $noun } qui est déjà dans sa ligne ou sa colonne. Il n’en
    reste { $noun-gender ->
        [feminine] qu’une
       *[masculine] qu’un
    } ?
kids-tip-one-place = Choisis { $noun-gender ->
        [feminine] une { $noun } qui manque dans une ligne. A-t-elle
       *[masculine] un { $noun } qui manque dans une ligne. A-t-il
    } une seule case où aller ?
kids-for-grown-ups = Pour les adultes. Niveau { $level-count } : { $name }. { $guidance }
kids-level-title = Niveau { $level-count } : { $name }
kids-level-1 = Il en manque un
kids-level-2 = Animaux en ligne
kids-level-3 = Détective des formes
kids-level-4 = Grille de chiffres
kids-level-5 = Grille à blocs
kids-guidance-1 = De 6 à 8 ans, pour le premier jour : il suffit de regarder une ligne.
kids-guidance-2 = De 6 à 8 ans, quand le niveau 1 est acquis : chaque réponse aide à trouver la suivante.
kids-guidance-3 = De 6 à 8 ans, avec un crayon et un parent : la plupart des cases sont vides au départ.
kids-guidance-4 = De 6 à 8 ans, avec un crayon et un parent : une grille plus grande, à cinq symboles.
kids-guidance-5 = De 6 à 8 ans, avec un crayon et un parent : les blocs ajoutent une troisième règle.
kids-one-square-left = Plus qu’une case
kids-only-one-fits = Un seul choix
kids-only-one-place = Une seule place
kids-harder-move = Un coup plus difficile
kids-look-at = Regarde { $place }.
kids-look-again = Vérifie { $square }.
kids-which-is-missing = { $noun-gender ->
        [feminine] Quelle
       *[masculine] Quel
    } { $noun } manque ?
kids-which-fits = { $noun-gender ->
        [feminine] Une seule { $noun } peut aller là. Laquelle
       *[masculine] Un seul { $noun } peut aller là. Lequel
    } ?
kids-where-can-it-go = Où peut aller { $symbol } ?
kids-ask-for-help = Là, c’est difficile. Demande à un adulte de t’aider.
kids-already-has = { $kind-this } a déjà { $symbols }.
kids-still-needs = { $kind-this } n’a pas encore { $symbols-definite }.
kids-blocked = Les autres cases vides ont déjà { $symbols } dans { $kinds-or }.
kids-crossed-out-elsewhere = Tes notes montrent que { $symbol } ne va pas dans les autres cases vides.
kids-goes-in = Donc { $symbol } va dans { $square }.
kids-its-house-has = { $kind-its } a déjà { $symbols }.
kids-crossed-out = Tu as barré { $symbols-definite }.
kids-goes-in-that-square = Donc { $symbol } va dans cette case.
kids-ordinal = { $number-count ->
        [1] première
        [2] deuxième
        [3] troisième
        [4] quatrième
        [5] cinquième
        [6] sixième
       *[other] dernière
    }
kids-row = la { $row } ligne
kids-column = la { $column } colonne
kids-square = la { $column } case de la { $row } ligne
kids-square-in-row = la { $column } case
kids-square-in-column = la { $row } case en partant du haut
kids-box = le bloc { $number-count ->
        [1] en haut à gauche
        [2] en haut à droite
        [3] du milieu à gauche
        [4] du milieu à droite
        [5] en bas à gauche
       *[other] en bas à droite
    }
kids-whole-grid = toute la grille
kids-kind-row = leur ligne
    .this = Cette ligne
    .its = Sa ligne
kids-kind-column = leur colonne
    .this = Cette colonne
    .its = Sa colonne
kids-kind-box = leur bloc
    .this = Ce bloc
    .its = Son bloc
kids-noun-number = chiffre
    .gender = masculine
kids-noun-letter = lettre
    .gender = feminine
kids-noun-animal = animal
    .gender = masculine
kids-noun-shape = forme
    .gender = feminine
kids-a-symbol = un { $value }
    .definite = le { $value }
kids-the-symbol = le { $value }
kids-a-frog = une grenouille
    .definite = la grenouille
kids-the-frog = la grenouille
kids-a-cat = un chat
    .definite = le chat
kids-the-cat = le chat
kids-a-dog = un chien
    .definite = le chien
kids-the-dog = le chien
kids-a-rabbit = un lapin
    .definite = le lapin
kids-the-rabbit = le lapin
kids-a-star = une étoile
    .definite = l’étoile
kids-the-star = l’étoile
kids-a-moon = une lune
    .definite = la lune
kids-the-moon = la lune
kids-a-heart = un cœur
    .definite = le cœur
kids-the-heart = le cœur
kids-a-sun = un soleil
    .definite = le soleil
kids-the-sun = le soleil

## Pages

page-puzzles = Grilles
page-answers = Solutions
page-hints = Indices
page-how-to-play = Comment jouer
page-tips = Astuces
page-step-by-step = Pas à pas
page-name = Nom
page-date = Date
page-cell-note = { $cell } est la case de la ligne 2 et de la colonne 3, en partant du coin en haut à gauche.
page-box-note = Les blocs sont numérotés de gauche à droite, puis de haut en bas.
page-region-note = Les régions sont numérotées dans l’ordre où on les rencontre en lisant la grille.
page-diagonal-note = La diagonale 1 part du coin en haut à gauche, la diagonale 2 du coin en haut à droite.
page-window-note = Les fenêtres sont numérotées de gauche à droite, puis de haut en bas.
page-sight-note = Deux cases se voient si elles ne peuvent pas avoir la même valeur, comme dans une ligne ou une
    colonne.
page-puzzle = Grille { $number-count }
page-sheet = Fiche { $number-count }
page-small-example = Un petit exemple, avec seulement { $size } symboles :
page-tiles = Étiquettes à découper
page-cut-out = Découpe les étiquettes et colle-les dans les cases vides.
book-contents = Sommaire
book-chapter = Chapitre { $number-count }
book-puzzle-range = Grilles { $first-count } à { $last-count }
book-answer-on-page = Solution page { $page-count }
book-on-page = Page { $page-count }
lesson-the-rule = La règle
lesson-worked-example = Un exemple commenté
lesson-exercises = Exercices : trouvez cette étape dans chaque grille, et notez ce qu’elle change
lesson-one-answer-shown = Une grille peut contenir plusieurs étapes de ce genre. Chaque solution en montre une.

## Les règles des leçons

lesson-rule = { $summary }. { $method }
lesson-last-cell = Passez les valeurs en revue dans l’ordre. Celle qui manque va dans la case vide.
lesson-naked-single = Choisissez une case qui voit beaucoup de cases remplies, et écartez chaque valeur qu’elle voit.
    S’il n’en reste qu’une, inscrivez-la.
lesson-hidden-single = Choisissez une valeur déjà souvent placée, et écartez chaque case qui la voit. Là où il ne reste
    qu’une place, la valeur y va, même si la case en admet d’autres.
lesson-locked = Regardez où un bloc et une rangée se recoupent. Si l’un des deux y a toutes ses places pour une valeur,
    la valeur ira dans l’intersection. Barrez-la donc dans le reste de l’autre.
lesson-naked-subset = Cherchez dans une ligne, une colonne ou un bloc { $size } cases qui n’ont en tout que { $size }
    candidats. Il leur faut toutes ces valeurs, dans un ordre ou un autre. Barrez-les donc dans les autres cases de
    cette ligne, de cette colonne ou de ce bloc.
lesson-hidden-subset = Cherchez dans une ligne, une colonne ou un bloc { $size } valeurs qui ne peuvent aller que dans
    les { $size } mêmes cases. Il leur faut toutes ces cases. Barrez-y donc tous les autres candidats.
lesson-fish = Choisissez une valeur, et cherchez { $size } lignes où elle ne peut aller que dans les { $size } mêmes
    colonnes. Chacune de ces lignes en a besoin une fois, donc elles la placent ensemble dans chacune de ces colonnes.
    Barrez-la dans les autres cases des colonnes. Cela vaut aussi en échangeant lignes et colonnes.
lesson-finned-fish = Cherchez des lignes dont les places pour une valeur tiennent dans autant de colonnes, à quelques
    places près : la nageoire. Soit la valeur est dans la nageoire, soit ces lignes fournissent toutes ces colonnes.
    Barrez-la là où les deux cas l’interdisent. Lignes et colonnes peuvent échanger leurs rôles.
lesson-two-links = Suivez une seule valeur, et trouvez deux paires de cases qui doivent chacune la contenir dans l’une
    ou l’autre case. Si un bout d’une paire voit un bout de l’autre, ils ne peuvent pas l’avoir tous deux, donc l’un des
    bouts éloignés l’a. Barrez-la dans chaque case qui voit ces deux bouts éloignés.
lesson-wing = Partez des cases à deux candidats, et essayez chaque possibilité. Si chacune met la même valeur dans l’une
    de quelques cases, elle est forcément dans l’une d’elles. Barrez-la dans chaque case qui les voit toutes.
lesson-chain = Supposez qu’un candidat est faux. Un autre est alors vrai, ce qui en rend un troisième faux, et ainsi de
    suite. Si vous vous arrêtez sur un candidat vrai, au moins un bout de la chaîne est vrai. Barrez chaque candidat qui
    contredit les deux bouts.
lesson-colouring = Partout où une valeur n’a que deux places dans une ligne, une colonne ou un bloc, donnez-leur des
    couleurs opposées. Si deux cases d’une couleur se voient, cette couleur est fausse. Une case qui voit les deux
    couleurs ne peut pas contenir la valeur.
lesson-uniqueness = Une grille correcte n’a qu’une solution, donc elle n’aboutit jamais à des cases dont les valeurs
    pourraient s’échanger. Cherchez des cases qui en sont proches, et barrez ce qui les y mènerait.
lesson-trial = Choisissez une case qui a peu de candidats, notez-en un légèrement, et remplissez ce qui en découle. Si
    une règle est enfreinte, effacez tout et barrez ce candidat. Sinon, rien n’est prouvé : essayez-en un autre.
lesson-sign = Un signe s’ouvre vers le plus grand nombre. Barrez chaque nombre qui rendrait le signe faux, et chacun de
    ceux qui sont déjà dans la ligne ou la colonne.
lesson-run = Suivez des signes orientés dans le même sens. Chaque case doit laisser de la marge aux plus petites qui la
    précèdent et aux plus grandes qui la suivent : barrez les nombres trop petits ou trop grands.
lesson-cage = Dressez la liste des groupes de nombres différents qui donnent la somme d’une cage. Les sommes très
    petites ou très grandes en ont le moins. Barrez chaque candidat absent de tous les groupes encore possibles.
lesson-total = Chaque ligne, colonne et bloc a le même total, soit 45 dans une grille de 9x9. Additionnez les cages qui
    en recouvrent presque un ou plusieurs. La différence donne la somme des cases qui restent ou qui dépassent.
lesson-follow-example = L’exemple montre ce qu’il faut chercher, et ce qui en découle.
