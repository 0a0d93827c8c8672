#define DEVICE static __device__ __forceinline__
typedef signed char i8; typedef short i16; typedef int i32; typedef long long i64;
typedef unsigned char u8; typedef unsigned short u16; typedef unsigned u32; typedef unsigned long long u64;
typedef float f32; typedef double f64;

template <class To, class From> DEVICE To bit_cast(From from) {
    To to;
    memcpy(&to, &from, sizeof to);
    return to;
}

template <class T> DEVICE T infinity() { return T(bit_cast<f32>(0x7f800000u)); }

template <class T> DEVICE T not_a_number() { return T(bit_cast<f32>(0x7fc00000u)); }

// A number from the host comes as a parameter, and one that is on the device through its pointer.
template <class T> DEVICE T scalar(const T *pointer, u64 bits) { return pointer ? *pointer : bit_cast<T>(bits); }

DEVICE Offset index_quotient(UnsignedOffset index, UnsignedOffset divisor) { return index / divisor; }

DEVICE Offset index_remainder(UnsignedOffset index, UnsignedOffset divisor) { return index % divisor; }

DEVICE Offset index_maximum(Offset first, Offset second) { return first > second ? first : second; }

DEVICE bool index_inside(Offset index, Offset extent) { return UnsignedOffset(index) < UnsignedOffset(extent); }

template <class T> DEVICE Offset index_clamp(T index, Offset extent) {
    return index < 0 ? 0 : index < extent ? Offset(index) : extent - 1;
}

// The runtime defines UNALIGNED for a launch whose pointers are not all multiples of 16.
#ifdef UNALIGNED
#define PACK_ALIGNMENT(T, N) sizeof(T)
#else
#define PACK_ALIGNMENT(T, N) (sizeof(T) * N < 16 ? sizeof(T) * N : 16)
#endif
template <class T, int N> struct alignas(PACK_ALIGNMENT(T, N)) Pack { T at[N]; };

template <int N, class T> DEVICE Pack<T, N> load_pack(const T *from, Offset live = N) {
    if (live >= N) return *reinterpret_cast<const Pack<T, N> *>(from);
    Pack<T, N> pack;
    #pragma unroll
    for (int n = 0; n < N; n++) pack.at[n] = n < live ? from[n] : T(0);
    return pack;
}

// Elements outside `0 <= index < extent` repeat the nearest one inside.
template <int N, class T> DEVICE Pack<T, N> load_pack_clamped(const T *row, Offset first, Offset extent) {
    if (first >= 0 && first + N <= extent) return load_pack<N>(row + first);
    Pack<T, N> pack;
    #pragma unroll
    for (int n = 0; n < N; n++) pack.at[n] = row[index_clamp(first + n, extent)];
    return pack;
}

template <int N, class T> DEVICE void store_pack(T *to, const Pack<T, N> &pack, Offset live = N) {
    if (live >= N) {
        *reinterpret_cast<Pack<T, N> *>(to) = pack;
        return;
    }
    #pragma unroll
    for (int n = 0; n < N; n++) if (n < live) to[n] = pack.at[n];
}

// Knuth's two-sum: `error` collects exactly what each addition rounds away.
template <class T> struct CompensatedSum {
    T total = 0, error = 0;
    __device__ void take(T term) {
        const T next = total + term, taken = next - total;
        error += (total - (next - taken)) + (term - taken);
        total = next;
    }
    __device__ T result() const { return error == error ? total + error : total; }  // infinity leaves NaN
};

// The `value` of lane `source`, counted within this thread's group of WIDTH lanes.
template <int WIDTH, class T> DEVICE T from_lane(T value, int source) {
    if constexpr (sizeof(T) < 4) return T(__shfl_sync(0xffffffffu, i32(value), source, WIDTH));
    else return __shfl_sync(0xffffffffu, value, source, WIDTH);
}

// Combines the first COUNT lanes of each group of WIDTH. Every lane gets the first one's bits.
template <int WIDTH, int COUNT = WIDTH, class T, class Combine> DEVICE T fold_lanes(T value, Combine combine) {
    const int lane = threadIdx.x % WIDTH;
    #pragma unroll
    for (int step = WIDTH / 2; step > 0; step /= 2) {
        if (step >= COUNT) continue;
        const T other = from_lane<WIDTH>(value, lane ^ step);
        if (COUNT == WIDTH || lane + step < COUNT) value = combine(value, other);
    }
    return from_lane<WIDTH>(value, 0);
}

// Combines each run of WARPS warps.
template <int WARPS, class T, class Combine> DEVICE T fold_warps(T value, u64 *exchange, Combine combine) {
    T *const slots = reinterpret_cast<T *>(exchange);
    const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
    value = fold_lanes<32>(value, combine);
    if (lane == 0) slots[warp] = value;
    __syncthreads();
    value = slots[warp / WARPS * WARPS + lane % WARPS];
    __syncthreads();  // frees the slots
    return fold_lanes<32, WARPS>(value, combine);
}

// Combines TEAM threads that lie ROWS apart.
template <int TEAM, int ROWS, class T, class Combine> DEVICE T fold_column(T value, u64 *exchange, Combine combine) {
    T *const slots = reinterpret_cast<T *>(exchange);
    const int member = threadIdx.x / ROWS;
    slots[threadIdx.x] = value;
    __syncthreads();
    #pragma unroll
    for (int step = 512; step > 0; step /= 2) {
        if (step >= TEAM) continue;
        if (member < step && member + step < TEAM) {
            slots[threadIdx.x] = value = combine(value, slots[threadIdx.x + step * ROWS]);
        }
        __syncthreads();
    }
    value = slots[threadIdx.x % ROWS];
    __syncthreads();  // frees the slots
    return value;
}

// Scans the terms of TEAM neighbouring threads in place, going on from `so_far`, which it advances.
template <int TEAM, int N, class T, class Combine>
DEVICE void scan_team(T (&terms)[N], T &so_far, u64 *exchange, Combine combine) {
    constexpr int WIDTH = TEAM < 32 ? TEAM : 32, WARPS = TEAM / 32;
    const int lane = threadIdx.x % WIDTH;
    #pragma unroll
    for (int n = 1; n < N; n++) terms[n] = combine(terms[n - 1], terms[n]);
    T through = terms[N - 1];
    #pragma unroll
    for (int step = 1; step < WIDTH; step *= 2) {
        const T other = from_lane<WIDTH>(through, (lane + WIDTH - step) % WIDTH);
        if (lane >= step) through = combine(other, through);
    }
    T before = so_far;
    if constexpr (WARPS > 1) {
        T *const slots = reinterpret_cast<T *>(exchange);
        const int warp = threadIdx.x / 32, first = warp / WARPS * WARPS;
        if (lane == 31) slots[warp] = through;
        __syncthreads();
        T total = slots[first];
        for (int other = first + 1; other < first + WARPS; other++) {
            if (other == warp) before = combine(so_far, total);
            total = combine(total, slots[other]);
        }
        __syncthreads();  // frees the slots
        so_far = combine(so_far, total);
    } else {
        so_far = combine(so_far, from_lane<WIDTH>(through, WIDTH - 1));
    }
    const T previous = from_lane<WIDTH>(through, (lane + WIDTH - 1) % WIDTH);
    if (lane > 0) before = combine(before, previous);
    #pragma unroll
    for (int n = 0; n < N; n++) terms[n] = combine(before, terms[n]);
}

// Wraps small values that do not fit, as NumPy does on x86-64. The hardware would saturate.
template <class T, class Float> DEVICE T to_integer(Float x) {
    if constexpr (sizeof(T) == 8 && T(-1) > 0) return x < 0 ? T(i64(x)) : T(x);
    else if constexpr (sizeof(T) == 8 || (sizeof(T) == 4 && T(-1) > 0)) return T(i64(x));
    else return T(i32(x));
}

// A float32 that rounds to a narrow float as `x` itself would.
DEVICE f32 round_to_odd(f64 x) {
    const f32 nearest = f32(x);
    if (f64(nearest) == x || x != x) return nearest;
    return bit_cast<f32>((bit_cast<u32>(nearest) - (fabs(f64(nearest)) > fabs(x))) | 1);
}

// Rounds to nearest even. BEYOND encodes an overflow, and NOT_A_NUMBER a NaN.
template <int EXPONENT, int MANTISSA, u32 BEYOND, u32 NOT_A_NUMBER> DEVICE u32 narrow_float(f32 x) {
    constexpr u32 DROPPED = 23 - MANTISSA, REBIAS = 128 - (1 << (EXPONENT - 1));
    const u32 bits = bit_cast<u32>(x), magnitude = bits & 0x7fffffffu;
    u32 code = (magnitude - (REBIAS << 23) + (1u << (DROPPED - 1)) - 1 + (magnitude >> DROPPED & 1)) >> DROPPED;
    if (REBIAS > 0 && magnitude < (REBIAS + 1) << 23) {
        // Adding a number whose last place is the least denormal does the rounding.
        constexpr u32 SHIFTER = (REBIAS + 1 + DROPPED) << 23;
        code = bit_cast<u32>(bit_cast<f32>(magnitude) + bit_cast<f32>(SHIFTER)) - SHIFTER;
    }
    return (x != x ? NOT_A_NUMBER : code < BEYOND ? code : BEYOND) | bits >> 31 << (EXPONENT + MANTISSA);
}

template <int EXPONENT, int MANTISSA, u32 BEYOND, u32 NOT_A_NUMBER> DEVICE f32 widen_float(u32 bits) {
    const u32 code = bits & ((1u << (EXPONENT + MANTISSA)) - 1);
    f32 magnitude = bit_cast<f32>(code << (23 - MANTISSA)) * bit_cast<f32>((255u - (1 << (EXPONENT - 1))) << 23);
    if (code >= BEYOND) magnitude = code == BEYOND && BEYOND != NOT_A_NUMBER ? infinity<f32>() : not_a_number<f32>();
    return bit_cast<f32>(bit_cast<u32>(magnitude) | bits >> (EXPONENT + MANTISSA) << 31);
}

DEVICE u16 narrow_f16(f32 x) {
#ifdef __CUDA_ARCH__
    u16 bits;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    return bits;
#else
    return narrow_float<5, 10, 0x7c00, 0x7e00>(x);
#endif
}

DEVICE f32 widen_f16(u16 bits) {
#ifdef __CUDA_ARCH__
    f32 x;
    asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(bits));
    return x;
#else
    return widen_float<5, 10, 0x7c00, 0x7e00>(bits);
#endif
}

DEVICE u16 narrow_bf16(f32 x) {
#if __CUDA_ARCH__ >= 800
    u16 bits;
    asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    return bits;
#else
    return narrow_float<8, 7, 0x7f80, 0x7fc0>(x);
#endif
}

DEVICE f32 widen_bf16(u16 bits) { return bit_cast<f32>(u32(bits) << 16); }

// Not the hardware's cast, which saturates where ml_dtypes gives NaN.
DEVICE u8 narrow_e4m3(f32 x) { return narrow_float<4, 3, 0x7f, 0x7f>(x); }

DEVICE f32 widen_e4m3(u8 bits) { return widen_float<4, 3, 0x7f, 0x7f>(bits); }

DEVICE u8 narrow_e5m2(f32 x) { return narrow_float<5, 2, 0x7c, 0x7e>(x); }

DEVICE f32 widen_e5m2(u8 bits) { return widen_float<5, 2, 0x7c, 0x7e>(bits); }

template <class T> DEVICE constexpr bool is_float() { return T(0.5) != 0; }

// Unsigned arithmetic wraps, where signed overflow is undefined.
template <class T> DEVICE auto wrapping(T x) {
    if constexpr (sizeof(T) == 8) return u64(x);
    else return u32(x);
}

namespace np {
template <class T> DEVICE T add(T a, T b) { return T(wrapping(a) + wrapping(b)); }
}

namespace np {
template <class T> DEVICE T subtract(T a, T b) { return T(wrapping(a) - wrapping(b)); }
}

namespace np {
template <class T> DEVICE T multiply(T a, T b) { return T(wrapping(a) * wrapping(b)); }
}

namespace np {
template <class T> DEVICE T absolute(T x) { return x < 0 ? np::subtract(T(0), x) : x; }
DEVICE f32 absolute(f32 x) { return fabsf(x); }
DEVICE f64 absolute(f64 x) { return fabs(x); }
}

namespace np {
template <class T> DEVICE T sign(T x) { return x != x ? x : T((x > 0) - (x < 0)); }
}

namespace np {
DEVICE bool signbit(f32 x) { return bit_cast<i32>(x) < 0; }
DEVICE bool signbit(f64 x) { return bit_cast<i64>(x) < 0; }
}

namespace np {
template <class T> DEVICE T maximum(T a, T b) { return a > b || a != a ? a : b; }
}

namespace np {
template <class T> DEVICE T minimum(T a, T b) { return a < b || a != a ? a : b; }
}

namespace np {
template <class T> DEVICE T fmax(T a, T b) { return a > b || b != b ? a : b; }
}

namespace np {
template <class T> DEVICE T fmin(T a, T b) { return a < b || b != b ? a : b; }
}

namespace np {
template <class T> DEVICE T fmod(T a, T b) { return b == 0 || (b < 0 && b == T(-1)) ? T(0) : T(a % b); }
DEVICE f32 fmod(f32 a, f32 b) { return fmodf(a, b); }
DEVICE f64 fmod(f64 a, f64 b) { return ::fmod(a, b); }
}

namespace np {
template <class T> DEVICE T remainder(T a, T b) {
    const T rest = np::fmod(a, b);
    if constexpr (is_float<T>()) {
        if (rest == 0) return b < 0 ? -T(0) : T(0);
    }
    return rest != 0 && (rest < 0) != (b < 0) ? T(rest + b) : rest;
}
}

namespace np {
template <class T> DEVICE T floor_divide(T a, T b) {
    const T rest = np::fmod(a, b);
    const bool rounds_down = rest != 0 && (rest < 0) != (b < 0);
    if constexpr (is_float<T>()) {
        if (b == 0) return a / b;
        const T quotient = (a - rest) / b - T(rounds_down), whole = T(floor(f64(quotient)));
        if (quotient == 0) return np::signbit(a / b) ? -T(0) : T(0);
        return quotient - whole > T(0.5) ? whole + 1 : whole;
    } else {
        return b == 0 ? T(0) : b < 0 && b == T(-1) ? np::subtract(T(0), a) : T(a / b - rounds_down);
    }
}
}

namespace np {
template <class T> DEVICE T gcd(T a, T b) {
    auto x = a < 0 ? 0 - wrapping(a) : wrapping(a), y = b < 0 ? 0 - wrapping(b) : wrapping(b);
    while (y != 0) {
        const auto rest = x % y;
        x = y, y = rest;
    }
    return T(x);
}
}

namespace np {
template <class T> DEVICE T lcm(T a, T b) {
    const auto x = a < 0 ? 0 - wrapping(a) : wrapping(a), y = b < 0 ? 0 - wrapping(b) : wrapping(b);
    return x == 0 ? T(0) : T(x / np::gcd(x, y) * y);
}
}

namespace np {
template <class T> DEVICE T heaviside(T x, T at_zero) { return x != x ? x : x == 0 ? at_zero : T(x > 0); }
}

namespace np {
template <class T> DEVICE T integer_power(T base, T exponent) {
    T power = 1;
    for (; exponent > 0; exponent >>= 1, base = np::multiply(base, base)) {
        if (exponent & 1) power = np::multiply(power, base);
    }
    return power;
}
}

namespace np {
template <class T> DEVICE T left_shift(T a, T b) { return wrapping(b) < 8 * sizeof(T) ? T(wrapping(a) << b) : T(0); }
}

namespace np {
template <class T> DEVICE T right_shift(T a, T b) { return wrapping(b) < 8 * sizeof(T) ? T(a >> b) : T(a < 0 ? -1 : 0); }
}
