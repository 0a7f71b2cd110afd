// The place of a word's lowest bit, which is that bit's exponent as a float.
int crackLowestBit(uint word) {
  return int(floatBitsToUint(float(word & (~word + 1u))) >> 23) - 127;
}
