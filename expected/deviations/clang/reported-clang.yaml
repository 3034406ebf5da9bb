- case: arithmetic/builtin-bit-functions
  apart: [overflow-wide]
  versions: "18"
  build:
    crash: Undefined external symbol
  reason: >
    The check for overflow of a product of __int128 calls a library function that device code lacks.

- case: arithmetic/builtin-maths-functions
  apart: [cbrt]
  versions: ">=18"
  kind: unimplemented
  build:
    error:
      says: Unresolved extern function 'cbrt'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/NVIDIA/cccl/pull/493

- case: arithmetic/builtin-maths-functions
  apart: [exp]
  versions: ">=19,<=21"
  kind: unimplemented
  build:
    error:
      says: 'error: no libcall available for fexp2'
    follow-on:
    - says: 'error: no libcall available for fexp'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/issues/175580

- case: arithmetic/builtin-maths-functions
  apart: [exp, log]
  versions: "18"
  kind: unimplemented
  build:
    crash: Undefined external symbol
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/issues/175580

- case: arithmetic/builtin-maths-functions
  apart: [exp, log]
  versions: ">=22"
  kind: unimplemented
  build:
    crash: 'Cannot select: .*NVPTXISD::C'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/issues/175580

- case: arithmetic/builtin-maths-functions
  apart: [log]
  versions: ">=19,<=21"
  kind: unimplemented
  build:
    error:
      says: 'error: no libcall available for flog10'
    follow-on:
    - says: 'error: no libcall available for flog2'
    - says: 'error: no libcall available for flog'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/issues/175580

- case: arithmetic/builtin-maths-functions
  apart: [logb]
  versions: ">=18"
  kind: unimplemented
  build:
    error:
      says: Unresolved extern function 'logb'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/NVIDIA/cccl/pull/493

- case: arithmetic/builtin-maths-functions
  apart: [lrint]
  versions: ">=19,<=21"
  kind: unimplemented
  build:
    error:
      says: 'error: no libcall available for llrint'
    follow-on:
    - says: 'error: no libcall available for lrint'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/pull/202876

- case: arithmetic/builtin-maths-functions
  apart: [lrint, lround]
  versions: "18"
  kind: unimplemented
  build:
    crash: Undefined external symbol
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/pull/202876

- case: arithmetic/builtin-maths-functions
  apart: [lrint, lround]
  versions: "22"
  kind: unimplemented
  build:
    crash: 'Cannot select: .*NVPTXISD::C'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/pull/202876

- case: arithmetic/builtin-maths-functions
  apart: [lrint]
  versions: ">=23"
  kind: unimplemented
  build:
    crash: 'Cannot select: .*NVPTXISD::C'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/pull/202876

- case: arithmetic/builtin-maths-functions
  apart: [lround]
  versions: ">=19,<=21"
  kind: unimplemented
  build:
    error:
      says: 'error: no libcall available for llround'
    follow-on:
    - says: 'error: no libcall available for lround'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/pull/202876

- case: arithmetic/builtin-maths-functions
  apart: [modf]
  versions: ">=18,<=20"
  kind: unimplemented
  build:
    error:
      says: Unresolved extern function 'modf'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/NVIDIA/cccl/pull/5047

- case: arithmetic/builtin-maths-functions
  apart: [modf]
  versions: ">=21,<=22"
  kind: unimplemented
  build:
    crash: 'Cannot select: .* = fmodf'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/NVIDIA/cccl/pull/5047

- case: arithmetic/builtin-maths-functions
  apart: [pow]
  versions: ">=18"
  kind: unimplemented
  build:
    crash: 'Cannot select: .* = fpow'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/issues/141364

- case: arithmetic/builtin-maths-functions
  apart: [powi]
  versions: ">=19"
  kind: unimplemented
  build:
    crash: 'Cannot select: .* = fpow'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/issues/141364

- case: arithmetic/builtin-maths-functions
  apart: [powi, scale]
  versions: "18"
  kind: unimplemented
  build:
    crash: Undefined external symbol
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/issues/141364

- case: arithmetic/builtin-maths-functions
  apart: [sin]
  versions: ">=18"
  kind: unimplemented
  build:
    crash: 'Cannot select: .* = fcos'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/issues/141364

- case: arithmetic/builtin-maths-functions
  apart: [tan]
  versions: "18"
  kind: unimplemented
  build:
    error:
      says: Unresolved extern function 'tan'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/issues/141364

- case: arithmetic/builtin-maths-functions
  apart: [tan]
  versions: ">=19,<=21"
  kind: unimplemented
  build:
    error:
      says: 'error: no libcall available for ftanh'
    follow-on:
    - says: 'error: no libcall available for fatan'
    - says: 'error: no libcall available for ftan'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/issues/141364

- case: arithmetic/builtin-maths-functions
  apart: [tan]
  versions: ">=22"
  kind: unimplemented
  build:
    crash: 'Cannot select: .* = ftanh'
  reason: The back end has no instruction for the builtin, and device code has no C library.
  report: https://github.com/llvm/llvm-project/issues/141364

- case: arithmetic/extended-vector-operators
  apart: [packed]
  versions: "18"
  build:
    error:
      says: Unexpected instruction types specified for 'sub'
  reason: The back end writes a subtraction of two packed shorts, which ptxas rejects.

- case: arithmetic/int128-library-operations
  apart: [divide]
  versions: "18"
  build:
    crash: Undefined external symbol
  reason: Division of __int128 calls a library function that device code lacks.
  report: https://github.com/llvm/llvm-project/issues/71223

- case: arithmetic/int128-library-operations
  apart: [from-real]
  versions: ">=18,<=20"
  build:
    crash: Undefined external symbol
  reason: The back end aborts on a conversion from float or double to __int128.
  report: https://github.com/llvm/llvm-project/issues/149080

- case: arithmetic/int128-library-operations
  apart: [from-real]
  versions: ">=21,<=22"
  build:
    crash: unsupported library call operation
  reason: The back end aborts on a conversion from float or double to __int128.
  report: https://github.com/llvm/llvm-project/issues/149080

- case: arithmetic/int128-library-operations
  apart: [to-real]
  versions: ">=18,<=20"
  build:
    crash: Undefined external symbol
  reason: The back end aborts on a conversion from __int128 to float or double.
  report: https://github.com/llvm/llvm-project/issues/218919

- case: arithmetic/int128-library-operations
  apart: [to-real]
  versions: ">=21,<=22"
  build:
    crash: unsupported library call operation
  reason: The back end aborts on a conversion from __int128 to float or double.
  report: https://github.com/llvm/llvm-project/issues/218919

- case: arithmetic/native-bfloat-when-flushing-subnormals
  apart: [compare]
  versions: ">=18"
  build:
    error:
      says: Illegal modifier '\.ftz' for instruction 'setp'
  reason: >
    The back end gives a bfloat16 comparison the modifier .ftz, which PTX does not have for that
    type.
  report: https://github.com/llvm/llvm-project/pull/211128

- case: arithmetic/native-bfloat-when-flushing-subnormals
  apart: [sum]
  versions: ">=18,<=19"
  build:
    error:
      says: Illegal modifier '\.ftz' for instruction 'add'
    follow-on:
    - says: Illegal modifier '\.ftz' for instruction 'sub'
    - says: Illegal modifier '\.ftz' for instruction 'mul'
  reason: >
    The back end gives bfloat16 arithmetic the modifier .ftz, which PTX does not have for that type.

- case: calling-convention/bit-precise-arguments-and-results
  apart: [wide]
  versions: ">=18,<=21"
  build:
    crash: PLEASE submit a bug report
  reason: The back end crashes on an integer argument of between 65 and 127 bits.
  report: https://github.com/llvm/llvm-project/pull/154824

- case: calling-convention/bit-precise-kernel-parameters
  apart: [odd-24]
  versions: ">=18"
  build:
    error:
      says: 'Parsing error near ''\.u24'': syntax error'
  reason: The parameter is declared with its exact width, for which PTX has no type.
  report: https://github.com/llvm/llvm-project/issues/225261

- case: calling-convention/bit-precise-kernel-parameters
  apart: [odd-4]
  versions: ">=18"
  build:
    error:
      says: 'Parsing error near ''\.u4'': syntax error'
  reason: The parameter is declared with its exact width, for which PTX has no type.
  report: https://github.com/llvm/llvm-project/issues/225261

- case: calling-convention/bit-precise-kernel-parameters
  apart: [odd-48]
  versions: ">=18"
  build:
    error:
      says: 'Parsing error near ''\.u48'': syntax error'
  reason: The parameter is declared with its exact width, for which PTX has no type.
  report: https://github.com/llvm/llvm-project/issues/225261

- case: calling-convention/struct-of-no-bytes
  apart: [argument]
  versions: ">=18"
  build:
    error:
      says: Only the last input parameter can be an incomplete array\.
    follow-on:
    - says: Non-external variable 'param1' has incomplete type
    - says: Type of argument does not match formal parameter '_Z6aroundi7Nothingi_param_1'
    - says: Alignment of argument does not match formal parameter '_Z6aroundi7Nothingi_param_1'
  reason: The struct is declared as an array of no bytes, which ptxas takes for an incomplete one.
  report: https://github.com/llvm/llvm-project/pull/207057

- case: calling-convention/struct-of-no-bytes
  apart: [result]
  versions: ">=18,<=22"
  build:
    error:
      says: Output parameter cannot be an incomplete array\.
    follow-on:
    - says: Call has wrong number of parameters
  reason: The struct is declared as an array of no bytes, which ptxas takes for an incomplete one.
  report: https://github.com/llvm/llvm-project/pull/207057

- case: calling-convention/struct-through-pointer-in-local-function
  versions: "18"
  build:
    error:
      says: Alignment of argument does not match formal parameter '_'
  reason: >
    The prototype of the indirect call takes the raised alignment of the calling function's
    parameters, which its argument does not have.
  report: https://github.com/llvm/llvm-project/issues/100055

- case: calling-convention/vector-arguments-and-results
  apart: [six-shorts, twelve-bytes]
  versions: ">=18,<=19"
  build:
    crash: Unknown mismatch in getCopyFromParts
  reason: >
    Two parts of the back end disagree on how to split a vector whose length is even but no power of
    two.
  report: https://github.com/llvm/llvm-project/pull/104524

- case: calling-convention/vector-arguments-and-results
  apart: [two-bytes]
  versions: "18"
  build:
    crash: PLEASE submit a bug report
  reason: The back end crashes on a vector of two bytes as an argument or a result.
  report: https://github.com/llvm/llvm-project/issues/104864

- case: calling-convention/vector-arguments-and-results
  apart: [two-bytes]
  versions: ">=19,<=20"
  build:
    crash: Copy one register into another with a different width
  reason: The back end crashes on a vector of two bytes as an argument or a result.
  report: https://github.com/llvm/llvm-project/issues/104864

- case: calling-convention/vector-arguments-and-results
  apart: [two-bytes]
  versions: "21"
  build:
    crash: 'Cannot select: .* = NVPTXISD::LoadParam'
  reason: The back end crashes on a vector of two bytes as an argument or a result.
  report: https://github.com/llvm/llvm-project/issues/104864

- case: calling-convention/vector-arguments-and-results
  apart: [two-bytes-in-struct]
  versions: "18"
  build:
    crash: PLEASE submit a bug report
  reason: >
    The back end crashes on a struct that holds a vector of two bytes as an argument or a result.
  report: https://github.com/llvm/llvm-project/issues/122182

- case: calling-convention/vector-arguments-and-results
  apart: [two-bytes-in-struct]
  versions: ">=19,<=20"
  build:
    crash: Copy one register into another with a different width
  reason: >
    The back end crashes on a struct that holds a vector of two bytes as an argument or a result.
  report: https://github.com/llvm/llvm-project/issues/122182

- case: calling-convention/vector-arguments-and-results
  apart: [two-bytes-in-struct]
  versions: "21"
  build:
    crash: PLEASE submit a bug report
  reason: >
    The back end crashes on a struct that holds a vector of two bytes as an argument or a result.
  report: https://github.com/llvm/llvm-project/issues/122182

- case: calling-convention/vector-arguments-and-results
  apart: [two-int128]
  versions: ">=18,<=21"
  build:
    crash: PLEASE submit a bug report
  reason: The back end crashes on a vector of __int128 as an argument or a result.

- case: calling-convention/vector-arguments-and-results
  apart: [wider-than-128-bytes]
  versions: "18"
  build:
    error:
      says: Parameter 'param0' has illegal alignment \(must be aligned to 1, 2, 4, 8, 16, 32, 64, or 128 bytes\)
    follow-on:
    - says: Parameter 'retval0' has illegal alignment \(must be aligned to 1, 2, 4, 8, 16, 32, 64, or 128 bytes\)
    - says: Parameter 'func_retval0' has illegal alignment \(must be aligned to 1, 2, 4, 8, 16, 32, 64, or 128 bytes\)
    - says: Parameter '_Z7doubledIDv32_xET_S1__param_0' has illegal alignment \(must be aligned to 1, 2, 4, 8, 16, 32, 64, or 128 bytes\)
  reason: The parameter is aligned to its size, beyond the 128 bytes that PTX allows.
  report: https://github.com/llvm/llvm-project/pull/96117

- case: control-flow/switch-over-addresses
  apart: [shared]
  versions: ">=20"
  mode: optimized
  build:
    error:
      says: Variable used as initial value not in \.global or \.const state space
  promise: "ISO C++, [stmt.switch]"
  reason: >
    The optimiser turns the switch into a global table of shared addresses, which PTX does not
    allow.
  report: https://github.com/llvm/llvm-project/issues/219793

- case: debug/function-name-variables
  versions: ">=18,<=19"
  build:
    error:
      says: 'Parsing error near ''\.'': syntax error'
  reason: The debug information names the array of __func__ with a dot, which PTX does not allow.
  report: https://github.com/llvm/llvm-project/issues/58491

- case: execution-spaces/explicit-instantiation-of-constexpr-member
  versions: ">=18,<=22"
  build:
    error:
      says: reference to __host__ function 'complain' in __host__ __device__ function
  reason: >
    The explicit instantiation compiles a constexpr member for the device although no device code
    calls it.
  report: https://github.com/llvm/llvm-project/pull/197214

- case: execution-spaces/quadruple-precision-in-host-code
  versions: "18"
  build:
    error:
      says: __float128 is not supported on this target
  reason: The pass for the device rejects __float128 even in host code.
  report: https://github.com/llvm/llvm-project/issues/88695

- case: initialization/bit-precise-integers
  apart: [scalar]
  versions: "18"
  build:
    error:
      says: 'Parsing error near ''\.u2'': syntax error'
  reason: The variable is declared with its exact width, for which PTX has no type.
  report: https://github.com/llvm/llvm-project/pull/222240

- case: initialization/boolean-vector
  versions: ">=18,<=22"
  build:
    crash: PLEASE submit a bug report
  reason: >
    The back end writes a byte for each element into a buffer that has a bit for each, and corrupts
    its own heap.
  report: https://github.com/llvm/llvm-project/issues/64056

- case: initialization/native-half-variables
  apart: [half]
  versions: "18"
  kind: unimplemented
  build:
    error:
      says: '''one_half'' requires 16 bit size ''_Float16'' type support, but target ''nvptx64-nvidia-cuda'' does not support it'
  reason: This release has no _Float16 in device code.

- case: language/abstract-class-in-device-code
  apart: [deleted]
  versions: ">=18"
  build:
    error:
      says: Cannot take address of function '__cxa_deleted_virtual'
  reason: >
    The table of virtual functions names __cxa_deleted_virtual, which nothing defines for the
    device.
  report: https://github.com/llvm/llvm-project/pull/217427

- case: language/abstract-class-in-device-code
  apart: [pure]
  versions: ">=18"
  build:
    error:
      says: Cannot take address of function '__cxa_pure_virtual'
  reason: >
    The table of virtual functions names __cxa_pure_virtual, which nothing defines for the device.
  report: https://github.com/llvm/llvm-project/issues/67533

- case: language/alloca-in-inlined-function
  versions: ">=18,<=19"
  build:
    crash: 'Cannot select: .* = stacksave'
  reason: The back end cannot save and restore the stack around the inlined function.
  report: https://github.com/llvm/llvm-project/issues/97898

- case: language/alloca-in-inlined-function
  versions: "20"
  build:
    error:
      says: Alignment must be a power of two
  reason: The back end gives the alloca instruction an alignment of zero.
  report: https://github.com/llvm/llvm-project/pull/139628

- case: language/alloca-of-run-time-size
  versions: "18"
  kind: unimplemented
  build:
    error:
      says: dynamic alloca unsupported by NVPTX backend
  reason: The back end has no allocation on the stack of a size known only at run time.
  report: https://github.com/llvm/llvm-project/issues/62812

- case: language/alloca-of-run-time-size
  versions: ">=19,<=20"
  build:
    error:
      says: Alignment must be a power of two
  reason: The back end gives the alloca instruction an alignment of zero.
  report: https://github.com/llvm/llvm-project/pull/139628

- case: language/deduction-guide-in-device-code
  apart: [written]
  versions: ">=18,<=21"
  build:
    error:
      says: no viable constructor or deduction guide for deduction of template arguments of 'Sum'
  reason: A deduction guide without an execution space counts as a host function.
  report: https://github.com/llvm/llvm-project/issues/146646

- case: language/names-beyond-ascii-in-device-code
  apart: [external]
  versions: ">=18"
  kind: unimplemented
  build:
    crash: Symbol name with unsupported characters
  reason: PTX names are ASCII, and the back end aborts on an external name that is not.

- case: language/names-beyond-ascii-in-device-code
  apart: [internal]
  versions: "18"
  build:
    crash: Symbol name with unsupported characters
  reason: The back end does not rewrite such letters in the name of a local symbol, and aborts.
  report: https://github.com/llvm/llvm-project/pull/79459

- case: linkage/device-function-alias
  variants: [unoptimized]
  versions: "18"
  build:
    error:
      says: Call to 'following' requires call prototype
    follow-on:
    - says: Unknown symbol 'following'
  reason: The alias is called before the PTX declares it.
  report: https://github.com/llvm/llvm-project/pull/81170

- case: linkage/device-function-alias
  variants: [optimized]
  versions: ">=18,<=21"
  kind: unimplemented
  build:
    error:
      says: alias must point to a defined variable or function
  reason: The pass for the host rejects the alias, since the function is not defined on that side.

- case: linkage/device-function-alias
  variants: [unoptimized]
  versions: ">=19,<=21"
  kind: unimplemented
  build:
    error:
      says: alias must point to a defined variable or function
  reason: The pass for the host rejects the alias, since the function is not defined on that side.

- case: memory-spaces/cache-hints-keep-values
  apart: [load]
  versions: ">=18,<=20"
  kind: unimplemented
  build:
    error:
      says: use of undeclared identifier '__ldcg'; did you mean '__ldg'\?
    follow-on:
    - says: use of undeclared identifier '__ldcs'; did you mean '__ldg'\?
    - says: use of undeclared identifier '__ldcv'; did you mean '__ldg'\?
  reason: clang's headers lack these functions.
  report: https://github.com/llvm/llvm-project/pull/144851

- case: memory-spaces/cache-hints-keep-values
  apart: [load-other]
  versions: ">=18,<=20"
  kind: unimplemented
  build:
    error:
      says: use of undeclared identifier '__ldca'; did you mean '__ldg'\?
    follow-on:
    - says: use of undeclared identifier '__ldlu'; did you mean '__ldg'\?
  reason: >
    clang's headers lack __ldca, __ldlu, __stwb, __stcg and __stcs. The change that added the other
    functions with cache hints left these out.
  report: https://github.com/llvm/llvm-project/pull/144851

- case: memory-spaces/cache-hints-keep-values
  apart: [load-other]
  versions: ">=21,<=22"
  kind: unimplemented
  build:
    error:
      says: use of undeclared identifier '__ldca'
    follow-on:
    - says: use of undeclared identifier '__ldlu'
  reason: >
    clang's headers lack __ldca, __ldlu, __stwb, __stcg and __stcs. The change that added the other
    functions with cache hints left these out.
  report: https://github.com/llvm/llvm-project/pull/144851

- case: memory-spaces/cache-hints-keep-values
  apart: [store]
  versions: ">=18,<=20"
  kind: unimplemented
  build:
    error:
      says: use of undeclared identifier '__stwb'
    follow-on:
    - says: use of undeclared identifier '__stcg'
    - says: use of undeclared identifier '__stcs'
  reason: >
    clang's headers lack __ldca, __ldlu, __stwb, __stcg and __stcs. The change that added the other
    functions with cache hints left these out.
  report: https://github.com/llvm/llvm-project/pull/144851

- case: memory-spaces/cache-hints-keep-values
  apart: [store]
  versions: ">=21,<=22"
  kind: unimplemented
  build:
    error:
      says: use of undeclared identifier '__stwb'; did you mean '__stwt'\?
    follow-on:
    - says: use of undeclared identifier '__stcg'; did you mean '__stwt'\?
    - says: use of undeclared identifier '__stcs'; did you mean '__stwt'\?
  reason: >
    clang's headers lack __ldca, __ldlu, __stwb, __stcg and __stcs. The change that added the other
    functions with cache hints left these out.
  report: https://github.com/llvm/llvm-project/pull/144851

- case: memory-spaces/cache-hints-keep-values
  apart: [write-through]
  versions: ">=18,<=20"
  kind: unimplemented
  build:
    error:
      says: use of undeclared identifier '__stwt'
  reason: clang's headers lack these functions.
  report: https://github.com/llvm/llvm-project/pull/144851

- case: memory-spaces/local-aggregate-of-shared-address
  apart: [shared-array, shared-struct]
  versions: ">=18"
  build:
    error:
      says: Variable used as initial value not in \.global or \.const state space
  reason: >
    The initial value is copied from a global constant that holds a shared address, which PTX does
    not allow.

- case: memory-spaces/surface-object-read-and-write
  versions: ">=18,<=20"
  kind: unimplemented
  build:
    error:
      says: use of undeclared identifier 'surf2Dread'
    follow-on:
    - says: use of undeclared identifier 'surf2Dwrite'
  reason: clang's headers lack the surface functions.
  report: https://github.com/llvm/llvm-project/pull/132883

- case: synchronization/builtin-atomic-load-and-store
  apart: [ordered]
  versions: ">=18,<=19"
  build:
    crash: 'Cannot select: .* = AtomicLoad'
  reason: The back end aborts on an atomic load or store that is not relaxed.
  report: https://github.com/AdaptiveCpp/AdaptiveCpp/issues/752

- case: synchronization/builtin-atomic-update-keeps-order
  versions: ">=18,<=22"
  build:
    silent: true
    ptx:
      has: \batom\.global\.add\.u32
      lacks: \b(fence|membar)\.|\batom\S*\.acq_rel
  reason: >
    The back end drops the order: it writes a relaxed atom, and no fence.
  report: https://github.com/rust-lang/rust/issues/136480

- case: synchronization/builtin-atomics-of-sixteen-bytes
  apart: [relaxed, sequential]
  versions: "18"
  kind: unimplemented
  build:
    error:
      says: Unresolved extern function '__atomic_exchange'
  reason: The back end has no atomic operation on more than 64 bits.
  report: https://github.com/llvm/llvm-project/issues/122760

- case: synchronization/builtin-atomics-of-sixteen-bytes
  apart: [relaxed, sequential]
  versions: ">=19,<=20"
  kind: unimplemented
  build:
    error:
      says: Unresolved extern function '__atomic_exchange_16'
  reason: The back end has no atomic operation on more than 64 bits.
  report: https://github.com/llvm/llvm-project/issues/122760

- case: synchronization/builtin-atomics-of-sixteen-bytes
  apart: [relaxed, sequential]
  versions: "21"
  kind: unimplemented
  build:
    error:
      says: 'error: unsupported cmpxchg'
  reason: The back end has no atomic operation on more than 64 bits.
  report: https://github.com/llvm/llvm-project/issues/122760

- case: synchronization/builtin-atomics-of-sixteen-bytes
  apart: [sequential]
  versions: "22"
  build:
    crash: NVPTX AtomicCode Printer does not support "seq_cst" ordering\.
  reason: The back end aborts on a sequentially consistent exchange of 128 bits.
  report: https://github.com/llvm/llvm-project/pull/156088

- case: synchronization/builtin-fences
  apart: [full, signal, thread]
  versions: ">=18,<=19"
  build:
    crash: 'Cannot select: .* = AtomicFence'
  reason: The back end aborts on any fence.
  report: https://github.com/llvm/llvm-project/issues/61411

- case: synchronization/builtin-fences
  apart: [signal]
  versions: ">=20,<=22"
  build:
    crash: Unsupported scope "Thread" for seq_cst fence\.
  reason: The back end aborts on a fence whose scope is one thread.
  report: https://github.com/llvm/llvm-project/pull/185883

- case: arithmetic/builtin-remainder-is-exact
  versions: ">=18,<=23"
  run:
    rows:
      large-double: 0x42d0000000000000 0xc2d0000000000000 0x7b10000000000000
      large-float: 0xc7400000 0xe5000000
      zero-keeps-sign: '0x0000000000000000'
  reason: >
    The back end computes a remainder from a rounded quotient, which is not exact when the quotient
    is large.
  report: https://github.com/llvm/llvm-project/pull/213168

- case: arithmetic/real-to-bit-precise-integer
  versions: '>=18,<=22'
  run:
    rows:
      one-bit/float: 1 0 0 0
      one-bit/double: 1 0 0 0
  reason: >
    The back end converts a floating-point number to one bit by comparing it with zero, and in the
    wrong sense.
  report: https://github.com/llvm/llvm-project/pull/200718

- case: initialization/native-half-variables
  versions: ">=18,<=23"
  run:
    rows:
      bfloat/scalar: '0x00000000'
      half/scalar: '0x00000000'
  reason: >
    The back end writes the initial value of a 16-bit floating-point scalar as a double, of which
    the variable gets the low bits.
  report: https://github.com/llvm/llvm-project/pull/222240

- case: initialization/three-element-vectors
  versions: '>=18,<=22'
  run:
    rows:
      member: 1 2 3 0
      array: 1 2 3 5 6 0
      bytes: 1 2 3 0
  reason: >
    The back end leaves the padding out of the initial value of a vector whose length is no power of
    two, so what follows starts too early.
  report: https://github.com/llvm/llvm-project/pull/201246

- case: memory-spaces/overlapping-vector-assignment
  versions: '>=18,<=22'
  run:
    rows:
      up: 0 0 4 7
  reason: >
    The back end turns the load and store of a large vector into a loop that copies upwards, though
    the two may overlap.
  report: https://github.com/llvm/llvm-project/pull/201177

- case: memory-spaces/under-aligned-vector-load
  versions: '>=18,<=19'
  run:
    stdout: |
      synchronize: cudaErrorMisalignedAddress
    exit: 1
  reason: >
    The back end loads the vector as if it had its natural alignment.
  report: https://github.com/llvm/llvm-project/pull/107919

- case: arithmetic/rotation-by-large-count
  versions: '18'
  mode: optimized
  run:
    rows:
      left/64: 9305357566071262703 2623536934927580656 9305357566071262703 0 0
      right/64: 9305357566071262703 8937703708491079279 9305357566071262703 0 0
  reason: >
    The back end writes a 64-bit rotation as two shifts without reducing the count, so a count
    beyond the width gives 0.
  report: https://github.com/llvm/llvm-project/pull/89399

- case: calling-convention/small-vector-kernel-parameters
  versions: '>=19,<=20'
  run:
    rows:
      two-bytes: '5000'
  reason: >
    The kernel loses the second element of a parameter that is a vector of two bytes.
  report: https://github.com/llvm/llvm-project/issues/128853
