//! A copy of an object and all that it reaches, which another VM of the same program can work on.

use bytemuck::cast_slice_mut;

use super::heap::{Header, Shape};
use super::{Ref, Stop, Vm};
use crate::model::{ClassId, FieldId};
use crate::{Map, Program};

/// The object itself is the first piece.
pub struct Snapshot(Vec<(ClassId, Piece)>);

enum Piece {
    /// From the header on. A reference is the place of a piece, counted from 1.
    Words(Vec<u64>),
    // These are compared by identity, so each VM must use its own.
    Mirror(ClassId),
    EnumConstant(FieldId),
}

impl Snapshot {
    /// They must be initialised before it is restored.
    pub fn classes(&self) -> impl Iterator<Item = ClassId> {
        self.0.iter().map(|&(class, _)| (class, ())).collect::<Map<_, _>>().into_keys()
    }
}

/// Replaces each reference in an object's words.
fn relink(program: &Program, words: &mut [u64], mut replace: impl FnMut(Ref) -> Ref) {
    let (header, body) = (Header(words[0]), &mut words[1..]);
    match header.shape() {
        Shape::Object => {
            for &slot in &program.layout(header.class()).references {
                body[slot as usize] = replace(Ref(body[slot as usize] as u32)).0.into();
            }
        }
        Shape::References => cast_slice_mut(body).iter_mut().for_each(|element| *element = replace(*element)),
        _ => {}
    }
}

impl Vm {
    /// None if it is null, takes over so many words, or includes state that Rust keeps.
    pub fn snapshot(&self, object: Ref, mut most_words: usize) -> Option<Snapshot> {
        let mut found = Map::from_iter([(Ref::NULL, ()), (object.non_null().ok()?, ())]);
        let mut pieces = Vec::new();
        while let Some((&next, ())) = found.get_index(pieces.len() + 1) {
            let header = self.heap.header(next);
            let size = header.size(&self.program);
            most_words = most_words.checked_sub(size)?;
            let piece = if header.class() == self.known.class {
                Piece::Mirror(self.mirrored(next))
            } else if self.is_instance(next, self.known.enumeration) {
                Piece::EnumConstant(self.field_of_constant(next)?)
            } else {
                let mut words = self.heap.words[next.index()..][..size].to_vec();
                relink(&self.program, &mut words, |it| Ref(found.insert_full(it, ()).0 as u32));
                Piece::Words(words)
            };
            pieces.push((header.class(), piece));
        }
        self.peers.iter().flatten().all(|peer| !found.contains_key(&peer.owner)).then_some(Snapshot(pieces))
    }

    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<Ref, Stop> {
        let mut objects = vec![Ref::NULL];
        for (_, piece) in &snapshot.0 {
            objects.push(match piece {
                Piece::Words(words) => self.heap.allocate(Header(words[0]), words.len() - 1)?,
                Piece::Mirror(class) => self.mirror(*class)?,
                Piece::EnumConstant(field) => self.static_field(*field)?.object(),
            });
        }
        for ((_, piece), object) in snapshot.0.iter().zip(&objects[1..]) {
            if let Piece::Words(words) = piece {
                let copy = &mut self.heap.words[object.index()..][..words.len()];
                copy.copy_from_slice(words);
                relink(&self.program, copy, |place| objects[place.index()]);
            }
        }
        Ok(objects[1])
    }

    /// A constant with a body of its own is declared by its class's superclass.
    fn field_of_constant(&self, constant: Ref) -> Option<FieldId> {
        let (program, name) = (&self.program, self.string(self.field(constant, 0).object()).ok()?);
        let class = self.class_of(constant);
        let owner = program.superclass(class).filter(|&parent| parent != self.known.enumeration).unwrap_or(class);
        program.declared_fields(owner).iter().copied().find(|&field| *program[field].name == *name)
    }
}
