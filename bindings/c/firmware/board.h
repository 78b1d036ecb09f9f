// What the robot needs of its board. Replace qemu.c with your own.

#ifndef BOARD_H
#define BOARD_H

#include <nissy.h>

#define UNSEEN ((nissy_reading){__builtin_nanf(""), 0, 0})

// Leaves the reading as it was if the sticker is not seen. False when the robot is switched off.
bool read_sticker(nissy_reading *reading);

// Drives the motors through the plan's latest action.
void perform(const nissy_plan *plan);

void print(const char *text);
void print_number(uint32_t number);

// The instructions since the start. They must be read before SysTick's 24 bits wrap.
void start_stopwatch(void);
uint32_t instructions(void);

// In bytes.
uint32_t flash_used(void);
uint32_t static_ram(void);
uint32_t peak_stack(void);

#endif
