//! What `examples/train.rs` needs of the planner: the positions that a beam visits, and what came of each.

use std::rc::Rc;

use fangcun_core::Rng;

use super::beam::{Beam, Start};
use super::features::KEPT_STARS;
pub use super::net::{HIDDEN, INPUTS, Inputs, Net, OUTPUT_BITS, Objective, POINT};
use super::{Aim, Planner, TURNS, favouring};
use crate::board::Board;
use crate::scoring::Scoring;

pub struct Sample {
    pub inputs: Inputs,
    /// What the network should have said.
    pub target: i32,
}

impl Planner {
    pub fn with_net(self, net: Net) -> Planner {
        Planner { scoring_net: Rc::new(net), ..self }
    }
}

/// Runs one beam of so many nodes, and returns its samples and the worth of its best line.
///
/// A position's target is the worth of its best child. Where the beam went on to a child, `trace` per cent of
/// what it found there corrects that child's worth.
pub fn search(
    board: &Board,
    objective: Objective,
    net: &Rc<Net>,
    nodes: u64,
    trace: i32,
    rng: &mut Rng,
) -> (Vec<Sample>, i32) {
    let Planner { kernel, colours, counts, .. } = Planner::new(board, Scoring::PopStar, Aim::Score);
    let (kept, second) = TURNS[rng.below(4).saturating_sub(rng.below(4)) as usize];
    let order = favouring(colours, kept, second);
    let (position, kept) = (kernel.pack(board, &order), counts[usize::from(order[0])]);
    let mut beam = Beam::new(
        &*kernel,
        Start { position, left: board.count(), kept, objective, net: net.clone(), compared_rows: None },
        1,
    );
    let (mut visits, mut nodes_left) = (Vec::new(), nodes);
    while let Some(visit) = beam.advance(&*kernel, nodes_left) {
        nodes_left = nodes_left.saturating_sub(u64::from(visit.groups) + 2);
        visits.push((visit, kernel.inputs(&beam.position)));
    }

    // By node, of which the opening is the first: its best corrected child, and the best worth among those.
    let mut followed = vec![(i32::MIN, i32::MIN); visits.len() + 1];
    let (mut samples, mut best_line) = (Vec::new(), 0);
    for (at, (visit, inputs)) in visits.into_iter().enumerate().rev() {
        let mut found = visit.worth;
        if let Some(inputs) = inputs {
            let (corrected, best_followed) = followed[at + 1];
            found =
                if best_followed == visit.best_worth { corrected } else { corrected.max(visit.best_worth) };
            let target = found - visit.node.earned - objective.group(inputs[KEPT_STARS].into());
            samples.push(Sample { inputs, target });
        } else {
            best_line = best_line.max(found);
        }
        let (corrected, best_followed) = &mut followed[visit.node.parent as usize];
        *corrected = (visit.worth + (found - visit.worth) * trace / 100).max(*corrected);
        *best_followed = visit.worth.max(*best_followed);
    }
    (samples, best_line)
}
