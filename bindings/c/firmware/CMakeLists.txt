# The robot for QEMU's Cortex-M4 or, with -DCPU=cortex-m0plus, its Cortex-M0.
cmake_minimum_required(VERSION 3.21)

set(CPU cortex-m4 CACHE STRING "cortex-m4 or cortex-m0plus")
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_FLAGS_INIT "-mcpu=${CPU} -Os -ffreestanding -ffunction-sections -fdata-sections")
if(CPU STREQUAL cortex-m4)
    string(APPEND CMAKE_C_FLAGS_INIT " -mfloat-abi=hard")
    set(NISSY_RUST_TARGET thumbv7em-none-eabihf CACHE STRING "")
else()
    set(NISSY_RUST_TARGET thumbv6m-none-eabi CACHE STRING "")
endif()
set(CMAKE_ASM_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
project(robot C ASM)

add_subdirectory(.. nissy)

add_executable(robot robot.c qemu.c)
target_link_libraries(robot PRIVATE nissy::nissy)
nissy_target_table(robot twophase-256k-htm)
target_link_options(robot PRIVATE -nostdlib -T "${PROJECT_SOURCE_DIR}/qemu.ld")
