### The sentences of Latin, in the syntax of Project Fluent (https://projectfluent.org).
###
### Translate what stands after each "=", but not the names after "$" or between "[" and "]". A line that goes on from
### the last starts with spaces. A key that is left out stays in English. A comment lists the variables of the message
### under it. Outside the notation, each variable, such as $cells, has these forms:
###
###   $cells            R1C1, R1C2 and R1C3. A count is written as a word.
###   $cells-or         R1C1, R1C2 or R1C3
###   $cells-ascending  R1C1 < R1C2 < R1C3
###   $cells-count      How many they are, or a count as a number. Select on it for plurals.
###   $house-kind       row, column, box, diagonal, window or region, to select on
###   $noun-gender      The attribute "gender" of the phrase in $noun. You choose the attributes, so a phrase can
###                     carry its gender, its article or its other cases. Without the attribute, it is the phrase.

## Notation

# The tag of the language, which decides its plural rules.
language = en
# Variables: $row, $column
notation-cell = R{ $row }C{ $column }
# Variables: $kind, $number
notation-house = { $kind ->
        [row] row { $number }
        [column] column { $number }
        [box] box { $number }
        [diagonal] diagonal { $number }
        [window] window { $number }
       *[region] region { $number }
    }
# Small counts are words, so that they are not taken for values.
# Variables: $count
notation-count = { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
# This and the next two add one item to a list.
# Variables: $list, $item
notation-comma = { $list }, { $item }
# Variables: $list, $item
notation-and = { $list } and { $item }
# Variables: $list, $item
notation-or = { $list } or { $item }
# One item of the $removals in step-remove.
# Variables: $values, $cells
notation-removal = { $values } from { $cells }
# This and the next add one such item to the others. The mark is a comma, or a semicolon if they have commas.
# Variables: $list, $mark, $item
notation-next-removal = { $list }{ $mark } { $item }
# Variables: $list, $mark, $item
notation-last-removal = { $list }{ $mark } and { $item }
