# Faults of the releases before 22, where they show otherwise than in later ones.

- case: [arithmetic/double-int128-casts, arithmetic/float-int128-casts, arithmetic/int128-division]
  versions: "18"
  build: {crash: 'Undefined external symbol "__(fix[sd]fti|divti3)"'}
  reason: >
    The back end calls a library function for the operation on __int128, and device code has none.

- case: [arithmetic/neighbouring-comparisons, arithmetic/neighbouring-sums-and-products]
  versions: "18"
  build:
    error: {says: 'Unexpected instruction types specified for ''sub'''}
  reason: The back end writes a subtraction of a type that PTX does not have.

- case: [calling-convention/bit-precise-as-parameters, calling-convention/bit-precise-in-calls]
  versions: ">=20,<=21"
  build: {crash: 'NVPTX DAG->DAG Pattern Instruction Selection|Copy one register into another with a different width'}
  reason: The back end crashes on parameters of bit-precise types or of vectors of bools.

- case: calling-convention/bit-precise-in-memory
  versions: "18"
  build:
    error: {says: 'Parsing error near ''\.u3'''}
  reason: The back end writes a type of 3 bits, which PTX does not have.

- case: calling-convention/closures
  variants: [unoptimized]
  versions: "18"
  build:
    error: {says: 'Alignment of argument does not match formal parameter'}
  reason: >
    A call that passes a closure aligns it otherwise than its prototype says, so ptxas rejects the
    PTX.

- case:
    - calling-convention/gnu-vectors-across-units
    - calling-convention/short-gnu-vectors-as-parameters
    - calling-convention/short-gnu-vectors-in-calls
  versions: ">=18,<=21"
  build: {crash: 'NVPTX DAG->DAG Pattern Instruction Selection|Copy one register into another with a different width|Cannot select: .*LoadParam'}
  reason: The back end crashes on short GNU vectors as parameters or results.

- case:
    - calling-convention/overlapping-members-as-parameters
    - calling-convention/overlapping-members-in-calls
    - calling-convention/overlapping-members-in-memory
    - calling-convention/overlaps-across-units
    - language/kernel-argument-layouts
  versions: "18"
  build: {crash: 'Generating code for declaration'}
  reason: The compiler crashes on a struct with [[no_unique_address]] members.

- case: language/empty-members
  versions: "18"
  build: {crash: 'NVPTX DAG->DAG Pattern Instruction Selection'}
  reason: The compiler crashes on a struct with [[no_unique_address]] members.

- case: [calling-convention/scalars-across-units, calling-convention/wide-scalars-in-calls]
  versions: ">=18,<=19"
  build: {crash: 'NVPTX DAG->DAG Pattern Instruction Selection'}
  reason: The back end crashes on some calls that pass wide scalars.

- case: control-flow/alloca
  versions: ">=18,<=19"
  kind: unimplemented
  build: {crash: 'Cannot select'}
  reason: The back end cannot select the instructions for a dynamic allocation on the stack.

- case: control-flow/alloca
  versions: "20"
  build:
    error: {says: 'Alignment must be a power of two'}
  reason: The PTX for alloca has an alignment that ptxas rejects.

- case: debug/class-hierarchies
  variants: [full, lines-unoptimized]
  versions: ">=18,<=20"
  build: {crash: 'Cannot cast between two non-generic address spaces'}
  reason: Without optimisation, the back end crashes on a cast between two address spaces.

- case: [debug/names, debug/static-locals]
  variants: [full, full-optimized]
  versions: ">=18,<=19"
  build:
    error: {says: 'Parsing error near ''\.'''}
  reason: With debug information, the PTX has a name with a dot, which ptxas rejects.

- case: debug/unicode-file-name
  versions: "21"
  build:
    error: {says: 'Unexpected non-ASCII character'}
  reason: >
    The file's name is copied into comments in the PTX, where ptxas rejects any character beyond
    ASCII.

- case: device-functions/atomic-exchanges
  versions: ">=18,<=19"
  kind: unimplemented
  build:
    error: {says: 'Unresolved extern function ''__usAtomicCAS'''}
  reason: Clang's headers do not define atomicCAS for unsigned short.

- case:
    - device-functions/cache-operators-in-ptx
    - device-functions/loads-with-cache-hints
    - device-functions/stores-with-cache-hints
  versions: ">=18,<=20"
  kind: unimplemented
  build:
    error: {says: '^use of undeclared identifier ''__(ld|st)..'''}
    follow-on:
      - says: 'too many errors emitted'
      - says: '^cannot initialize a parameter of type'
  reason: These releases have none of the functions with a cache hint.

- case: execution-spaces/implicit-virtual-destructor
  versions: "18"
  build:
    error: {says: 'Unresolved extern function ''_ZdlPv'''}
  reason: >
    C++ provides operator delete without a header, but clang defines the device's only in its
    wrapper for <new>.

- case:
    - debug/asynchronous-copies
    - synchronization/barrier-phases
    - synchronization/memcpy-async-barrier
    - synchronization/pipelines
  versions: ">=18,<=19"
  kind: unimplemented
  build:
    error: {says: '^expected ''\)'''}
    follow-on:
      - says: 'no matching ''operator new'' function'
      - says: 'reference to __host__ function ''memcmp'''
  reason: The toolkit's libcu++ does not compile with this release.

- case: [synchronization/latches-and-semaphores, synchronization/semaphore-before-barrier]
  versions: "18"
  kind: unimplemented
  build:
    error: {says: 'reference to __host__ function ''memcmp'''}
  reason: The toolkit's libcu++ does not compile with this release.

- case: synchronization/std-atomic-types
  versions: "18"
  apart: [enumeration]
  kind: unimplemented
  build:
    error: {says: 'no matching constructor for initialization of ''__cxx_atomic_base_heterogeneous_impl'}
    follow-on:
      - says: '^cannot initialize '
  reason: The toolkit's libcu++ does not compile with this release.

- case: headers/libcudacxx-numerics
  versions: "18"
  kind: unimplemented
  build:
    error: {says: 'cannot overload __host__ __device__ function'}
    follow-on:
      - says: 'too many errors emitted'
  reason: The toolkit's libcu++ does not compile with this release.

- case: headers/host-vector-intrinsics
  variants: [after-libcudacxx]
  versions: "18"
  kind: unimplemented
  build:
    error: {says: 'invalid vector element type ''__half'''}
    follow-on:
      - says: '__half'
      - says: '''_Complex type-name'' is invalid'
      - says: 'too many errors emitted'
  reason: >
    After the toolkit's libcu++, _Float16 means __half, which clang's vector headers cannot use.

- case: language/extended-lambda-captures-proclaimed-lambda
  versions: "18"
  kind: unimplemented
  build:
    error: {says: 'no matching constructor for initialization of ''\(lambda at'}
  reason: The toolkit's libcu++ does not compile with this release.

- case: synchronization/group-reductions
  versions: ">=18,<=19"
  apart: [into-atomic]
  kind: unimplemented
  build:
    error: {says: 'no member named ''reduce_update_async'''}
  reason: The toolkit's header does not declare the function for this release.

- case: synchronization/group-scans
  versions: ">=18,<=19"
  apart: [allocate]
  kind: unimplemented
  build:
    error: {says: 'no member named ''exclusive_scan_update'''}
  reason: The toolkit's header does not declare the function for this release.

- case:
    - synchronization/gnu-atomic-messages
    - synchronization/gnu-atomic-operations
    - synchronization/scoped-atomic-operations
  versions: ">=18,<=19"
  kind: unimplemented
  build: {crash: 'Cannot select: .*Atomic(Load|Store)'}
  reason: The back end has no atomic loads that acquire or stores that release.

- case: headers/relaxed-constexpr
  variants: [cxx17, cxx20]
  versions: ">=18,<=21"
  kind: unimplemented
  build:
    error: {says: 'no viable constructor or deduction guide'}
  reason: These releases take a deduction guide for a host function, so device code cannot use it.

- case: language/ctad-of-lambdas
  versions: ">=18,<=21"
  kind: unimplemented
  build:
    error: {says: 'reference to __host__ function ''<deduction guide'}
  reason: These releases take a deduction guide for a host function, so device code cannot use it.

- case: headers/thrust-pair-deduces-arguments
  versions: "19"
  kind: unimplemented
  build:
    error: {says: 'reference to __host__ function ''<deduction guide'}
  reason: These releases take a deduction guide for a host function, so device code cannot use it.

- case: language/ctad-guides
  versions: ">=18,<=21"
  kind: unimplemented
  build:
    error: {says: 'no viable constructor or deduction guide'}
    follow-on:
      - says: 'reference to __host__ function ''<deduction guide'
      - says: 'must be initialized by a constant expression'
      - says: 'too many errors emitted'
  reason: These releases take a deduction guide for a host function, so device code cannot use it.

- case: [language/bindings-captured, language/constexpr-static-member]
  versions: ">=18,<=20"
  kind: unimplemented
  build:
    error: {says: 'must be initialized by a constant expression'}
    follow-on:
      - says: 'non-type template argument is not a constant expression'
      - says: 'too many errors emitted'
  reason: These releases do not evaluate a constant expression that later ones do.

- case: language/lambda-as-template-argument
  versions: ">=18,<=19"
  kind: unimplemented
  build:
    error: {says: 'must be initialized by a constant expression'}
  reason: These releases do not evaluate a constant expression that later ones do.

- case: [language/constrained-auto-parameter, language/constrained-auto-partial-specialization]
  versions: "18"
  kind: unimplemented
  build:
    error: {says: 'partial specialization is not more specialized than the primary'}
  reason: This release ignores the constraint on an auto parameter when it orders specialisations.

- case: [language/ctad-alias, language/deduction-through-alias-template]
  versions: "18"
  kind: unimplemented
  build:
    error: {says: 'requires template arguments; argument deduction only allowed'}
    follow-on:
      - says: '^expected expression'
      - says: 'too many errors emitted'
  reason: This release deduces no arguments through an alias template.

- case: language/cxx23-statements
  versions: "19"
  kind: unimplemented
  build:
    error: {says: 'value of type ''<dependent type>'' is not contextually convertible'}
  reason: This release does not put off the check of a condition whose type is dependent.

- case: language/if-consteval
  versions: "18"
  kind: unimplemented
  build:
    error: {says: 'call to immediate function .* is not a constant expression'}
    follow-on:
      - says: 'immediate function .* used before it'
      - says: 'too many errors emitted'
  reason: This release takes a function with if consteval for an immediate function.

- case: language/lambda-unevaluated
  versions: ">=18,<=21"
  kind: unimplemented
  build:
    error: {says: 'no matching function for call to object of type ''\(lambda at'}
  reason: >
    These releases find no call operator in a closure whose type comes from an unevaluated lambda.

- case: language/template-template-matching
  versions: "18"
  kind: unimplemented
  build:
    error: {says: 'no matching function for call to ''size'''}
    follow-on:
      - says: 'must be initialized by a constant expression'
      - says: 'no matching function for call to ''in_signature'''
      - says: 'too many errors emitted'
  reason: By default this release does not match template template arguments as C++17 asks.

- case: linkage/host-static-member
  versions: "18"
  build:
    warning: {says: "Unresolved extern variable '\\w+live_blocksE'"}
    ptx: {has: '\.extern\s[^;]*live_blocks'}
  reason: The PTX refers to a static member that only the host has.
  report: https://github.com/llvm/llvm-project/issues/98151
