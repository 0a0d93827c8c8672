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

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 128;
        const int64_t stop = index_minimum(i + 128, parameters[0]);
        for (; i + 128 <= stop; i += 128) {
            f32x16 v0_part0 = splat_f32x16(0.0f), v0_part1 = splat_f32x16(0.0f), v0_part2 = splat_f32x16(0.0f), v0_part3 = splat_f32x16(0.0f), v0_part4 = splat_f32x16(0.0f), v0_part5 = splat_f32x16(0.0f), v0_part6 = splat_f32x16(0.0f), v0_part7 = splat_f32x16(0.0f);
            f32x16 v0_sum0 = splat_f32x16(0.0f), v0_error0 = splat_f32x16(0.0f);
            f32x16 v0_sum1 = splat_f32x16(0.0f), v0_error1 = splat_f32x16(0.0f);
            f32x16 v0_sum2 = splat_f32x16(0.0f), v0_error2 = splat_f32x16(0.0f);
            f32x16 v0_sum3 = splat_f32x16(0.0f), v0_error3 = splat_f32x16(0.0f);
            f32x16 v0_sum4 = splat_f32x16(0.0f), v0_error4 = splat_f32x16(0.0f);
            f32x16 v0_sum5 = splat_f32x16(0.0f), v0_error5 = splat_f32x16(0.0f);
            f32x16 v0_sum6 = splat_f32x16(0.0f), v0_error6 = splat_f32x16(0.0f);
            f32x16 v0_sum7 = splat_f32x16(0.0f), v0_error7 = splat_f32x16(0.0f);
            for (int64_t j_block = 0; j_block < 128; j_block += 16) {
                for (int64_t j = j_block; j < j_block + 16; j++) {
                    const f32x16 v1_0 = load_f32x16(&in0[j * 1024 + i]);
                    const f32x16 v1_1 = load_f32x16(&in0[j * 1024 + i + 16]);
                    const f32x16 v1_2 = load_f32x16(&in0[j * 1024 + i + 32]);
                    const f32x16 v1_3 = load_f32x16(&in0[j * 1024 + i + 48]);
                    const f32x16 v1_4 = load_f32x16(&in0[j * 1024 + i + 64]);
                    const f32x16 v1_5 = load_f32x16(&in0[j * 1024 + i + 80]);
                    const f32x16 v1_6 = load_f32x16(&in0[j * 1024 + i + 96]);
                    const f32x16 v1_7 = load_f32x16(&in0[j * 1024 + i + 112]);
                    v0_part0 = v1_0 + v0_part0;
                    v0_part1 = v1_1 + v0_part1;
                    v0_part2 = v1_2 + v0_part2;
                    v0_part3 = v1_3 + v0_part3;
                    v0_part4 = v1_4 + v0_part4;
                    v0_part5 = v1_5 + v0_part5;
                    v0_part6 = v1_6 + v0_part6;
                    v0_part7 = v1_7 + v0_part7;
                }
                {
                    const f32x16 block = v0_part0, next = v0_sum0 + block, taken = next - v0_sum0;
                    v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
                }
                {
                    const f32x16 block = v0_part1, next = v0_sum1 + block, taken = next - v0_sum1;
                    v0_error1 += (v0_sum1 - (next - taken)) + (block - taken), v0_sum1 = next;
                }
                {
                    const f32x16 block = v0_part2, next = v0_sum2 + block, taken = next - v0_sum2;
                    v0_error2 += (v0_sum2 - (next - taken)) + (block - taken), v0_sum2 = next;
                }
                {
                    const f32x16 block = v0_part3, next = v0_sum3 + block, taken = next - v0_sum3;
                    v0_error3 += (v0_sum3 - (next - taken)) + (block - taken), v0_sum3 = next;
                }
                {
                    const f32x16 block = v0_part4, next = v0_sum4 + block, taken = next - v0_sum4;
                    v0_error4 += (v0_sum4 - (next - taken)) + (block - taken), v0_sum4 = next;
                }
                {
                    const f32x16 block = v0_part5, next = v0_sum5 + block, taken = next - v0_sum5;
                    v0_error5 += (v0_sum5 - (next - taken)) + (block - taken), v0_sum5 = next;
                }
                {
                    const f32x16 block = v0_part6, next = v0_sum6 + block, taken = next - v0_sum6;
                    v0_error6 += (v0_sum6 - (next - taken)) + (block - taken), v0_sum6 = next;
                }
                {
                    const f32x16 block = v0_part7, next = v0_sum7 + block, taken = next - v0_sum7;
                    v0_error7 += (v0_sum7 - (next - taken)) + (block - taken), v0_sum7 = next;
                }
                v0_part0 = v0_part1 = v0_part2 = v0_part3 = v0_part4 = v0_part5 = v0_part6 = v0_part7 = splat_f32x16(0.0f);
            }
            // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
            const f32x16 v0_0 = where_f32x16(equal_f32x16(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0);
            const f32x16 v0_1 = where_f32x16(equal_f32x16(v0_error1, v0_error1), v0_sum1 + v0_error1, v0_sum1);
            const f32x16 v0_2 = where_f32x16(equal_f32x16(v0_error2, v0_error2), v0_sum2 + v0_error2, v0_sum2);
            const f32x16 v0_3 = where_f32x16(equal_f32x16(v0_error3, v0_error3), v0_sum3 + v0_error3, v0_sum3);
            const f32x16 v0_4 = where_f32x16(equal_f32x16(v0_error4, v0_error4), v0_sum4 + v0_error4, v0_sum4);
            const f32x16 v0_5 = where_f32x16(equal_f32x16(v0_error5, v0_error5), v0_sum5 + v0_error5, v0_sum5);
            const f32x16 v0_6 = where_f32x16(equal_f32x16(v0_error6, v0_error6), v0_sum6 + v0_error6, v0_sum6);
            const f32x16 v0_7 = where_f32x16(equal_f32x16(v0_error7, v0_error7), v0_sum7 + v0_error7, v0_sum7);
            store_f32x16(&out0[i], v0_0);
            store_f32x16(&out0[i + 16], v0_1);
            store_f32x16(&out0[i + 32], v0_2);
            store_f32x16(&out0[i + 48], v0_3);
            store_f32x16(&out0[i + 64], v0_4);
            store_f32x16(&out0[i + 80], v0_5);
            store_f32x16(&out0[i + 96], v0_6);
            store_f32x16(&out0[i + 112], v0_7);
        }
    }
}
