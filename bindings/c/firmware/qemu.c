// A Cortex-M in QEMU, with no C library. Standard input and output stand in for sensor and motors.

#include "board.h"

// From qemu.ld.
extern uint32_t flash_end[], data_source[], ram_start[], data_end[], statics_end[], ram_end[];
extern volatile struct { uint32_t control, reload, current; } systick;
extern volatile uint32_t coprocessor_access;

// ---- Semihosting: requests to the debugger, which here is QEMU ----------------------------------

enum { OPEN = 0x01, WRITE = 0x05, READ = 0x06, EXIT = 0x20 };
enum { FOR_READING = 0, FOR_WRITING = 4, APPLICATION_EXIT = 0x20026 };

static uintptr_t input, output;

static uintptr_t request(uintptr_t operation, uintptr_t first, uintptr_t second, uintptr_t third) {
    const uintptr_t arguments[] = {first, second, third};
    register uintptr_t result __asm__("r0") = operation;
    register const uintptr_t *block __asm__("r1") = arguments;
    __asm__ volatile("bkpt 0xab" : "+r"(result) : "r"(block) : "memory");
    return result;
}

void print(const char *text) {
    for (; *text; text++) {
        request(WRITE, output, (uintptr_t)text, 1);
    }
}

void print_number(uint32_t number) {
    char text[11] = "", *start = &text[10];
    do {
        *--start = (char)('0' + number % 10);
    } while (number /= 10);
    print(start);
}

void perform(const nissy_plan *plan) {
    print(plan->name);
    print(" ");
}

// A sticker is a line with three numbers. Any other line is one that was not seen.
bool read_sticker(nissy_reading *reading) {
    float channels[3] = {0, 0, 0};
    bool is_empty = true, is_sound = true, in_number = false;
    int count = 0;
    char byte = 0;
    while (request(READ, input, (uintptr_t)&byte, 1) == 0 && (is_empty = false, byte != '\n')) {
        const bool is_digit = byte >= '0' && byte <= '9';
        count += is_digit && !in_number;
        in_number = is_digit;
        is_sound &= count <= 3 && (is_digit || byte == ' ' || byte == '\r');
        if (is_digit && is_sound) {
            channels[count - 1] = 10 * channels[count - 1] + (float)(byte - '0');
        }
    }
    if (is_sound && count == 3) {
        *reading = (nissy_reading){channels[0], channels[1], channels[2]};
    }
    return !is_empty;
}

// ---- The clock ----------------------------------------------------------------------------------

#define SYSTICK_MASK 0xffffffU

// QEMU runs an instruction a nanosecond. A tick is 40 on the `mps2`, and 62.5 on the `microbit`.
#ifdef __ARM_FP
#define HALF_INSTRUCTIONS_A_TICK 80
#else
#define HALF_INSTRUCTIONS_A_TICK 125
#endif

static uint32_t last, ticks;

void start_stopwatch(void) {
    last = systick.current;
    ticks = 0;
}

uint32_t instructions(void) {
    const uint32_t now = systick.current;
    ticks += (last - now) & SYSTICK_MASK;
    last = now;
    return ticks / 2 * HALF_INSTRUCTIONS_A_TICK;
}

// ---- Memory, and the start ----------------------------------------------------------------------

#define PAINT 0xccccccccU

uint32_t flash_used(void) { return (uintptr_t)flash_end; }

uint32_t static_ram(void) { return (uintptr_t)statics_end - (uintptr_t)ram_start; }

uint32_t peak_stack(void) {
    const volatile uint32_t *word = statics_end;
    while (*word == PAINT) {
        word++;
    }
    return (uintptr_t)ram_end - (uintptr_t)word;
}

int main(void);

static void reset(void) {
#ifdef __ARM_FP
    coprocessor_access |= 0xfU << 20;
#endif
    const uint32_t *source = data_source, *stack = NULL;
    __asm__ volatile("mov %0, sp" : "=r"(stack));
    for (volatile uint32_t *word = ram_start; word < stack; word++) {
        *word = word < data_end ? *source++ : word < statics_end ? 0 : PAINT;
    }
    systick.reload = SYSTICK_MASK;
    systick.current = 0;
    systick.control = 5; // Enabled, on the core's clock.
    input = request(OPEN, (uintptr_t) ":tt", FOR_READING, 3);
    output = request(OPEN, (uintptr_t) ":tt", FOR_WRITING, 3);
    request(EXIT, APPLICATION_EXIT, (uintptr_t)main(), 0);
}

// A panic of the library comes here too.
static void fault(void) {
    print("// error: a hard fault\n");
    request(EXIT, APPLICATION_EXIT, 101, 0);
}

// It is as long as that of tests/firmware, whose flash this program's is compared with.
__attribute__((section(".vectors"), used)) static const struct {
    const uint32_t *stack;
    void (*handlers[__ARM_ARCH == 6 ? 47 : 255])(void);
} vectors = {ram_end, {reset, fault, fault}};
