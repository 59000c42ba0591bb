mod bag;
mod hints;
mod life;
mod plain;
mod quest;
