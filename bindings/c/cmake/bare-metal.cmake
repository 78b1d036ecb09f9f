# nissy::nissy as a static library that needs no heap, and nothing of a C library.

nissy_cargo(built firmware FILES libnissy.a ARGUMENTS --no-default-features --crate-type staticlib)

add_library(nissy::nissy STATIC IMPORTED GLOBAL)
add_dependencies(nissy::nissy nissy_build)
set_target_properties(nissy::nissy PROPERTIES
    IMPORTED_LOCATION "${built}/libnissy.a"
    INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include"
    # It is one object, so without the first all of it would be linked. The second stops a warning.
    INTERFACE_LINK_OPTIONS "LINKER:--gc-sections;LINKER:-z,noexecstack")
