//! Literals, names and fields.

use howdah_hivetypes::{BindError, Type, Value};

use super::Analyser;
use super::scope::{Block, Clause, Named, find, has_table, invalid_column, unknown};
use crate::limits::{MAX_EXPRESSION_NODES, MAX_NESTING, MAX_TYPE_PARTS};
use crate::plan::Expr;
use crate::syntax::ast::{self, ExprKind, Name, Span};
use crate::{Error, Result};

/// Each subquery can nest or double the type that the one below it gives.
fn fits(ty: &Type, depth: u32, parts: &mut u32) -> bool {
    *parts += 1;
    depth > 0 && *parts <= MAX_TYPE_PARTS && ty.parts().into_iter().all(|part| fits(part, depth - 1, parts))
}

impl Analyser<'_> {
    pub(super) fn expression(&mut self, block: &mut Block<'_>, expr: &ast::Expr) -> Result<Expr> {
        let analysed = match &expr.kind {
            ExprKind::Call(call) => self.call(block, call, expr),
            ExprKind::Name(name) => self.name(block, name),
            ExprKind::Field(owner, field) => self.dotted(block, owner, field, expr.span),
            ExprKind::Cast(operand, ty) => self
                .expression(block, operand)
                .and_then(|operand| operand.cast(ty).map_err(|error| self.misfit(error, expr))),
            ExprKind::Subquery(_) | ExprKind::Exists(_) | ExprKind::InSubquery(..) => self.subquery(block, expr),
            _ => literal(expr),
        }?;
        self.expression_nodes += 1;
        if self.expression_nodes.max(analysed.size()) > MAX_EXPRESSION_NODES || analysed.height() > 3 * MAX_NESTING {
            return Err(Error::unsupported("expressions this large").about(expr.span));
        }
        if analysed.as_column().is_none() && !fits(analysed.ty(), MAX_NESTING, &mut 0) {
            return Err(Error::unsupported("types this large").about(expr.span));
        }
        Ok(analysed)
    }

    pub(super) fn expressions(&mut self, block: &mut Block<'_>, exprs: &[ast::Expr]) -> Result<Vec<Expr>> {
        let mut all = Vec::new();
        for expr in exprs {
            match &expr.kind {
                ExprKind::Star(table) => {
                    all.extend(self.star(block, table.as_ref(), expr.span)?.into_iter().map(|column| column.value))
                }
                _ => all.push(self.expression(block, expr)?),
            }
        }
        Ok(all)
    }

    pub(super) fn condition(&mut self, block: &mut Block<'_>, expr: &ast::Expr) -> Result<Expr> {
        let value = self.expression(block, expr)?;
        let truth = match value.ty() {
            Type::Boolean | Type::Void => value.cast(&Type::Boolean),
            other => Err(BindError::not_boolean(other)),
        };
        truth.map_err(|error| self.misfit(error, expr))
    }

    fn name(&mut self, block: &mut Block<'_>, name: &Name) -> Result<Expr> {
        match block.lookup(name)? {
            Some((alias, true)) => {
                self.spell_name(name);
                Ok(alias.value)
            }
            Some((column, false)) => Ok(self.refer(block, &column, name, name.span)),
            None => match &block.grouping.sets {
                Some((id, _)) if name.text == "grouping__id" && block.is_late() => Ok(id.into()),
                _ if has_table(block.columns, &name.text) => Err(Error::semantic("Error in parsing ").about(name.span)),
                _ => Err(unknown(name, if block.clause == Clause::Order { &block.aliases } else { block.columns })),
            },
        }
    }

    pub(super) fn refer(&mut self, block: &mut Block<'_>, column: &Named, name: &Name, span: Span) -> Expr {
        self.spell(span, || column.spelling());
        if block.is_late() {
            let clause = block.clause;
            block
                .references
                .extend(column.value.columns().into_iter().map(|var| (var.clone(), name.clone(), span, clause)));
        }
        column.value.clone()
    }

    /// A table's column, or a struct's field.
    fn dotted(&mut self, block: &mut Block<'_>, owner: &ast::Expr, field: &Name, span: Span) -> Result<Expr> {
        if let ExprKind::Name(table) = &owner.kind
            && let Some(columns) =
                [block.columns, block.outer].into_iter().find(|columns| has_table(columns, &table.text))
        {
            if let Some(column) = find(columns, Some(&table.text), field)? {
                return Ok(self.refer(block, column, field, span));
            }
            if block.lookup(table)?.is_none_or(|(column, _)| column.value.ty().is_primitive()) {
                return Err(invalid_column(field));
            }
        }
        member(self.expression(block, owner)?, field)
    }

    /// Words a function's refusal as Hive does, with the last token of the call or of the argument at fault.
    pub(super) fn misfit(&self, error: BindError, call: &ast::Expr) -> Error {
        let (number, what, culprit, message) = match error {
            BindError::Length(message) => (10015, "Arguments length mismatch", call, message),
            BindError::Type(at, message) => {
                (10016, "Argument type mismatch", call.operands().get(at).unwrap_or(call), message)
            }
            BindError::Argument(message) | BindError::NoMethod(message) => (10014, "Wrong arguments", call, message),
            other => return Error::from(other).about(call.span),
        };
        let message = format!("{what} '{}': {message}", culprit.last_leaf().of(&self.text));
        // Hive finds an error's number by matching its text, which fails on the position of a token that it made up.
        if culprit.starts_with_made_up_token() {
            return Error::semantic(format!("Line 0:-1 {message}")).about(culprit.span);
        }
        Error::numbered(number, message).at(culprit.span)
    }
}

fn literal(expr: &ast::Expr) -> Result<Expr> {
    Ok(match &expr.kind {
        ExprKind::Boolean(truth) => Expr::boolean(*truth),
        ExprKind::Text(text) => Expr::text(text),
        ExprKind::Number(text) => number(text)
            .ok_or_else(|| Error::numbered(10029, format!("Invalid numerical constant '{text}'")).at(expr.span))?,
        ExprKind::Typed(ty, text) => {
            let invalid =
                || Error::semantic(format!("Unable to convert {ty} literal string to {ty} value.")).about(expr.span);
            Some(Expr::text(text).cast(ty)?)
                .filter(|value| value.as_constant() != Some(&Value::Null))
                .ok_or_else(invalid)?
        }
        ExprKind::Star(_) => {
            return Err(Error::parse(expr.span, "cannot recognize input near '*' in expression specification"));
        }
        _ => Expr::null(Type::Void),
    })
}

/// What a numeric literal stands for.
pub fn number(text: &str) -> Option<Expr> {
    let text = text.to_ascii_uppercase();
    let digits = text.trim_end_matches(['L', 'S', 'Y', 'B', 'D']);
    let whole = |ty, number: Option<i64>| Some(Expr::Constant(ty, Value::Int(number?)));
    let decimal = || howdah_hivefn::decimal_literal(digits).map(|(ty, value)| Expr::Constant(ty, value));
    let double = || digits.parse().ok().map(|number| Expr::Constant(Type::Double, Value::Float(number)));
    match &text[digits.len()..] {
        "L" => whole(Type::BigInt, digits.parse().ok()),
        "S" => whole(Type::SmallInt, digits.parse::<i16>().ok().map(i64::from)),
        "Y" => whole(Type::TinyInt, digits.parse::<i8>().ok().map(i64::from)),
        "BD" => decimal(),
        "D" => double(),
        _ if digits.contains('E') => double(),
        _ => whole(Type::Int, digits.parse::<i32>().ok().map(i64::from))
            .or_else(|| whole(Type::BigInt, digits.parse().ok()))
            .or_else(decimal)
            .or_else(double),
    }
}

/// A field of a struct, or of each struct in an array.
fn member(owner: Expr, name: &Name) -> Result<Expr> {
    let (fields, is_array) = match owner.ty() {
        Type::Struct(fields) => (fields, false),
        Type::Array(element) if let Type::Struct(fields) = &**element => (fields, true),
        _ => {
            let message = format!(". Operator is only supported on struct or list of struct types '{}'", name.written);
            return Err(Error::numbered(10042, message).at(name.span));
        }
    };
    let Some(at) = fields.iter().position(|field| field.name.eq_ignore_ascii_case(&name.text)) else {
        let names = fields.iter().map(|field| field.name.as_str()).collect::<Vec<_>>().join(", ");
        let message = format!("cannot find field {}(lowercase form: {}) in [{names}]", name.written, name.text);
        return Err(Error::of_class("RuntimeException", message).about(name.span));
    };
    let ty = if is_array { Type::array(fields[at].ty.clone()) } else { fields[at].ty.clone() };
    let code = howdah_hivefn::internal::member(at, is_array, ty.clone());
    Ok(Expr::call(&format!(".{}", name.text), vec![owner], ty, code))
}
