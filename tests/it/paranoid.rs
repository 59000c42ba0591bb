//! `aventuras paranoid`.
