//! The 720 orders in which a group's tiles can be read off the board, and how a move changes one.

pub(super) const GROUP: usize = 6;
pub(super) const ORDERS: usize = 720;

pub(super) struct Orders {
    /// For each order and member of the group, how many members are read before it.
    pub(super) ranks: Vec<[u8; GROUP]>,
    /// For each [`shift`], the order that each order becomes.
    pub(super) shifted: Vec<[u16; ORDERS]>,
}

/// Names the change when the tile that is read `from`th comes to be read `to`th.
#[inline(always)]
pub(super) fn shift(from: usize, to: usize) -> usize {
    from * GROUP + to
}

impl Orders {
    pub(super) fn new() -> Orders {
        let mut orders =
            Orders { ranks: vec![[0; GROUP]; ORDERS], shifted: vec![[0; ORDERS]; GROUP * GROUP] };
        for order in 0..ORDERS {
            let members = members(order);
            for from in 0..GROUP {
                orders.ranks[order][usize::from(members[from])] = from as u8;
                for to in 0..GROUP {
                    let mut moved = members.clone();
                    let member = moved.remove(from);
                    moved.insert(to, member);
                    orders.shifted[shift(from, to)][order] = index(&moved);
                }
            }
        }
        orders
    }
}

/// The index of a reading of members. A group of fewer than six reads as if the rest came last.
pub(super) fn index(members: &[u8]) -> u16 {
    (0..members.len()).rev().fold(0, |index, at| {
        let larger_before = members[..at].iter().filter(|&&member| member > members[at]).count();
        index * (at as u16 + 1) + larger_before as u16
    })
}

fn members(mut order: usize) -> Vec<u8> {
    let mut members = Vec::new();
    for count in 0..GROUP {
        let member = (count - order % (count + 1)) as u8;
        order /= count + 1;
        members.iter_mut().for_each(|earlier| *earlier += u8::from(*earlier >= member));
        members.push(member);
    }
    members
}
