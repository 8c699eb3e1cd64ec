//! The shell, driven by messages as a browser would drive it.

mod disk;
mod play;
mod routes;
mod storage;
mod tab;
