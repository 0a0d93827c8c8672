typedef __INT8_TYPE__ int8_t, i8;
typedef __INT16_TYPE__ int16_t, i16;
typedef __INT32_TYPE__ int32_t, i32;
typedef __INT64_TYPE__ int64_t, i64;
typedef __UINT8_TYPE__ uint8_t, u8;
typedef __UINT16_TYPE__ uint16_t, u16;
typedef __UINT32_TYPE__ uint32_t, u32;
typedef __UINT64_TYPE__ uint64_t, u64;
typedef float f32;
typedef double f64;

#define INLINE static inline __attribute__((always_inline))
#define OUTLINE static __attribute__((noinline, unused, const))
#define RARELY(condition) __builtin_expect(condition, 0)
#if defined(__AVX2__) && defined(__FMA__) && defined(__F16C__)
#define HAS_AVX2 1
#endif
#if HAS_AVX2 && defined(__AVX512VL__) && defined(__AVX512BW__) && defined(__AVX512DQ__)
#define HAS_AVX512 1
#endif
#if defined(__aarch64__)
#define HAS_NEON 1
#endif
#if HAS_AVX2 || HAS_NEON
#define HAS_FMA 1
#endif
#if defined(__SANITIZE_ADDRESS__) // a sanitizer cannot see the accesses that assembly makes
#define SANITIZED 1
#elif defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#endif

typedef i64 boolx8 __attribute__((vector_size(64)));
typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x2 __attribute__((vector_size(16)));
typedef f64 f64x4 __attribute__((vector_size(32)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef i8 i8x16 __attribute__((vector_size(16)));
typedef i8 i8x8 __attribute__((vector_size(8)));
typedef u64 u64x2 __attribute__((vector_size(16)));
typedef u64 u64x8 __attribute__((vector_size(64)));
typedef u8 u8x16 __attribute__((vector_size(16)));
typedef u8 u8x8 __attribute__((vector_size(8)));

INLINE f64x2 add_f64x2(f64x2 a, f64x2 b) { return a + b; }

#if defined(__clang__)
#define shuffle_f64x2(a, b, ...) __builtin_shufflevector((f64x2)(a), (f64x2)(b), __VA_ARGS__)
#else
#define shuffle_f64x2(a, b, ...) __builtin_shuffle((f64x2)(a), (f64x2)(b), (i64x2){__VA_ARGS__})
#endif

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x2(f64x2 v) {
    return (f64x1){add_f64x2(v, shuffle_f64x2(v, v, 0 ^ 1, 1 ^ 1))[0]};
}

INLINE f64x2 high_half_f64x4(f64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { f64x4 whole; f64x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f64x2 low_half_f64x4(f64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { f64x4 whole; f64x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x4(f64x4 v) {
    return across_add_f64x2(add_f64x2(low_half_f64x4(v), high_half_f64x4(v)));
}

INLINE f64x4 add_f64x4(f64x4 a, f64x4 b) { return a + b; }

INLINE f64x4 high_half_f64x8(f64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { f64x8 whole; f64x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f64x4 low_half_f64x8(f64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { f64x8 whole; f64x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x8(f64x8 v) {
    return across_add_f64x4(add_f64x4(low_half_f64x8(v), high_half_f64x8(v)));
}

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE boolx8 less_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE boolx8 first_lanes_boolx8(int64_t n) { return less_i64x8(iota_i64x8(), splat_i64x8(n < 0 ? 0 : n > 8 ? 8 : n)); }

// The offsets go through memory, which is quicker than taking lanes out or AMD's gather instruction.
INLINE f64x8 gather_f64x8(const f64 *p, i64x8 offsets) {
    __asm__("" : "+m"(offsets));
    return (f64x8){p[offsets[0]], p[offsets[1]], p[offsets[2]], p[offsets[3]], p[offsets[4]], p[offsets[5]], p[offsets[6]], p[offsets[7]]};
}

INLINE i64x8 load_i64x8(const i64 *p) { i64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

INLINE i64x8 unpad_i64x8(i64x8 v) {
    union { i64x8 whole; i64x8 part; } u = {v};
    return u.part;
}

INLINE i64x8 load_part_i64x8(const i64 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    i64x8 v;
    __asm__("vmovdqu64 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const i64 (*)[8])p), "Yk"(first_bits_u64x8(n)));
    return unpad_i64x8(v);
#elif HAS_AVX512 && !SANITIZED
    i64x8 v;
    __asm__("vmaskmovpd %1, %2, %0" : "=x"(v) : "m"(*(const i64 (*)[8])p), "x"(iota_i64x8() < (i64)n));
    return v;
#else
    i64x8 v = {0};
    for (int64_t i = 0; i < n && i < 8; i++) v[i] = p[i];
    return v;
#endif
}

INLINE u16 first_bits_u8x8(int64_t n) { return (1ull << n) - 1; }

INLINE u8x8 unpad_u8x8(u8x16 v) {
    union { u8x16 whole; u8x8 part; } u = {v};
    return u.part;
}

INLINE u8x8 load_part_u8x8(const u8 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    u8x16 v;
    __asm__("vmovdqu8 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const u8 (*)[8])p), "Yk"(first_bits_u8x8(n)));
    return unpad_u8x8(v);
#else
    u8x8 v = {0};
    for (int64_t i = 0; i < n && i < 8; i++) v[i] = p[i];
    return v;
#endif
}

INLINE u8x8 load_u8x8(const u8 *p) { u8x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE i64x8 select_i64x8(i64x8 mask, i64x8 a, i64x8 b) { return (i64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE i64x8 maximum_i64x8(i64x8 a, i64x8 b) { return select_i64x8((i64x8)(a > b), a, b); }

INLINE i64x8 minimum_i64x8(i64x8 a, i64x8 b) { return select_i64x8((i64x8)(a < b), a, b); }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f64x8 pad_f64x8(f64x8 v) {
    return v;
}

INLINE void store_part_f64x8(f64 *p, f64x8 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu64 %1, %0%{%2%}" : "+m"(*(f64 (*)[8])p) : "v"(pad_f64x8(v)), "Yk"(first_bits_u64x8(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const f64 *from = (const f64 *)&v;
    _Pragma("GCC unroll 7") for (int count = 8; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f64x8 larger_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    f64x8 r;
    __asm__("vmaxpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x8((i64x8)(a > b), a, b);
#endif
}

// Gives b when the two are equal or either is NaN.
INLINE f64x8 smaller_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    f64x8 r;
    __asm__("vminpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x8((i64x8)(a < b), a, b);
#endif
}

// NaN stays NaN.
INLINE f64x8 clamp_f64x8(f64x8 x, f64 low, f64 high) { return smaller_f64x8(splat_f64x8(high), larger_f64x8(splat_f64x8(low), x)); }

// a * b + c, rounded once where the machine can.
INLINE f64x8 fma_f64x8(f64x8 a, f64x8 b, f64x8 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX512
    return __builtin_ia32_vfmaddpd512_mask(a, b, c, -1, 4);
#elif 0
    __asm__("fmla %0.2d, %1.2d, %2.2d" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 8; i++) c[i] = __builtin_fma(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

// Never -0, so that r plus a negative multiple of its cube keeps the sign of a zero.
INLINE f64x8 cube_f64x8(f64x8 r, f64x8 square) { return fma_f64x8(r, square, splat_f64x8(0)); }

// The power of two whose biased exponent is in the low bits of k.
INLINE f64x8 from_exponent_f64x8(f64x8 k) { return (f64x8)((u64x8)k << 52); }

#define ln2_f64x8 splat_f64x8(0x1.62e42fefa39efp-1)

#define ln2_high_f64x8 splat_f64x8(0x1.62e42fefa4p-1)

#define ln2_low_f64x8 splat_f64x8(-0x1.8432a1b0e2634p-43)

#define log2e_f64x8 splat_f64x8(0x1.71547652b82fep+0)

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f64x8 splat_f64x8(0x1.8p52)

// tanh(r) = r + r^3 p(r^2)
INLINE f64x8 tanh_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = fma_f64x8(splat_f64x8(0x1.c37d726d0088dp-9), x, splat_f64x8(-0x1.223c538a85b12p-7));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.664ec95e8c8a2p-6), x, splat_f64x8(-0x1.ba1ba115fc544p-5)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.11111110e0528p-3), x, splat_f64x8(-0x1.55555555554bbp-2)));
    return p;
}

// With x = n ln(2) / 2 + r, s = 2^n and t = tanh(r), tanh(x) = ((s + 1) t - (1 - s)) / ((s + 1) - (1 - s) t).
// One step of reduction is enough, since tanh flattens faster than the error in r grows.
INLINE f64x8 tanh_f64x8(f64x8 x) {
    x = clamp_f64x8(x, -20, 20);
    f64x8 shift = rounder_f64x8 + 1023, k = fma_f64x8(x, 2 * log2e_f64x8, shift), n = k - shift;
#if HAS_FMA
    f64x8 r = fma_f64x8(n, ln2_f64x8 / -2, x);
#else
    f64x8 r = x - n * (ln2_high_f64x8 / 2) - n * (ln2_low_f64x8 / 2);
#endif
    f64x8 z = r * r, t = fma_f64x8(cube_f64x8(r, z), tanh_series_f64x8(z), r);
    f64x8 s = from_exponent_f64x8(k), sum = s + 1, difference = 1 - s;
    return fma_f64x8(sum, t, -difference) / fma_f64x8(difference, -t, sum);
}

INLINE i8x16 pad_i8x8(i8x8 v) {
    return (i8x16)(u64x2){(u64)v};
}

INLINE i64x8 extend_i64_i8x8(i8x8 v) {
#if HAS_AVX512
    i64x8 r;
    __asm__("vpmovsxbq %1, %0" : "=v"(r) : "v"(pad_i8x8(v)));
    return unpad_i64x8(r);
#else
    return __builtin_convertvector(v, i64x8);
#endif
}

INLINE i64x8 to_i64_i8x8(i8x8 v) {
    return extend_i64_i8x8(v);
}

INLINE boolx8 mask_i8x8(i8x8 mask) { return to_i64_i8x8(mask); }

INLINE boolx8 not_equal_u8x8(u8x8 a, u8x8 b) {
    return mask_i8x8((i8x8)(a != b));
}

INLINE u8x8 splat_u8x8(u8 x) { return (u8x8){x, x, x, x, x, x, x, x}; }

INLINE boolx8 to_bool_u8x8(u8x8 v) {
    return not_equal_u8x8(v, splat_u8x8(0));
}

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

INLINE i64x8 where_i64x8(boolx8 mask, i64x8 a, i64x8 b) { return select_i64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const u8 *const in0 = (const u8 *)operands[0];
    const i64 *const in1 = (const i64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    f64 *const out0 = (f64 *)operands[3];
    f64 *const out1 = (f64 *)operands[4];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        f64x8 v0_part0 = splat_f64x8(0.0), v0_part1 = splat_f64x8(0.0), v0_part2 = splat_f64x8(0.0), v0_part3 = splat_f64x8(0.0);
        f64x8 v0_sum0 = splat_f64x8(0.0), v0_error0 = splat_f64x8(0.0);
        for (int64_t j_block = 0; j_block < 9984; j_block += 512) {
            for (int64_t j = j_block; j < index_minimum(j_block + 512, 9984); j += 32) {
                const boolx8 v1_0 = to_bool_u8x8(load_u8x8(&in0[i * 10000 + j]));
                const boolx8 v1_1 = to_bool_u8x8(load_u8x8(&in0[i * 10000 + j + 8]));
                const boolx8 v1_2 = to_bool_u8x8(load_u8x8(&in0[i * 10000 + j + 16]));
                const boolx8 v1_3 = to_bool_u8x8(load_u8x8(&in0[i * 10000 + j + 24]));
                const i64x8 v2_0 = load_i64x8(&in1[i * 10000 + j]);
                const i64x8 v2_1 = load_i64x8(&in1[i * 10000 + j + 8]);
                const i64x8 v2_2 = load_i64x8(&in1[i * 10000 + j + 16]);
                const i64x8 v2_3 = load_i64x8(&in1[i * 10000 + j + 24]);
                // line 126: a, b = np.log1p(x[chosen] ** 2), np.tanh(y[chosen])
                const i64x8 v3_0 = v2_0 + splat_i64x8(100000);
                const i64x8 v3_1 = v2_1 + splat_i64x8(100000);
                const i64x8 v3_2 = v2_2 + splat_i64x8(100000);
                const i64x8 v3_3 = v2_3 + splat_i64x8(100000);
                const i64x8 v4_0 = where_i64x8(v1_0, v3_0, v2_0);
                const i64x8 v4_1 = where_i64x8(v1_1, v3_1, v2_1);
                const i64x8 v4_2 = where_i64x8(v1_2, v3_2, v2_2);
                const i64x8 v4_3 = where_i64x8(v1_3, v3_3, v2_3);
                const i64x8 t0 = minimum_i64x8(maximum_i64x8(v4_0, splat_i64x8(0)), splat_i64x8(99999));
                const f64x8 v5_0 = gather_f64x8(&in2[0], t0);
                const i64x8 t1 = minimum_i64x8(maximum_i64x8(v4_1, splat_i64x8(0)), splat_i64x8(99999));
                const f64x8 v5_1 = gather_f64x8(&in2[0], t1);
                const i64x8 t2 = minimum_i64x8(maximum_i64x8(v4_2, splat_i64x8(0)), splat_i64x8(99999));
                const f64x8 v5_2 = gather_f64x8(&in2[0], t2);
                const i64x8 t3 = minimum_i64x8(maximum_i64x8(v4_3, splat_i64x8(0)), splat_i64x8(99999));
                const f64x8 v5_3 = gather_f64x8(&in2[0], t3);
                const f64x8 v6_0 = tanh_f64x8(v5_0);
                const f64x8 v6_1 = tanh_f64x8(v5_1);
                const f64x8 v6_2 = tanh_f64x8(v5_2);
                const f64x8 v6_3 = tanh_f64x8(v5_3);
                v0_part0 = v6_0 + v0_part0;
                v0_part1 = v6_1 + v0_part1;
                v0_part2 = v6_2 + v0_part2;
                v0_part3 = v6_3 + v0_part3;
                store_f64x8(&out0[i * 10000 + j], v6_0);
                store_f64x8(&out0[i * 10000 + j + 8], v6_1);
                store_f64x8(&out0[i * 10000 + j + 16], v6_2);
                store_f64x8(&out0[i * 10000 + j + 24], v6_3);
            }
            {
                const f64x8 block = ((v0_part0 + v0_part1) + (v0_part2 + v0_part3)), next = v0_sum0 + block, taken = next - v0_sum0;
                v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
            }
            v0_part0 = v0_part1 = v0_part2 = v0_part3 = splat_f64x8(0.0);
        }
        for (int64_t j = 9984; j < 10000; j += 8) {
            const int64_t live = index_minimum(10000 - j, 8);
            const boolx8 v1 = to_bool_u8x8(load_part_u8x8(&in0[i * 10000 + j], live));
            const i64x8 v2 = load_part_i64x8(&in1[i * 10000 + j], live);
            const i64x8 v3 = v2 + splat_i64x8(100000);
            const i64x8 v4 = where_i64x8(v1, v3, v2);
            const i64x8 t4 = minimum_i64x8(maximum_i64x8(v4, splat_i64x8(0)), splat_i64x8(99999));
            const f64x8 v5 = gather_f64x8(&in2[0], t4);
            const f64x8 v6 = tanh_f64x8(v5);
            v0_part0 = where_f64x8(first_lanes_boolx8(live), v6, splat_f64x8(0.0)) + v0_part0;
            store_part_f64x8(&out0[i * 10000 + j], v6, live);
        }
        {
            const f64x8 block = ((v0_part0 + v0_part1) + (v0_part2 + v0_part3)), next = v0_sum0 + block, taken = next - v0_sum0;
            v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
        }
        v0_part0 = v0_part1 = v0_part2 = v0_part3 = splat_f64x8(0.0);
        // line 127: a, b = a - a.mean(), b - b.mean()
        const f64x1 v0 = across_add_f64x8(where_f64x8(equal_f64x8(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0));
        out1[i] = v0[0];
    }
}
