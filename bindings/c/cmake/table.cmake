# It is not searched for, since another cube solver has the same name.
set(NISSY_COMMAND "" CACHE FILEPATH "The nissy command, to save building it")

# nissy_target_table(TARGET NAME) generates a table, such as twophase-256k-htm, and links it into
# the target as nissy_table_bytes. The project must have enabled ASM.
function(nissy_target_table target name)
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH source)
    set(command "${NISSY_COMMAND}")
    if(NOT NISSY_COMMAND)
        set(command "${NISSY_CARGO}" run --locked --release --package nissy-cli
            --target-dir "${NISSY_TARGET_DIR}" --)
    endif()
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/nissy-tables")
    set(table "${folder}/${name}.tbl")
    add_custom_command(OUTPUT "${table}"
        COMMAND ${command} --tables "${folder}" tables gen ${name}
        WORKING_DIRECTORY "${source}"
        USES_TERMINAL VERBATIM)
    file(CONFIGURE OUTPUT "${folder}/${name}.S"
        CONTENT "#define NISSY_TABLE_FILE \"${table}\"\n#include \"${source}/table.S\"\n")
    set_source_files_properties("${folder}/${name}.S" PROPERTIES OBJECT_DEPENDS "${table}")
    target_sources(${target} PRIVATE "${folder}/${name}.S")
endfunction()
