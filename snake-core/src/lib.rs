//! The rules of Snake.
#![no_std]
