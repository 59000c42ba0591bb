//! `aventuras gamebook`.
