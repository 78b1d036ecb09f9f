MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 256K
    RAM : ORIGIN = 0x20000000, LENGTH = 32K
}

SECTIONS {
    .text : {
        KEEP(*(.vectors))
        *(.text .text.*)
        *(SORT_BY_ALIGNMENT(.rodata*))
        . = ALIGN(4);
    } > FLASH
    .data : { *(.data .data.*) . = ALIGN(4); data_end = .; } > RAM AT > FLASH
    .bss : { *(.bss .bss.*) . = ALIGN(4); statics_end = .; } > RAM
    /* Nothing unwinds. */
    /DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}

data_source = LOADADDR(.data);
flash_end = data_source + SIZEOF(.data);
ram_start = ORIGIN(RAM);
ram_end = ORIGIN(RAM) + LENGTH(RAM);
systick = 0xe000e010;
coprocessor_access = 0xe000ed88;
