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

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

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

// exp(r) = 1 + r p(r)
INLINE f64x8 exp_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = fma_f64x8(splat_f64x8(0x1.ad9b5588d6985p-26), x, splat_f64x8(0x1.28adc21d08e23p-22));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.71df111e3687p-19), x, splat_f64x8(0x1.a01999ac4f6f7p-16)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.a01a013537cp-13), x, splat_f64x8(0x1.6c16c18456e95p-10)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.11111111252cfp-7), x, splat_f64x8(0x1.5555555550742p-5)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.5555555555508p-3), x, splat_f64x8(0x1.000000000000ap-1)));
    return fma_f64x8(p, x, splat_f64x8(0x1p+0));
}

// exp(r) = 1 + r p(r)
INLINE f64x8 exp_step_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = fma_f64x8(splat_f64x8(0x1.6c1598804df8ap-10), x, splat_f64x8(0x1.11126ed386995p-7));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.5555555820f04p-5), x, splat_f64x8(0x1.5555555405ea1p-3)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.fffffffffffc1p-2), x, splat_f64x8(0x1.000000000000ap+0)));
    return p;
}

#if HAS_AVX512
static const f64x8 exp_table_f64x8[1][2] = {
    {{0x1p+0, 0x1.0b5586cf9890fp+0, 0x1.172b83c7d517bp+0, 0x1.2387a6e756238p+0, 0x1.306fe0a31b715p+0,
      0x1.3dea64c123422p+0, 0x1.4bfdad5362a27p+0, 0x1.5ab07dd485429p+0}, {0x1.6a09e667f3bcdp+0,
      0x1.7a11473eb0187p+0, 0x1.8ace5422aa0dbp+0, 0x1.9c49182a3f09p+0, 0x1.ae89f995ad3adp+0,
      0x1.c199bdd85529cp+0, 0x1.d5818dcfba487p+0, 0x1.ea4afa2a490dap+0}},
};
#endif

#define log2e_f64x8 splat_f64x8(0x1.71547652b82fep+0)

#if HAS_AVX512
// The entries of a two-register table that the low bits of each lane name.
INLINE f64x8 lookup_f64x8(const f64x8 *table, f64x8 index) {
    union { f64x8 whole; f64x8 part; } entries = {table[0]};
    __asm__("vpermt2pd %2, %g1, %0" : "+v"(entries.whole) : "v"(index), "vm"(table[1]));
    return entries.part;
}
#endif

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f64x8 splat_f64x8(0x1.8p52)

// The power of two whose biased exponent is in the low bits of k.
INLINE f64x8 from_exponent_f64x8(f64x8 k) { return (f64x8)((u64x8)k << 52); }

// p * 2^n, given k = n + rounder + 2046. Two factors reach both the denormals and infinity.
INLINE f64x8 scale_f64x8(f64x8 p, f64x8 k) {
    u64x8 half = (u64x8)k >> 1 << 52;
    return p * (f64x8)half * (f64x8)((u64x8)from_exponent_f64x8(k) - half);
}

#define ln2_high_f64x8 splat_f64x8(0x1.62e42fefa4p-1)

#define ln2_low_f64x8 splat_f64x8(-0x1.8432a1b0e2634p-43)

INLINE f64x8 without_ln2_f64x8(f64x8 x, f64x8 n) { return fma_f64x8(n, -ln2_low_f64x8, fma_f64x8(n, -ln2_high_f64x8, x)); }

INLINE f64x8 exp_f64x8(f64x8 x) {
#if HAS_AVX512
    // n is a multiple of 1/16, and a table has 2 to its fraction. A huge x needs no clamp, because a
    // polynomial of even degree stays positive. The mask spares masked scores the cost of underflow.
    f64x8 shift = rounder_f64x8 / 16, k = fma_f64x8(x, log2e_f64x8, shift), n = k - shift;
    f64x8 r = without_ln2_f64x8(x, n), step = lookup_f64x8(exp_table_f64x8[0], k);
    f64x8 p = fma_f64x8(step * r, exp_step_series_f64x8(r), step), result;
    u16 live;
    __asm__("vcmpnlt_uqpd %2, %1, %0" : "=k"(live) : "v"(x), "v"(splat_f64x8(-746)));
    __asm__("vscalefpd %2, %1, %0%{%3%}%{z%}" : "=v"(result) : "v"(p), "v"(n), "Yk"(live));
    return result;
#else
    // At the lower limit a factor is exactly zero, which spares masked scores the cost of underflow.
    x = clamp_f64x8(x, -1418, 710);
    f64x8 shift = rounder_f64x8 + 2046, k = fma_f64x8(x, log2e_f64x8, shift), r = without_ln2_f64x8(x, k - shift);
    return scale_f64x8(fma_f64x8(exp_series_f64x8(r), r, splat_f64x8(1)), k);
#endif
}

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE boolx8 less_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE boolx8 first_lanes_boolx8(int64_t n) { return less_i64x8(iota_i64x8(), splat_i64x8(n < 0 ? 0 : n > 8 ? 8 : n)); }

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
    const f64 *const in2 = (const f64 *)operands[2];
    const f64 *const in3 = (const f64 *)operands[3];
    f64 *const out0 = (f64 *)operands[4];
    f64 *const out1 = (f64 *)operands[5];
    const f64x1 v0 = (f64x1){in3[0]};
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        f64x8 v1_part0 = splat_f64x8(0.0), v1_part1 = splat_f64x8(0.0), v1_part2 = splat_f64x8(0.0), v1_part3 = splat_f64x8(0.0);
        f64x8 v1_sum0 = splat_f64x8(0.0), v1_error0 = splat_f64x8(0.0);
        for (int64_t j_block = 0; j_block < 9984; j_block += 512) {
            for (int64_t j = j_block; j < index_minimum(j_block + 512, 9984); j += 32) {
                __builtin_prefetch(in0 + i * 10000 + j + 512);
                __builtin_prefetch(in0 + i * 10000 + j + 520);
                __builtin_prefetch(in0 + i * 10000 + j + 528);
                __builtin_prefetch(in0 + i * 10000 + j + 536);
                __builtin_prefetch(in1 + i * 10000 + j + 512);
                __builtin_prefetch(in1 + i * 10000 + j + 520);
                __builtin_prefetch(in1 + i * 10000 + j + 528);
                __builtin_prefetch(in1 + i * 10000 + j + 536);
                __builtin_prefetch(in2 + i * 10000 + j + 512);
                __builtin_prefetch(in2 + i * 10000 + j + 520);
                __builtin_prefetch(in2 + i * 10000 + j + 528);
                __builtin_prefetch(in2 + i * 10000 + j + 536);
                __builtin_prefetch(out0 + i * 10000 + j + 512);
                __builtin_prefetch(out0 + i * 10000 + j + 520);
                __builtin_prefetch(out0 + i * 10000 + j + 528);
                __builtin_prefetch(out0 + i * 10000 + j + 536);
                const f64x8 v2_0 = load_f64x8(&in0[i * 10000 + j]);
                const f64x8 v2_1 = load_f64x8(&in0[i * 10000 + j + 8]);
                const f64x8 v2_2 = load_f64x8(&in0[i * 10000 + j + 16]);
                const f64x8 v2_3 = load_f64x8(&in0[i * 10000 + j + 24]);
                // line 147: infected, recovered = 0.8 * infected + new, recovered + 0.2 * infected
                const f64x8 v3_0 = splat_f64x8(8.0e-1) * v2_0;
                const f64x8 v3_1 = splat_f64x8(8.0e-1) * v2_1;
                const f64x8 v3_2 = splat_f64x8(8.0e-1) * v2_2;
                const f64x8 v3_3 = splat_f64x8(8.0e-1) * v2_3;
                // line 146: new = (1 - infected - recovered) * (1 - np.exp(-pressure * (1 + 0.3 * np.sin(day / 7))))
                const f64x8 v4_0 = splat_f64x8(1.0) - v2_0;
                const f64x8 v4_1 = splat_f64x8(1.0) - v2_1;
                const f64x8 v4_2 = splat_f64x8(1.0) - v2_2;
                const f64x8 v4_3 = splat_f64x8(1.0) - v2_3;
                const f64x8 v5_0 = load_f64x8(&in1[i * 10000 + j]);
                const f64x8 v5_1 = load_f64x8(&in1[i * 10000 + j + 8]);
                const f64x8 v5_2 = load_f64x8(&in1[i * 10000 + j + 16]);
                const f64x8 v5_3 = load_f64x8(&in1[i * 10000 + j + 24]);
                const f64x8 v6_0 = v4_0 - v5_0;
                const f64x8 v6_1 = v4_1 - v5_1;
                const f64x8 v6_2 = v4_2 - v5_2;
                const f64x8 v6_3 = v4_3 - v5_3;
                const f64x8 v7_0 = load_f64x8(&in2[i * 10000 + j]);
                const f64x8 v7_1 = load_f64x8(&in2[i * 10000 + j + 8]);
                const f64x8 v7_2 = load_f64x8(&in2[i * 10000 + j + 16]);
                const f64x8 v7_3 = load_f64x8(&in2[i * 10000 + j + 24]);
                const f64x8 v8_0 = -v7_0;
                const f64x8 v8_1 = -v7_1;
                const f64x8 v8_2 = -v7_2;
                const f64x8 v8_3 = -v7_3;
                const f64x8 v9_0 = v8_0 * splat_f64x8(v0[0]);
                const f64x8 v9_1 = v8_1 * splat_f64x8(v0[0]);
                const f64x8 v9_2 = v8_2 * splat_f64x8(v0[0]);
                const f64x8 v9_3 = v8_3 * splat_f64x8(v0[0]);
                const f64x8 v10_0 = exp_f64x8(v9_0);
                const f64x8 v10_1 = exp_f64x8(v9_1);
                const f64x8 v10_2 = exp_f64x8(v9_2);
                const f64x8 v10_3 = exp_f64x8(v9_3);
                const f64x8 v11_0 = splat_f64x8(1.0) - v10_0;
                const f64x8 v11_1 = splat_f64x8(1.0) - v10_1;
                const f64x8 v11_2 = splat_f64x8(1.0) - v10_2;
                const f64x8 v11_3 = splat_f64x8(1.0) - v10_3;
                const f64x8 v12_0 = v6_0 * v11_0;
                const f64x8 v12_1 = v6_1 * v11_1;
                const f64x8 v12_2 = v6_2 * v11_2;
                const f64x8 v12_3 = v6_3 * v11_3;
                // line 147: infected, recovered = 0.8 * infected + new, recovered + 0.2 * infected
                const f64x8 v13_0 = v3_0 + v12_0;
                const f64x8 v13_1 = v3_1 + v12_1;
                const f64x8 v13_2 = v3_2 + v12_2;
                const f64x8 v13_3 = v3_3 + v12_3;
                v1_part0 = v13_0 + v1_part0;
                v1_part1 = v13_1 + v1_part1;
                v1_part2 = v13_2 + v1_part2;
                v1_part3 = v13_3 + v1_part3;
                store_f64x8(&out0[i * 10000 + j], v13_0);
                store_f64x8(&out0[i * 10000 + j + 8], v13_1);
                store_f64x8(&out0[i * 10000 + j + 16], v13_2);
                store_f64x8(&out0[i * 10000 + j + 24], v13_3);
            }
            {
                const f64x8 block = ((v1_part0 + v1_part1) + (v1_part2 + v1_part3)), next = v1_sum0 + block, taken = next - v1_sum0;
                v1_error0 += (v1_sum0 - (next - taken)) + (block - taken), v1_sum0 = next;
            }
            v1_part0 = v1_part1 = v1_part2 = v1_part3 = splat_f64x8(0.0);
        }
        for (int64_t j = 9984; j < 10000; j += 8) {
            const int64_t live = index_minimum(10000 - j, 8);
            const f64x8 v2 = load_part_f64x8(&in0[i * 10000 + j], live);
            const f64x8 v3 = splat_f64x8(8.0e-1) * v2;
            // line 146: new = (1 - infected - recovered) * (1 - np.exp(-pressure * (1 + 0.3 * np.sin(day / 7))))
            const f64x8 v4 = splat_f64x8(1.0) - v2;
            const f64x8 v5 = load_part_f64x8(&in1[i * 10000 + j], live);
            const f64x8 v6 = v4 - v5;
            const f64x8 v7 = load_part_f64x8(&in2[i * 10000 + j], live);
            const f64x8 v8 = -v7;
            const f64x8 v9 = v8 * splat_f64x8(v0[0]);
            const f64x8 v10 = exp_f64x8(v9);
            const f64x8 v11 = splat_f64x8(1.0) - v10;
            const f64x8 v12 = v6 * v11;
            // line 147: infected, recovered = 0.8 * infected + new, recovered + 0.2 * infected
            const f64x8 v13 = v3 + v12;
            v1_part0 = where_f64x8(first_lanes_boolx8(live), v13, splat_f64x8(0.0)) + v1_part0;
            store_part_f64x8(&out0[i * 10000 + j], v13, live);
        }
        {
            const f64x8 block = ((v1_part0 + v1_part1) + (v1_part2 + v1_part3)), next = v1_sum0 + block, taken = next - v1_sum0;
            v1_error0 += (v1_sum0 - (next - taken)) + (block - taken), v1_sum0 = next;
        }
        v1_part0 = v1_part1 = v1_part2 = v1_part3 = splat_f64x8(0.0);
        // line 148: curve.append(infected.mean())
        const f64x1 v1 = across_add_f64x8(where_f64x8(equal_f64x8(v1_error0, v1_error0), v1_sum0 + v1_error0, v1_sum0));
        out1[i] = v1[0];
    }
}
