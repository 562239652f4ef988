//! Java values as a debugger shows them. No Java runs, so looking changes nothing.

use howdah_java::{ClassId, FieldId, Program, Ref, Value, Vm};

use crate::natives::BuiltIn;

const SHOWN_ITEMS: usize = 10;
const SHOWN_CHARACTERS: usize = 120;

/// A class's instance fields, those of its superclasses first.
pub fn fields(program: &Program, class: ClassId) -> Vec<FieldId> {
    let classes: Vec<_> = std::iter::successors(Some(class), |&class| program.superclass(class)).collect();
    let all = classes.into_iter().rev().flat_map(|class| program.declared_fields(class));
    all.copied().filter(|&field| !program[field].is_static()).collect()
}

/// `class` is the declared one.
pub fn describe(vm: &Vm, class: ClassId, value: Value) -> String {
    let text = nested(vm, class, value, 2);
    text.char_indices().nth(SHOWN_CHARACTERS).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
}

fn nested(vm: &Vm, declared: ClassId, value: Value, depth: u32) -> String {
    if let Some(prim) = declared.prim() {
        let mut units = Vec::new();
        Vm::primitive_text(prim, value, &mut units);
        return String::from_utf16_lossy(&units);
    }
    let (program, object) = (vm.program(), value.object());
    let class = vm.class_of(object);
    let field =
        |field: FieldId| nested(vm, program.field_class(field), vm.field(object, program.slot_of(field)), depth - 1);
    if object.is_null() {
        "null".to_owned()
    } else if class == vm.known.string
        && let Ok(text) = vm.str(object)
    {
        format!("\"{}\"", text.slice(0..text.len().min(SHOWN_CHARACTERS)))
    } else if let Some(prim) = program.boxed_prim(class) {
        nested(vm, prim.class(), vm.field(object, 0), 0)
    } else if let Some(built_in) = BuiltIn::named(program, &program[class].name) {
        built_in.show(vm, object)
    } else if program.is_subclass(class, vm.known.enumeration) {
        vm.string(vm.field(object, 0).object()).unwrap_or_default()
    } else if let Some(element) = program.element_class(class).filter(|_| depth > 0) {
        let item = |at| nested(vm, element, vm.element(object, at), depth - 1);
        let more = (vm.length(object) > SHOWN_ITEMS).then(|| "…".to_owned());
        format!("[{}]", (0..vm.length(object).min(SHOWN_ITEMS)).map(item).chain(more).collect::<Vec<_>>().join(", "))
    } else if let Some(size) = size(vm, object) {
        format!("size = {size}")
    } else if depth > 0 && program.element_class(class).is_none() && !program.is_library(class) {
        let shown = fields(program, class).into_iter().map(|id| format!("{}={}", program[id].name, field(id)));
        format!("{{{}}}", shown.take(SHOWN_ITEMS).collect::<Vec<_>>().join(", "))
    } else {
        "…".to_owned()
    }
}

/// That of one of the JDK's lists, maps and sets.
pub fn size(vm: &Vm, object: Ref) -> Option<i32> {
    let program = vm.program();
    let is_a = |name| program.class_named(name).is_some_and(|kind| vm.is_instance(object, kind));
    let is_collection = is_a("java.util.Collection") || is_a("java.util.Map");
    (is_collection && program.is_library(vm.class_of(object))).then(|| kept_count(vm, object))?
}

/// Some leave the counting to a collection within. A range of a sorted one does not know its size.
fn kept_count(vm: &Vm, object: Ref) -> Option<i32> {
    let field = |name| vm.program().slot(vm.class_of(object), name).map(|slot| vm.field(object, slot));
    let link = |name| field(name)?.object().non_null().ok();
    let inner =
        || ["map", "tree", "list"].into_iter().find_map(link).filter(|_| link("low").or(link("high")).is_none());
    field("count").map(Value::int).or_else(|| kept_count(vm, inner()?))
}
