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

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    f32 *const out0 = (f32 *)operands[3];
    f32 *const out1 = (f32 *)operands[4];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = index_quotient(program, 4);
        int64_t j = index_remainder(program, 4) * 128;
        const int64_t stop = index_minimum(j + 128, parameters[0]);
        for (; j + 128 <= stop; j += 128) {
            const f32x16 v0_0 = load_f32x16(&in2[j]);
            const f32x16 v0_1 = load_f32x16(&in2[j + 16]);
            const f32x16 v0_2 = load_f32x16(&in2[j + 32]);
            const f32x16 v0_3 = load_f32x16(&in2[j + 48]);
            const f32x16 v0_4 = load_f32x16(&in2[j + 64]);
            const f32x16 v0_5 = load_f32x16(&in2[j + 80]);
            const f32x16 v0_6 = load_f32x16(&in2[j + 96]);
            const f32x16 v0_7 = load_f32x16(&in2[j + 112]);
            f32x16 v1_part0 = splat_f32x16(0.0f), v1_part1 = splat_f32x16(0.0f), v1_part2 = splat_f32x16(0.0f), v1_part3 = splat_f32x16(0.0f), v1_part4 = splat_f32x16(0.0f), v1_part5 = splat_f32x16(0.0f), v1_part6 = splat_f32x16(0.0f), v1_part7 = splat_f32x16(0.0f);
            f32x16 v1_sum0 = splat_f32x16(0.0f), v1_error0 = splat_f32x16(0.0f);
            f32x16 v1_sum1 = splat_f32x16(0.0f), v1_error1 = splat_f32x16(0.0f);
            f32x16 v1_sum2 = splat_f32x16(0.0f), v1_error2 = splat_f32x16(0.0f);
            f32x16 v1_sum3 = splat_f32x16(0.0f), v1_error3 = splat_f32x16(0.0f);
            f32x16 v1_sum4 = splat_f32x16(0.0f), v1_error4 = splat_f32x16(0.0f);
            f32x16 v1_sum5 = splat_f32x16(0.0f), v1_error5 = splat_f32x16(0.0f);
            f32x16 v1_sum6 = splat_f32x16(0.0f), v1_error6 = splat_f32x16(0.0f);
            f32x16 v1_sum7 = splat_f32x16(0.0f), v1_error7 = splat_f32x16(0.0f);
            for (int64_t k_block = 0; k_block < 64; k_block += 16) {
                for (int64_t k = k_block; k < k_block + 16; k++) {
                    __builtin_prefetch(in0 + i * 32768 + k * 512 + j + 2048);
                    __builtin_prefetch(in0 + i * 32768 + k * 512 + j + 2064);
                    __builtin_prefetch(in0 + i * 32768 + k * 512 + j + 2080);
                    __builtin_prefetch(in0 + i * 32768 + k * 512 + j + 2096);
                    __builtin_prefetch(in0 + i * 32768 + k * 512 + j + 2112);
                    __builtin_prefetch(in0 + i * 32768 + k * 512 + j + 2128);
                    __builtin_prefetch(in0 + i * 32768 + k * 512 + j + 2144);
                    __builtin_prefetch(in0 + i * 32768 + k * 512 + j + 2160);
                    __builtin_prefetch(out0 + i * 32768 + k * 512 + j + 2048);
                    __builtin_prefetch(out0 + i * 32768 + k * 512 + j + 2064);
                    __builtin_prefetch(out0 + i * 32768 + k * 512 + j + 2080);
                    __builtin_prefetch(out0 + i * 32768 + k * 512 + j + 2096);
                    __builtin_prefetch(out0 + i * 32768 + k * 512 + j + 2112);
                    __builtin_prefetch(out0 + i * 32768 + k * 512 + j + 2128);
                    __builtin_prefetch(out0 + i * 32768 + k * 512 + j + 2144);
                    __builtin_prefetch(out0 + i * 32768 + k * 512 + j + 2160);
                    const f32x16 v2_0 = load_f32x16(&in0[i * 32768 + k * 512 + j]);
                    const f32x16 v2_1 = load_f32x16(&in0[i * 32768 + k * 512 + j + 16]);
                    const f32x16 v2_2 = load_f32x16(&in0[i * 32768 + k * 512 + j + 32]);
                    const f32x16 v2_3 = load_f32x16(&in0[i * 32768 + k * 512 + j + 48]);
                    const f32x16 v2_4 = load_f32x16(&in0[i * 32768 + k * 512 + j + 64]);
                    const f32x16 v2_5 = load_f32x16(&in0[i * 32768 + k * 512 + j + 80]);
                    const f32x16 v2_6 = load_f32x16(&in0[i * 32768 + k * 512 + j + 96]);
                    const f32x16 v2_7 = load_f32x16(&in0[i * 32768 + k * 512 + j + 112]);
                    const f32x1 v3 = (f32x1){in1[i * 64 + k]};
                    // line 48: return x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + 1e-5) * w
                    const f32x16 v4_0 = v2_0 / splat_f32x16(v3[0]);
                    const f32x16 v4_1 = v2_1 / splat_f32x16(v3[0]);
                    const f32x16 v4_2 = v2_2 / splat_f32x16(v3[0]);
                    const f32x16 v4_3 = v2_3 / splat_f32x16(v3[0]);
                    const f32x16 v4_4 = v2_4 / splat_f32x16(v3[0]);
                    const f32x16 v4_5 = v2_5 / splat_f32x16(v3[0]);
                    const f32x16 v4_6 = v2_6 / splat_f32x16(v3[0]);
                    const f32x16 v4_7 = v2_7 / splat_f32x16(v3[0]);
                    const f32x16 v5_0 = v4_0 * v0_0;
                    const f32x16 v5_1 = v4_1 * v0_1;
                    const f32x16 v5_2 = v4_2 * v0_2;
                    const f32x16 v5_3 = v4_3 * v0_3;
                    const f32x16 v5_4 = v4_4 * v0_4;
                    const f32x16 v5_5 = v4_5 * v0_5;
                    const f32x16 v5_6 = v4_6 * v0_6;
                    const f32x16 v5_7 = v4_7 * v0_7;
                    v1_part0 = v5_0 + v1_part0;
                    v1_part1 = v5_1 + v1_part1;
                    v1_part2 = v5_2 + v1_part2;
                    v1_part3 = v5_3 + v1_part3;
                    v1_part4 = v5_4 + v1_part4;
                    v1_part5 = v5_5 + v1_part5;
                    v1_part6 = v5_6 + v1_part6;
                    v1_part7 = v5_7 + v1_part7;
                    store_f32x16(&out0[i * 32768 + k * 512 + j], v5_0);
                    store_f32x16(&out0[i * 32768 + k * 512 + j + 16], v5_1);
                    store_f32x16(&out0[i * 32768 + k * 512 + j + 32], v5_2);
                    store_f32x16(&out0[i * 32768 + k * 512 + j + 48], v5_3);
                    store_f32x16(&out0[i * 32768 + k * 512 + j + 64], v5_4);
                    store_f32x16(&out0[i * 32768 + k * 512 + j + 80], v5_5);
                    store_f32x16(&out0[i * 32768 + k * 512 + j + 96], v5_6);
                    store_f32x16(&out0[i * 32768 + k * 512 + j + 112], v5_7);
                }
                {
                    const f32x16 block = v1_part0, next = v1_sum0 + block, taken = next - v1_sum0;
                    v1_error0 += (v1_sum0 - (next - taken)) + (block - taken), v1_sum0 = next;
                }
                {
                    const f32x16 block = v1_part1, next = v1_sum1 + block, taken = next - v1_sum1;
                    v1_error1 += (v1_sum1 - (next - taken)) + (block - taken), v1_sum1 = next;
                }
                {
                    const f32x16 block = v1_part2, next = v1_sum2 + block, taken = next - v1_sum2;
                    v1_error2 += (v1_sum2 - (next - taken)) + (block - taken), v1_sum2 = next;
                }
                {
                    const f32x16 block = v1_part3, next = v1_sum3 + block, taken = next - v1_sum3;
                    v1_error3 += (v1_sum3 - (next - taken)) + (block - taken), v1_sum3 = next;
                }
                {
                    const f32x16 block = v1_part4, next = v1_sum4 + block, taken = next - v1_sum4;
                    v1_error4 += (v1_sum4 - (next - taken)) + (block - taken), v1_sum4 = next;
                }
                {
                    const f32x16 block = v1_part5, next = v1_sum5 + block, taken = next - v1_sum5;
                    v1_error5 += (v1_sum5 - (next - taken)) + (block - taken), v1_sum5 = next;
                }
                {
                    const f32x16 block = v1_part6, next = v1_sum6 + block, taken = next - v1_sum6;
                    v1_error6 += (v1_sum6 - (next - taken)) + (block - taken), v1_sum6 = next;
                }
                {
                    const f32x16 block = v1_part7, next = v1_sum7 + block, taken = next - v1_sum7;
                    v1_error7 += (v1_sum7 - (next - taken)) + (block - taken), v1_sum7 = next;
                }
                v1_part0 = v1_part1 = v1_part2 = v1_part3 = v1_part4 = v1_part5 = v1_part6 = v1_part7 = splat_f32x16(0.0f);
            }
            // line 56: x = x + gelu(h) * np.tanh(np.mean(h, axis=0))
            const f32x16 v1_0 = where_f32x16(equal_f32x16(v1_error0, v1_error0), v1_sum0 + v1_error0, v1_sum0);
            const f32x16 v1_1 = where_f32x16(equal_f32x16(v1_error1, v1_error1), v1_sum1 + v1_error1, v1_sum1);
            const f32x16 v1_2 = where_f32x16(equal_f32x16(v1_error2, v1_error2), v1_sum2 + v1_error2, v1_sum2);
            const f32x16 v1_3 = where_f32x16(equal_f32x16(v1_error3, v1_error3), v1_sum3 + v1_error3, v1_sum3);
            const f32x16 v1_4 = where_f32x16(equal_f32x16(v1_error4, v1_error4), v1_sum4 + v1_error4, v1_sum4);
            const f32x16 v1_5 = where_f32x16(equal_f32x16(v1_error5, v1_error5), v1_sum5 + v1_error5, v1_sum5);
            const f32x16 v1_6 = where_f32x16(equal_f32x16(v1_error6, v1_error6), v1_sum6 + v1_error6, v1_sum6);
            const f32x16 v1_7 = where_f32x16(equal_f32x16(v1_error7, v1_error7), v1_sum7 + v1_error7, v1_sum7);
            store_f32x16(&out1[i * 512 + j], v1_0);
            store_f32x16(&out1[i * 512 + j + 16], v1_1);
            store_f32x16(&out1[i * 512 + j + 32], v1_2);
            store_f32x16(&out1[i * 512 + j + 48], v1_3);
            store_f32x16(&out1[i * 512 + j + 64], v1_4);
            store_f32x16(&out1[i * 512 + j + 80], v1_5);
            store_f32x16(&out1[i * 512 + j + 96], v1_6);
            store_f32x16(&out1[i * 512 + j + 112], v1_7);
        }
    }
}
