//! The weights of some columns whose sum comes nearest to a target.

/// A column adds nothing to those before it if they leave less than this share of its variance.
const LEAST_NEW_VARIANCE: f64 = 1e-9;

/// One puzzle's metrics, and what they are to predict.
#[derive(Clone, Debug)]
pub(super) struct Example {
    pub(super) inputs: Vec<f64>,
    pub(super) target: f64,
}

/// `intercept + weights · inputs`.
#[derive(Debug)]
pub(super) struct Line {
    pub(super) intercept: f64,
    /// None for an input that is constant, or that follows from those before it.
    pub(super) weights: Vec<Option<f64>>,
}

impl Line {
    /// Solves the normal equations by Gauss-Jordan elimination. Their matrix is one of covariances, so its diagonal
    /// can serve as the pivots. There must be at least one example.
    pub(super) fn fit(examples: &[&Example]) -> Self {
        let width = examples[0].inputs.len();
        // The target is the last column, both here and in the equations.
        let mut columns: Vec<Vec<f64>> = Vec::new();
        for input in 0..width {
            columns.push(examples.iter().map(|it| it.inputs[input]).collect());
        }
        columns.push(examples.iter().map(|it| it.target).collect());
        let means: Vec<f64> = columns.iter_mut().map(|column| centre(column)).collect();

        let mut equations: Vec<Vec<f64>> = Vec::new();
        for column in &columns[..width] {
            equations.push(columns.iter().map(|other| dot(column, other)).collect());
        }

        let mut is_used = vec![false; width];
        for (input, column) in columns[..width].iter().enumerate() {
            is_used[input] = equations[input][input] > LEAST_NEW_VARIANCE * dot(column, column);
            if is_used[input] {
                eliminate(&mut equations, input);
            }
        }

        let mut line = Self {
            intercept: means[width],
            weights: vec![None; width],
        };
        for input in (0..width).filter(|&input| is_used[input]) {
            let weight = equations[input][width] / equations[input][input];
            line.weights[input] = Some(weight);
            line.intercept -= weight * means[input];
        }
        line
    }

    pub(super) fn predict(&self, inputs: &[f64]) -> f64 {
        let terms = self.weights.iter().zip(inputs);
        self.intercept
            + terms
                .map(|(weight, input)| weight.unwrap_or(0.0) * input)
                .sum::<f64>()
    }
}

/// Subtracts the column's mean from it, and gives that mean.
fn centre(column: &mut [f64]) -> f64 {
    // Going by way of the first number leaves a constant column exactly 0, which rounding otherwise would not.
    let first = column[0];
    let mean =
        first + column.iter().map(|number| number - first).sum::<f64>() / column.len() as f64;
    for number in column {
        *number -= mean;
    }
    mean
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(x, y)| x * y).sum()
}

/// Takes the unknown number `pivot` out of every equation but its own.
fn eliminate(equations: &mut [Vec<f64>], pivot: usize) {
    let own = equations[pivot].clone();
    for (index, equation) in equations.iter_mut().enumerate() {
        if index == pivot {
            continue;
        }
        let factor = equation[pivot] / own[pivot];
        for (term, own_term) in equation.iter_mut().zip(&own) {
            *term -= factor * own_term;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exact_weights_are_found_and_columns_that_add_nothing_get_none() {
        let example = |(x, y): (f64, f64)| Example {
            inputs: vec![x, 0.1, 2.0 * x + 1.0, y],
            target: 5.0 + 3.0 * x - 0.5 * y,
        };
        let examples = [(0.0, 1.0), (1.0, 7.0), (2.0, 2.0), (5.0, 3.0), (4.0, 9.0)].map(example);
        let line = Line::fit(&examples.each_ref());
        assert_eq!(
            format!("{:.6} {:.6?}", line.intercept, line.weights),
            "5.000000 [Some(3.000000), None, None, Some(-0.500000)]"
        );
    }
}
