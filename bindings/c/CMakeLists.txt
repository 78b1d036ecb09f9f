# Builds the library with cargo: to install, or as a part of another project. See docs/c.md.
cmake_minimum_required(VERSION 3.21)

file(STRINGS include/nissy.h version REGEX "define NISSY_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(nissy VERSION ${version} DESCRIPTION "Scans and solves Rubik's cubes" LANGUAGES C)

set(NISSY_RUST_TARGET "" CACHE STRING "Rust's name for another processor: thumbv6m-none-eabi")
set(NISSY_PROFILE "" CACHE STRING "Cargo's profile, if not release or, on bare metal, firmware")
set(NISSY_CARGO_FLAGS "" CACHE STRING "More arguments for cargo, as a list")
set(NISSY_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
option(NISSY_GPU "Let H48 search on a GPU" OFF)
find_program(NISSY_CARGO cargo REQUIRED NO_CMAKE_FIND_ROOT_PATH)

if(CMAKE_CROSSCOMPILING AND NOT NISSY_RUST_TARGET)
    message(FATAL_ERROR "nissy: set NISSY_RUST_TARGET, such as thumbv6m-none-eabi for an RP2040")
endif()

# nissy_cargo(FOLDER PROFILE FILES name... ARGUMENTS argument...) builds those files of the crate,
# and sets FOLDER to where they are.
function(nissy_cargo folder profile)
    cmake_parse_arguments(PARSE_ARGV 2 "" "" "" "FILES;ARGUMENTS")
    if(NISSY_PROFILE)
        set(profile ${NISSY_PROFILE})
    endif()
    string(REGEX REPLACE "^dev$" debug subfolder ${profile})
    cmake_path(APPEND NISSY_TARGET_DIR ${NISSY_RUST_TARGET} ${subfolder} OUTPUT_VARIABLE built)
    if(NISSY_RUST_TARGET)
        list(PREPEND _ARGUMENTS --target ${NISSY_RUST_TARGET})
    endif()
    list(TRANSFORM _FILES PREPEND "${built}/")
    add_custom_target(nissy_build ALL
        COMMAND "${NISSY_CARGO}" rustc --locked --lib --profile ${profile}
            --target-dir "${NISSY_TARGET_DIR}" ${NISSY_CARGO_FLAGS} ${_ARGUMENTS}
        BYPRODUCTS ${_FILES}
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        USES_TERMINAL VERBATIM)
    set(${folder} "${built}" PARENT_SCOPE)
endfunction()

include(cmake/table.cmake)
if(NISSY_RUST_TARGET MATCHES "-none")
    include(cmake/bare-metal.cmake)
else()
    include(cmake/desktop.cmake)
endif()
