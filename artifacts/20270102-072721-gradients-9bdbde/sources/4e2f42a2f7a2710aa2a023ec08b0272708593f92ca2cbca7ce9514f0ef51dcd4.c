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
typedef f32 f32x1 __attribute__((vector_size(4)));
typedef f32 f32x16 __attribute__((vector_size(64)));
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i8 i8x16 __attribute__((vector_size(16)));
typedef u8 u8x16 __attribute__((vector_size(16)));

INLINE i32x16 to_i32_i32x16(i32x16 v) {
    return (i32x16)v;
}

INLINE boolx16 mask_i32x16(i32x16 mask) { return to_i32_i32x16(mask); }

INLINE boolx16 equal_f32x16(f32x16 a, f32x16 b) {
    return mask_i32x16((i32x16)(a == b));
}

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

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

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const u8 *const in0 = (const u8 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    const f32 *const in3 = (const f32 *)operands[3];
    f32 *const out0 = (f32 *)operands[4];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        for (int64_t j = 0; j < 16; j += 16) {
            const f32x16 v0 = load_f32x16(&in2[i * 16 + j]);
            f32x16 v1_part0 = splat_f32x16(0.0f);
            f32x16 v1_sum0 = splat_f32x16(0.0f), v1_error0 = splat_f32x16(0.0f);
            for (int64_t k_block = 0; k_block < 128; k_block += 16) {
                for (int64_t k = k_block; k < k_block + 16; k++) {
                    const boolx16 v2 = to_bool_u8x16(load_u8x16(&in0[i * 2048 + k * 16 + j]));
                    const f32x1 v3 = (f32x1){in1[i * 128 + k]};
                    const f32x16 v4 = load_f32x16(&in3[k * 16 + j]);
                    // line 88: d = x[:, None, :] - centres[None, :, :]
                    const f32x16 v5 = v0 - v4;
                    // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                    const f32x16 v6 = splat_f32x16(v3[0]) * v5;
                    const f32x16 v7 = where_f32x16(v2, splat_f32x16(0.0f), v6);
                    // line 88: d = x[:, None, :] - centres[None, :, :]
                    const f32x16 v8 = v7 + v7;
                    v1_part0 = v8 + v1_part0;
                }
                {
                    const f32x16 block = v1_part0, next = v1_sum0 + block, taken = next - v1_sum0;
                    v1_error0 += (v1_sum0 - (next - taken)) + (block - taken), v1_sum0 = next;
                }
                v1_part0 = splat_f32x16(0.0f);
            }
            const f32x16 v1 = where_f32x16(equal_f32x16(v1_error0, v1_error0), v1_sum0 + v1_error0, v1_sum0);
            store_f32x16(&out0[i * 16 + j], v1);
        }
    }
}
