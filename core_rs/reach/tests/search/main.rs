mod levels;
mod moves;
mod paint;
mod random;
