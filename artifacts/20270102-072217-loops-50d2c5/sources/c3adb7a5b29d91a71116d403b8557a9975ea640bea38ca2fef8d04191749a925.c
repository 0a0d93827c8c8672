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
typedef u64 u64x2 __attribute__((vector_size(16)));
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

INLINE f64x2 select_f64x2(i64x2 mask, f64x2 a, f64x2 b) { return (f64x2)((mask & (i64x2)a) | (~mask & (i64x2)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f64x2 larger_f64x2(f64x2 a, f64x2 b) {
#if HAS_AVX2
    f64x2 r;
    __asm__("vmaxpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x2((i64x2)(a > b), a, b);
#endif
}

// Gives b when the two are equal or either is NaN.
INLINE f64x2 smaller_f64x2(f64x2 a, f64x2 b) {
#if HAS_AVX2
    f64x2 r;
    __asm__("vminpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x2((i64x2)(a < b), a, b);
#endif
}

INLINE f64x2 splat_f64x2(f64 x) { return (f64x2){x, x}; }

// NaN stays NaN.
INLINE f64x2 clamp_f64x2(f64x2 x, f64 low, f64 high) { return smaller_f64x2(splat_f64x2(high), larger_f64x2(splat_f64x2(low), x)); }

// a * b + c, rounded once where the machine can.
INLINE f64x2 fma_f64x2(f64x2 a, f64x2 b, f64x2 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX2
    return __builtin_ia32_vfmaddpd(a, b, c);
#elif HAS_NEON
    __asm__("fmla %0.2d, %1.2d, %2.2d" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 2; i++) c[i] = __builtin_fma(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

// exp(r) = 1 + r p(r)
INLINE f64x2 exp_series_f64x2(f64x2 x) {
    f64x2 square = x * x;
    f64x2 p = fma_f64x2(splat_f64x2(0x1.ad9b5588d6985p-26), x, splat_f64x2(0x1.28adc21d08e23p-22));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.71df111e3687p-19), x, splat_f64x2(0x1.a01999ac4f6f7p-16)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.a01a013537cp-13), x, splat_f64x2(0x1.6c16c18456e95p-10)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.11111111252cfp-7), x, splat_f64x2(0x1.5555555550742p-5)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.5555555555508p-3), x, splat_f64x2(0x1.000000000000ap-1)));
    return fma_f64x2(p, x, splat_f64x2(0x1p+0));
}

// exp(r) = 1 + r p(r)
INLINE f64x2 exp_step_series_f64x2(f64x2 x) {
    f64x2 square = x * x;
    f64x2 p = fma_f64x2(splat_f64x2(0x1.6c1598804df8ap-10), x, splat_f64x2(0x1.11126ed386995p-7));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.5555555820f04p-5), x, splat_f64x2(0x1.5555555405ea1p-3)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.fffffffffffc1p-2), x, splat_f64x2(0x1.000000000000ap+0)));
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

#define log2e_f64x2 splat_f64x2(0x1.71547652b82fep+0)

#if HAS_AVX512
// The entries of a two-register table that the low bits of each lane name.
INLINE f64x2 lookup_f64x2(const f64x8 *table, f64x2 index) {
    union { f64x8 whole; f64x2 part; } entries = {table[0]};
#if defined(__clang__) // which cannot always name the whole register that holds an operand
    union { f64x2 part; f64x8 whole; } wide = {index};
    __asm__("vpermt2pd %2, %1, %0" : "+v"(entries.whole) : "v"(wide.whole), "v"(table[1]));
#else
    __asm__("vpermt2pd %2, %g1, %0" : "+v"(entries.whole) : "v"(index), "vm"(table[1]));
#endif
    return entries.part;
}
#endif

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f64x2 splat_f64x2(0x1.8p52)

// The power of two whose biased exponent is in the low bits of k.
INLINE f64x2 from_exponent_f64x2(f64x2 k) { return (f64x2)((u64x2)k << 52); }

// p * 2^n, given k = n + rounder + 2046. Two factors reach both the denormals and infinity.
INLINE f64x2 scale_f64x2(f64x2 p, f64x2 k) {
    u64x2 half = (u64x2)k >> 1 << 52;
    return p * (f64x2)half * (f64x2)((u64x2)from_exponent_f64x2(k) - half);
}

#define ln2_high_f64x2 splat_f64x2(0x1.62e42fefa4p-1)

#define ln2_low_f64x2 splat_f64x2(-0x1.8432a1b0e2634p-43)

INLINE f64x2 without_ln2_f64x2(f64x2 x, f64x2 n) { return fma_f64x2(n, -ln2_low_f64x2, fma_f64x2(n, -ln2_high_f64x2, x)); }

INLINE f64x2 exp_f64x2(f64x2 x) {
#if HAS_AVX512
    // n is a multiple of 1/16, and a table has 2 to its fraction. A huge x needs no clamp, because a
    // polynomial of even degree stays positive. The mask spares masked scores the cost of underflow.
    f64x2 shift = rounder_f64x2 / 16, k = fma_f64x2(x, log2e_f64x2, shift), n = k - shift;
    f64x2 r = without_ln2_f64x2(x, n), step = lookup_f64x2(exp_table_f64x8[0], k);
    f64x2 p = fma_f64x2(step * r, exp_step_series_f64x2(r), step), result;
    u16 live;
    __asm__("vcmpnlt_uqpd %2, %1, %0" : "=k"(live) : "v"(x), "v"(splat_f64x2(-746)));
    __asm__("vscalefpd %2, %1, %0%{%3%}%{z%}" : "=v"(result) : "v"(p), "v"(n), "Yk"(live));
    return result;
#else
    // At the lower limit a factor is exactly zero, which spares masked scores the cost of underflow.
    x = clamp_f64x2(x, -1418, 710);
    f64x2 shift = rounder_f64x2 + 2046, k = fma_f64x2(x, log2e_f64x2, shift), r = without_ln2_f64x2(x, k - shift);
    return scale_f64x2(fma_f64x2(exp_series_f64x2(r), r, splat_f64x2(1)), k);
#endif
}

INLINE f64x2 pad_f64x1(f64x1 v) {
    // Repeating the lanes keeps the spare ones from taking a slow path.
    return (f64x2){v[0], v[0]};
}

INLINE f64x1 unpad_f64x1(f64x2 v) {
    return (f64x1){v[0]};
}

INLINE f64x1 exp_f64x1(f64x1 x) { return unpad_f64x1(exp_f64x2(pad_f64x1(x))); }

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 less_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE boolx8 first_lanes_boolx8(int64_t n) { return less_i64x8(iota_i64x8(), splat_i64x8(n < 0 ? 0 : n > 8 ? 8 : n)); }

INLINE _Bool is_outside_i64(i64 index, u64 limit) {
    return __builtin_expect_with_probability((u64)index >= limit, 1, 0);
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

INLINE i64 remainder_i64(i64 a, i64 b) {
    if (RARELY(b <= 0)) {
        const i64 r = b < -1 ? a % b : 0;
        return r > 0 ? r + b : r;
    }
    const i64 r = a % b;
    return r + (b & r >> 63);
}

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 to_f64_i64x8(i64x8 v) {
#if HAS_AVX512 || HAS_NEON
    return __builtin_convertvector(v, f64x8);
#else
    // Each half becomes the mantissa of a float, and only their sum rounds.
    f64x8 low = (f64x8)(((u64x8)v & 0xffffffff) | 0x4330000000000000);
    f64x8 high = (f64x8)(((u64x8)v >> 32) ^ 0x4530000080000000);
    return high - (0x1p84 + 0x1p63 + 0x1p52) + low;
#endif
}

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

INLINE i64 where_i64(_Bool condition, i64 a, i64 b) { return condition ? a : b; }

static void run_nest(
    const f64 *restrict in0,
    i64 *restrict out0,
    const f64 *restrict in1,
    f64 *restrict out1) {
    // line 119: for sweep in range(len(chances)):
    f64 v0 = in0[0];
    for (i64 i = 0L; i < 8L; i++) {
        // line 120: for i in range(rows):
        for (i64 j = 0L; j < 90L; j++) {
            // line 123: spins[i - 1, j] + spins[(i + 1) % rows, j] + spins[i, j - 1] + spins[i, (j + 1) % columns]
            i64 v1 = j - 1L;
            i64 v2 = remainder_i64(j + 1L, 90L);
            // line 121: for j in range(columns):
            for (i64 k = 0L; k < 1L; k++) {
                // line 123: spins[i - 1, j] + spins[(i + 1) % rows, j] + spins[i, j - 1] + spins[i, (j + 1) % columns]
                i64 v3 = k - 1L;
                i64 v4 = (out0[(is_outside_i64(v1, 0x8000000000000000) ? where_i64(v1 < 0L, j + 89L, v1) : v1) * 100 + k] + out0[v2 * 100 + k]) + out0[j * 100 + (is_outside_i64(v3, 0x8000000000000000) ? where_i64(v3 < 0L, k + 99L, v3) : v3)];
                // line 125: change = 2 * spins[i, j] * field
                i64 v5 = out0[j * 100 + k];
                i64 v6 = (2L * v5) * (v4 + out0[j * 100 + remainder_i64(k + 1L, 100L)]);
                // line 126: if change <= 0 or chances[sweep, i, j] < np.exp(-beta * change):
                _Bool v7 = 0;
                if (v6 <= 0L) {
                    v7 = 1;
                }
                else {
                    v7 = in1[i * 9000 + j * 100 + k] < exp_f64x1((f64x1){v0 * (f64)v6})[0];
                }
                if (v7) {
                    // line 127: spins[i, j] *= -1
                    out0[j * 100 + k] = v5 * (-1L);
                }
            }
            // line 121: for j in range(columns):
            for (i64 k = 1L; k < 99L; k++) {
                // line 123: spins[i - 1, j] + spins[(i + 1) % rows, j] + spins[i, j - 1] + spins[i, (j + 1) % columns]
                i64 v8 = k - 1L;
                i64 v9 = (out0[(is_outside_i64(v1, 0x8000000000000000) ? where_i64(v1 < 0L, j + 89L, v1) : v1) * 100 + k] + out0[v2 * 100 + k]) + out0[j * 100 + v8];
                // line 125: change = 2 * spins[i, j] * field
                i64 v10 = out0[j * 100 + k];
                i64 v11 = (2L * v10) * (v9 + out0[j * 100 + (k + 1L)]);
                // line 126: if change <= 0 or chances[sweep, i, j] < np.exp(-beta * change):
                _Bool v12 = 0;
                if (v11 <= 0L) {
                    v12 = 1;
                }
                else {
                    v12 = in1[i * 9000 + j * 100 + k] < exp_f64x1((f64x1){v0 * (f64)v11})[0];
                }
                if (v12) {
                    // line 127: spins[i, j] *= -1
                    out0[j * 100 + k] = v10 * (-1L);
                }
            }
            // line 121: for j in range(columns):
            for (i64 k = 99L; k < 100L; k++) {
                // line 123: spins[i - 1, j] + spins[(i + 1) % rows, j] + spins[i, j - 1] + spins[i, (j + 1) % columns]
                i64 v13 = k - 1L;
                i64 v14 = (out0[(is_outside_i64(v1, 0x8000000000000000) ? where_i64(v1 < 0L, j + 89L, v1) : v1) * 100 + k] + out0[v2 * 100 + k]) + out0[j * 100 + (is_outside_i64(v13, 0x8000000000000000) ? where_i64(v13 < 0L, k + 99L, v13) : v13)];
                // line 125: change = 2 * spins[i, j] * field
                i64 v15 = out0[j * 100 + k];
                i64 v16 = (2L * v15) * (v14 + out0[j * 100 + remainder_i64(k + 1L, 100L)]);
                // line 126: if change <= 0 or chances[sweep, i, j] < np.exp(-beta * change):
                _Bool v17 = 0;
                if (v16 <= 0L) {
                    v17 = 1;
                }
                else {
                    v17 = in1[i * 9000 + j * 100 + k] < exp_f64x1((f64x1){v0 * (f64)v16})[0];
                }
                if (v17) {
                    // line 127: spins[i, j] *= -1
                    out0[j * 100 + k] = v15 * (-1L);
                }
            }
        }
        // line 128: magnetization[sweep] = spins.mean()
        f64 v18 = 0.0;
        f64 sum19_total = -0.0f, sum19_error = -0.0f;
        int sum19_terms = 0;
        for (i64 j = 0L; j < 90L; j++) {
            {
                f64x8 v20 = splat_f64x8(-0.0f);
                {
                    u64 k_left = 100UL;
                    i64 k = 0L;
                    for (; k_left >= 8; k_left -= 8, k += 8) {
                        v20 = to_f64_i64x8(load_i64x8(&out0[j * 100L + k])) + v20;
                    }
                    {
                        boolx8 live21 = first_lanes_boolx8(4);
                        v20 = where_f64x8(live21, to_f64_i64x8(load_part_i64x8(&out0[j * 100L + k], 4)), splat_f64x8(-0.0f)) + v20;
                    }
                }
                v18 = across_add_f64x8(v20)[0] + v18;
                if (++sum19_terms == 16) {
                    const f64 next = sum19_total + v18, taken = next - sum19_total;
                    sum19_error += (sum19_total - (next - taken)) + (v18 - taken), sum19_total = next;
                    v18 = -0.0f, sum19_terms = 0;
                }
            }
        }
        v18 = sum19_total + (v18 + (sum19_error == sum19_error ? sum19_error : -0.0f));
        out1[i] = v18 / 9.0e+3;
    }
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (const f64 *)operands[0],
        (i64 *)operands[1],
        (const f64 *)operands[2],
        (f64 *)operands[3]);
}
