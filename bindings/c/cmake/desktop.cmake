# nissy::nissy, the shared library, and nissy::static; and their installation.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# It changes only if a program that was linked with an earlier release would break.
set(abi 0)
if(WIN32)
    message(FATAL_ERROR "nissy: on Windows, use `cargo build --release -p nissy-c`")
elseif(APPLE)
    set(shared libnissy.dylib)
    set(soname libnissy.${abi}.dylib)
    set(soname_flag -Wl,-install_name,@rpath/${soname})
    set(system_libraries -lobjc "-framework CoreFoundation" "-framework IOKit")
else()
    set(shared libnissy.so)
    set(soname libnissy.so.${abi})
    set(soname_flag -Wl,-soname,${soname})
    set(system_libraries -lpthread -ldl -lm)
endif()

if(NISSY_GPU)
    set(features --features gpu)
endif()
nissy_cargo(built release FILES libnissy.a ${shared} ARGUMENTS ${features} -- -Clink-arg=${soname_flag})
add_custom_command(TARGET nissy_build POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${shared}" ${soname}
    BYPRODUCTS ${soname}
    VERBATIM)

add_library(nissy::nissy SHARED IMPORTED GLOBAL)
add_library(nissy::static STATIC IMPORTED GLOBAL)
set_target_properties(nissy::nissy PROPERTIES IMPORTED_LOCATION "${PROJECT_BINARY_DIR}/${soname}")
set_target_properties(nissy::static PROPERTIES
    IMPORTED_LOCATION "${built}/libnissy.a"
    INTERFACE_LINK_LIBRARIES "${system_libraries}")
foreach(library nissy::nissy nissy::static)
    add_dependencies(${library} nissy_build)
    target_include_directories(${library} INTERFACE "${PROJECT_SOURCE_DIR}/include")
endforeach()

# Both descriptions find the files from their own place, so an installation can be moved.
set(libdir "${CMAKE_INSTALL_LIBDIR}")
file(RELATIVE_PATH includedir "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN system_libraries " " system_flags)
configure_file(cmake/nissy.pc.in nissy.pc @ONLY)
configure_file(cmake/nissy-config.cmake.in nissy-config.cmake @ONLY)
write_basic_package_version_file(nissy-config-version.cmake COMPATIBILITY AnyNewerVersion)
file(CREATE_LINK ${soname} "${PROJECT_BINARY_DIR}/${shared}" SYMBOLIC)

install(FILES include/nissy.h TYPE INCLUDE)
install(FILES "${built}/libnissy.a" "${PROJECT_BINARY_DIR}/${shared}" TYPE LIB)
install(PROGRAMS "${PROJECT_BINARY_DIR}/${soname}" TYPE LIB)
install(FILES "${PROJECT_BINARY_DIR}/nissy.pc" DESTINATION "${libdir}/pkgconfig")
install(FILES
    "${PROJECT_BINARY_DIR}/nissy-config.cmake" "${PROJECT_BINARY_DIR}/nissy-config-version.cmake"
    DESTINATION "${libdir}/cmake/nissy")
