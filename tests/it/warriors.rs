//! `aventuras warriors`.
