//! `aventuras labyrinth`.
