### Las frases de Latin en español, con la sintaxis de Project Fluent (https://projectfluent.org).
###
### Las escribió un modelo de lenguaje y ningún hablante nativo las ha revisado.
### `latin catalogue` escribe el original en inglés, con notas sobre las variables.

## Notación

language = es
notation-cell = F{ $row }C{ $column }
notation-house = la { $kind ->
        [row] fila
        [column] columna
        [box] caja
        [diagonal] diagonal
        [window] ventana
       *[region] región
    } { $number }
notation-count = { $count ->
        [0] cero
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
notation-comma = { $list }, { $item }
notation-and = { $list } { $item ->
        [I] e
       *[other] y
    } { $item }
notation-or = { $list } { $item ->
        [8] u
        [11] u
        [O] u
       *[other] o
    } { $item }
notation-removal = { $values } de { $cells }
notation-next-removal = { $list }{ $mark } { $item }
notation-last-removal = { $list }{ $mark } y también { $item }
# Un valor con su artículo: «el 5», pero «la A». Todo número cae en one u other; una letra, no.
the-value = { $value ->
        [one] el
        [other] el
       *[letter] la
    } { $value }

## Técnicas: el nombre, el resumen y lo que sigue a «Busca» en una pista

full-house = Última casilla
full-house-summary = A una fila, columna o caja le queda una sola casilla vacía

naked-single = Candidato único
naked-single-summary = A una casilla le queda un solo candidato

hidden-single = Posición única
hidden-single-summary = A un valor le queda un solo lugar en una fila, columna o caja

pointing = Candidatos bloqueados
pointing-summary = Una caja limita un valor a una línea, así que el resto de la línea lo pierde
pointing-sought = candidatos bloqueados

claiming = Reducción línea-caja
claiming-summary = Una línea limita un valor a una caja, así que el resto de la caja lo pierde
claiming-sought = una reducción línea-caja

naked-pair = Par desnudo
naked-pair-summary = Dos casillas de una unidad acaparan dos valores
naked-pair-sought = un par desnudo

hidden-pair = Par oculto
hidden-pair-summary = Dos valores ocupan dos casillas de una unidad
hidden-pair-sought = un par oculto

naked-triple = Trío desnudo
naked-triple-summary = Tres casillas de una unidad acaparan tres valores
naked-triple-sought = un trío desnudo

hidden-triple = Trío oculto
hidden-triple-summary = Tres valores ocupan tres casillas de una unidad
hidden-triple-sought = un trío oculto

x-wing = X-Wing
x-wing-summary = Dos líneas limitan un valor a las mismas dos líneas que las cruzan
x-wing-sought = un X-Wing

xy-wing = XY-Wing
xy-wing-summary = Cualquiera de los dos valores de una casilla fuerza un tercero en una de otras dos
xy-wing-sought = un XY-Wing

naked-quad = Cuarteto desnudo
naked-quad-summary = Cuatro casillas de una unidad acaparan cuatro valores
naked-quad-sought = un cuarteto desnudo

hidden-quad = Cuarteto oculto
hidden-quad-summary = Cuatro valores ocupan cuatro casillas de una unidad
hidden-quad-sought = un cuarteto oculto

swordfish = Swordfish
swordfish-summary = Tres líneas limitan un valor a las mismas tres líneas que las cruzan
swordfish-sought = un Swordfish

jellyfish = Jellyfish
jellyfish-summary = Cuatro líneas limitan un valor a las mismas cuatro líneas que las cruzan
jellyfish-sought = un Jellyfish

xyz-wing = XYZ-Wing
xyz-wing-summary = Un XY-Wing cuya casilla central también puede llevar el tercer valor
xyz-wing-sought = un XYZ-Wing

skyscraper = Rascacielos
skyscraper-summary = Dos líneas paralelas tienen dos lugares cada una para un valor, y dos de ellos están alineados
skyscraper-sought = un rascacielos

two-string-kite = Cometa de dos cuerdas
two-string-kite-summary = Una fila y una columna tienen dos lugares cada una para un valor, y dos de ellos comparten
    caja
two-string-kite-sought = una cometa de dos cuerdas

turbot-fish = Turbot Fish
turbot-fish-summary = Dos unidades tienen dos lugares cada una para un valor, y dos de ellos se ven
turbot-fish-sought = un Turbot Fish

empty-rectangle = Rectángulo vacío
empty-rectangle-summary = Una caja limita un valor a una fila y una columna, y una línea con dos lugares para él se
    cruza con una de ellas
empty-rectangle-sought = un rectángulo vacío

w-wing = W-Wing
w-wing-summary = Dos casillas tienen el mismo par, y una unidad impide que uno de sus valores vaya en ambas
w-wing-sought = un W-Wing

finned-x-wing = X-Wing con aleta
finned-x-wing-summary = Un X-Wing, salvo por algún lugar de más en una caja
finned-x-wing-sought = un X-Wing con aleta

finned-swordfish = Swordfish con aleta
finned-swordfish-summary = Un Swordfish, salvo por algún lugar de más en una caja
finned-swordfish-sought = un Swordfish con aleta

finned-jellyfish = Jellyfish con aleta
finned-jellyfish-summary = Un Jellyfish, salvo por algún lugar de más en una caja
finned-jellyfish-sought = un Jellyfish con aleta

remote-pair = Par remoto
remote-pair-summary = En una cadena de casillas con los mismos dos candidatos, estos se alternan
remote-pair-sought = un par remoto

simple-colouring = Coloreado simple
simple-colouring-summary = Los lugares alternativos de un valor se reparten en dos colores, y uno es el correcto
simple-colouring-sought = un coloreado simple

x-chain = Cadena X
x-chain-summary = Una cadena de lugares alternativos para un mismo valor
x-chain-sought = una cadena X

xy-chain = Cadena XY
xy-chain-summary = Una cadena de casillas con dos candidatos cada una
xy-chain-sought = una cadena XY

aic = Cadena de inferencias alternas
aic-summary = Una cadena de alternativas, en casillas y en unidades
aic-sought = una cadena de inferencias alternas

als-xz = ALS-XZ
als-xz-summary = A dos conjuntos de casillas les sobra un valor a cada uno, y un valor común no puede ir en ambos
als-xz-sought = un ALS-XZ

als-xy-wing = ALS-XY-Wing
als-xy-wing-summary = A tres conjuntos de casillas les sobra un valor a cada uno, y funcionan como un XY-Wing
als-xy-wing-sought = un ALS-XY-Wing

forcing-chain = Cadena forzada
forcing-chain-summary = Cada opción de una casilla o unidad lleva por una cadena a la misma eliminación
forcing-chain-sought = una cadena forzada

trial = Ensayo
trial-summary = Se prueba un candidato y se siguen sus consecuencias hasta que se incumple una regla

nested-trial = Ensayo anidado
nested-trial-summary = Un ensayo que necesita otros ensayos en su interior

unique-rectangle = Rectángulo único
unique-rectangle-summary = Cuatro casillas no pueden quedarse con un mismo par de valores, que podrían intercambiarse
unique-rectangle-sought = un rectángulo único

unique-loop = Bucle único
unique-loop-summary = Un bucle de seis o más casillas no puede quedarse con un mismo par de valores, que podrían
    intercambiarse
unique-loop-sought = un bucle único

bug = Tumba universal bivalor
bug-summary = La cuadrícula no puede quedarse con dos candidatos en cada casilla y dos lugares para cada valor
bug-sought = una tumba universal bivalor (BUG)

sign-neighbour = Signo junto a un número
sign-neighbour-summary = Un signo junto a una casilla llena limita la casilla del otro lado

sign-run = Serie de signos
sign-run-summary = Cada casilla de una serie de signos debe dejar margen para las demás

cage-combination = Combinación de jaula
cage-combination-summary = Solo algunos grupos de valores distintos dan la suma de una jaula

rule-of-45 = Regla del 45
rule-of-45-summary = Las jaulas de una unidad dejan libre una sola casilla, o sobresalen por una sola

cage-candidates = Candidatos de jaula
cage-candidates-summary = Con cierto candidato, las demás casillas de la jaula no pueden completar su suma

rule-of-45-wide = Regla del 45 ampliada
rule-of-45-wide-summary = Las jaulas de varias filas o columnas dejan libre una sola casilla, o sobresalen por una sola

cage-locked = Valor obligado en una jaula
cage-locked-summary = Una jaula necesita un valor, así que lo pierde toda casilla que vea todos sus lugares en ella

hidden-cage = Jaula oculta
hidden-cage-summary = La regla del 45 da la suma de entre dos y cuatro casillas

cage-conflict = Conflicto de jaula
cage-conflict-summary = Una combinación de una jaula no dejaría nada para una casilla o una jaula de la misma unidad

innie-outie-difference = Diferencia entre dentro y fuera
innie-outie-difference-summary = La regla del 45 da la diferencia entre unas casillas de dentro y otras de fuera

law-of-leftovers = Ley de los sobrantes
law-of-leftovers-summary = Donde unas líneas y otras tantas regiones no coinciden, contienen los mismos valores

## Pasos, pistas y veredictos

step-heading = { $name }:
step-remove = Elimina { $removals }.
step-full-house = { $cell } es la última casilla vacía de { $house }, así que es { $value }.
step-naked-single-seen = Todos los valores menos { the-value } están ya en { $houses-or }, así que { $cell } es
    { $value }.
step-naked-single-left = El único candidato que queda en { $cell } es { the-value }.
step-naked-single-move = { $cell } solo puede ser { $value }.
step-places = En { $house }, { the-value } solo puede ir en { $cells-or }.
step-locked = Esas casillas también están en { $cover }, así que { the-value } no puede ir en el resto de
    { $cover }.
step-naked-subset = En { $house }, { $cells } solo pueden ser { $values-or }. Esas { $size } casillas acaparan esos
    { $size } valores, así que ninguna otra casilla de { $house } puede llevarlos.
step-hidden-subset = En { $house }, los valores { $values } solo pueden ir en { $cells }. Esos { $size } valores ocupan
    esas { $size } casillas, así que en ellas no cabe ningún otro.
step-fish = En { $bases }, { the-value } solo puede ir en { $covers-or }. Cada una de esas { $size }
    { $bases-kind ->
        [row] filas
       *[other] columnas
    } necesita su { $value }, así que entre ellas se quedan con { the-value } de cada una de esas
    { $covers-kind ->
        [row] filas
       *[other] columnas
    }. Ninguna otra casilla de { $covers-or } puede ser { $value }.
step-finned-fish = En { $bases }, { the-value } solo puede ir en { $covers-or }, o bien en { $fins-count ->
        [one] la aleta
       *[other] las aletas
    } { $fins }. Si { $fins-count ->
        [one] la
       *[other] una
    } aleta es { $value }, ninguna otra casilla de { $fin_box } puede serlo. Si no, esas { $bases-kind ->
        [row] filas
       *[other] columnas
    } se quedan con { the-value } de cada una de esas { $covers-kind ->
        [row] filas
       *[other] columnas
    }.
step-either-way = En ambos casos, { $values-count ->
        [one] se descarta
       *[other] se descartan
    } { $values } en { $cells }.
step-one-holds = Por tanto, { $holders-or } es { $value }.
step-sees-all = { $cells } { $cells-count ->
        [one] ve
       *[other] ven
    } { $holders-count ->
        [1] esa casilla
        [2] ambas casillas
        [3] las tres casillas
       *[other] todas esas casillas
    }, así que no { $cells-count ->
        [one] puede
       *[other] pueden
    } ser { $value }.
step-pivot = El pivote { $pivot } es { $values-or }.
step-pincer = Si es { $case }, la pinza { $pincer } es { $value }.
step-skyscraper = Esos dos pares son las torres. Sus bases, { $feet }, están ambas en { $house }, así que como mucho una
    es { $value }. Por tanto, una de las cimas, { $tops-or }, es { $value }.
step-kite = Esos dos pares son las cuerdas. Se anudan en { $house }, donde como mucho una de las casillas { $knot } es
    { $value }. Por tanto, uno de los cabos sueltos, { $ends-or }, es { $value }.
step-turbot-fish = Los extremos cercanos de esos dos pares, { $near }, están ambos en { $house }, así que como mucho uno
    es { $value }. Por tanto, uno de los extremos lejanos, { $ends-or }, es { $value }.
step-empty-rectangle-arms = En { $house }, los lugares para { the-value } forman dos brazos en torno a un
    rectángulo vacío. El primer brazo está en { $first }, y el segundo, en { $second }.
step-empty-rectangle = Si { $near } es { $value }, el primer brazo queda descartado y { the-value } va en el
    segundo. Si no, { $far } es { $value }.
step-w-wing = Las alas, { $wings }, solo pueden ser { $values-or }. En { $house }, el valor { $link } solo puede ir en
    { $bridge-or }, y cada una de esas casillas ve un ala. Por tanto, las alas no pueden ser ambas { $link }, y una de
    ellas es { $value }.
step-colours = En { $houses }, { the-value } tiene solo dos lugares por unidad, y exactamente uno es el correcto.
    Pinta cada uno de esos pares con colores opuestos: un color para { $first }, y el otro para { $second }. Todas las
    casillas de un color son { $value }, y ninguna del otro lo es.
step-colour-wrap = { $cells } tienen el mismo color y se ven entre sí, así que ese color es el falso.
step-colour-trap = { $cells } { $cells-count ->
        [one] ve ambos colores, así que no puede
       *[other] ven ambos colores, así que no pueden
    } ser { $value }.
step-first-link-in-cell = Si { $cell } no es { $from }, es { $to }.
step-link-in-cell = Entonces { $cell } no es { $from }, sino { $to }.
step-first-link-in-house = Si { the-value } { $from-count ->
        [one] no está en
       *[other] queda fuera de
    } { $from }, en { $house } tiene que ir en { $to-or }.
step-link-in-house = Entonces { the-value } { $from-count ->
        [one] no está en
       *[other] queda fuera de
    } { $from }, así que en { $house } tiene que ir en { $to-or }.
step-link-after-cell = Con { $held } en { $cell }, { the-value } no cabe ahí, así que en { $house } tiene que ir en
    { $to-or }.
step-relation = { $first } debe ser { $comparison } { $second }.
step-same-cage = { $cells } están en la misma jaula.
step-chain-ends = Por tanto, { $first-or } es { $first_value }, o bien { $second-or } es { $second_value }.
step-chain-returns = Eso contradice lo supuesto, así que { $cells-or } sí es { $value }.
step-chain-loops = Entonces { the-value } { $cells-count ->
        [one] no está en
       *[other] queda fuera de
    } { $cells }, justo como se supuso. La cadena es, pues, un bucle: o se cumple todo esto, o se cumple lo contrario en
    cada paso.
step-cases-of-cell = { $cell } es { $values-or }.
step-suppose = Supón que { $cell } es { $value }.
step-case-ends = Entonces { $cell } no es { $value }.
step-every-case = Por tanto, { $cell } no puede ser { $value } en ningún caso.
step-nothing-fits = Ahora no cabe nada en { $cell }.
step-no-place = Ahora no queda lugar para { the-value } en { $house }.
step-broken = Ahora { $first } es { $first_value } y { $second } es { $second_value }, pero { $first } debe ser
    { $comparison } { $second }.
step-sum-unmet = Ahora ya no se puede sumar { $sum-count } con { $cells }.
step-unmet = Ahora ya no se puede cumplir la pista { $label } con { $cells }.
step-refuted = Por tanto, { $cell } no puede ser { $value }.
step-set = El conjunto { $letter } consta de { $cells }, y contendrá los valores { $values } salvo uno.
step-set-of-one = El conjunto { $letter } es solo la casilla { $cell }, que es { $values-or }.
step-als-xz = Cada { $common } de A ve cada { $common } de B, así que uno de los conjuntos se queda sin { $common } y
    contiene todos sus demás valores.
step-als-doubly-linked = Cada lugar para { $commons-or } en A ve todos los lugares para ese mismo valor en B. Por tanto,
    cada conjunto contiene solo uno de esos valores, y todos los demás que tiene.
step-als-xy-wing = C contiene { $first } o bien { $second }. Su { $first } descartaría cada { $first } de A, y su
    { $second }, cada { $second } de B. Por tanto, A o B pierde un valor y contiene todos los demás que tiene.
step-deadly = Si en { $cells } solo hubiera { $values }, ambos valores podrían intercambiarse y habría dos soluciones.
step-extra = { the-value } de { $cells }
step-grave = Sin { $extras }, cada casilla vacía tendría dos candidatos, y cada valor, dos lugares en cada fila, columna
    y caja. Una cuadrícula así tiene dos soluciones o ninguna.
step-type-1 = Por tanto, { $cell } tiene que ser { $values-or } (tipo 1).
step-type-2 = Por tanto, { $roof-or } tiene que ser { $value } (tipo 2).
step-type-3 = Por tanto, { $roof-or } tiene que ser { $extras-or }. Junto con { $cells }, eso agota los valores
    { $values } en { $house } (tipo 3).
step-type-4 = Una de las dos es { $value }, así que la otra tiene que romper el patrón con { $extras-or } (tipo 4).
step-type-4-apart = Una de las dos es { $value }, así que la otra tiene que romper el patrón: { $first } con
    { $first_extras-or }, o bien { $second } con { $second_extras-or } (tipo 4).
prompt-full-house = Busca la última casilla: ahí solo queda una vacía.
prompt-naked-single = Busca un candidato único: en esa casilla ya solo cabe un valor.
prompt-hidden-single = Busca una posición única: ahí solo queda un lugar para { the-value }.
prompt-locked = Busca { $sought }: ahí todos los lugares para { the-value } están en una misma { $cover-kind ->
        [row] fila
        [column] columna
        [box] caja
        [diagonal] diagonal
        [window] ventana
       *[other] región
    }.
prompt-subset = Busca { $sought } que incluya { the-value }.
prompt-fish = Busca en las { $base-kind ->
        [row] filas
       *[other] columnas
    } { $sought } para { the-value }.
prompt-one-value = Busca { $sought } para { the-value }.
prompt-removal = Busca { $sought } que elimine { the-value } de una casilla de { $row }.
prompt-placement = Busca { $sought } que resuelva una casilla de { $row }.
prompt-trial = Supón que es { $value } y sigue las consecuencias hasta que se incumpla una regla.
prompt-summary = { $name }. { $summary }.
hint-start-from = Empieza por { $cells }.
hint-look-at-houses = Fíjate en { $houses }.
hint-look-at-cells = Fíjate en { $cells }.
hint-mistakes = Hay { $cells-count ->
        [one] un error
       *[other] errores
    } en { $cells }.
hint-cut-short = Se alcanzó el límite de cálculo antes de que una técnica resolviera una casilla.
hint-no-technique = Aquí ninguna técnica resuelve una casilla.
hint-stuck-after = Los pasos más fáciles llenan { $filled-count } { $filled-count ->
        [one] casilla
       *[other] casillas
    } y luego se agotan.
hint-full-and-right = La cuadrícula está completa y es correcta.
verdict-unique = Hay exactamente una solución.
verdict-multiple = Hay varias soluciones. Dos de ellas difieren en { $cells }.
verdict-no-solution = No hay dos valores iniciales que choquen, pero no existe solución.
verdict-clash = Estos valores iniciales chocan: { $cells }.
ending-solved = resuelto
ending-stuck = atascado
ending-nothing-fits = contradicción, pues no cabe nada en { $cell }
ending-no-place = contradicción, pues { $house } no tiene lugar para { the-value }
ending-broken = contradicción, pues { $first } y { $second } incumplen la regla que las une
ending-unmet = contradicción, pues no se puede cumplir la pista de { $cell }
ending-out-of-budget = límite de cálculo alcanzado
ending-cancelled = cancelado
ending-unfillable = con este diseño, ninguna cuadrícula puede tener cada valor una vez en cada unidad
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-beyond = Extremo
level-numbered = Nivel { $name }
walkthrough-ends-here = La resolución termina aquí: { $ending }.
legend-house = Donde empieza el paso
legend-cover = Donde surte efecto el paso
legend-pattern = Casilla del patrón o recién resuelta
legend-pivot = Casilla clave del paso
legend-counterpart = Aleta, otro conjunto o regla incumplida
legend-premise = Candidato en que se basa el paso
legend-placement = Valor forzado
legend-removal = Candidato eliminado
legend-strong-link = Si no es este, es aquel
legend-weak-link = Si es este, no es aquel

## Resultados

result-outcome = Resultado: { $ending }.
result-none-found = Aquí no hay ningún caso.
result-by-search = Por búsqueda exhaustiva, { $cell } es { $symbol }.

## Sudoku

sudoku-name = Sudoku
sudoku-rules = Completa la cuadrícula de modo que cada fila, cada columna y cada caja de borde grueso contenga
    { $symbols } una sola vez. La solución es única y nunca hace falta adivinar.
sudoku-numbers = todos los números del { $first } al { $last }
sudoku-letters = todas las letras de la { $first } a la { $last }
sudoku-numbers-and-a = todos los números del { $first } al 9 y la letra A
sudoku-numbers-and-letters = todos los números del { $first } al 9 y las letras de la A a la { $last }
sudoku-tip-nearly-full = Empieza por una fila, columna o caja casi completa y pregúntate qué le falta.
sudoku-tip-one-number = Ve número por número. Sus filas y columnas bloquean casillas de las otras cajas, y a menudo le
    dejan un solo lugar.
sudoku-tip-one-cell = Ve casilla por casilla. Si entre su fila, su columna y su caja están todos los números menos uno,
    ese es el que va ahí.
sudoku-tip-pairs = Si te atascas, anota a lápiz lo que aún cabe en cada casilla. Si dos casillas de una fila, columna o
    caja solo admiten los mismos dos números, estos no pueden ir en las demás.

## Variantes del sudoku

variant-diagonal = Sudoku diagonal
variant-windoku = Windoku
variant-jigsaw = Sudoku irregular
variant-killer = Sudoku killer
variant-mixture = { $name } con { $extras }
variant-with-diagonals = diagonales
variant-with-windows = ventanas
variant-with-regions = regiones irregulares
variant-rules-regions = Completa la cuadrícula de modo que cada fila, cada columna y cada región de borde grueso
    contenga { $symbols } una sola vez. La solución es única y nunca hace falta adivinar.
variant-rule-diagonals = Ningún número puede repetirse en ninguna de las dos diagonales marcadas.
variant-rule-windows = Ningún número puede repetirse en ninguna de las cuatro ventanas sombreadas.
variant-rule-cages = Los números de cada jaula punteada suman el número pequeño de su esquina, y ninguno puede repetirse
    dentro de una jaula.
variant-tip-diagonals = Un número situado en una diagonal bloquea también toda esa diagonal, así que empieza por esas
    casillas.
variant-tip-windows = Trata cada ventana como una caja más. Sus casillas quedan limitadas por cuatro lados.
variant-tip-regions = Fíjate en las regiones largas y estrechas. Unas pocas filas o columnas pueden bloquear una casi
    entera.
variant-tip-one-number = Ve número por número. Sus filas y columnas bloquean casillas de las otras regiones, y a menudo
    le dejan un solo lugar.
variant-tip-leftovers = Si una región ocupa toda una fila menos una casilla, esa casilla lleva el mismo número que la
    casilla de la región que sobresale.
variant-tip-extreme-sums = Empieza por las jaulas de suma muy pequeña o muy grande. Dos casillas que suman 3 son 1 y 2,
    y dos que suman 4 son 1 y 3.
variant-tip-total = Cada fila, cada columna y cada zona de borde grueso suma { $total-count }. Si sus jaulas dejan libre
    una sola casilla, o sobresalen por una sola, puedes calcularla.
variant-tip-pencil = Anota a lápiz los números que pueden dar la suma de cada jaula, y táchalos a medida que se llenen
    sus filas y columnas.

killer-cage-sum = La jaula formada por { $cells } suma { $sum-count }.
killer-cage-rest = Para que su jaula llegue a { $sum-count }, { $cells } deben sumar { $rest-count }.
killer-cage-of-one = { $cell } forma una jaula por sí sola, así que es { $value }.
killer-last-cell = { $cell } es la última casilla vacía de una jaula que suma { $sum-count } y ya lleva
    { $so_far-count }, así que es { $value }.
killer-combinations = Sin repetir valores en la jaula, solo sirve { $combinations-or }.
killer-in-no-combination = Sin repetir valores en la jaula, no hay forma de lograrlo con { $values-or }.
killer-others-cannot = Si { $cell } fuera { $values-or }, los candidatos de { $others } no podrían completar la suma.
killer-alone-cannot = Por tanto, { $cell } no puede ser { $values-or }.
killer-cage-move = Para que la jaula { $cells } sume { $sum-count }, { $cell } no puede ser { $values-or }.
killer-fitting = Sus candidatos solo permiten { $combinations-or }.
killer-always-needs = Con esos candidatos siempre hace falta { the-value }, así que { $holders-or } es { $value }.
killer-needs = { step-one-holds }
killer-sees-holders = { step-sees-all }
killer-starves-cell = Pero { $combinations-or } no dejaría nada para { $cell }, que también está en { $house } y solo
    puede ser { $values-or }.
killer-starves-cage = Pero { $combinations-or } no dejaría nada para { $cells }, que también están en { $house } y cuya
    jaula necesita { $needed-or }.
killer-total = Los valores de { $houses } suman { $total-count }.
killer-total-so-far = Los valores de { $houses } suman { $total-count }. Las casillas ya llenas aportan
    { $so_far-count }, y el resto, { $rest-count }.
killer-cages-inside = { $cages-count ->
        [one] Una jaula tiene
       *[other] Algunas jaulas tienen
    } dentro todas sus casillas vacías, que deben sumar { $sums }.
killer-cages-over = { $cages-count ->
        [one] La jaula que cubre esas casillas vacías aún necesita
       *[other] Las jaulas que cubren esas casillas vacías aún necesitan
    } { $sums }.
killer-cages-with = Las jaulas de dentro, junto con { $cells-count ->
        [one] la
       *[other] las
    } de { $cells }, aún necesitan { $sums }.
killer-innie = Solo queda libre { $cell }, así que es { $value }.
killer-outie = Eso da { $value } de más, y solo sobresale { $cell }, así que es { $value }.
killer-innies = Eso deja { $sum-count } para { $cells }.
killer-outies = Eso da { $sum-count } de más, así que { $cells }, que { $cells-count ->
        [one] sobresale, debe valer
       *[other] sobresalen, deben sumar
    } { $sum-count }.
killer-innies-more = Dejan sin cubrir { $innies }, y sobresalen por { $outies }. Así que lo que queda sin cubrir vale
    { $difference-count } más que lo que sobresale.
killer-innies-less = Dejan sin cubrir { $innies }, y sobresalen por { $outies }. Así que lo que queda sin cubrir vale
    { $difference-count } menos que lo que sobresale.
killer-innies-equal = Dejan sin cubrir { $innies }, y sobresalen por { $outies }. Así que lo que queda sin cubrir vale
    lo mismo que lo que sobresale.
killer-others-differ = Si { $cell } fuera { $values-or }, eso no se cumpliría con los candidatos de { $others }.
killer-cannot = Con los candidatos de { $cells } es imposible.
killer-prompt-combination = Averigua qué valores distintos pueden dar lo que le falta a la suma de esa jaula.
killer-prompt-last-cell = Es la única casilla vacía de su jaula, así que la suma da su valor.
killer-prompt-candidates = Prueba cada candidato de { $cell } y mira si las demás casillas de la jaula aún pueden
    completar la suma.
killer-prompt-locked = Esa jaula necesita { the-value } a la fuerza. Busca casillas que vean todos sus lugares en ella.
killer-prompt-conflict = Apunta las combinaciones que admite la jaula y busca una que le quite demasiado a una vecina.
killer-prompt-rule-of-45 = Suma las jaulas de esa zona. Dejan libre una sola casilla vacía, o sobresalen por una sola.
killer-prompt-hidden-cage = Suma las jaulas de esa zona para hallar la suma de { $cells }.
killer-prompt-difference = Suma las jaulas de esa zona para comparar { $innies } con { $outies }.

jigsaw-leftovers = Los valores que llenan { $lines } llenan también { $regions }. Las dos zonas coinciden salvo en
    { $innies } por un lado y { $outies } por el otro, así que esos dos grupos contienen los mismos valores.
jigsaw-leftover-missing = Como { the-value } no puede ir en { $group-or }, tampoco puede ir en { $cells-or }.
jigsaw-leftover-placed = { $filled } es { $value }, y en el otro grupo solo puede serlo { $cell }, así que es
    { $value }.
jigsaw-prompt-leftovers = Compara esa zona con las regiones que casi la cubren, y sigue { the-value } por las casillas
    que sobran.

## Futoshiki

futoshiki-name = Futoshiki
futoshiki-rules = Completa la cuadrícula de modo que cada fila y cada columna contenga todos los números del 1 al
    { $size-count } una sola vez. La punta de cada signo señala el número menor. La solución es única y nunca hace falta
    adivinar.
futoshiki-tip-beside-number = Empieza por un signo junto a un número. Al otro lado solo caben unos pocos números.
futoshiki-tip-runs = Busca la serie más larga de signos que apunten en el mismo sentido. Cada una de sus casillas
    debe dejar margen para las demás.
futoshiki-tip-ends = En la punta de un signo nunca va el número más alto, y en el lado abierto nunca va el 1.
futoshiki-tip-marks = Anota a lápiz lo que aún cabe en cada casilla, y ve tachando a medida que se llenen las vecinas.
futoshiki-tip-one-place = Busca en una fila o columna un número al que solo le quede una casilla.
futoshiki-tip-pairs = Si dos casillas de una fila o columna solo admiten los mismos dos números, estos no pueden ir en
    las demás.
futoshiki-tip-trials = En el nivel Experto, cuando nada más funcione, prueba un número en una casilla y avanza unas
    cuantas jugadas. Si se incumple una regla, tacha ese número.
one-sign = Signo entre casillas vacías
step-sign-filled = { $run-ascending }, y { $start } es { $bound }, lo que descarta { $lost } en { $cell }.
step-sign-at-most = { $run-ascending }, y { $start } es como máximo { $bound }, lo que descarta { $lost } en { $cell }.
step-sign-at-least = { $run-ascending }, y { $start } es como mínimo { $bound }, lo que descarta { $lost } en { $cell }.
step-sign-lacks = En { $cell } ya se { $values-count ->
        [one] ha
       *[other] han
    } descartado { $values }.
step-run = { $run-count ->
        [2] El signo indica que
       *[other] Los signos indican que
    } { $run-ascending }.
step-source-filled = { $cell } es { $bound }
step-source-at-most = { $cell } es como máximo { $bound }
step-source-at-least = { $cell } es como mínimo { $bound }
step-source-largest = El mayor candidato que queda entonces en { $cell } es { $bound }
step-source-smallest = El menor candidato que queda entonces en { $cell } es { $bound }
step-sign-loses = { $source }, lo que descarta { $lost } en { $cell }.
step-run-one-down = { $source }, así que { $cell } es como máximo { $bound }.
step-run-one-up = { $source }, así que { $cell } es como mínimo { $bound }.
step-run-down = { $source }, así que las { $length } casillas anteriores son, una tras otra, como máximo { $bounds }.
step-run-up = { $source }, así que las { $length } casillas siguientes son, una tras otra, como mínimo { $bounds }.
prompt-sign = ¿Qué candidatos descarta el signo entre { $cells }?
prompt-run = Una serie de signos une esas { $length } casillas. ¿Qué candidatos no dejan margen para las demás?
smaller-than = menor que

## Cuadrículas para niños

kids-name = Cuadrados latinos
kids-rules = Completa las casillas vacías. Cada { $noun } va una vez en cada fila y en cada columna.
kids-rule-of-boxes = También va una vez en cada caja de borde grueso.
kids-instruction = Pon cada uno una vez en cada fila y en cada columna:
kids-instruction-boxes = Pon cada uno una vez en cada fila, cada columna y cada caja:
kids-tip-last-square = Busca una fila o columna con una sola casilla vacía. ¿Qué { $noun } falta?
kids-tip-one-fits = Elige una casilla vacía. Tacha cada { $noun } que ya esté en su fila o en su columna. ¿Queda solo
    { $noun-gender ->
        [feminine] una
       *[masculine] uno
    }?
kids-tip-one-place = Elige { $noun-gender ->
        [feminine] una
       *[masculine] un
    } { $noun } que falte en una fila. ¿Hay solo una casilla donde puede ir?
kids-for-grown-ups = Para los adultos. Nivel { $level-count }: { $name }. { $guidance }
kids-level-title = Nivel { $level-count }: { $name }
kids-level-1 = Falta uno
kids-level-2 = Filas de animales
kids-level-3 = Detective de figuras
kids-level-4 = Cuadrícula de números
kids-level-5 = Cuadrícula con cajas
kids-guidance-1 = De 6 a 8 años, para el primer día: basta con mirar una fila.
kids-guidance-2 = De 6 a 8 años, cuando el nivel 1 ya es fácil: cada respuesta ayuda con la siguiente.
kids-guidance-3 = De 6 a 8 años, con lápiz y un adulto: la mayoría de las casillas empiezan vacías.
kids-guidance-4 = De 6 a 8 años, con lápiz y un adulto: una cuadrícula mayor, de cinco símbolos.
kids-guidance-5 = De 6 a 8 años, con lápiz y un adulto: las cajas añaden una tercera regla.
kids-one-square-left = Queda una casilla
kids-only-one-fits = Solo cabe uno
kids-only-one-place = Solo hay un lugar
kids-harder-move = Un paso más difícil
kids-look-at = Mira { $place }.
kids-look-again = Mira otra vez { $square }.
kids-which-is-missing = ¿Qué { $noun } falta?
kids-which-fits = Ahí solo puede ir { $noun-gender ->
        [feminine] una
       *[masculine] un
    } { $noun }. ¿Cuál?
kids-where-can-it-go = ¿Dónde puede ir { $symbol }?
kids-ask-for-help = Esto es difícil. Pide ayuda a un adulto.
kids-already-has = Esta { $kind } ya tiene { $symbols }.
kids-still-needs = A esta { $kind } le falta { $symbols }.
kids-blocked = Las otras casillas vacías ya tienen { $symbols } en su { $kinds-or }.
kids-crossed-out-elsewhere = Tus marcas dicen que { $symbol } no va en las otras casillas vacías.
kids-goes-in = Así que { $symbol } va en { $square }.
kids-its-house-has = Su { $kind } ya tiene { $symbols }.
kids-crossed-out = Has tachado { $symbols-definite }.
kids-goes-in-that-square = Así que { $symbol } va en esa casilla.
kids-ordinal = { $number-count ->
        [1] primera
        [2] segunda
        [3] tercera
        [4] cuarta
        [5] quinta
        [6] sexta
       *[other] última
    }
kids-row = la { $row } fila
kids-column = la { $column } columna
kids-square = la { $column } casilla de la { $row } fila
kids-square-in-row = la { $column } casilla
kids-square-in-column = la { $row } casilla desde arriba
kids-box = la caja { $number-count ->
        [1] de arriba a la izquierda
        [2] de arriba a la derecha
        [3] del medio a la izquierda
        [4] del medio a la derecha
        [5] de abajo a la izquierda
       *[other] de abajo a la derecha
    }
kids-whole-grid = toda la cuadrícula
kids-kind-row = fila
kids-kind-column = columna
kids-kind-box = caja
kids-noun-number = número
    .gender = masculine
kids-noun-letter = letra
    .gender = feminine
kids-noun-animal = animal
    .gender = masculine
kids-noun-shape = figura
    .gender = feminine
kids-a-symbol = { $value ->
        [one] un
        [other] un
       *[letter] una
    } { $value }
    .definite = { the-value }
kids-the-symbol = { the-value }
kids-a-frog = una rana
    .definite = la rana
kids-the-frog = la rana
kids-a-cat = un gato
    .definite = el gato
kids-the-cat = el gato
kids-a-dog = un perro
    .definite = el perro
kids-the-dog = el perro
kids-a-rabbit = un conejo
    .definite = el conejo
kids-the-rabbit = el conejo
kids-a-star = una estrella
    .definite = la estrella
kids-the-star = la estrella
kids-a-moon = una luna
    .definite = la luna
kids-the-moon = la luna
kids-a-heart = un corazón
    .definite = el corazón
kids-the-heart = el corazón
kids-a-sun = un sol
    .definite = el sol
kids-the-sun = el sol

## Páginas

page-puzzles = Pasatiempos
page-answers = Soluciones
page-hints = Pistas
page-how-to-play = Cómo se juega
page-tips = Consejos
page-step-by-step = Paso a paso
page-name = Nombre
page-date = Fecha
page-cell-note = { $cell } es la casilla de la fila 2 y la columna 3, contando desde arriba a la izquierda.
page-box-note = Las cajas se numeran desde arriba a la izquierda, fila por fila.
page-region-note = Las regiones se numeran según aparecen desde arriba a la izquierda, fila por fila.
page-diagonal-note = La diagonal 1 empieza arriba a la izquierda, y la diagonal 2, arriba a la derecha.
page-window-note = Las ventanas se numeran desde arriba a la izquierda, fila por fila.
page-sight-note = Una casilla ve a otra si no pueden llevar el mismo valor, como en una misma fila o
    columna.
page-puzzle = Pasatiempo { $number-count }
page-sheet = Hoja { $number-count }
page-small-example = Un ejemplo pequeño, con solo { $size } símbolos:
page-tiles = Fichas para recortar
page-cut-out = Recorta las fichas y pégalas en las casillas vacías.
book-contents = Índice
book-chapter = Capítulo { $number-count }
book-puzzle-range = Pasatiempos { $first-count } a { $last-count }
book-answer-on-page = Solución en la página { $page-count }
book-on-page = Página { $page-count }
lesson-the-rule = La regla
lesson-worked-example = Un ejemplo resuelto
lesson-exercises = Ejercicios: busca este paso en cada cuadrícula y marca lo que cambia
lesson-one-answer-shown = Una cuadrícula puede tener más de un paso así. Cada solución muestra uno.

## Las reglas de las lecciones

lesson-rule = { $summary }. { $method }
lesson-last-cell = Repasa los valores en orden. El que no encuentres va en la casilla vacía.
lesson-naked-single = Elige una casilla que vea muchas casillas llenas y descarta cada valor que ve. Si queda uno solo,
    escríbelo.
lesson-hidden-single = Elige un valor que ya aparezca mucho y descarta cada casilla que lo ve. Donde quede un solo
    lugar, el valor va allí, aunque la casilla admita otros.
lesson-locked = Mira dónde se cruzan una caja y una línea. Si una de ellas tiene allí todos sus lugares para un valor,
    el valor irá en el cruce. Táchalo entonces en el resto de la otra.
lesson-naked-subset = Busca en una fila, columna o caja { $size } casillas que en total tengan solo { $size }
    candidatos. Esas casillas necesitan todos esos valores, en el orden que sea. Táchalos entonces en las demás casillas
    de esa fila, columna o caja.
lesson-hidden-subset = Busca en una fila, columna o caja { $size } valores que solo quepan en las mismas { $size }
    casillas. Esos valores necesitan todas esas casillas. Tacha entonces en ellas los demás candidatos.
lesson-fish = Elige un valor y busca { $size } filas en las que solo quepa en las mismas { $size } columnas. Cada una de
    esas filas lo necesita una vez, así que entre todas lo ponen en cada una de esas columnas. Táchalo en las demás
    casillas de las columnas. Funciona igual cambiando filas por columnas.
lesson-finned-fish = Busca unas filas cuyos lugares para un valor estén en otras tantas columnas, salvo unos pocos de
    más: la aleta. O el valor va en la aleta, o esas filas abastecen todas esas columnas. Táchalo donde ambos casos lo
    prohíban. Filas y columnas pueden cambiar de papel.
lesson-two-links = Sigue un solo valor y busca dos pares de casillas que deban tenerlo en una o en la otra. Si un
    extremo de un par ve un extremo del otro, no pueden tenerlo ambos, así que lo tiene uno de los extremos lejanos.
    Táchalo en cada casilla que vea los dos extremos lejanos.
lesson-wing = Parte de las casillas con dos candidatos y prueba cada posibilidad. Si todas ponen el mismo valor en una
    de unas pocas casillas, tiene que ir en una de ellas. Táchalo en cada casilla que las vea todas.
lesson-chain = Supón que un candidato es falso. Otro tiene que ser cierto, lo que hace falso un tercero, y así
    sucesivamente. Si te detienes en uno cierto, al menos un extremo de la cadena es cierto. Tacha cada candidato que
    choque con los dos extremos.
lesson-colouring = Donde un valor tenga solo dos lugares en una fila, columna o caja, dales colores opuestos. Si dos
    casillas de un color se ven, ese color es falso. Una casilla que ve los dos colores no puede tener el valor.
lesson-uniqueness = Un pasatiempo bien hecho tiene una sola solución, así que nunca llega a unas casillas cuyos valores
    puedan intercambiarse. Busca casillas que estén casi así y tacha lo que las dejaría así.
lesson-trial = Elige una casilla con pocos candidatos, escribe uno a lápiz y rellena lo que se deduce. Si se incumple
    una regla, bórralo todo y tacha el candidato. Si no, no has demostrado nada: prueba otro.
lesson-sign = Un signo se abre hacia el número mayor. Tacha cada número que haría falso el signo y cada uno que ya esté
    en la fila o en la columna.
lesson-run = Sigue los signos que apuntan en el mismo sentido. Cada casilla debe dejar margen para las menores de antes
    y las mayores de después, así que tacha los números demasiado bajos o demasiado altos.
lesson-cage = Anota los grupos de números distintos que dan la suma de una jaula. Las sumas muy bajas y muy altas tienen
    menos. Tacha cada candidato que no esté en ningún grupo que aún quepa.
lesson-total = Cada fila, columna y caja suma lo mismo: 45 en una cuadrícula de 9x9. Suma las jaulas que casi cubren una
    o varias. La diferencia dice cuánto suman las casillas que quedan sin cubrir o que sobresalen.
lesson-follow-example = El ejemplo muestra qué buscar y qué se deduce de ello.
