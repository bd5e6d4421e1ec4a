# Compiles data, migrations and page templates into the program, so that it needs no files beside it.
# Included, it adds the build step; run as a script, it is that step.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
         data/*.toml data/*.csv migrations/*.sql app/*.mustache app/*.css app/*.js)
    set(generated ${PROJECT_BINARY_DIR}/embedded_files.cpp)
    list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
    add_custom_command(
        OUTPUT ${generated}
        COMMAND ${CMAKE_COMMAND} "-Dfiles=${embedded}" -Doutput=${generated} -P ${CMAKE_CURRENT_LIST_FILE}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        DEPENDS ${embedded_paths} ${CMAKE_CURRENT_LIST_FILE}
        VERBATIM)
    target_sources(adjutant_persistence PRIVATE ${generated})
    return()
endif()

set(entries "")
foreach(name IN LISTS files)
    file(READ ${name} bytes HEX)
    file(SIZE ${name} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "        {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${output} "#include \"persistence/embedded.hpp\"
std::span<const adjutant::EmbeddedFile> adjutant::embedded_files() {
    static constexpr EmbeddedFile files[] = {
${entries}    };
    return files;
}
")
