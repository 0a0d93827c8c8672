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

typedef i32 boolx1 __attribute__((vector_size(4)));
typedef f32 f32x1 __attribute__((vector_size(4)));
typedef f32 f32x16 __attribute__((vector_size(64)));
typedef f32 f32x4 __attribute__((vector_size(16)));
typedef i32 i32x1 __attribute__((vector_size(4)));
typedef i32 i32x4 __attribute__((vector_size(16)));
typedef u32 u32x4 __attribute__((vector_size(16)));

INLINE boolx1 equal_f32x1(f32x1 a, f32x1 b) {
    // As scalars: GCC 12 for Arm makes 1, not -1, of two one-lane comparisons that are joined by &.
    return (boolx1){-(a[0] == b[0])};
}

INLINE f32x4 select_f32x4(i32x4 mask, f32x4 a, f32x4 b) { return (f32x4)((mask & (i32x4)a) | (~mask & (i32x4)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f32x4 larger_f32x4(f32x4 a, f32x4 b) {
#if HAS_AVX2
    f32x4 r;
    __asm__("vmaxps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x4((i32x4)(a > b), a, b);
#endif
}

// Gives b when the two are equal or either is NaN.
INLINE f32x4 smaller_f32x4(f32x4 a, f32x4 b) {
#if HAS_AVX2
    f32x4 r;
    __asm__("vminps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x4((i32x4)(a < b), a, b);
#endif
}

INLINE f32x4 splat_f32x4(f32 x) { return (f32x4){x, x, x, x}; }

// NaN stays NaN.
INLINE f32x4 clamp_f32x4(f32x4 x, f32 low, f32 high) { return smaller_f32x4(splat_f32x4(high), larger_f32x4(splat_f32x4(low), x)); }

// a * b + c, rounded once where the machine can.
INLINE f32x4 fma_f32x4(f32x4 a, f32x4 b, f32x4 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX2
    return __builtin_ia32_vfmaddps(a, b, c);
#elif HAS_NEON
    __asm__("fmla %0.4s, %1.4s, %2.4s" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 4; i++) c[i] = __builtin_fmaf(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

// exp(r) = 1 + r p(r)
INLINE f32x4 exp_series_f32x4(f32x4 x) {
    f32x4 p = splat_f32x4(0x1.0f9722p-7f);
    p = fma_f32x4(p, x, splat_f32x4(0x1.573bb4p-5f));
    p = fma_f32x4(p, x, splat_f32x4(0x1.555a8cp-3f));
    p = fma_f32x4(p, x, splat_f32x4(0x1.fffdc2p-2f));
    p = fma_f32x4(p, x, splat_f32x4(0x1.fffff6p-1f));
    return p;
}

// exp(r) = 1 + r p(r)
INLINE f32x4 exp_step_series_f32x4(f32x4 x) {
    f32x4 p = splat_f32x4(0x1.000054p-1f);
    p = fma_f32x4(p, x, splat_f32x4(0x1.0000f6p+0f));
    return p;
}

#if HAS_AVX512
static const f32x16 exp_table_f32x16[1][2] = {
    {{0x1p+0f, 0x1.059b0ep+0f, 0x1.0b5586p+0f, 0x1.11301ep+0f, 0x1.172b84p+0f, 0x1.1d4874p+0f, 0x1.2387a6p+0f,
      0x1.29e9ep+0f, 0x1.306fep+0f, 0x1.371a74p+0f, 0x1.3dea64p+0f, 0x1.44e086p+0f, 0x1.4bfdaep+0f,
      0x1.5342b6p+0f, 0x1.5ab07ep+0f, 0x1.6247ecp+0f}, {0x1.6a09e6p+0f, 0x1.71f75ep+0f, 0x1.7a1148p+0f,
      0x1.82589ap+0f, 0x1.8ace54p+0f, 0x1.93737cp+0f, 0x1.9c4918p+0f, 0x1.a5503cp+0f, 0x1.ae89fap+0f,
      0x1.b7f77p+0f, 0x1.c199bep+0f, 0x1.cb720ep+0f, 0x1.d5818ep+0f, 0x1.dfc974p+0f, 0x1.ea4afap+0f,
      0x1.f50766p+0f}},
};
#endif

#define log2e_f32x4 splat_f32x4(0x1.715476p+0f)

#if HAS_AVX512
// The entries of a two-register table that the low bits of each lane name.
INLINE f32x4 lookup_f32x4(const f32x16 *table, f32x4 index) {
    union { f32x16 whole; f32x4 part; } entries = {table[0]};
    __asm__("vpermt2ps %2, %g1, %0" : "+v"(entries.whole) : "v"(index), "vm"(table[1]));
    return entries.part;
}
#endif

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f32x4 splat_f32x4(0x1.8p23)

// The power of two whose biased exponent is in the low bits of k.
INLINE f32x4 from_exponent_f32x4(f32x4 k) { return (f32x4)((u32x4)k << 23); }

// p * 2^n, given k = n + rounder + 254. Two factors reach both the denormals and infinity.
INLINE f32x4 scale_f32x4(f32x4 p, f32x4 k) {
    u32x4 half = (u32x4)k >> 1 << 23;
    return p * (f32x4)half * (f32x4)((u32x4)from_exponent_f32x4(k) - half);
}

#define ln2_high_f32x4 splat_f32x4(0x1.62e4p-1f)

#define ln2_low_f32x4 splat_f32x4(0x1.7f7d1cp-20f)

INLINE f32x4 without_ln2_f32x4(f32x4 x, f32x4 n) { return fma_f32x4(n, -ln2_low_f32x4, fma_f32x4(n, -ln2_high_f32x4, x)); }

INLINE f32x4 exp_f32x4(f32x4 x) {
#if HAS_AVX512
    // n is a multiple of 1/32, and a table has 2 to its fraction. A huge x needs no clamp, because a
    // polynomial of even degree stays positive. The mask spares masked scores the cost of underflow.
    f32x4 shift = rounder_f32x4 / 32, k = fma_f32x4(x, log2e_f32x4, shift), n = k - shift;
    f32x4 r = without_ln2_f32x4(x, n), step = lookup_f32x4(exp_table_f32x16[0], k);
    f32x4 p = fma_f32x4(step * r, exp_step_series_f32x4(r), step), result;
    u16 live;
    __asm__("vcmpnlt_uqps %2, %1, %0" : "=k"(live) : "v"(x), "v"(splat_f32x4(-104)));
    __asm__("vscalefps %2, %1, %0%{%3%}%{z%}" : "=v"(result) : "v"(p), "v"(n), "Yk"(live));
    return result;
#else
    // At the lower limit a factor is exactly zero, which spares masked scores the cost of underflow.
    x = clamp_f32x4(x, -176, 89);
    f32x4 shift = rounder_f32x4 + 254, k = fma_f32x4(x, log2e_f32x4, shift), r = without_ln2_f32x4(x, k - shift);
    return scale_f32x4(fma_f32x4(exp_series_f32x4(r), r, splat_f32x4(1)), k);
#endif
}

INLINE f32x4 pad_f32x1(f32x1 v) {
    // Repeating the lanes keeps the spare ones from taking a slow path.
    return (f32x4){v[0], v[0], v[0], v[0]};
}

INLINE f32x1 unpad_f32x1(f32x4 v) {
    return (f32x1){v[0]};
}

INLINE f32x1 exp_f32x1(f32x1 x) { return unpad_f32x1(exp_f32x4(pad_f32x1(x))); }

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f32x4 maximum_f32x4(f32x4 a, f32x4 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordps %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxps %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f32x4((i32x4)(a == a), larger_f32x4(a, b), a);
#endif
}

INLINE f32x1 maximum_f32x1(f32x1 a, f32x1 b) { return unpad_f32x1(maximum_f32x4(pad_f32x1(a), pad_f32x1(b))); }

INLINE f32x1 splat_f32x1(f32 x) { return (f32x1){x}; }

INLINE f32x1 select_f32x1(i32x1 mask, f32x1 a, f32x1 b) { return (f32x1)((mask & (i32x1)a) | (~mask & (i32x1)b)); }

INLINE i32x1 to_i32_i32x1(i32x1 v) {
    return (i32x1)v;
}

INLINE f32x1 where_f32x1(boolx1 mask, f32x1 a, f32x1 b) { return select_f32x1(to_i32_i32x1(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    f32 *const kept_v4_0 = (f32 *)(scratch + 0);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        f32 v0_part0 = splat_f32x1(-__builtin_inff())[0];
        for (int64_t j = 0; j < 128; j++) {
            const f32x1 v1 = (f32x1){in0[i * 128 + j]};
            v0_part0 = (maximum_f32x1(v1, (f32x1){v0_part0}))[0];
        }
        // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
        const f32x1 v0 = (f32x1){v0_part0};
        f32 v2_part0 = splat_f32x1(0.0f)[0];
        f32x1 v2_sum0 = splat_f32x1(0.0f), v2_error0 = splat_f32x1(0.0f);
        for (int64_t j_block = 0; j_block < 128; j_block += 16) {
            for (int64_t j = j_block; j < j_block + 16; j++) {
                const f32x1 v1 = (f32x1){in0[i * 128 + j]};
                // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                const f32x1 v3 = v1 - v0;
                const f32x1 v4 = exp_f32x1(v3);
                kept_v4_0[j] = v4[0];
                v2_part0 = (v4 + (f32x1){v2_part0})[0];
            }
            {
                const f32x1 block = (f32x1){v2_part0}, next = v2_sum0 + block, taken = next - v2_sum0;
                v2_error0 += (v2_sum0 - (next - taken)) + (block - taken), v2_sum0 = next;
            }
            v2_part0 = splat_f32x1(0.0f)[0];
        }
        // line 44: return e / np.sum(e, axis=-1, keepdims=True)
        const f32x1 v2 = where_f32x1(equal_f32x1(v2_error0, v2_error0), v2_sum0 + v2_error0, v2_sum0);
        for (int64_t j = 0; j < 128; j++) {
            const f32x1 v4 = (f32x1){kept_v4_0[j]};
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f32x1 v5 = v4 / v2;
            out0[i * 128 + j] = v5[0];
        }
    }
}
