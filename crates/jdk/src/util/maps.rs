//! Walking hashed maps, and look-ups whose keys are strings or boxed integers. Other keys' methods are users' code.

use howdah_java::{Prim, Ref, Stop, Value, Vm};

use super::sort::Plain;
use crate::natives;

/// The slots of `ChainedMap`.
const BUCKETS: usize = 0;
const COUNT: usize = 1;
const CHANGES: usize = 2;
const THRESHOLD: usize = 3;
const TREE_BINS: usize = 4;
const HAS_OWN_RULES: usize = 5;
const WATCHES_LOOK_UPS: usize = 6;
/// The slots of every entry, and then of a `ChainedMap.Node` or a `RedBlackTree.Branch`.
const KEY: usize = 0;
const VALUE: usize = 1;
const HASH: usize = 2;
const NEXT: usize = 3;
const LEFT: usize = 2;
const RIGHT: usize = 3;
/// The length of chain from which Java's code takes over.
const CROWDED: usize = 8;

natives! { |vm, a|
    "java.util.ChainedMap" {
        "entryWithKey(Object)" => find(vm, a.this(), a.object(1))?.node,
        "containsKey(Object)" => !find(vm, a.this(), a.object(1))?.node.is_null(),
        "get(Object)" => value_or(vm, a.this(), a.object(1), Ref::NULL),
        "getOrDefault(Object,Object)" => value_or(vm, a.this(), a.object(1), a.object(2)),
        "put(Object,Object)" => put(vm, a.this(), a.object(1), a.object(2)),
        "splitChains" => split_chains(vm, a.object(0), a.object(1)),
        "firstFrom" => first_from(vm, a.object(0), a.int(1) as usize),
    }
    "java.util.ChainedMap$Walk" {
        "next()" => walk_on(vm, a.this()),
    }
    "java.util.TreeMap" {
        "descend(Object)" => descend(vm, a.this(), a.object(1)),
    }
}

struct Place {
    hash: i32,
    /// Null if the key is absent.
    node: Ref,
    /// The node before that in the chain, or else the chain's last.
    before: Ref,
}

#[inline]
fn link(vm: &Vm, object: Ref, slot: usize) -> Ref {
    vm.field(object, slot).object()
}

#[inline]
fn bucket(vm: &Vm, buckets: Ref, hash: i32) -> usize {
    hash as usize & (vm.length(buckets) - 1)
}

#[inline]
fn find(vm: &Vm, map: Ref, key: Ref) -> Result<Place, Stop> {
    let (buckets, plain) = (link(vm, map, BUCKETS), Plain::of(vm, key).ok_or(Stop::Decline)?);
    if buckets.is_null() || vm.field(map, WATCHES_LOOK_UPS).boolean() {
        return Err(Stop::Decline);
    }
    let code = match plain {
        Plain::Text(text) => text.hash_code(),
        Plain::Number(Prim::Long, number) => (number ^ number >> 32) as i32,
        Plain::Number(Prim::Double, _) => return Err(Stop::Decline),
        Plain::Number(_, number) => number as i32,
    };
    let hash = code ^ (code as u32 >> 16) as i32;
    let mut place = Place { hash, node: vm.array(buckets)?[bucket(vm, buckets, hash)], before: Ref::NULL };
    for _ in 0..CROWDED {
        if place.node.is_null()
            || vm.field(place.node, HASH).int() == hash && Plain::of(vm, link(vm, place.node, KEY)) == Some(plain)
        {
            return Ok(place);
        }
        (place.before, place.node) = (place.node, link(vm, place.node, NEXT));
    }
    Err(Stop::Decline)
}

#[inline]
fn value_or(vm: &Vm, map: Ref, key: Ref, otherwise: Ref) -> Result<Ref, Stop> {
    let node = find(vm, map, key)?.node;
    Ok(if node.is_null() { otherwise } else { link(vm, node, VALUE) })
}

fn put(vm: &mut Vm, map: Ref, key: Ref, value: Ref) -> Result<Ref, Stop> {
    let Place { hash, node, before } = find(vm, map, key)?;
    if !node.is_null() {
        let old = link(vm, node, VALUE);
        vm.set_field(node, VALUE, value);
        return Ok(old);
    }
    let (buckets, count) = (link(vm, map, BUCKETS), vm.field(map, COUNT).int() + 1);
    let is_tree =
        vm.array::<Ref>(link(vm, map, TREE_BINS)).is_ok_and(|bins| !bins[bucket(vm, buckets, hash)].is_null());
    if is_tree || vm.field(map, HAS_OWN_RULES).boolean() || count > vm.field(map, THRESHOLD).int() {
        return Err(Stop::Decline);
    }
    let class = vm.class("java.util.ChainedMap$Node");
    let node = vm.allocate(class)?;
    for (slot, value) in [(KEY, key.into()), (VALUE, value.into()), (HASH, Value::from(hash))] {
        vm.set_field(node, slot, value);
    }
    chain(vm, buckets, before, node)?;
    vm.set_field(map, COUNT, count);
    vm.set_field(map, CHANGES, vm.field(map, CHANGES).int().wrapping_add(1));
    Ok(Ref::NULL)
}

/// Puts a node after another, or first in its bucket.
#[inline]
fn chain(vm: &mut Vm, buckets: Ref, before: Ref, node: Ref) -> Result<(), Stop> {
    let index = bucket(vm, buckets, vm.field(node, HASH).int());
    match before.is_null() {
        true => vm.array_mut(buckets)?[index] = node,
        false => vm.set_field(before, NEXT, node),
    }
    Ok(())
}

fn split_chains(vm: &mut Vm, old: Ref, buckets: Ref) -> Result<(), Stop> {
    let length = vm.length(old);
    for index in 0..length {
        let (mut node, mut tails) = (vm.array::<Ref>(old)?[index], [Ref::NULL; 2]);
        while !node.is_null() {
            let (next, half) = (link(vm, node, NEXT), usize::from(vm.field(node, HASH).int() as usize & length != 0));
            vm.set_field(node, NEXT, Ref::NULL);
            chain(vm, buckets, tails[half], node)?;
            (tails[half], node) = (node, next);
        }
    }
    vm.work(length);
    Ok(())
}

fn first_from(vm: &Vm, buckets: Ref, bucket: usize) -> Result<Ref, Stop> {
    Ok(vm.array::<Ref>(buckets)?.iter().skip(bucket).find(|node| !node.is_null()).copied().unwrap_or_default())
}

fn walk_on(vm: &mut Vm, walk: Ref) -> Result<Ref, Stop> {
    const COMING: usize = 1;
    const CURRENT: usize = 2;
    let [map, node, _, expected] = vm.fields(walk);
    let (map, node) = (map.object(), node.object());
    if node.is_null() || vm.field(map, HAS_OWN_RULES).boolean() || vm.field(map, CHANGES) != expected {
        return Err(Stop::Decline);
    }
    let (buckets, mut coming) = (link(vm, map, BUCKETS), link(vm, node, NEXT));
    if coming.is_null() {
        coming = first_from(vm, buckets, bucket(vm, buckets, vm.field(node, HASH).int()) + 1)?;
    }
    vm.set_field(walk, COMING, coming);
    vm.set_field(walk, CURRENT, node);
    Ok(node)
}

fn descend(vm: &mut Vm, map: Ref, key: Ref) -> Result<Ref, Stop> {
    const TREE: usize = 0;
    const COMPARATOR: usize = 1;
    const LAST_ORDER: usize = 5;
    let key = Plain::of(vm, key).filter(|_| link(vm, map, COMPARATOR).is_null()).ok_or(Stop::Decline)?;
    let (mut at, mut last, mut order) = (link(vm, link(vm, map, TREE), 0), Ref::NULL, 1);
    while !at.is_null() && order != 0 {
        order = Plain::of(vm, link(vm, at, KEY)).and_then(|other| key.compare(other)).ok_or(Stop::Decline)? as i32;
        (last, at) = (at, link(vm, at, if order < 0 { LEFT } else { RIGHT }));
    }
    vm.set_field(map, LAST_ORDER, order);
    vm.work(10);
    Ok(last)
}
