// Runs a CUDA grid on one CPU thread. Each CUDA thread is a fiber, and each warp runs ahead of the others as
// far as its next barrier, so a missing barrier shows. Kernels are compiled with the sanitizers' checks but
// without their run-time libraries: the hooks at the end of this file stand in for those.
#include <setjmp.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

namespace {

constexpr int WARP = 32, MOST_THREADS = 1024;
constexpr size_t STACK_BYTES = 256 << 10;

enum State { READY, AT_SHUFFLE, AT_BARRIER, DONE };

struct Fiber {
    jmp_buf start, paused;
    char *stack;
    State state;
    bool started;
    int line, source;
    unsigned long long offered, received;
};

struct Range { char *start, *stop; };

struct Launch {
    void (*entry)(const long long *);
    const long long *arguments;
    const Range *memory;
    long long ranges, blocks, threads, backwards;
    Range shared;
};

Fiber fibers[MOST_THREADS];
Launch launch;
jmp_buf scheduler, abandon;
unsigned thread, block;
char fault[200];

[[noreturn]] void fail(const char *what) {
    snprintf(fault, sizeof fault, "%s, in thread %u of block %u", what, thread, block);
    _longjmp(abandon, 1);
}

void fiber_main() {
    if (_setjmp(fibers[thread].start)) {
        launch.entry(launch.arguments);
        fibers[thread].state = DONE;
    }
    _longjmp(scheduler, 1);
}

// A context is made once for each fiber. Jumps then switch fibers without a system call.
void create(Fiber &fiber) {
    fiber.stack = (char *)mmap(nullptr, STACK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (fiber.stack == MAP_FAILED) fiber.stack = nullptr, fail("no memory for a stack");
    ucontext_t context;
    getcontext(&context);
    context.uc_stack = {fiber.stack, 0, STACK_BYTES};
    makecontext(&context, fiber_main, 0);
    if (!_setjmp(scheduler)) setcontext(&context);
}

void resume(int number) {
    Fiber &fiber = fibers[thread = number];
    if (!fiber.stack) create(fiber);
    if (_setjmp(scheduler)) return;
    if (fiber.started) _longjmp(fiber.paused, 1);
    fiber.started = true;
    _longjmp(fiber.start, 1);
}

void wait(State state, int line) {
    Fiber &fiber = fibers[thread];
    fiber.state = state, fiber.line = line;
    if (!_setjmp(fiber.paused)) _longjmp(scheduler, 1);
}

long long in_order(long long position, long long count) { return launch.backwards ? count - 1 - position : position; }

// Lets the threads go on if they wait in `state`, which they must do all together and at one place.
bool release(int first, int count, State state, const char *divergence) {
    int waiting = first;
    while (waiting < first + count && fibers[waiting].state != state) waiting++;
    if (waiting == first + count) return false;
    const int line = fibers[waiting].line;
    for (thread = first; thread < unsigned(first + count); thread++) {
        Fiber &fiber = fibers[thread];
        if (fiber.state != state || fiber.line != line) fail(divergence);
        if (state == AT_SHUFFLE) fiber.received = fibers[first + fiber.source].offered;
        fiber.state = READY;
    }
    return true;
}

void run_warp(int first) {
    do {
        for (int lane = 0; lane < WARP; lane++) resume(first + in_order(lane, WARP));
    } while (release(first, WARP, AT_SHUFFLE, "divergent shuffle"));
}

void run_block() {
    memset(launch.shared.start, launch.backwards ? 0xff : 0x55, launch.shared.stop - launch.shared.start);
    for (int number = 0; number < launch.threads; number++) fibers[number].started = false;
    const int warps = launch.threads / WARP;
    do {
        for (int warp = 0; warp < warps; warp++) run_warp(in_order(warp, warps) * WARP);
    } while (release(0, launch.threads, AT_BARRIER, "divergent barrier"));
}

void check_access(char *address, size_t size) {
    const auto holds = [=](Range range) { return range.start <= address && address + size <= range.stop; };
    char *const stack = fibers[thread].stack;
    if (holds({stack, stack + STACK_BYTES}) || holds(launch.shared)) return;
    for (int range = 0; range < launch.ranges; range++) {
        if (holds(launch.memory[range])) return;
    }
    fail("out-of-bounds access");
}

}  // namespace

struct Coordinates { unsigned x; };

extern "C" {

// Returns the first fault, or null.
const char *emulate(const Launch *given) {
    launch = *given;
    if (_setjmp(abandon)) return fault;
    if (launch.threads % WARP || launch.threads > MOST_THREADS) fail("a block is not whole warps");
    for (long long number = 0; number < launch.blocks; number++) {
        block = in_order(number, launch.blocks);
        run_block();
    }
    return nullptr;
}

Coordinates emulated_thread() { return {thread}; }
Coordinates emulated_block() { return {block}; }
void emulated_barrier(int line) { wait(AT_BARRIER, line); }

unsigned long long emulated_shuffle(int line, unsigned mask, unsigned long long bits, int source, int width) {
    if (mask != 0xffffffffu || WARP % width) fail("a shuffle has a partial mask or a bad width");
    Fiber &fiber = fibers[thread];
    fiber.offered = bits, fiber.source = thread % WARP / width * width + (source & (width - 1));
    wait(AT_SHUFFLE, line);
    return fiber.received;
}

#define ACCESS(size) \
    void __asan_load##size##_noabort(char *address) { check_access(address, size); } \
    void __asan_store##size##_noabort(char *address) { check_access(address, size); }
ACCESS(1) ACCESS(2) ACCESS(4) ACCESS(8) ACCESS(16)
void __asan_loadN_noabort(char *address, size_t size) { check_access(address, size); }
void __asan_storeN_noabort(char *address, size_t size) { check_access(address, size); }
void __asan_handle_no_return() {}

#define UNDEFINED(check, what) void __ubsan_handle_##check() { fail(what); }
UNDEFINED(type_mismatch_v1, "misaligned access")
UNDEFINED(out_of_bounds, "out-of-bounds index")
UNDEFINED(add_overflow, "signed overflow")
UNDEFINED(sub_overflow, "signed overflow")
UNDEFINED(mul_overflow, "signed overflow")
UNDEFINED(negate_overflow, "signed overflow")
UNDEFINED(divrem_overflow, "undefined division")
}
