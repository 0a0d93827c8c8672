// What a generated kernel sees of CUDA when it is compiled for the emulator. Like NVRTC, it has no headers.
#define __global__
#define __device__
#define __forceinline__ inline
#define __launch_bounds__(threads)
#define __shared__ static __attribute__((section("shared_memory")))
#define memcpy __builtin_memcpy

struct Coordinates { unsigned x; };

#define UNARY(name) double name(double); float name##f(float);
#define BINARY(name) double name(double, double); float name##f(float, float);
extern "C" {
UNARY(sqrt) UNARY(cbrt) UNARY(fabs) UNARY(floor) UNARY(ceil) UNARY(trunc) UNARY(rint) UNARY(erf)
UNARY(exp) UNARY(exp2) UNARY(expm1) UNARY(log) UNARY(log2) UNARY(log10) UNARY(log1p)
UNARY(sin) UNARY(cos) UNARY(tan) UNARY(asin) UNARY(acos) UNARY(atan)
UNARY(sinh) UNARY(cosh) UNARY(tanh) UNARY(asinh) UNARY(acosh) UNARY(atanh)
BINARY(pow) BINARY(hypot) BINARY(atan2) BINARY(fmod) BINARY(copysign) BINARY(nextafter)
inline float fmaf(float a, float b, float c) { return __builtin_fmaf(a, b, c); }
inline double fma(double a, double b, double c) { return __builtin_fma(a, b, c); }

Coordinates emulated_thread();
Coordinates emulated_block();
void emulated_barrier(int line);
unsigned long long emulated_shuffle(int line, unsigned mask, unsigned long long bits, int source, int width);
extern char __start_shared_memory[] __attribute__((weak, visibility("hidden")));
extern char __stop_shared_memory[] __attribute__((weak, visibility("hidden")));
}

template <class T> static T shuffle(int line, unsigned mask, T value, int source, int width) {
    static_assert(sizeof(T) >= 4, "CUDA shuffles only words and double words");
    unsigned long long bits = 0;
    memcpy(&bits, &value, sizeof value);
    bits = emulated_shuffle(line, mask, bits, source, width);
    memcpy(&value, &bits, sizeof value);
    return value;
}

#define threadIdx emulated_thread()
#define blockIdx emulated_block()
#define __syncthreads() emulated_barrier(__LINE__)
#define __syncwarp() emulated_shuffle(__LINE__, 0xffffffffu, 0, 0, 32)
#define __shfl_sync(...) shuffle(__LINE__, __VA_ARGS__)

// Braces evaluate the arguments in order.
struct Call {
    template <class... Types> Call(void (*kernel)(Types...), Types... arguments) { kernel(arguments...); }
};
template <class... Types> __attribute__((no_sanitize("kernel-address")))
static void call(void (*kernel)(Types...), const long long *words) {
    Call{kernel, (Types)*words++...};
}
template <class... Types> static int count_arguments(void (*)(Types...)) { return sizeof...(Types); }

#define EXPORT_KERNEL \
    extern "C" void entry(const long long *words) { call(kernel, words); } \
    extern "C" int argument_count() { return count_arguments(kernel); } \
    extern "C" char *shared_start() { return __start_shared_memory; } \
    extern "C" char *shared_stop() { return __stop_shared_memory; }
