// Puts a table's file in flash, as nissy_table_bytes and nissy_table_size of nissy.h:
//
//     arm-none-eabi-gcc -c table.S -DNISSY_TABLE_FILE='"twophase-256k-htm.tbl"'

    .section .rodata.nissy_table, "a"
    .global nissy_table_bytes, nissy_table_size
    .type nissy_table_bytes, %object
    .type nissy_table_size, %object

    // A cache line.
    .balign 64
nissy_table_bytes:
    .incbin NISSY_TABLE_FILE
.Lend:
    .size nissy_table_bytes, .Lend - nissy_table_bytes

    .balign __SIZEOF_SIZE_T__
nissy_table_size:
    .dc.a .Lend - nissy_table_bytes
    .size nissy_table_size, __SIZEOF_SIZE_T__

#ifdef __linux__
    // Without this, the linker would make the stack executable.
    .section .note.GNU-stack, "", %progbits
#endif
