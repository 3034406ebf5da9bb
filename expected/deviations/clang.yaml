# Where clang is known to depart from a case.

- case: execution-spaces/defaulted-annotation
  versions: ">=19"
  build:
    error: {diagnostic: device-call-from-host, at: on-host, naming: Counter}
  reason: >
    clang honours the annotation that the guide says is ignored, so the host cannot use the
    constructor. LLVM's document does not list this difference.

- case: execution-spaces/dynamic-cast-in-device-code
  versions: ">=19"
  kind: undiagnosed
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas, naming: __dynamic_cast}
  reason: clang compiles the cast to a library call, which ptxas then misses, naming no source line.

- case: execution-spaces/implicit-virtual-destructor
  versions: ">=19"
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas, naming: _ZdlPvm}
  reason: >
    C++ provides operator delete without a header, but clang defines the device's only in its
    wrapper for <new>.

- case: execution-spaces/typeid-in-device-code
  versions: ">=19"
  kind: undiagnosed
  build: {silent: true}
  reason: clang accepts typeid in device code.

- case: execution-spaces/virtual-override-mismatch
  variants: [unmarked]
  versions: ">=19"
  kind: undiagnosed
  build: {silent: true}
  reason: clang takes the function for a new one that hides the base's, and by default says nothing.

- case: initialization/const-aggregate-host-read
  versions: ">=19"
  run:
    stdout: |
      field right=1
      whole right=0
  reason: The host's copy of the variable has no initialiser, so only reads that are folded are right.
  report: https://github.com/llvm/llvm-project/issues/142504

- case: initialization/constexpr-constructor-side
  versions: ">=19"
  run:
    stdout: |
      local=200 global=100
  reason: The namespace-scope object is built by the host's constructor in the device pass too.
  report: https://github.com/llvm/llvm-project/issues/53833

- case: [initialization/constructor-with-arguments, initialization/destructor-body]
  variants: [managed, managed+fix]
  versions: ">=19"
  kind: unimplemented
  build:
    error: {diagnostic: undefined-in-device-code, at: read}
  reason: For CUDA, clang ignores __managed__, which leaves a host variable.

- case: [initialization/default-member-initializer, initialization/virtual-function]
  variants: [diagnosed]
  versions: ">=19"
  kind: undiagnosed
  build: {silent: true}
  reason: The implicit constructor is constexpr, so the object is initialised at compile time.

- case: initialization/empty-constructor-nested
  variants: [static-local]
  versions: ">=22"
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas, naming: __cxa_atexit}
  reason: Even an empty destructor of a static local is registered, with a function that the device lacks.

- case: initialization/empty-destructor-member-array
  versions: ">=22"
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas, naming: __cxa_atexit}
  reason: Even an empty destructor of a static local is registered, with a function that the device lacks.

- case: initialization/managed-values
  versions: ">=19"
  kind: unimplemented
  build:
    error:
      - {diagnostic: undefined-in-device-code, at: scalars}
      - {diagnostic: undefined-in-device-code, at: table}
  reason: For CUDA, clang ignores __managed__, which leaves a host variable.

- case: initialization/static-local-destructor
  versions: ">=22"
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas, naming: __cxa_atexit}
  reason: >
    The front end does not check the static local, and registers its destructor with a function that
    the device lacks, so ptxas fails.

- case: initialization/static-local-managed
  versions: ">=19"
  kind: unimplemented
  build:
    warning: {diagnostic: memory-space-ignored, at: position}
  reason: For CUDA, clang ignores __managed__, which leaves an ordinary static local.

- case: [initialization/static-local-runtime-value, initialization/static-local-host-device]
  versions: ">=22"
  kind: undiagnosed
  build: {silent: true}
  reason: A static local with no memory-space specifier is not checked as a device variable.
  report: https://github.com/llvm/llvm-project/pull/222985

- case: kernels/argument-dependent-lookup
  versions: ">=19"
  kind: unimplemented
  build:
    error: {diagnostic: undeclared-identifier, at: launch, naming: report}
  reason: clang does no argument-dependent lookup for a name that is followed by <<<.

- case:
    - kernels/constexpr-kernel
    - kernels/deduced-return-type
    - kernels/exception-specification
    - kernels/friend-definition
    - kernels/operator-kernel
    - kernels/static-member-function
  versions: ">=19"
  kind: undiagnosed
  build: {silent: true}
  reason: clang accepts these forms of kernel declaration, which NVIDIA forbids.

- case: kernels/ellipsis-parameter
  versions: "19"
  kind: undiagnosed
  build: {silent: true}
  reason: This release builds a variadic kernel; in 22 it is ptxas that refuses one.

- case:
    - kernels/initializer-list-parameter
    - kernels/lvalue-reference-parameter
    - kernels/rvalue-reference-parameter
    - kernels/va-list-parameter
  versions: ">=19"
  kind: undiagnosed
  build: {silent: true}
  reason: clang accepts these parameter types, though they usually carry a host address to the device.

- case: kernels/launch-bounds-with-maxnreg
  versions: ">=19"
  kind: unimplemented
  build:
    warning: {diagnostic: unknown-attribute, at: kernel, naming: maxnreg}
  reason: clang lacks __maxnreg__, so it ignores the qualifier and sees no conflict.

- case:
    - kernels/pack-not-last
    - kernels/template-argument-local-type
    - kernels/template-argument-private-type
    - kernels/template-argument-unnamed-type
    - kernels/two-packs
  versions: ">=19"
  kind: undiagnosed
  build: {silent: true}
  reason: clang holds a kernel template only to the rules of C++, not to NVIDIA's further ones.

- case: linkage/static-never-loaded
  variants: [lto]
  versions: ">=19"
  build:
    error: {diagnostic: undefined-reference, phase: device-link, naming: result}
  reason: >
    With relocatable device code, clang renames a static variable that the host uses. A kernel
    that comes before the host's first use still refers to the old name.

- case: linkage/static-never-stored
  variants: [lto]
  versions: ">=19"
  build:
    error: {diagnostic: undefined-reference, phase: device-link, naming: level}
  reason: >
    With relocatable device code, clang renames a static variable that the host uses. A kernel
    that comes before the host's first use still refers to the old name.

- case: linkage/static-same-name
  variants: [rdc]
  versions: ">=19"
  build:
    error:
      - {diagnostic: undefined-reference, phase: device-link, naming: count}
      - {diagnostic: undefined-reference, phase: device-link, naming: limit}
  reason: >
    With relocatable device code, clang renames a static variable that the host uses. A kernel
    that comes before the host's first use still refers to the old name.

- case: linkage/template-stub-opt-out
  variants: [rdc]
  versions: ">=19"
  build:
    error: {diagnostic: kernel-declared-as-function, phase: device-link, naming: stamp}
  reason: With relocatable device code, clang's PTX declares another file's kernel as a function.
  report: https://github.com/llvm/llvm-project/issues/118212

- case: linkage/unnamed-namespace-same-name
  versions: ">=19"
  build:
    error: {diagnostic: undefined-reference, phase: device-link, naming: seed}
  reason: >
    With relocatable device code, clang renames an internal variable that the host uses. A kernel
    that comes before the host's first use still refers to the old name.

- case: memory-spaces/const-device-large-table
  versions: ">=19"
  build:
    error: {diagnostic: constant-memory-exceeded, phase: ptxas}
  reason: A const __device__ variable is put in constant memory instead of global memory.

- case: memory-spaces/const-device-placement
  versions: ">=19"
  build:
    silent: true
    ptx:
      has: ['\.const \.align \d+ \.b8 \w*primes\w*\[16\]']
  reason: A const __device__ variable is put in constant memory instead of global memory.

- case:
    - memory-spaces/constant-assignment
    - memory-spaces/constant-element-assignment
  versions: ">=19"
  kind: undiagnosed
  build: {silent: true}
  reason: clang does not treat a __constant__ variable as read-only in device code.

- case: memory-spaces/constexpr-managed
  versions: ">=19"
  kind: unimplemented
  build:
    warning: {diagnostic: memory-space-ignored, at: width}
  reason: __managed__ is ignored, and its restrictions with it.
  report: https://github.com/llvm/llvm-project/issues/147373

- case: memory-spaces/data-member
  versions: ">=19"
  kind: undiagnosed
  build:
    warning:
      - {diagnostic: memory-space-on-member, at: device}
      - {diagnostic: memory-space-on-member, at: constant}
      - {diagnostic: memory-space-on-member, at: shared}
  reason: The specifiers are dropped with a warning.

- case: memory-spaces/grid-constant-address
  versions: ">=19"
  kind: unimplemented
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas, naming: __nv_isGridConstant_impl}
  reason: clang does not supply the built-in function behind __isGridConstant.

- case:
    - memory-spaces/grid-constant-redeclaration
    - memory-spaces/grid-constant-template
  versions: ">=22"
  kind: undiagnosed
  build: {silent: true}
  reason: clang does not compare __grid_constant__ between the declarations of a kernel.

- case:
    - memory-spaces/host-const-address
    - memory-spaces/host-const-volatile
    - memory-spaces/host-constexpr-array-index
  versions: ">=19"
  kind: undiagnosed
  build: {silent: true}
  reason: >
    clang lets device code use any const variable with a constant initialiser, by giving the device
    a copy of it.

- case:
    - memory-spaces/host-function-static
    - memory-spaces/static-local-unguarded
  versions: ">=19"
  kind: undiagnosed
  build: {silent: true}
  reason: clang allows a static __device__ local in a function that is compiled for the host.

- case:
    - memory-spaces/inline-namespace-clash
    - memory-spaces/inline-unnamed-namespace
  versions: ">=19"
  kind: undiagnosed
  build: {silent: true}
  reason: clang does not restrict device variables in inline namespaces.

- case: memory-spaces/managed-address-as-template-argument
  versions: ">=19"
  kind: unimplemented
  build:
    error:
      - {diagnostic: undefined-in-device-code, at: argument}
      - {diagnostic: undefined-in-device-code, at: load}
  reason: __managed__ is ignored, so the variable belongs to the host.
  report: https://github.com/llvm/llvm-project/issues/147373

- case: memory-spaces/managed-address-as-template-argument
  variants: [fix]
  versions: ">=19"
  kind: unimplemented
  build:
    error: {diagnostic: undefined-in-device-code, at: use}
  reason: __managed__ is ignored, so the variable belongs to the host.
  report: https://github.com/llvm/llvm-project/issues/147373

- case: memory-spaces/managed-and-constant
  versions: ">=19"
  kind: unimplemented
  build:
    warning: {diagnostic: memory-space-ignored, at: both}
  reason: __managed__ is ignored, and its restrictions with it.
  report: https://github.com/llvm/llvm-project/issues/147373

- case: memory-spaces/managed-const
  versions: ">=19"
  kind: unimplemented
  build:
    warning: {diagnostic: memory-space-ignored, at: limit}
  reason: __managed__ is ignored, and its restrictions with it.
  report: https://github.com/llvm/llvm-project/issues/147373

- case: memory-spaces/managed-decltype
  versions: ">=19"
  kind: unimplemented
  build:
    warning: {diagnostic: memory-space-ignored, at: total}
  reason: __managed__ is ignored, and its restrictions with it.
  report: https://github.com/llvm/llvm-project/issues/147373

- case: memory-spaces/managed-reference
  versions: ">=19"
  kind: unimplemented
  build:
    warning: {diagnostic: memory-space-ignored, at: alias}
  reason: __managed__ is ignored, and its restrictions with it.
  report: https://github.com/llvm/llvm-project/issues/147373

- case: memory-spaces/managed-variable
  versions: ">=19"
  kind: unimplemented
  build:
    error: {diagnostic: undefined-in-device-code, at: use}
  reason: __managed__ is ignored, so the variable belongs to the host.
  report: https://github.com/llvm/llvm-project/issues/147373

- case: memory-spaces/parameter
  versions: ">=19"
  kind: undiagnosed
  build:
    error:
      - {diagnostic: memory-space-on-parameter, at: device}
      - {diagnostic: memory-space-on-parameter, at: constant}
  reason: A __shared__ parameter draws no message, though the other two are rejected.

- case: memory-spaces/predicates-beside-kernels
  versions: ">=19"
  cuda: "12"
  run:
    stdout: |
      variable: global=0 constant=1
      table: constant=1
  reason: >
    The ptxas of CUDA 12 takes a device variable for constant memory, as it does for nvcc.

- case: memory-spaces/static-data-member
  versions: ">=19"
  kind: undiagnosed
  build: {silent: true}
  reason: clang allows a memory space on a static data member.

- case: memory-spaces/structured-binding
  versions: ">=19"
  kind: undiagnosed
  build: {silent: true}
  reason: clang allows a memory space on a structured binding.

- case:
    - memory-spaces/template-host-local-type
    - memory-spaces/template-private-type
    - memory-spaces/template-unnamed-type
  versions: ">=19"
  kind: undiagnosed
  build: {silent: true}
  reason: clang does not restrict the arguments of a device variable template.

- case: memory-spaces/thread-local
  versions: ">=19"
  build: {crash: 'Cannot select: .*GlobalTLSAddress'}
  reason: The front end lets the variable through, and the back end crashes on it.

- case: pointer-symbols/initialized-with-own-address
  versions: ">=19"
  build:
    crash: Circular dependency found in global variable set
  reason: The code generator aborts on a variable whose initialiser refers to itself.
  report: https://github.com/llvm/llvm-project/pull/197838

- case:
    - initialization/empty-destructor-member-array
    - initialization/static-local-destructor
    - initialization/static-local-host-device
    - initialization/static-local-runtime-value
  versions: "19"
  build: &guard-crash {crash: 'Cannot select: .*AtomicLoad.*@_ZGV'}
  reason: &guard >
    The front end gives the static local a guard variable, and the back end crashes on the
    acquiring load of that guard.

- case: initialization/empty-constructor-nested
  variants: [static-local]
  versions: "19"
  build: *guard-crash
  reason: *guard

- case: execution-spaces/host-virtual-destructor-stays-on-host
  versions: "19"
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas}
  reason: The host-only virtual destructor is emitted for the device too, where its callee is missing.
  report: https://github.com/llvm/llvm-project/issues/108548

- case: memory-spaces/static-shared-over
  versions: ">=19"
  cuda: "12.4"
  kind: undiagnosed
  build: {silent: true}
  reason: The ptxas of CUDA 12.4 builds the kernel without a message, as it does for nvcc.

- case: memory-spaces/grid-constant-device-function
  versions: "19"
  kind: unimplemented
  build:
    warning:
      - {diagnostic: memory-space-ignored, at: helper}
      - {diagnostic: memory-space-ignored, at: kernel}
  reason: This release does not know __grid_constant__, and ignores it with a warning.

- case: memory-spaces/grid-constant-redeclaration
  versions: "19"
  kind: unimplemented
  build:
    warning:
      - {diagnostic: memory-space-ignored, at: kernel}
  reason: This release does not know __grid_constant__, and ignores it with a warning.

- case: memory-spaces/grid-constant-template
  versions: "19"
  kind: unimplemented
  build:
    warning:
      - {diagnostic: memory-space-ignored, at: kernel}
  reason: This release does not know __grid_constant__, and ignores it with a warning.

- case: memory-spaces/grid-constant-type
  versions: "19"
  kind: unimplemented
  build:
    warning:
      - {diagnostic: memory-space-ignored, at: mutable}
      - {diagnostic: memory-space-ignored, at: reference}
  reason: This release does not know __grid_constant__, and ignores it with a warning.

- case: api-changes/surface-reference
  variants: [fix]
  versions: "19"
  kind: unimplemented
  build:
    error: {diagnostic: undeclared-identifier, at: object, naming: surf2Dwrite}
  reason: This release's CUDA headers declare no surface functions.

- case: execution-spaces/consteval-from-host
  versions: "19"
  kind: unimplemented
  build:
    error: {diagnostic: device-call-from-host, at: call, naming: padded}
  reason: This release keeps host code from a consteval function that is marked __device__.

- case: memory-spaces/managed-address
  versions: ">=19"
  kind: unimplemented
  run:
    stdout: |
      same=0
      samples=0 0 0
  reason: __managed__ is ignored, so host and device do not share the variable.
  report: https://github.com/llvm/llvm-project/issues/147373

- case:
    - symbol-copy/library-pointer-not-symbol
    - symbol-copy/looked-up-address-not-symbol
    - symbol-copy/query-allocation
  versions: ">=19"
  cuda: "12"
  run: {stdout: "", crash: signal 11}
  reason: >
    Given a device address as the symbol, the CUDA 12 runtime crashes instead of returning
    cudaErrorInvalidSymbol.

- case: kernels/shared-beyond-device
  versions: ">=19"
  run:
    stdout: |
      launch: cudaErrorInvalidValue
      result=7
  reason: >
    The runtime refuses the launch, but not with the cudaErrorInvalidConfiguration that its
    driver_types.h gives for too much shared memory.

- case: kernels/warp-reduce-bitwise
  versions: "19"
  run:
    stdout: |
      and=ff or=ff xor=ff
  reason: >
    The mask and the value change places, so the mask is reduced.
  report: https://github.com/llvm/llvm-project/issues/131415

- case: kernels/warp-reduce-groups
  versions: "19"
  run:
    stdout: |
      low=7 7 high=248 248
  reason: >
    The mask and the value change places, so the mask is reduced.
  report: https://github.com/llvm/llvm-project/issues/131415

- case: kernels/warp-reduce-signed
  versions: "19"
  run:
    stdout: |
      min=255 max=255
  reason: >
    The mask and the value change places, so the mask is reduced.
  report: https://github.com/llvm/llvm-project/issues/131415

- case: kernels/warp-reduce-signed-sum
  versions: "19"
  run:
    stdout: |
      add=255
  reason: >
    The mask and the value change places, so the mask is reduced.
  report: https://github.com/llvm/llvm-project/issues/131415

- case: kernels/warp-reduce-unsigned
  versions: "19"
  run:
    stdout: |
      add=ff min=ff max=ff
  reason: >
    The mask and the value change places, so the mask is reduced.
  report: https://github.com/llvm/llvm-project/issues/131415

- case: kernels/warp-reduce-signed-sum
  versions: ">=22"
  run:
    stdout: |
      add=4294964479
  reason: >
    clang's header has no int overload of __reduce_add_sync, so the sum is unsigned.

- case: linkage/const-variable
  versions: ">=19"
  run:
    stdout: |
      kernel sees 23 37
      table: cudaSuccess
      scalar: cudaErrorInvalidSymbol
      host reads 19 23 29 and -1
  reason: >
    Under optimisation, the runtime does not find the const __device__ scalar, though it finds the
    const __constant__ table.
