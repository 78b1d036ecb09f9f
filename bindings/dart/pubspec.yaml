name: nissy
description: Solves Rubik's cubes with nissy's C library.
version: 0.1.0
publish_to: none

environment:
  sdk: ^3.8.0
