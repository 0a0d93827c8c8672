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

INLINE i32x16 to_i32_i32x16(i32x16 v) {
    return (i32x16)v;
}

INLINE boolx16 mask_i32x16(i32x16 mask) { return to_i32_i32x16(mask); }

INLINE boolx16 equal_f32x16(f32x16 a, f32x16 b) {
    return mask_i32x16((i32x16)(a == b));
}

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f32x16 select_f32x16(i32x16 mask, f32x16 a, f32x16 b) { return (f32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        for (int64_t j = 0; j < 32; j += 32) {
            f32x16 v0_part0 = splat_f32x16(0.0f), v0_part1 = splat_f32x16(0.0f);
            f32x16 v0_sum0 = splat_f32x16(0.0f), v0_error0 = splat_f32x16(0.0f);
            f32x16 v0_sum1 = splat_f32x16(0.0f), v0_error1 = splat_f32x16(0.0f);
            for (int64_t k_block = 0; k_block < 256; k_block += 16) {
                for (int64_t k = k_block; k < k_block + 16; k++) {
                    const f32x16 v1_0 = load_f32x16(&in0[i * 8192 + k * 32 + j]);
                    const f32x16 v1_1 = load_f32x16(&in0[i * 8192 + k * 32 + j + 16]);
                    v0_part0 = v1_0 + v0_part0;
                    v0_part1 = v1_1 + v0_part1;
                }
                {
                    const f32x16 block = v0_part0, next = v0_sum0 + block, taken = next - v0_sum0;
                    v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
                }
                {
                    const f32x16 block = v0_part1, next = v0_sum1 + block, taken = next - v0_sum1;
                    v0_error1 += (v0_sum1 - (next - taken)) + (block - taken), v0_sum1 = next;
                }
                v0_part0 = v0_part1 = splat_f32x16(0.0f);
            }
            // line 35: counts = np.sum(np.where(member, np.ones_like(x[:, :1]), 0.0), axis=0)
            const f32x16 v0_0 = where_f32x16(equal_f32x16(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0);
            const f32x16 v0_1 = where_f32x16(equal_f32x16(v0_error1, v0_error1), v0_sum1 + v0_error1, v0_sum1);
            store_f32x16(&out0[i * 32 + j], v0_0);
            store_f32x16(&out0[i * 32 + j + 16], v0_1);
        }
    }
}
