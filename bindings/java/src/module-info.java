/** Solves Rubik's cubes with nissy's C library. Run it with {@code --enable-native-access=nissy}. */
module nissy {
  exports nissy;
}
