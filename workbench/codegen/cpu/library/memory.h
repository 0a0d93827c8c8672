// Loads and stores. A bool is one byte in memory.

//@ load: number
INLINE $T load_$T(const $E *p) { $T v; __builtin_memcpy(&v, p, sizeof v); return v; }

//@ store: number
INLINE void store_$T($E *p, $T v) { __builtin_memcpy(p, &v, sizeof v); }

//@ load_part: number
INLINE $T load_part_$T(const $E *p, int64_t n) {
    $T v = {0};
    for (int64_t i = 0; i < n; i++) v[i] = p[i];
    return v;
}

//@ store_part: number
INLINE void store_part_$T($E *p, $T v, int64_t n) {
    for (int64_t i = 0; i < n; i++) p[i] = v[i];
}

//@ stream: number
INLINE void stream_$T($E *p, $T v) {
$if BYTES >= 16
#if $AVX2
    __asm__("vmovntps %1, %0" : "=m"(*($T *)p) : "v"(v));
#else
    store_$T(p, v);
#endif
$else
    store_$T(p, v);
$end
}

//@ stream_fence
INLINE void stream_fence(void) {
#if HAS_AVX2
    __asm__ volatile("sfence" ::: "memory");
#endif
}

//@ load: bool
INLINE $T load_$T(const u8 *p) { return to_bool_u8x$L(load_u8x$L(p)); }

//@ load_part: bool
INLINE $T load_part_$T(const u8 *p, int64_t n) { return to_bool_u8x$L(load_part_u8x$L(p, n)); }

//@ store stream: bool
INLINE void ${NAME}_$T(u8 *p, $T v) { ${NAME}_u8x$L(p, to_u8_$T(v)); }

//@ store_part: bool
INLINE void store_part_$T(u8 *p, $T v, int64_t n) { store_part_u8x$L(p, to_u8_$T(v), n); }
