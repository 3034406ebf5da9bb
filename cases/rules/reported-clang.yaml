rc-alloca:
  text: >-
    In device code alloca gives a block in the caller's stack frame, which is aligned to 16 bytes
    and is freed when the caller returns.
  kind: 'runtime result: values'
  sources:
    - title: 'CUDA C++ Programming Guide: Alloca Function'
      url: https://docs.nvidia.com/cuda/cuda-c-programming-guide/index.html#alloca-function

rc-atomic-builtins:
  text: >-
    clang has the __atomic and __sync builtins of GCC: loads, stores, updates and fences, each with
    the memory order that it is given.
  kind: >-
    runtime result: values (inferred for device code, which the document does not single out)
  sources:
    - title: 'Clang Language Extensions: Introduction (support for the extensions of GCC)'
      url: https://clang.llvm.org/docs/LanguageExtensions.html#introduction

rc-ptx-atomic-order:
  text: A PTX atom that names no order is relaxed.
  kind: must-emit
  sources:
    - title: 'PTX ISA: atom'
      url: https://docs.nvidia.com/cuda/parallel-thread-execution/index.html#parallel-synchronization-and-communication-instructions-atom

rc-extern-shared-object:
  text: >-
    nvcc lets an extern __shared__ object of any type name the dynamic shared memory. The guide
    shows only arrays.
  kind: undefined-or-unspecified (inferred from what libraries rely on; no document promises it)
  sources:
    - title: 'LLVM pull request 183879: Allow extern __shared__ on non-array types'
      url: https://github.com/llvm/llvm-project/pull/183879

rc-aggregate-initialization:
  text: Each element of an aggregate is initialised from its clause in the list.
  kind: 'runtime result: values'
  sources:
    - title: 'C++ working draft, [dcl.init.aggr]'
      url: https://eel.is/c++draft/dcl.init.aggr

rc-switch:
  text: A switch passes control to the label whose constant equals the condition.
  kind: 'runtime result: values'
  sources:
    - title: 'C++ working draft, [stmt.switch]'
      url: https://eel.is/c++draft/stmt.switch

rc-maths-builtins:
  text: >-
    clang has the maths builtins of GCC, each of which computes what the C function of its name
    does. The remainder of fmod is exact.
  kind: >-
    runtime result: values (inferred for device code, which the document does not single out)
  sources:
    - title: 'Clang Language Extensions: Introduction (support for the extensions of GCC)'
      url: https://clang.llvm.org/docs/LanguageExtensions.html#introduction
    - title: 'C++ working draft, [c.math]'
      url: https://eel.is/c++draft/c.math

rc-bit-builtins:
  text: >-
    clang has builtins that reverse, rotate and count bits, and that detect overflow. A rotation
    takes its count modulo the width.
  kind: >-
    runtime result: values (inferred for device code, which the document does not single out)
  sources:
    - title: 'Clang Language Extensions: Builtin Functions'
      url: https://clang.llvm.org/docs/LanguageExtensions.html#builtin-functions

rc-shifts:
  text: >-
    A shift by less than the width multiplies or divides by a power of two. The arm of a conditional
    that is not chosen is not evaluated.
  kind: 'runtime result: values'
  sources:
    - title: 'C++ working draft, [expr.shift]'
      url: https://eel.is/c++draft/expr.shift
    - title: 'C++ working draft, [expr.cond]'
      url: https://eel.is/c++draft/expr.cond

rc-multiplication:
  text: >-
    A product is exact if its type holds it. A quotient drops its fraction, and the remainder makes
    up the difference.
  kind: 'runtime result: values'
  sources:
    - title: 'C++ working draft, [expr.mul]'
      url: https://eel.is/c++draft/expr.mul

rc-integer-conversions:
  text: >-
    A conversion between integer types keeps the value modulo two to the width of the target. Before
    C++20 that was the choice of each of these compilers for a signed target.
  kind: 'runtime result: values'
  sources:
    - title: 'C++ working draft, [conv.integral]'
      url: https://eel.is/c++draft/conv.integral

rc-float-conversions:
  text: >-
    A conversion to an integer type drops the fraction. One to a floating type is exact if that type
    holds the value.
  kind: 'runtime result: values'
  sources:
    - title: 'C++ working draft, [conv.fpint]'
      url: https://eel.is/c++draft/conv.fpint

rc-int128:
  text: Device code can use __int128 as an integer type; NVRTC allows it only under an option.
  kind: must-accept
  sources:
    - title: 'nvrtc.h: --device-int128'
      url: https://docs.nvidia.com/cuda/nvrtc/index.html
    - title: 'C++ working draft, [basic.fundamental]'
      url: https://eel.is/c++draft/basic.fundamental

rc-bit-precise:
  text: clang has the _BitInt types of C23 in C++ too.
  kind: >-
    runtime result: values (inferred for device code, which the document does not single out)
  sources:
    - title: 'Clang Language Extensions: _BitInt, _ExtInt'
      url: https://clang.llvm.org/docs/LanguageExtensions.html#bitint-extint

rc-native-half:
  text: clang has the arithmetic types _Float16 and __bf16 on targets that support them.
  kind: >-
    runtime result: values (inferred for device code, which the document does not single out)
  sources:
    - title: 'Clang Language Extensions: Half-Precision Floating Point'
      url: https://clang.llvm.org/docs/LanguageExtensions.html#half-precision-floating-point

rc-vectors:
  text: >-
    The attributes vector_size and ext_vector_type make types whose values are copied whole, and
    whose operators act on each element.
  kind: >-
    runtime result: values (inferred for device code, which the document does not single out)
  sources:
    - title: 'Clang Language Extensions: Vectors and Extended Vectors'
      url: https://clang.llvm.org/docs/LanguageExtensions.html#vectors-and-extended-vectors

rc-gnu-extensions:
  text: >-
    clang has the extensions of GCC, among them arrays of length zero and the attributes alias and
    aligned.
  kind: >-
    runtime result: values (inferred for device code, which the document does not single out)
  sources:
    - title: 'Clang Language Extensions: Introduction (support for the extensions of GCC)'
      url: https://clang.llvm.org/docs/LanguageExtensions.html#introduction

rc-function-call:
  text: >-
    A call initialises each parameter from its argument, as an object of its own, and yields what
    the function returns.
  kind: 'runtime result: values'
  sources:
    - title: 'C++ working draft, [expr.call]'
      url: https://eel.is/c++draft/expr.call

rc-virtual-functions:
  text: >-
    A virtual call reaches the final overrider. A virtual function may be pure or deleted, and then
    needs no definition.
  kind: 'runtime result: values'
  sources:
    - title: 'C++ working draft, [class.virtual]'
      url: https://eel.is/c++draft/class.virtual
    - title: 'C++ working draft, [class.abstract]'
      url: https://eel.is/c++draft/class.abstract

rc-deduction-guides:
  text: >-
    The arguments of a class template are deduced from its constructors and its deduction guides. A
    guide is never called.
  kind: 'must-accept; runtime result: values'
  sources:
    - title: 'C++ working draft, [over.match.class.deduct]'
      url: https://eel.is/c++draft/over.match.class.deduct
    - title: 'C++ working draft, [temp.deduct.guide]'
      url: https://eel.is/c++draft/temp.deduct.guide

rc-identifiers:
  text: An identifier may hold letters beyond ASCII.
  kind: 'must-accept; runtime result: values'
  sources:
    - title: 'C++ working draft, [lex.name]'
      url: https://eel.is/c++draft/lex.name

rc-function-name:
  text: Each function has a static array __func__, in which these compilers put its plain name.
  kind: 'runtime result: values'
  sources:
    - title: 'C++ working draft, [dcl.fct.def.general]'
      url: https://eel.is/c++draft/dcl.fct.def.general

rc-inline-ptx:
  text: >-
    An asm statement binds each operand to a PTX register of the size that its constraint names; q
    names 128 bits.
  kind: 'runtime result: values'
  sources:
    - title: 'Inline PTX Assembly in CUDA: Constraints'
      url: https://docs.nvidia.com/cuda/inline-ptx-assembly/index.html#constraints

rc-cache-hints:
  text: The load and store functions with cache hints read and write the value at the address.
  kind: 'runtime result: values'
  sources:
    - title: 'CUDA C++ Programming Guide: Load Functions Using Cache Hints'
      url: https://docs.nvidia.com/cuda/cuda-c-programming-guide/index.html#load-functions-using-cache-hints
    - title: 'CUDA C++ Programming Guide: Store Functions Using Cache Hints'
      url: https://docs.nvidia.com/cuda/cuda-c-programming-guide/index.html#store-functions-using-cache-hints

rc-surfaces:
  text: surf2Dread and surf2Dwrite reach the element of a CUDA array at a byte offset and a row.
  kind: 'runtime result: values'
  sources:
    - title: 'CUDA C++ Programming Guide: Surface Functions'
      url: https://docs.nvidia.com/cuda/cuda-c-programming-guide/index.html#surface-functions

rc-constexpr-library:
  text: >-
    clang treats a constexpr function as __host__ __device__, so device code can call those of the
    standard library.
  kind: undefined-or-unspecified (inferred; no document covers the checks that a library adds to them)
  sources:
    - title: 'Compiling CUDA with clang: Standard library support'
      url: https://llvm.org/docs/CompileCudaWithLLVM.html#standard-library-support

rc-integer-extremes:
  text: The device functions min and max give the lesser and the greater of two integers.
  kind: 'runtime result: values'
  sources:
    - title: 'CUDA Math API: Integer Mathematical Functions'
      url: https://docs.nvidia.com/cuda/cuda-math-api/cuda_math_api/group__CUDA__MATH__INT.html

rc-ptx-integers:
  text: >-
    An integer instruction in inline PTX gives the result that the PTX ISA defines for it, whatever
    instructions use that result.
  kind: 'runtime result: values'
  sources:
    - title: 'PTX ISA: Instructions'
      url: https://docs.nvidia.com/cuda/parallel-thread-execution/index.html#instructions
