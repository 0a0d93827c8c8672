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
typedef u64 u64x8 __attribute__((vector_size(64)));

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

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 absolute_f64x8(f64x8 x) { return (f64x8)((u64x8)x & ~(u64x8)splat_f64x8(-0.0)); }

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

#define infinity_f64x8 splat_f64x8(__builtin_inf())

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

INLINE f64x8 sqrt_f64x8(f64x8 x) {
#if HAS_AVX512
    __asm__("vsqrtpd %1, %0" : "=v"(x) : "v"(x));
#elif 0
    __asm__("fsqrt %0.2d, %1.2d" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < 8; i++) x[i] = __builtin_sqrt(x[i]);
#endif
    return x;
}

INLINE f64x8 hypot_f64x8(f64x8 x, f64x8 y) {
    // Scaling by a power of two keeps the squares in range.
    f64x8 a = absolute_f64x8(x), b = absolute_f64x8(y), longer = larger_f64x8(a, b), one = splat_f64x8(1);
    f64x8 factor = select_f64x8((i64x8)(longer < 0x1p-400), splat_f64x8(0x1p600), one);
    factor = select_f64x8((i64x8)(longer > 0x1p400), splat_f64x8(0x1p-600), factor);
    x *= factor, y *= factor;
    f64x8 result = sqrt_f64x8(fma_f64x8(x, x, y * y)) * (f64x8)(2 * (u64x8)one - (u64x8)factor);
    return select_f64x8((i64x8)(a == infinity_f64x8) | (i64x8)(b == infinity_f64x8), infinity_f64x8, result);
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

INLINE f64x8 unpad_f64x8(f64x8 v) {
    union { f64x8 whole; f64x8 part; } u = {v};
    return u.part;
}

INLINE f64x8 load_part_f64x8(const f64 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    f64x8 v;
    __asm__("vmovdqu64 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const f64 (*)[8])p), "Yk"(first_bits_u64x8(n)));
    return unpad_f64x8(v);
#elif HAS_AVX512 && !SANITIZED
    f64x8 v;
    __asm__("vmaskmovpd %1, %2, %0" : "=x"(v) : "m"(*(const f64 (*)[8])p), "x"(iota_i64x8() < (i64)n));
    return v;
#else
    f64x8 v = {0};
    for (int64_t i = 0; i < n && i < 8; i++) v[i] = p[i];
    return v;
#endif
}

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

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    f64 *const out0 = (f64 *)operands[2];
    f64 *const out1 = (f64 *)operands[3];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        f64x8 v0_part0 = splat_f64x8(0.0), v0_part1 = splat_f64x8(0.0), v0_part2 = splat_f64x8(0.0), v0_part3 = splat_f64x8(0.0);
        f64x8 v0_sum0 = splat_f64x8(0.0), v0_error0 = splat_f64x8(0.0);
        for (int64_t j_block = 0; j_block < 5984; j_block += 512) {
            for (int64_t j = j_block; j < index_minimum(j_block + 512, 5984); j += 32) {
                __builtin_prefetch(in0 + i * 6000 + j + 512);
                __builtin_prefetch(in0 + i * 6000 + j + 520);
                __builtin_prefetch(in0 + i * 6000 + j + 528);
                __builtin_prefetch(in0 + i * 6000 + j + 536);
                __builtin_prefetch(in1 + i * 6000 + j + 512);
                __builtin_prefetch(in1 + i * 6000 + j + 520);
                __builtin_prefetch(in1 + i * 6000 + j + 528);
                __builtin_prefetch(in1 + i * 6000 + j + 536);
                __builtin_prefetch(out0 + i * 6000 + j + 512);
                __builtin_prefetch(out0 + i * 6000 + j + 520);
                __builtin_prefetch(out0 + i * 6000 + j + 528);
                __builtin_prefetch(out0 + i * 6000 + j + 536);
                const f64x8 v1_0 = load_f64x8(&in0[i * 6000 + j]);
                const f64x8 v1_1 = load_f64x8(&in0[i * 6000 + j + 8]);
                const f64x8 v1_2 = load_f64x8(&in0[i * 6000 + j + 16]);
                const f64x8 v1_3 = load_f64x8(&in0[i * 6000 + j + 24]);
                const f64x8 v2_0 = load_f64x8(&in1[i * 6000 + j]);
                const f64x8 v2_1 = load_f64x8(&in1[i * 6000 + j + 8]);
                const f64x8 v2_2 = load_f64x8(&in1[i * 6000 + j + 16]);
                const f64x8 v2_3 = load_f64x8(&in1[i * 6000 + j + 24]);
                // line 46: strength, angle = np.hypot(gx, gy), np.arctan2(gy, gx)
                const f64x8 v3_0 = hypot_f64x8(v1_0, v2_0);
                const f64x8 v3_1 = hypot_f64x8(v1_1, v2_1);
                const f64x8 v3_2 = hypot_f64x8(v1_2, v2_2);
                const f64x8 v3_3 = hypot_f64x8(v1_3, v2_3);
                v0_part0 = v3_0 + v0_part0;
                v0_part1 = v3_1 + v0_part1;
                v0_part2 = v3_2 + v0_part2;
                v0_part3 = v3_3 + v0_part3;
                store_f64x8(&out0[i * 6000 + j], v3_0);
                store_f64x8(&out0[i * 6000 + j + 8], v3_1);
                store_f64x8(&out0[i * 6000 + j + 16], v3_2);
                store_f64x8(&out0[i * 6000 + j + 24], v3_3);
            }
            {
                const f64x8 block = ((v0_part0 + v0_part1) + (v0_part2 + v0_part3)), next = v0_sum0 + block, taken = next - v0_sum0;
                v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
            }
            v0_part0 = v0_part1 = v0_part2 = v0_part3 = splat_f64x8(0.0);
        }
        for (int64_t j = 5984; j < 6000; j += 8) {
            const int64_t live = index_minimum(6000 - j, 8);
            const f64x8 v1 = load_part_f64x8(&in0[i * 6000 + j], live);
            const f64x8 v2 = load_part_f64x8(&in1[i * 6000 + j], live);
            const f64x8 v3 = hypot_f64x8(v1, v2);
            v0_part0 = where_f64x8(first_lanes_boolx8(live), v3, splat_f64x8(0.0)) + v0_part0;
            store_part_f64x8(&out0[i * 6000 + j], v3, live);
        }
        {
            const f64x8 block = ((v0_part0 + v0_part1) + (v0_part2 + v0_part3)), next = v0_sum0 + block, taken = next - v0_sum0;
            v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
        }
        v0_part0 = v0_part1 = v0_part2 = v0_part3 = splat_f64x8(0.0);
        // line 47: strong = angle[strength > 2 * strength.mean()]
        const f64x1 v0 = across_add_f64x8(where_f64x8(equal_f64x8(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0));
        out1[i] = v0[0];
    }
}
