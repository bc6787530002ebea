//! A short, portable hash of anything that can be serialised.

use std::fmt;

use serde::ser::{self, Error as _};
use serde::{Deserialize, Serialize};

/// Sixty-four bits that stand for a value; 16 hexadecimal digits in text and JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Hashes the serialised form of `value`, so that no field can be forgotten.
    ///
    /// # Panics
    /// If `value` holds a NaN, whose bits differ between processors.
    pub fn of(value: &(impl Serialize + ?Sized)) -> Self {
        let mut hasher = Hasher(0);
        value
            .serialize(&mut hasher)
            .expect("a fingerprinted value must hold no NaN");
        Self(hasher.0)
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl From<Fingerprint> for String {
    fn from(fingerprint: Fingerprint) -> Self {
        fingerprint.to_string()
    }
}

impl TryFrom<String> for Fingerprint {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&digits, 16).map(Self)
    }
}

/// One round of SplitMix64: every bit of the result depends on every bit of `word`.
pub(crate) fn scramble(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

pub(crate) fn hash_bytes(bytes: &[u8]) -> u64 {
    let fold = |hash, &byte| scramble(hash ^ u64::from(byte));
    bytes.iter().fold(bytes.len() as u64, fold)
}

/// Widens every number to 64 bits, so that the size of `usize` does not matter.
struct Hasher(u64);

type Hashed = Result<(), fmt::Error>;

/// Closes a list, so that `[[1], []]` and `[[], [1]]` differ.
const END: u64 = 0x454e_4421_454e_4421;

impl Hasher {
    fn add(&mut self, word: u64) -> Hashed {
        self.0 = scramble(self.0 ^ word);
        Ok(())
    }

    fn open(&mut self, variant: u32) -> Result<&mut Self, fmt::Error> {
        self.add(variant.into()).map(|()| self)
    }
}

macro_rules! whole_numbers {
    ($($method:ident: $number:ty),*) => {$(
        fn $method(self, value: $number) -> Hashed {
            self.add(value as u64)
        }
    )*};
}

impl ser::Serializer for &mut Hasher {
    type Ok = ();
    type Error = fmt::Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    whole_numbers!(serialize_bool: bool, serialize_char: char);
    whole_numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    whole_numbers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);

    fn serialize_f32(self, value: f32) -> Hashed {
        self.serialize_f64(value.into())
    }

    fn serialize_f64(self, value: f64) -> Hashed {
        if value.is_nan() {
            return Err(fmt::Error::custom("NaN"));
        }
        // Adding zero turns -0.0, which `max` returns on some processors only, into 0.0.
        self.add((value + 0.0).to_bits())
    }

    fn serialize_str(self, text: &str) -> Hashed {
        self.serialize_bytes(text.as_bytes())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Hashed {
        self.add(hash_bytes(bytes))
    }

    fn serialize_none(self) -> Hashed {
        self.add(0)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Hashed {
        value.serialize(self.open(1)?)
    }

    fn serialize_unit(self) -> Hashed {
        Ok(())
    }

    fn serialize_unit_struct(self, _: &str) -> Hashed {
        Ok(())
    }

    fn serialize_unit_variant(self, _: &str, variant: u32, _: &str) -> Hashed {
        self.add(variant.into())
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Hashed {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        variant: u32,
        _: &str,
        value: &T,
    ) -> Hashed {
        value.serialize(self.open(variant)?)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, fmt::Error> {
        Ok(self)
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, fmt::Error> {
        Ok(self)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Self, fmt::Error> {
        Ok(self)
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        variant: u32,
        _: &str,
        _: usize,
    ) -> Result<Self, fmt::Error> {
        self.open(variant)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self, fmt::Error> {
        Ok(self)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, fmt::Error> {
        Ok(self)
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        variant: u32,
        _: &str,
        _: usize,
    ) -> Result<Self, fmt::Error> {
        self.open(variant)
    }
}

/// Every compound hashes its members in order, then [`END`].
macro_rules! compound {
    ($kind:ident: $($method:ident($($name:ty)?)),+) => {
        impl ser::$kind for &mut Hasher {
            type Ok = ();
            type Error = fmt::Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $(_: $name,)? value: &T) -> Hashed {
                value.serialize(&mut **self)
            })+

            fn end(self) -> Hashed {
                self.add(END)
            }
        }
    };
}

compound!(SerializeSeq: serialize_element());
compound!(SerializeTuple: serialize_element());
compound!(SerializeTupleStruct: serialize_field());
compound!(SerializeTupleVariant: serialize_field());
compound!(SerializeMap: serialize_key(), serialize_value());
compound!(SerializeStruct: serialize_field(&'static str));
compound!(SerializeStructVariant: serialize_field(&'static str));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sign_of_zero_and_the_width_of_a_number_do_not_matter() {
        assert_eq!(Fingerprint::of(&0.0_f32), Fingerprint::of(&-0.0_f32));
        assert_eq!(Fingerprint::of(&7_u32), Fingerprint::of(&7_u64));
    }

    #[test]
    fn order_grouping_and_the_last_bit_matter() {
        assert_ne!(Fingerprint::of(&(1, 2)), Fingerprint::of(&(2, 1)));
        let (early, late) = (vec![vec![1], vec![]], vec![vec![], vec![1]]);
        assert_ne!(Fingerprint::of(&early), Fingerprint::of(&late));
        assert_ne!(
            Fingerprint::of(&1.0_f32),
            Fingerprint::of(&1.0_f32.next_up())
        );
    }

    #[test]
    #[should_panic(expected = "must hold no NaN")]
    fn nan_is_refused() {
        Fingerprint::of(&[1.0, f32::NAN]);
    }
}
