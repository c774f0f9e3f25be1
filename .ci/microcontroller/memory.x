/* A micro:bit's flash, and only 2 KB of its RAM. The stack grows down from the top of that, and faults past the bottom. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = 2K
}
