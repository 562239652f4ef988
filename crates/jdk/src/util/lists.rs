//! `ArrayList`, its iterator, and searching a list.

use howdah_java::{Ref, Stop, Vm};

use super::sort::Plain;
use crate::{natives, with_capacity};

/// The slots of `ArrayBackedList`.
const CHANGES: usize = 0;
const ELEMENTS: usize = 1;
const COUNT: usize = 2;
/// The slots of `AbstractList.Cursor`.
const LIST: usize = 0;
const NEXT: usize = 1;
const LAST: usize = 2;
const EXPECTED: usize = 3;

natives! { |vm, a|
    "java.util.ArrayBackedList" {
        "ensureCapacity" => elements(vm, a.this(), a.int(1).max(0) as usize).map(drop),
        "add(Object)" => add(vm, a.this(), a.object(1)),
        "get(int)" => get(vm, a.this(), a.int(1)),
        "removeRange" => remove_range(vm, a.this(), a.int(1), a.int(2)),
    }
    "java.util.ArrayBackedList$Walk" {
        "hasNext" => vm.field(a.this(), NEXT) != vm.field(vm.field(a.this(), LIST).object(), COUNT),
        "next" => next(vm, a.this()),
    }
    "java.util.Arrays" {
        "indexOf(Object[],int,Object)" => index_of(vm, a.object(0), a.int(1) as usize, a.object(2)),
    }
}

#[inline]
fn elements(vm: &mut Vm, list: Ref, needed: usize) -> Result<Ref, Stop> {
    if vm.field(list, ELEMENTS).object().is_null() {
        let first = vm.new_array(vm.program().array_class(vm.known.object), 10)?;
        vm.set_field(list, ELEMENTS, first);
    }
    with_capacity(vm, list, ELEMENTS, needed)
}

#[inline]
fn resize(vm: &mut Vm, list: Ref, count: usize) {
    vm.set_field(list, COUNT, count as i32);
    vm.set_field(list, CHANGES, vm.field(list, CHANGES).int().wrapping_add(1));
}

fn add(vm: &mut Vm, list: Ref, element: Ref) -> Result<bool, Stop> {
    let count = vm.field(list, COUNT).int() as usize;
    let array = elements(vm, list, count + 1)?;
    vm.array_mut(array)?[count] = element;
    resize(vm, list, count + 1);
    Ok(true)
}

#[inline(always)]
fn get(vm: &Vm, list: Ref, index: i32) -> Result<Ref, Stop> {
    let fields = vm.fields::<3>(list);
    if !(0..fields[COUNT].int()).contains(&index) {
        return Err(Stop::Decline);
    }
    Ok(vm.array(fields[ELEMENTS].object())?[index as usize])
}

fn remove_range(vm: &mut Vm, list: Ref, from: i32, to: i32) -> Result<(), Stop> {
    let (array, count) = (elements(vm, list, 0)?, vm.field(list, COUNT).int());
    let (removed, tail) = (vm.range(array, from, to.wrapping_sub(from))?, vm.range(array, to, count.wrapping_sub(to))?);
    let left = removed.start + tail.len();
    vm.copy_elements(array, tail.clone(), array, removed.start);
    vm.array_mut(array)?[left..tail.end].fill(Ref::NULL);
    resize(vm, list, left);
    Ok(())
}

fn next(vm: &mut Vm, cursor: Ref) -> Result<Ref, Stop> {
    let (list, index) = (vm.field(cursor, LIST).object(), vm.field(cursor, NEXT).int());
    if vm.field(list, CHANGES) != vm.field(cursor, EXPECTED) {
        return Err(Stop::throw_bare("java.util.ConcurrentModificationException"));
    }
    let element = get(vm, list, index).map_err(|_| Stop::throw_bare("java.util.NoSuchElementException"))?;
    vm.set_field(cursor, LAST, index);
    vm.set_field(cursor, NEXT, index + 1);
    Ok(element)
}

/// Declines unless the wanted element's `equals` is one that Rust can do.
fn index_of(vm: &mut Vm, array: Ref, count: usize, wanted: Ref) -> Result<Option<usize>, Stop> {
    let mut elements = vm.array::<Ref>(array).unwrap_or_default().iter().take(count);
    let found = match Plain::of(vm, wanted) {
        None if vm.class_of(wanted) == vm.known.class => elements.position(|&each| each == wanted),
        None => return Err(Stop::Decline),
        plain => elements.position(|&each| Plain::of(vm, each) == plain),
    };
    vm.work(found.unwrap_or(count));
    Ok(found)
}
