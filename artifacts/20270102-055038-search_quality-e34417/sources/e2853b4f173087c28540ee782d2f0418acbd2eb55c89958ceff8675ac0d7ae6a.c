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
typedef f32 f32x4 __attribute__((vector_size(16)));
typedef i32 i32x1 __attribute__((vector_size(4)));

INLINE boolx1 equal_f32x1(f32x1 a, f32x1 b) {
    // As scalars: GCC 12 for Arm makes 1, not -1, of two one-lane comparisons that are joined by &.
    return (boolx1){-(a[0] == b[0])};
}

INLINE f32x1 splat_f32x1(f32 x) { return (f32x1){x}; }

INLINE f32x4 pad_f32x1(f32x1 v) {
    // Repeating the lanes keeps the spare ones from taking a slow path.
    return (f32x4){v[0], v[0], v[0], v[0]};
}

INLINE f32x4 sqrt_f32x4(f32x4 x) {
#if HAS_AVX2
    __asm__("vsqrtps %1, %0" : "=v"(x) : "v"(x));
#elif HAS_NEON
    __asm__("fsqrt %0.4s, %1.4s" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < 4; i++) x[i] = __builtin_sqrtf(x[i]);
#endif
    return x;
}

INLINE f32x1 unpad_f32x1(f32x4 v) {
    return (f32x1){v[0]};
}

INLINE f32x1 sqrt_f32x1(f32x1 x) { return unpad_f32x1(sqrt_f32x4(pad_f32x1(x))); }

INLINE f32x1 select_f32x1(i32x1 mask, f32x1 a, f32x1 b) { return (f32x1)((mask & (i32x1)a) | (~mask & (i32x1)b)); }

INLINE i32x1 to_i32_i32x1(i32x1 v) {
    return (i32x1)v;
}

INLINE f32x1 where_f32x1(boolx1 mask, f32x1 a, f32x1 b) { return select_f32x1(to_i32_i32x1(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    f32 *const out1 = (f32 *)operands[2];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        f32 v0_part0 = splat_f32x1(0.0f)[0];
        f32x1 v0_sum0 = splat_f32x1(0.0f), v0_error0 = splat_f32x1(0.0f);
        for (int64_t j_block = 0; j_block < 512; j_block += 16) {
            for (int64_t j = j_block; j < j_block + 16; j++) {
                const f32x1 v1 = (f32x1){in0[j * 128 + i]};
                v0_part0 = (v1 + (f32x1){v0_part0})[0];
            }
            {
                const f32x1 block = (f32x1){v0_part0}, next = v0_sum0 + block, taken = next - v0_sum0;
                v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
            }
            v0_part0 = splat_f32x1(0.0f)[0];
        }
        // line 68: d = x - np.mean(x, axis=0)
        const f32x1 v0 = where_f32x1(equal_f32x1(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0);
        const f32x1 v2 = v0 / splat_f32x1(5.12e+2f);
        f32 v3_part0 = splat_f32x1(0.0f)[0];
        f32x1 v3_sum0 = splat_f32x1(0.0f), v3_error0 = splat_f32x1(0.0f);
        for (int64_t j_block = 0; j_block < 512; j_block += 16) {
            for (int64_t j = j_block; j < j_block + 16; j++) {
                const f32x1 v1 = (f32x1){in0[j * 128 + i]};
                // line 68: d = x - np.mean(x, axis=0)
                const f32x1 v4 = v1 - v2;
                // line 69: return d / np.sqrt(np.mean(d * d, axis=0) + 1e-5)
                const f32x1 v5 = v4 * v4;
                v3_part0 = (v5 + (f32x1){v3_part0})[0];
            }
            {
                const f32x1 block = (f32x1){v3_part0}, next = v3_sum0 + block, taken = next - v3_sum0;
                v3_error0 += (v3_sum0 - (next - taken)) + (block - taken), v3_sum0 = next;
            }
            v3_part0 = splat_f32x1(0.0f)[0];
        }
        const f32x1 v3 = where_f32x1(equal_f32x1(v3_error0, v3_error0), v3_sum0 + v3_error0, v3_sum0);
        const f32x1 v6 = v3 / splat_f32x1(5.12e+2f);
        const f32x1 v7 = v6 + splat_f32x1(1.0e-5f);
        const f32x1 v8 = sqrt_f32x1(v7);
        out0[i] = v2[0];
        out1[i] = v8[0];
    }
}
