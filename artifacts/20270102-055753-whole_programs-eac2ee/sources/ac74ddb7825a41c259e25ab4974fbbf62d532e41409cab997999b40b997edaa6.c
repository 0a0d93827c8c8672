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
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i32 i32x8 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 less_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f64x1 splat_f64x1(f64 x) { return (f64x1){x}; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_i32x8(i32 *p, i32x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE i32x8 splat_i32x8(i32 x) { return (i32x8){x, x, x, x, x, x, x, x}; }

INLINE i64x8 pad_i64x8(i64x8 v) {
    return v;
}

INLINE i32x8 unpad_i32x8(i32x8 v) {
    union { i32x8 whole; i32x8 part; } u = {v};
    return u.part;
}

INLINE i32x8 truncate_i32_i64x8(i64x8 v) {
#if HAS_AVX512
    i32x8 r;
    __asm__("vpmovqd %1, %0" : "=v"(r) : "v"(pad_i64x8(v)));
    return unpad_i32x8(r);
#else
    return __builtin_convertvector(v, i32x8);
#endif
}

INLINE i32x8 to_i32_i64x8(i64x8 v) {
    return truncate_i32_i64x8(v);
}

INLINE i32x8 to_i32_boolx8(boolx8 v) {
    return (i32x8)(to_i32_i64x8(v) & (i32x8)splat_i32x8(1));
}

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    i32 *const out0 = (i32 *)operands[2];
    const f64x1 v0 = (f64x1){in0[0]};
    // line 47: strong = angle[strength > 2 * strength.mean()]
    const f64x1 v1 = v0 / splat_f64x1(1.2e+6);
    const f64x1 v2 = splat_f64x1(2.0) * v1;
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 8192;
        const int64_t stop = index_minimum(i + 8192, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            __builtin_prefetch(in1 + i + 512);
            __builtin_prefetch(in1 + i + 520);
            __builtin_prefetch(in1 + i + 528);
            __builtin_prefetch(in1 + i + 536);
            __builtin_prefetch(out0 + i + 1024);
            __builtin_prefetch(out0 + i + 1040);
            const f64x8 v3_0 = load_f64x8(&in1[i]);
            const f64x8 v3_1 = load_f64x8(&in1[i + 8]);
            const f64x8 v3_2 = load_f64x8(&in1[i + 16]);
            const f64x8 v3_3 = load_f64x8(&in1[i + 24]);
            // line 47: strong = angle[strength > 2 * strength.mean()]
            const boolx8 v4_0 = less_f64x8(splat_f64x8(v2[0]), v3_0);
            const boolx8 v4_1 = less_f64x8(splat_f64x8(v2[0]), v3_1);
            const boolx8 v4_2 = less_f64x8(splat_f64x8(v2[0]), v3_2);
            const boolx8 v4_3 = less_f64x8(splat_f64x8(v2[0]), v3_3);
            const i32x8 v5_0 = to_i32_boolx8(v4_0);
            const i32x8 v5_1 = to_i32_boolx8(v4_1);
            const i32x8 v5_2 = to_i32_boolx8(v4_2);
            const i32x8 v5_3 = to_i32_boolx8(v4_3);
            store_i32x8(&out0[i], v5_0);
            store_i32x8(&out0[i + 8], v5_1);
            store_i32x8(&out0[i + 16], v5_2);
            store_i32x8(&out0[i + 24], v5_3);
        }
    }
}
