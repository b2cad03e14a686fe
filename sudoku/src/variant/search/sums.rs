//! What a sum leaves of its cells' values.

/// A set of values, with the lowest bit for 1.
pub(super) type Values = u16;

/// A value that is taken off is added as this less itself, which mirrors its set.
pub(super) const MIRROR: usize = 10;

pub(super) const fn is_settled(values: Values) -> bool {
    values & values.wrapping_sub(1) == 0
}

const fn sum_of(values: usize) -> usize {
    let (mut sum, mut value) = (0, 1);
    while value <= 9 {
        sum += value * (values >> (value - 1) & 1);
        value += 1;
    }
    sum
}
static COUNTS: [u8; 512] = {
    let mut a = [0; 512];
    let mut i = 0;
    while i < 512 {
        a[i] = (i as u16).count_ones() as u8;
        i += 1;
    }
    a
};
static SUMS: [u8; 512] = {
    let mut a = [0; 512];
    let mut i = 0;
    while i < 512 {
        a[i] = sum_of(i) as u8;
        i += 1;
    }
    a
};
static MIRRORED: [u16; 512] = {
    let mut a = [0; 512];
    let mut i = 0;
    while i < 512 {
        a[i] = (i as u16).reverse_bits() >> 7;
        i += 1;
    }
    a
};
static SETS: [[[u16; 13]; 46]; 10] = {
    let mut a = [[[0; 13]; 46]; 10];
    let mut i = 1;
    while i < 512 {
        let e = &mut a[(i as u16).count_ones() as usize][sum_of(i)];
        let mut k = 0;
        while e[k] != 0 {
            k += 1;
        }
        e[k] = i as u16;
        i += 1;
    }
    a
};

#[inline]
pub(super) fn count(values: Values) -> u8 {
    COUNTS[usize::from(values) % 512]
}
#[inline]
fn mirrored(values: Values) -> Values {
    MIRRORED[usize::from(values) % 512]
}
/// The values that make `total` with one of `values`.
#[inline]
fn partners(values: Values, total: usize) -> Values {
    ((u64::from(mirrored(values)) << total.min(40)) >> MIRROR) as u16 & 511
}

pub(super) fn narrow_cage(values: &mut [Values], total: usize) -> Option<Values> {
    let mut open = [0usize; 9];
    let (mut n, mut settled, mut all) = (0, 0, 0);
    for (at, &v) in values.iter().enumerate() {
        open[n % 9] = at;
        let s = is_settled(v);
        n += usize::from(!s);
        settled |= if s { v } else { 0 };
        all |= v;
    }
    let rest = total.checked_sub(SUMS[usize::from(settled) % 512].into())?;
    match n {
        0 => (rest == 0).then_some(0),
        1 => {
            values[open[0]] &= ((1u64 << rest.min(40)) >> 1) as u16;
            (values[open[0]] != 0).then_some(0)
        }
        2 => {
            let half = if rest % 2 == 0 {
                ((1u64 << (rest / 2).min(40)) >> 1) as u16
            } else {
                0
            };
            let a = values[open[0]] & partners(values[open[1]], rest) & !half;
            let b = partners(a, rest);
            values[open[0]] = a;
            values[open[1]] = b;
            (a != 0).then_some(if count(a | b) == 2 { a | b } else { 0 })
        }
        _ => {
            let mut kept = [0u16; 9];
            let mut needed = 511;
            let free = all & !settled;
            for &set in SETS[n].get(rest)? {
                if set == 0 {
                    break;
                }
                if set & !free != 0 {
                    continue;
                }
                let (mut once, mut twice, mut single, mut bad) = (0, 0, 0, false);
                for &at in &open[..n] {
                    let v = values[at] & set;
                    twice |= once & v;
                    once |= v;
                    let s = if is_settled(v) { v } else { 0 };
                    bad |= (v == 0) | (single & s != 0);
                    single |= s;
                }
                if bad {
                    continue;
                }
                let hidden = once & !twice;
                let mut k = [0u16; 9];
                for (k, &at) in k.iter_mut().zip(&open[..n]) {
                    let v = values[at] & set;
                    let v = if is_settled(v) { v } else { v & !single };
                    let h = v & hidden;
                    bad |= (v == 0) | !is_settled(h);
                    *k = if h != 0 { h } else { v };
                }
                if bad {
                    continue;
                }
                for i in 0..9 {
                    kept[i] |= k[i];
                }
                needed &= set;
            }
            if kept[0] == 0 {
                return None;
            }
            for (k, &at) in kept.iter().zip(&open[..n]) {
                values[at] = *k;
            }
            Some(needed)
        }
    }
}

pub(super) fn narrow_sum(values: &mut [Values], added: usize, total: usize) -> Option<()> {
    for v in &mut values[added..] {
        *v = mirrored(*v);
    }
    let mut before = [1u64; 9];
    let mut reach = 1u64;
    for (at, &v) in values.iter().enumerate() {
        before[at] = reach;
        let mut next = 0;
        let mut v = v;
        while v != 0 {
            next |= reach << (v.trailing_zeros() + 1);
            v &= v - 1;
        }
        reach = next;
    }
    if total > 63 || reach >> total & 1 == 0 {
        return None;
    }
    let mut wanted = 1u64 << total;
    for at in (0..values.len()).rev() {
        let (mut next, mut kept, mut v) = (0, 0, values[at]);
        while v != 0 {
            let w = wanted >> (v.trailing_zeros() + 1) & before[at];
            next |= w;
            kept |= if w != 0 { v & v.wrapping_neg() } else { 0 };
            v &= v - 1;
        }
        wanted = next;
        values[at] = kept;
    }
    for v in &mut values[added..] {
        *v = mirrored(*v);
    }
    Some(())
}
