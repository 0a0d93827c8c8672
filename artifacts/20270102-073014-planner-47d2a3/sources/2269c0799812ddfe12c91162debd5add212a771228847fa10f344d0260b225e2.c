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

typedef i32 boolx16 __attribute__((vector_size(64)));
typedef f32 f32x16 __attribute__((vector_size(64)));
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i8 i8x16 __attribute__((vector_size(16)));
typedef u8 u8x16 __attribute__((vector_size(16)));

INLINE u8x16 load_u8x16(const u8 *p) { u8x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE i8x16 pad_i8x16(i8x16 v) {
    return v;
}

INLINE i32x16 unpad_i32x16(i32x16 v) {
    union { i32x16 whole; i32x16 part; } u = {v};
    return u.part;
}

INLINE i32x16 extend_i32_i8x16(i8x16 v) {
#if HAS_AVX512
    i32x16 r;
    __asm__("vpmovsxbd %1, %0" : "=v"(r) : "v"(pad_i8x16(v)));
    return unpad_i32x16(r);
#else
    return __builtin_convertvector(v, i32x16);
#endif
}

INLINE i32x16 to_i32_i8x16(i8x16 v) {
    return extend_i32_i8x16(v);
}

INLINE boolx16 mask_i8x16(i8x16 mask) { return to_i32_i8x16(mask); }

INLINE boolx16 not_equal_u8x16(u8x16 a, u8x16 b) {
    return mask_i8x16((i8x16)(a != b));
}

INLINE u8x16 splat_u8x16(u8 x) { return (u8x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE boolx16 to_bool_u8x16(u8x16 v) {
    return not_equal_u8x16(v, splat_u8x16(0));
}

INLINE f32x16 select_f32x16(i32x16 mask, f32x16 a, f32x16 b) { return (f32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

INLINE i32x16 to_i32_i32x16(i32x16 v) {
    return (i32x16)v;
}

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const u8 *const in0 = (const u8 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 16384;
        const int64_t stop = index_minimum(i + 16384, parameters[0]);
        for (; i + 64 <= stop; i += 64) {
            const boolx16 v0_0 = to_bool_u8x16(load_u8x16(&in0[i]));
            const boolx16 v0_1 = to_bool_u8x16(load_u8x16(&in0[i + 16]));
            const boolx16 v0_2 = to_bool_u8x16(load_u8x16(&in0[i + 32]));
            const boolx16 v0_3 = to_bool_u8x16(load_u8x16(&in0[i + 48]));
            // line 35: counts = np.sum(np.where(member, np.ones_like(x[:, :1]), 0.0), axis=0)
            const f32x16 v1_0 = where_f32x16(v0_0, splat_f32x16(1.0f), splat_f32x16(0.0f));
            const f32x16 v1_1 = where_f32x16(v0_1, splat_f32x16(1.0f), splat_f32x16(0.0f));
            const f32x16 v1_2 = where_f32x16(v0_2, splat_f32x16(1.0f), splat_f32x16(0.0f));
            const f32x16 v1_3 = where_f32x16(v0_3, splat_f32x16(1.0f), splat_f32x16(0.0f));
            store_f32x16(&out0[i], v1_0);
            store_f32x16(&out0[i + 16], v1_1);
            store_f32x16(&out0[i + 32], v1_2);
            store_f32x16(&out0[i + 48], v1_3);
        }
    }
}
