# Faults that `cuconform fuzz` counts and steers round, and does not report. See docs/fuzzing.md.
# Each has the name of the case that shows it.
- name: int-plus-wide-products-of-short-parameters
  family: nvcc
  versions: ">=11.8,<=13.5"
  symptom: wrong-result
  shapes:
    - (do (return (+ (+ in:i32:0 (* in:i16:1 k:i64:3)) (* in:i16:2 k:i64:5))))
    - (do (return (+ (+ in:i32:0 (* in:i16:1 k:i64:5)) (* in:i16:2 k:i32:3))))

- name: packed-adds-with-only-low-halves-used
  family: nvcc
  versions: ">=12.0,<=13.0"
  symptom: wrong-result
  shapes:
    - (do (return (i16 (__vadd2 in:i32:0 k:i32:1))))
    - (do (return (i16 (__vsub2 in:i32:0 k:i32:1))))
    - (do (return (i16 (__vsub2 k:i32:1 in:i32:0))))
    - (do (return (i16 (__vneg2 in:i32:0))))

- name: negated-short-wraps
  family: [nvcc, clang]
  cuda: ">=11.8,<=13.2"
  symptom: wrong-result
  shapes:
    - (do (return (i32 (i16 (neg in:i16:0)))))
    - (do (return (i32 (i16 (- k:i32:0 in:i16:0)))))
    - (do (return (i32 (i16 (* in:i16:0 k:i32:-1)))))
    - (do (return (~ (i16 (~ (neg in:i16:0))))))
    - (do (return (i32 (i16 (- (neg in:i32:0) in:i16:1)))))
    - (do (return (i32 (i16 (* (neg in:i32:0) k:i32:2)))))
    - (do (return (i32 (i16 (abs in:i16:0)))))
    - (do (return (< in:i16:0 (i16 (? in:i32:1 in:i16:0 (neg in:i32:2))))))
    - (do (return (^ (~ in:i32:1) (i16 (+ in:i16:0 k:i32:-1)))))
    - (do (set field:i32:0:6 in:i32:2) (set field:i32:1:7 (neg in:i32:0)) (return field:i32:1:7))

- name: signed-byte-through-unsigned-short
  family: [nvcc, clang]
  cuda: ">=11.8,<=13.4"
  symptom: wrong-result
  shapes:
    - (do (return (i32 (u16 in:i8:0))))
    - (do (set field:u32:0:16 in:i8:0) (return field:u32:0:16))

# The same fault, in the forms that only clang's code has.
- name: signed-byte-in-sixteen-bits
  family: clang
  cuda: "12.9"
  symptom: wrong-result
  shapes:
    - (do (return (== in:i8:0 k:i32:-1)))
    - (do (return (< k:i32:-128 in:i8:0)))
    - (do (return (% in:i8:0 k:i32:128)))
    - (do (return (/ in:i8:0 k:i32:128)))
    - (do (return (b1 (~ in:i8:0))))
    - (do (return (b1 (^ in:i16:1 in:i8:0))))
    - (do (return (< in:i16:1 (u32 in:i8:0))))

- name: negated-operand-of-three-way-maximum
  family: [nvcc, clang]
  cuda: ">=12.6,<=13.3"
  symptom: wrong-result
  shapes:
    - (do (return (__vimax3_s32 in:i32:0 (neg in:i32:1) in:i32:2)))
    - (do (return (max.i32 in:i32:0 (max.i32 in:i32:1 (neg in:i32:2)))))

- name: high-product-minus-wide-value
  family: [nvcc, clang]
  cuda: ">=11.8,<=13.5"
  symptom: wrong-result
  shapes:
    - (do (return (+ (neg in:i64:0) (u32 (__mulhi in:i32:1 in:i32:2)))))
    - (do (return (- (i64 (__umulhi in:i32:0 in:i32:1)) in:i32:2)))
    - (do (return (- (__umulhi in:i32:0 in:i32:1) in:i64:2)))

- name: square-of-24-bits-is-negative
  family: [nvcc, clang]
  cuda: ">=11.8,<=13.2"
  symptom: wrong-result
  shapes:
    - (do (return (min.i32 (__mul24 in:i32:0 in:i32:0) k:i32:0)))

- name: choice-between-zeros
  family: nvcc
  versions: ">=11.8,<=13.5"
  symptom: wrong-result
  shapes:
    - >
      (do (return (__float_as_uint (? (< k:f32:2147483648 (__uint_as_float in:i32:0))
      (__uint_as_float in:i32:0) k:f32:2147483648))))

- name: bytes-of-wider-value-are-no-swap
  family: nvcc
  versions: ">=13.3,<=13.5"
  symptom: wrong-result
  shapes:
    - (do (return (i16 (| (<< in:i32:0 k:i32:8) (>> in:i32:0 k:i32:8)))))

- name: negation-in-wide-rotation
  family: [nvcc, clang]
  cuda: ">=11.8,<=13.2"
  symptom: wrong-result
  shapes:
    - (do (return (+ (<< (neg in:i64:0) k:i32:23) (>> in:i64:0 k:i32:41))))

- name: low-bits-of-converted-integer
  family: clang
  versions: ">=21,<=23"
  symptom: wrong-result
  shapes:
    - (do (return (i32 (__double_as_longlong (f64 in:i32:0)))))
    - (do (return (i16 (__float_as_uint (f32 in:i32:0)))))

- name: guarded-shift-by-wide-count
  family: clang
  versions: "22"
  symptom: wrong-result
  shapes:
    - (do (return (? (< (u64 in:i64:0) k:i32:64) (<< in:i64:1 in:i64:0) k:i32:0)))
    - (do (return (? (< in:u64:0 k:i32:64) (>> in:u64:1 in:u64:0) k:i32:0)))
