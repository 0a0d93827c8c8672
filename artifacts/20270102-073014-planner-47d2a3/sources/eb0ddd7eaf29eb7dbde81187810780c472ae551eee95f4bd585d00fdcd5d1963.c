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

typedef i8 boolx64 __attribute__((vector_size(64)));
typedef i8 i8x64 __attribute__((vector_size(64)));
typedef u8 u8x64 __attribute__((vector_size(64)));

INLINE u8x64 load_u8x64(const u8 *p) { u8x64 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE void store_u8x64(u8 *p, u8x64 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE i8x64 to_i8_i8x64(i8x64 v) {
    return (i8x64)v;
}

INLINE boolx64 mask_i8x64(i8x64 mask) { return to_i8_i8x64(mask); }

INLINE boolx64 not_equal_u8x64(u8x64 a, u8x64 b) {
    return mask_i8x64((i8x64)(a != b));
}

INLINE u8x64 splat_u8x64(u8 x) { return (u8x64){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE boolx64 to_bool_u8x64(u8x64 v) {
    return not_equal_u8x64(v, splat_u8x64(0));
}

INLINE u8x64 to_u8_boolx64(boolx64 v) {
    return (u8x64)(to_i8_i8x64(v) & (i8x64)splat_u8x64(1));
}

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const u8 *const in0 = (const u8 *)operands[0];
    const u8 *const in1 = (const u8 *)operands[1];
    u8 *const out0 = (u8 *)operands[2];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 65536;
        const int64_t stop = index_minimum(i + 65536, parameters[0]);
        for (; i + 256 <= stop; i += 256) {
            const boolx64 v0_0 = to_bool_u8x64(load_u8x64(&in0[i]));
            const boolx64 v0_1 = to_bool_u8x64(load_u8x64(&in0[i + 64]));
            const boolx64 v0_2 = to_bool_u8x64(load_u8x64(&in0[i + 128]));
            const boolx64 v0_3 = to_bool_u8x64(load_u8x64(&in0[i + 192]));
            const boolx64 v1_0 = to_bool_u8x64(load_u8x64(&in1[i]));
            const boolx64 v1_1 = to_bool_u8x64(load_u8x64(&in1[i + 64]));
            const boolx64 v1_2 = to_bool_u8x64(load_u8x64(&in1[i + 128]));
            const boolx64 v1_3 = to_bool_u8x64(load_u8x64(&in1[i + 192]));
            // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
            const boolx64 v2_0 = v0_0 | v1_0;
            const boolx64 v2_1 = v0_1 | v1_1;
            const boolx64 v2_2 = v0_2 | v1_2;
            const boolx64 v2_3 = v0_3 | v1_3;
            store_u8x64(&out0[i], to_u8_boolx64(v2_0));
            store_u8x64(&out0[i + 64], to_u8_boolx64(v2_1));
            store_u8x64(&out0[i + 128], to_u8_boolx64(v2_2));
            store_u8x64(&out0[i + 192], to_u8_boolx64(v2_3));
        }
    }
}
