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
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef i8 i8x16 __attribute__((vector_size(16)));
typedef i8 i8x8 __attribute__((vector_size(8)));
typedef u64 u64x2 __attribute__((vector_size(16)));
typedef u8 u8x8 __attribute__((vector_size(8)));

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u8x8 load_u8x8(const u8 *p) { u8x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE i64x1 splat_i64x1(i64 x) { return (i64x1){x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE i8x16 pad_i8x8(i8x8 v) {
    return (i8x16)(u64x2){(u64)v};
}

INLINE i64x8 unpad_i64x8(i64x8 v) {
    union { i64x8 whole; i64x8 part; } u = {v};
    return u.part;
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

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_clamp(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const u8 *const in1 = (const u8 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    const i64 *const in3 = (const i64 *)operands[3];
    const i64 *const in4 = (const i64 *)operands[4];
    const f64 *const in5 = (const f64 *)operands[5];
    f64 *const out0 = (f64 *)operands[6];
    const i64x1 v0 = (i64x1){in3[0]};
    const i64x1 v1 = (i64x1){in4[0]};
    // line 31: for item in items:
    const i64x1 v2 = splat_i64x1(49) - v1;
    const i64x1 v3 = v0 + v2;
    const f64x1 v4 = (f64x1){in5[index_clamp(v3[0], 2000)]};
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 4096;
        const int64_t stop = index_minimum(i + 4096, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            const f64x8 v5_0 = load_f64x8(&in0[i]);
            const f64x8 v5_1 = load_f64x8(&in0[i + 8]);
            const f64x8 v5_2 = load_f64x8(&in0[i + 16]);
            const f64x8 v5_3 = load_f64x8(&in0[i + 24]);
            const boolx8 v6_0 = to_bool_u8x8(load_u8x8(&in1[i]));
            const boolx8 v6_1 = to_bool_u8x8(load_u8x8(&in1[i + 8]));
            const boolx8 v6_2 = to_bool_u8x8(load_u8x8(&in1[i + 16]));
            const boolx8 v6_3 = to_bool_u8x8(load_u8x8(&in1[i + 24]));
            const f64x8 v7_0 = load_f64x8(&in2[i]);
            const f64x8 v7_1 = load_f64x8(&in2[i + 8]);
            const f64x8 v7_2 = load_f64x8(&in2[i + 16]);
            const f64x8 v7_3 = load_f64x8(&in2[i + 24]);
            // line 41: return u, 2 * u - previous + speed**2 * curvature + push * source
            const f64x8 v8_0 = v7_0 * splat_f64x8(v4[0]);
            const f64x8 v8_1 = v7_1 * splat_f64x8(v4[0]);
            const f64x8 v8_2 = v7_2 * splat_f64x8(v4[0]);
            const f64x8 v8_3 = v7_3 * splat_f64x8(v4[0]);
            const f64x8 v9_0 = where_f64x8(v6_0, splat_f64x8(0.0), v8_0);
            const f64x8 v9_1 = where_f64x8(v6_1, splat_f64x8(0.0), v8_1);
            const f64x8 v9_2 = where_f64x8(v6_2, splat_f64x8(0.0), v8_2);
            const f64x8 v9_3 = where_f64x8(v6_3, splat_f64x8(0.0), v8_3);
            const f64x8 v10_0 = v5_0 + v9_0;
            const f64x8 v10_1 = v5_1 + v9_1;
            const f64x8 v10_2 = v5_2 + v9_2;
            const f64x8 v10_3 = v5_3 + v9_3;
            store_f64x8(&out0[i], v10_0);
            store_f64x8(&out0[i + 8], v10_1);
            store_f64x8(&out0[i + 16], v10_2);
            store_f64x8(&out0[i + 24], v10_3);
        }
    }
}
