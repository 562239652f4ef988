//! What Hive's functions, the JDK and tasks share: Java 8's behaviour in the `en_US` locale, and `excerpt`'s quick bytes.

pub mod calendar;
pub mod charset;
pub mod date_format;
pub mod decimal_format;
pub mod excerpt;
pub mod exponential;
pub mod number;
pub mod printf;
pub mod random;
pub mod regex;
pub mod rounding;
pub mod strict;
pub mod xml;
pub mod zone;
