- case: calling-convention/bit-precise-as-parameters
  versions: ">=18"
  apart: [signed-3, unsigned-9, signed-24, signed-33]
  build:
    error: {says: 'Parsing error near ''\.u\d+'''}
  promise: "Clang Language Extensions, _BitInt"
  reason: &odd-width >
    A kernel's _BitInt parameter is declared with a type such as .u24, which PTX does not have.

- case: calling-convention/bit-precise-as-parameters
  versions: ">=22"
  apart: [signed-96]
  build:
    error: {says: 'Parsing error near ''\.u96'''}
  reason: *odd-width

- case: [calling-convention/bit-precise-as-parameters, calling-convention/bit-precise-in-calls]
  versions: ">=18,<=19"
  apart: [signed-96]
  build:
    crash: PLEASE submit a bug report|Copy one register into another
  reason: The back end crashes on a parameter of 96 bits.

- case: calling-convention/bit-precise-in-calls
  versions: ">=18,<=22"
  apart: [bits-x16]
  build:
    crash: ptxas command failed due to signal
  reason: ptxas crashes on the PTX for calls that pass a vector of 16 bools.

- case: calling-convention/bit-precise-in-calls
  versions: ">=23"
  mode: optimized
  apart: [bits-x16]
  build:
    crash: 'Segmentation fault\n.*ptxas command failed'
  reason: &bools-overrun >
    A vector of 16 bools is declared as a parameter of 2 bytes, but read and written as 16. That
    crashes ptxas or the program, or gives wrong values.

- case: [calling-convention/bit-precise-in-calls, calling-convention/bit-precise-in-memory]
  versions: ">=23"
  mode: unoptimized
  apart: [bits-x16]
  run:
    exit: 1
    stdout: |
      synchronize: cudaErrorInvalidPc
  promise: Clang Language Extensions, Vectors and Extended Vectors
  reason: *bools-overrun

- case: calling-convention/bit-precise-in-calls
  versions: ">=23"
  mode: debug
  run:
    rows:
      bits-x16/argument: -3 62926509 200 4151891440 -5
      bits-x16/constants: 2147436873 3458086857
      bits-x16/pointer: 3265530343 3849603451
      bits-x16/virtual: -3 2827362507 3265530343
      bits-x16/recursive: 2945233796 1958307582 2259223596
  promise: Clang Language Extensions, Vectors and Extended Vectors
  reason: *bools-overrun

- case: calling-convention/bit-precise-in-memory
  versions: ">=18,<=22"
  apart: [bits-x16]
  build:
    # The corrupt heap ends whichever pass comes to it first.
    crash: '[eE]mitBackendOutput'
  reason: Writing out an initialised vector of bools overruns a buffer, and corrupts the compiler's heap.

- case:
    - calling-convention/long-gnu-vectors-as-parameters
    - calling-convention/long-gnu-vectors-in-calls
    - calling-convention/gnu-vectors-across-units
  versions: ">=18"
  apart: [longs-x32]
  build:
    error: {says: has illegal alignment}
  promise: "Clang Language Extensions, Vectors and Extended Vectors"
  reason: >
    A parameter that is or holds a vector of 256 bytes is aligned to that size, though PTX allows
    128 at most.

- case: calling-convention/virtual-hierarchies
  variants: [unoptimized]
  versions: ">=18"
  apart: [abstract]
  build:
    error: {says: __cxa_pure_virtual}
  promise: "ISO C++, [class.abstract]"
  reason: An abstract class's virtual table names __cxa_pure_virtual, which device code does not have.

- case: control-flow/aggregates-of-addresses
  versions: ">=18"
  apart: [shared/struct, shared/nested, dynamic/struct, dynamic/nested, mixed/nested]
  build: &shared-in-table
    error: {says: Variable used as initial value not in .global or .const state space}
  promise: "ISO C++, [dcl.init.aggr]"
  reason: >
    A local aggregate is copied from a table in global memory, whose initialiser cannot hold the
    address of a shared variable.

- case: control-flow/switch-of-pointers
  versions: ">=20"
  mode: optimized
  apart:
    - shared/or-null
    - dynamic/or-null
    - mixed/or-null
    - shared/covered
    - shared/chain-of-ifs
    - dynamic/covered
    - dynamic/chain-of-ifs
    - mixed/covered
    - mixed/chain-of-ifs
    - shared/or-null-returned
    - shared/covered-returned
    - dynamic/or-null-returned
    - dynamic/covered-returned
    - mixed/or-null-returned
    - mixed/covered-returned
  build: *shared-in-table
  promise: "ISO C++, [stmt.switch]"
  reason: >
    The switch becomes a table in global memory, whose initialiser cannot hold the address of a
    shared variable.

- case: [synchronization/clusters, synchronization/cluster-pointers]
  versions: ">=18,<=22"
  kind: unimplemented
  build:
    error: {says: "no member named 'this_cluster'"}
    follow-on: {says: "'cluster_group'"}
  reason: The toolkit's header declares cluster groups only for NVIDIA's compilers.

- case: synchronization/gnu-atomic-other-forms
  versions: ">=20,<=22"
  apart: [signal-fence]
  build:
    crash: Unsupported scope "Thread"
  reason: The back end aborts on a signal fence, which needs no instruction.

- case: synchronization/gnu-atomic-other-forms
  versions: ">=18,<=19"
  apart: [full-fence, signal-fence]
  build: &no-fence
    crash: ch = AtomicFence
  reason: &no-fence-reason The back end has no instruction for the built-in fences, and aborts.

- case: debug/unicode
  variants: [full-optimized]
  versions: ">=21"
  apart: [locals]
  build: &not-ascii
    error: {says: Unexpected non-ASCII character}
  promise: "ISO C++, [lex.name]"
  reason: >
    A variable's name is copied into a comment in the PTX, and from CUDA 12.8 ptxas rejects any
    character beyond ASCII.

- case: debug/unicode-file-name
  versions: ">=22"
  cuda: "12.9"
  build: *not-ascii
  reason: >
    The file's name is copied into comments in the PTX, where ptxas rejects any character beyond
    ASCII.

# Wrong rows.

- case: calling-convention/non-trivial-copies
  versions: ">=18,<=23"
  run:
    rows:
      lvalue: -1 1 0 1
      prvalue: -1 0 0 1
      xvalue: -1 0 1 1
      member-array: 29 2 0 1
      virtual: -2 1 0 1
      immovable: 0 0 0 1
  reason: &bytewise >
    The front end passes a class with its own copy constructor as a copy of its bytes, so the
    parameter is not the object that was constructed.

- case: calling-convention/overlaps-across-units
  versions: ">=19,<=22"
  run:
    rows:
      bytes-over-padding/call: wrong
      bytes-over-padding/pointer: wrong
  reason: &union >
    A union is passed and returned as one of its members, so the bytes of the active member that lie
    in that one's padding are lost.

- case: calling-convention/unions-as-parameters
  versions: ">=18,<=23"
  run:
    rows:
      bytes-over-padding/forwarded: wrong
  reason: *union

- case: calling-convention/unions-in-calls
  versions: ">=18,<=23"
  run:
    rows:
      bytes-over-padding/argument: wrong
      bytes-over-padding/result: wrong
      bytes-over-padding/constants: wrong
      bytes-over-padding/pointer: wrong
      bytes-over-padding/virtual: wrong
      bytes-over-padding/recursive: wrong
      bytes-over-padding/own-copy: wrong
      bytes-over-padding/relayed: wrong
  reason: *union

- case: calling-convention/unions-in-memory
  versions: ">=18,<=23"
  run:
    rows:
      bytes-over-padding/static-local: wrong
      bytes-over-padding/shared: wrong
      bytes-over-padding/local: wrong
  reason: *union

- case: synchronization/cuda-atomic-operations
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  run:
    rows:
      acquire-release/u8-shared/in-turn: 160 85 205 228 121 185 255 255 1 194 0 254 190 253
      sequential/i16-global/in-turn: -32716 2322 5299 -29237 1647 1647 2047 3584 0 0 1 -2 -29411 -3
  reason: &small-atomic >
    libcu++ keeps an atomic of 8 or 16 bits in 32, and does not narrow it after a sum overflows.
    fetch_min then compares the wide value.

- case: control-flow/alloca
  versions: ">=21,<=23"
  run:
    rows:
      aligned/alone: 13 13 13 13 13
      aligned/lanes: 13 13 13 13 13
  reason: &alloca >
    The PTX asks alloca for an alignment of 8 bytes, not 16.

- case: language/alloca-of-run-time-size
  versions: ">=21,<=23"
  run:
    rows:
      misalignment: 0 8
  reason: *alloca

# Other frames leave other blocks misaligned.
- case: control-flow/alloca
  versions: "23"
  mode: debug
  run:
    rows:
      aligned/alone: 5 5 5 5 13
  reason: *alloca

- case: language/alloca-of-run-time-size
  versions: "23"
  mode: debug
  run:
    rows:
      misalignment: 8 0
  reason: *alloca

- case: debug/names
  variants: [full-optimized]
  versions: ">=20,<=23"
  cuda: ">=12.6,<=12.9"
  run:
    rows:
      long-name: '2'
      like-ptx: '31'
  promise: "ISO C++, [lex.name], which does not reserve these names"
  reason: &param0 >
    ptxas takes a call's own param0 and retval0 for the program's variables of those names, so it
    stores the argument in one and reads the result from the other.

- case: synchronization/semaphore-before-barrier
  versions: ">=20,<=23"
  cuda: ">=12.6,<=12.9"
  mode: optimized
  run:
    stdout: |
      ended=0 sum=-1
  reason: >
    ptxas makes the lane that has the semaphore wait for its whole warp before it can release it, so
    the kernel never ends.

- case: calling-convention/bit-precise-as-parameters
  versions: ">=18,<=23"
  run:
    rows:
      bits-x4/between: -3 791491135 200 3574587172 -5
      bits-x4/grid-constant: -3 791491128 0
      bits-x4/modified: 791491128 0
      bits-x4/chosen: 0 791491128 3573587298
      bits-x4/stored: '791491128'
      # These read beyond the kernel's parameters.
      bits-x16/between: -3 3799758560 200 ? -5
      bits-x16/grid-constant: -3 3385947543 0
      bits-x16/modified: "? ?"
      bits-x16/chosen: "? ? 3265530343"
      bits-x16/stored: "?"
  promise: Clang Language Extensions, Vectors and Extended Vectors
  reason: >
    A kernel reads each element of a parameter that is a vector of bools from a byte of its own,
    though the vector has a bit for each.

- case: calling-convention/bit-precise-in-memory
  versions: ">=19,<=22"
  run:
    rows:
      bits-x4/device: 791491128 0
      bits-x4/constant: -3 0 1
      bits-x4/local-table: 0 791491128
      bits-x4/static-local: 791491128 3573587298
      bits-x4/host: 791491128 0
  promise: Clang Language Extensions, Vectors and Extended Vectors
  reason: >
    The initial value of a vector of bools has a byte for each element, though the vector has a bit
    for each.

- case: calling-convention/long-gnu-vectors-in-memory
  versions: ">=18,<=22"
  run:
    rows:
      floats-x3/device: 3356233039 1205773174 3345426364 3335464104 1215162917 0
      floats-x3/constant: -3 1213614475 3335464104 1215162917 0
      floats-x3/local-table: 3335464104 1215162917 3356233039 3345426364 0 0
      floats-x3/host: 3356233039 1205773174 3345426364 3335464104 1215162917 0
      ints-x5/device: 3167444271 1969942494
      ints-x5/constant: -3 1516081965 0
      ints-x5/local-table: 2636258097 0
      ints-x5/host: 3167444271 1969942494
  promise: Clang Language Extensions, Vectors and Extended Vectors
  reason: >
    The back end leaves the padding out of the initial value of a vector whose length is no power of
    two, so what follows starts too early.

- case: calling-convention/short-gnu-vectors-in-memory
  versions: ">=18,<=22"
  run:
    rows:
      bytes-x3/device: -115 31 -51 -109 91 0
      bytes-x3/constant: -3 83 -109 91 0
      bytes-x3/local-table: -109 91 -115 -51 0 0
      bytes-x3/host: -115 31 -51 -109 91 0
      shorts-x3/device: 59351 18027 49933 44003 7385 0
      shorts-x3/constant: -3 7355 44003 7385 0
      shorts-x3/local-table: 44003 7385 59351 49933 0 0
      shorts-x3/host: 59351 18027 49933 44003 7385 0
  reason: >
    The back end leaves the padding out of the initial value of a vector whose length is no power of
    two, so what follows starts too early.
