# Bugs of nvcc from public reports, and others of the same kinds.

- case: calling-convention/member-in-tail-padding-of-overlapping-member
  versions: ">=12.0,<=12.6"
  build: {crash: internal error during structure layout}
  reason: >
    The device code generator stops with an internal error when a member lies in the tail padding of
    a nested [[no_unique_address]] member.
  report: https://github.com/kokkos/mdspan/issues/65

- case: calling-convention/member-in-tail-padding-of-overlapping-member
  versions: ">=13.0,<=13.1"
  build: {crash: internal error during structure layout}
  reason: >
    The device code generator stops with an internal error when a member lies in the tail padding of
    a nested [[no_unique_address]] member.
  report: https://github.com/kokkos/mdspan/issues/65

- case: debug/source-in-ptx-with-non-ascii-comment
  versions: ">=12.8,<=13.0"
  build:
    error: {says: Unexpected non-ASCII character}
  reason: >
    The source line is copied into a comment in the PTX, where ptxas refuses any character outside
    ASCII.
  report: https://github.com/cms-patatrack/pixeltrack-standalone/pull/416

- case: execution-spaces/device-call-from-host-template
  versions: ">=11.8"
  kind: undiagnosed
  build: {silent: true}
  reason: nvcc accepts the call without a warning when the caller is a template.
  report: https://github.com/fastfields/fastfields-lib/issues/150

- case: headers/host-vector-intrinsics
  variants: [after-libcudacxx]
  versions: ">=12.0,<=12.1"
  kind: unimplemented
  build: {crash: exited with status 4}
  reason: >
    After a header of libcu++, the front end rejects GCC 12's vectors of _Float16 until it reaches
    its limit of errors.
  report: https://github.com/ggml-org/llama.cpp/issues/9473

- case: headers/host-vector-intrinsics
  variants: [after-libcudacxx]
  versions: ">=12.2,<=12.6"
  kind: unimplemented
  build:
    error: {says: 'identifier "__builtin_ia32_\w+" is undefined'}
  reason: The front end lacks built-in functions and types that GCC 12's <immintrin.h> uses.
  report: https://github.com/ggml-org/llama.cpp/issues/9473

- case: headers/host-vector-intrinsics
  variants: [alone]
  versions: ">=12.0,<=12.6"
  kind: unimplemented
  build:
    error: {says: 'identifier "__builtin_ia32_\w+" is undefined'}
  reason: The front end lacks built-in functions and types that GCC 12's <immintrin.h> uses.
  report: https://github.com/ggml-org/llama.cpp/issues/9473

- case: headers/range-adaptor-pipeline
  versions: ">=12.0,<=12.1"
  build:
    error: {says: 'no instance of overloaded function "std::ranges::__find_if_fn::operator\(\)" matches the argument list'}
  reason: The front end rejects a valid call inside the host library's filter view.

- case: headers/source-location-as-default-argument
  versions: ">=12.0,<=12.1"
  build:
    error: {says: 'call to consteval function "std::source_location::current" did not produce a valid constant expression'}
  reason: The front end cannot evaluate std::source_location::current() as a default argument.
  report: https://github.com/boostorg/assert/issues/32

- case: headers/thrust-pair-deduces-arguments
  versions: "12.4"
  build:
    error: {says: argument list for alias template}
    follow-on:
      - says: 'expected a ";"'
  reason: >
    This release makes thrust::pair an alias template, through which C++17 deduces no arguments.
  report: https://github.com/NVIDIA/cccl/issues/1642

- case: headers/thrust-with-kept-device-functions
  versions: ">=12.0,<=12.6"
  build:
    error: {says: "Unresolved extern function '__cudaCDP2"}
  reason: >
    The option keeps unused functions of Thrust's that call the device runtime, which is not linked.
  report: https://github.com/NVIDIA/cccl/issues/2163

- case: headers/variant-holds-string
  variants: [cxx20]
  versions: "12.2"
  build:
    error: {says: '~_Variadic_union.* is a deleted function'}
  reason: In C++20 the front end takes the destructor of std::variant's storage for deleted.
  report: https://github.com/openPMD/openPMD-api/issues/1720

- case: language/braced-argument-for-nested-aggregate
  versions: ">=11.8,<=12.2"
  build:
    error: {says: 'expected '';'' before ''\}'' token'}
    follow-on:
      - says: "cannot convert 'long unsigned int' to 'Storage<int>::Allocation'"
  reason: The code that nvcc writes for the host compiler misprints the braced argument.
  report: https://github.com/abseil/abseil-cpp/issues/1099

- case: language/braced-member-initializer-with-call
  versions: ">=11.8,<=12.1"
  build:
    error: {says: expected identifier before string constant}
    follow-on:
      - says: '^expected .* (before|at end of) '
      - says: "'joined' declared as function returning a function"
      - says: "'struct Profiler' has no member named 'path'"
      - says: "'struct Profiler' has no member named 'joined'"
  reason: >
    The code that nvcc writes for the host compiler drops the braces, and runs the member's name and
    its initialiser together.
  report: https://github.com/taskflow/taskflow/issues/258

- case: language/comma-pack-in-range-for
  versions: ">=11.8,<=13.0"
  build:
    error: {says: 'expected '';'' before ''\.\.\.'' token'}
    follow-on:
      - says: 'parameter packs not expanded with ''\.\.\.'':'
  reason: >
    The code that nvcc writes for the host compiler misprints a pack expansion of a comma expression
    in the loop's list.
  report: https://github.com/abseil/abseil-cpp/issues/1629

- case: language/concept-as-argument-of-alias-template
  versions: ">=13.3"
  kind: unimplemented
  build:
    error: {says: mismatch at argument 1 in template parameter list}
    follow-on:
      - says: '^expected .* (before|at end of) '
  reason: >
    These releases hand the concept's qualified name on in a spelling that GCC 12 rejects, with or
    without nvcc.
  report: https://github.com/NVIDIA/cccl/pull/8429

- case: language/constexpr-destructor-calls-late-friend
  versions: ">=12.0,<=13.2"
  build:
    error: {says: 'expected a "\{"'}
    follow-on:
      - says: 'expected a ";"'
      - says: 'expected a "\}"'
  reason: >
    The front end loses its place in the source when it instantiates the friend from within the
    destructor.
  report: https://github.com/Cytnx-dev/Cytnx/issues/1124

- case: language/constexpr-destructor-calls-late-friend
  versions: ">=13.3"
  build: {crash: assertion failed at.* in add_to_deferred_friend_function_fixup_list}
  reason: >
    The front end fails an assertion when it instantiates the friend from within the destructor.
  report: https://github.com/Cytnx-dev/Cytnx/issues/1124

- case: language/constrained-auto-partial-specialization
  versions: ">=12.0,<=12.4"
  build:
    error: {says: a template argument list is not allowed in a declaration of a primary template}
  reason: >
    The front end ignores the constraint on an auto parameter, and so takes the specialisation for
    the primary template.
  report: https://github.com/NVIDIA/cccl/issues/8138

- case: language/constraint-reads-variable-template-member
  versions: ">=13.2"
  build:
    error: {says: template constraint not satisfied}
    follow-on:
      - says: 'no instance of constructor "View'
  reason: >
    The front end finds the constraint unsatisfied, though the variable template's member has the
    value asked for.
  report: https://github.com/TRIQS/nda/issues/139

- case: language/conversion-call-through-member-alias-template
  versions: ">=12.0,<=12.1"
  build:
    error: {says: "expected template-name before '<' token"}
    follow-on:
      - says: '^expected .* (before|at end of) '
  reason: >
    The code that nvcc writes for the host compiler misspells the type in the conversion function's
    name.
  report: https://github.com/pybind/pybind11/issues/4606

- case: language/coroutine-template-in-host-code
  versions: ">=12.0,<=12.4"
  build:
    error: {says: 'the operand to this co_await expression resolves to non-class "<unnamed>"'}
  reason: The front end rejects a valid co_await expression in a function template.

- case: language/decltype-of-call-beside-iterator-header
  versions: ">=12.0,<=12.4"
  build:
    error: {says: template constraint failure for .* range_reference_t}
  reason: >
    The code that nvcc writes for the host compiler names the decltype by an unrelated alias from
    <iterator>.
  report: https://github.com/kokkos/kokkos/issues/8718

- case: language/deduction-by-qualified-name-in-own-class
  versions: ">=11.8,<=13.2"
  build:
    error: {says: "no matching function for call to 'launch::Config"}
  reason: >
    The code that nvcc writes for the host compiler names the enclosing specialisation, so no
    arguments are deduced.
  report: https://github.com/NVIDIA/cccl/blob/745bfaf7fba9d5d52877a65e211f4f856cc6618d/libcudacxx/include/cuda/__launch/configuration.h

- case: language/deduction-from-braced-lambda
  versions: ">=11.8"
  build:
    error: {says: "'Deferred<Action>::action' has incomplete type"}
    follow-on:
      - says: "no matching function for call to 'Deferred"
  reason: >
    The code that nvcc writes for the host compiler names the deduced closure type by a placeholder
    that is never defined.

- case: language/deduction-from-wrapped-lambda
  versions: ">=12.1,<=12.4"
  build:
    error: {says: "'Step<Action>::action' has incomplete type"}
    follow-on:
      - says: "no matching function for call to 'Step"
  reason: >
    The code that nvcc writes for the host compiler names the deduced closure type by a placeholder
    that is never defined.
  report: https://github.com/GridTools/gridtools/issues/1766

- case: language/deduction-in-static-member-of-template
  versions: ">=11.8,<=13.0"
  host: gcc <13
  build:
    error: {says: mismatch at argument 1 in template parameter list}
    follow-on:
      - says: "'axes' is not a member of 'Tensor<int>'"
  reason: >
    The code that nvcc writes for the host compiler spells out the deduced arguments without a
    typename that they need.
  report: https://github.com/OPM/opm-simulators/pull/6054

- case: language/deduction-of-member-class-template
  versions: ">=11.8,<=12.2"
  build:
    error: {says: "invalid use of template-name 'mesh::Grid::Axis' without an argument list"}
    follow-on:
      - says: "scalar object 'axis' requires one element in initializer"
  reason: >
    The code that nvcc writes for the host compiler puts typename before the member template's name,
    and gives it no arguments.
  report: https://github.com/NVIDIA/cccl/pull/4163

- case: language/deduction-of-overloaded-lambdas
  versions: ">=12.1,<=12.4"
  build:
    error: {says: 'invalid use of incomplete type ''class main\(\)::__T0'''}
    follow-on:
      - says: 'invalid use of incomplete type ''class main\(\)::__T1'''
      - says: 'type ''main\(\)::__T0'' is not a base type for type ''Overloaded<main\(\)::__T0, main\(\)::__T1>'''
      - says: 'too many initializers for ''Overloaded<main\(\)::__T0, main\(\)::__T1>'''
  reason: >
    The code that nvcc writes for the host compiler names the deduced closure types by placeholders
    that are never defined.

- case: language/deduction-through-alias-template
  versions: ">=12.0,<=12.1"
  kind: unimplemented
  build:
    error: {says: 'argument list for alias template "Triple" is missing'}
    follow-on:
      - says: 'expected a ";"'
      - says: 'identifier "triple" is undefined'
  reason: This release deduces no arguments through an alias template.

- case: language/destructor-named-by-alias-template
  versions: ">=11.8"
  build:
    error: {says: 'object type ''Handle<int>'' \{aka ''Tracked<int>''\} does not match destructor name ~''Handle'''}
  reason: >
    The code that nvcc writes for the host compiler drops the template arguments from the
    destructor's name.

- case: language/explicit-conversion-to-aggregate
  variants: [cxx20]
  versions: ">=12.0"
  build:
    error: {says: 'no suitable conversion function from "const Tuple<int>" to "int" exists'}
  reason: >
    In C++20 the front end initialises the aggregate's first member from the argument, and overlooks
    the explicit conversion.
  report: https://github.com/jfalcou/kumi/pull/246

- case: language/extended-lambda-captures-proclaimed-lambda
  versions: ">=12.0,<=12.1"
  build:
    error: {says: "no matching function for call to '__nv_dl_wrapper_t<"}
  reason: The outer lambda's stand-in on the host has a type that cannot hold what it captures.
  report: https://github.com/NVIDIA/cudf/issues/14610

- case: language/false-static-assertion-in-discarded-branch
  versions: ">=11.8,<=13.0"
  kind: unimplemented
  build:
    error: {says: 'static assertion failed with "no such width"'}
    follow-on:
      - says: static assertion failed
  reason: These releases check the assertion where the template is defined.
  report: https://github.com/OPM/opm-common/pull/4508

- case: language/false-static-assertion-in-discarded-branch
  versions: ">=13.1"
  host: gcc <13
  kind: unimplemented
  build:
    error: {says: 'static assertion failed with "no such width"'}
    follow-on:
      - says: static assertion failed
  reason: >
    With an older GCC as its host compiler, nvcc checks the assertion where the template is defined,
    as that GCC does.
  report: https://github.com/OPM/opm-common/pull/4508

- case: language/floating-point-template-argument
  versions: "12.0"
  kind: unimplemented
  build:
    error: {says: floating-point template parameter is nonstandard}
    follow-on:
      - says: 'no instance of function template "scale" matches the argument list'
      - says: 'no instance of function template "test" matches the argument list'
  reason: This release has no template parameters of floating-point type.
  report: https://github.com/NVIDIA/cuda-samples/issues/172

- case: language/friend-after-abbreviated-friend-template
  versions: ">=12.0,<=13.3"
  build:
    error: {says: 'no operator "==" matches these operands'}
  reason: >
    The front end does not find the friend that is defined after a friend with a constrained auto
    parameter.
  report: https://offlinew.com/q/q/4098415682

- case: language/friend-exception-specification-is-lazy
  versions: ">=11.8,<=12.0"
  build:
    error: {says: incomplete type is not allowed}
  reason: >
    The front end instantiates the friend's exception specification with the class, before anything
    needs it.
  report: https://github.com/NVIDIA/cccl/blob/004ad1986064aaa82892ed00d0dbda88b90fa6e6/thrust/thrust/device_reference.h

- case: language/generic-lambda-member-with-default-argument
  versions: ">=11.8"
  build:
    error: {says: redefinition of default argument}
  reason: The front end takes the lambda's one default argument for a redefinition.
  report: https://github.com/NVIDIA/stdexec/pull/1506

- case: language/globally-qualified-variable-specialization
  versions: ">=12.0,<=12.1"
  build:
    error: {says: "expected initializer before '<' token"}
  reason: >
    The code that nvcc writes for the host compiler misprints a specialisation whose name begins
    with the global scope.
  report: https://github.com/nlohmann/json/issues/3907

- case: language/kernel-specialization-drops-top-level-const
  variants: [specialization]
  versions: ">=11.8"
  build:
    error: {says: "^template-id '__wrapper__device_stub_test<"}
    follow-on:
      - says: "^specialization of 'void __wrapper__device_stub_test"
  reason: >
    The kernel's host stub takes its parameters by reference, so a top-level const makes the
    specialisation differ from its template.
  report: https://github.com/pytorch/FBGEMM/pull/6093

- case: language/kernel-specialization-with-decayed-parameters
  versions: ">=11.8"
  build:
    error: {says: "^template-id '__wrapper__device_stub_test<"}
    follow-on:
      - says: "^specialization of 'void __wrapper__device_stub_test"
  reason: >
    The kernel's host stub has other parameter types in the specialisation than in its template,
    where an array or a function decays to a pointer.

- case: language/kernel-template-argument-of-class-type
  variants: [aggregate]
  versions: ">=12.0"
  build:
    error: {says: "'unnamed' was not declared in this scope"}
    follow-on:
      - says: parse error in template argument list
      - says: insufficient contextual information to determine type
      - says: '^expected .* (before|at end of) '
      - says: "^template-id '__wrapper__device_stub_test<"
      - says: '^variable or field .* declared void'
  reason: >
    The kernel's host stub spells a template argument of class type as a list of its members, which
    the host compiler rejects.

- case: language/kernel-template-argument-of-class-type
  variants: [array]
  versions: ">=12.0"
  build:
    error: {says: parse error in template argument list}
    follow-on:
      - says: insufficient contextual information to determine type
      - says: '^expected .* (before|at end of) '
      - says: "^template-id '__wrapper__device_stub_test<"
      - says: '^variable or field .* declared void'
  reason: >
    The kernel's host stub spells a template argument of class type as a list of its members, which
    the host compiler rejects.

- case: language/kernel-template-argument-of-class-type
  variants: [computed-member]
  versions: "12.0"
  build:
    error: {says: "^template-id '__wrapper__device_stub_test<"}
  reason: >
    The kernel's host stub spells a template argument of class type as a list of its members, which
    the host compiler rejects.

- case: language/kernel-template-argument-of-class-type
  variants: [fewer-arguments]
  versions: ">=12.0"
  build:
    error: {says: "no matching function for call to 'Halves::Halves"}
    follow-on:
      - says: insufficient contextual information to determine type
      - says: "^template-id '__wrapper__device_stub_test<"
  reason: >
    The kernel's host stub spells a template argument of class type as a list of its members, which
    the host compiler rejects.

- case: language/kernel-template-argument-of-class-type
  variants: [string]
  versions: ">=12.0"
  build:
    error: {says: "no matching function for call to 'String::String"}
    follow-on:
      - says: parse error in template argument list
      - says: insufficient contextual information to determine type
      - says: '^expected .* (before|at end of) '
      - says: "^template-id '__wrapper__device_stub_test<"
      - says: '^variable or field .* declared void'
  reason: >
    The kernel's host stub spells a template argument of class type as a list of its members, which
    the host compiler rejects.

- case: language/lambda-as-default-template-argument
  versions: ">=12.0,<=13.3"
  build:
    error: {says: 'no instance of function template "fetch" matches the argument list'}
  reason: The front end finds no match for a call that uses the default argument.

- case: language/member-alias-template-with-dependent-argument
  versions: ">=11.8,<=12.6"
  build:
    error: {says: "using template type parameter 'Choice<int>::Same<Value>' after 'typename'"}
    follow-on:
      - says: "'Stored' does not name a type"
      - says: "'const struct Map<short int>' has no member named 'stored'"
  reason: >
    The code that nvcc writes for the host compiler keeps typename before a member alias template
    that it no longer treats as dependent.
  report: https://github.com/abseil/abseil-cpp/issues/2075

- case: language/member-alias-template-with-dependent-argument
  versions: "13.3"
  build:
    error: {says: "using template type parameter 'Choice<int>::Same<Value>' after 'typename'"}
    follow-on:
      - says: "'Stored' does not name a type"
      - says: "'const struct Map<short int>' has no member named 'stored'"
  reason: >
    The code that nvcc writes for the host compiler keeps typename before a member alias template
    that it no longer treats as dependent.
  report: https://github.com/abseil/abseil-cpp/issues/2075

- case: language/member-of-specialization-defined-outside
  versions: ">=13.1,<=13.2"
  build:
    error: {says: 'declaration is incompatible with .*operator='}
  reason: >
    The front end does not match the definition with its declaration, which spells the same types
    through aliases.
  report: https://github.com/MuGdxy/muda/issues/74

- case: language/overlapping-empty-member-initialized
  versions: "12.9"
  build: {crash: Segmentation fault}
  reason: >
    The compiler crashes on the aggregate initialisation of an empty [[no_unique_address]] member.
  report: https://github.com/NVIDIA/cccl/issues/7111

- case: language/static-member-template-of-incomplete-type
  versions: ">=11.8,<=13.0"
  build:
    error: {says: 'variable cannot have incomplete type "Registry::Undefined"'}
  reason: >
    The front end wants a complete type for a static member template that is declared and never
    defined.
  report: https://github.com/CODARcode/MGARD/issues/252

- case: language/string-initializes-variable-template-array
  versions: ">=11.8"
  build:
    error: {says: 'a value of type "const char \[17\]" cannot be used to initialize an entity of type "const Letter \[17\]"'}
  reason: >
    The front end rejects a string literal as the initialiser of an array whose element type is a
    template parameter.
  report: https://github.com/mariusbancila/stduuid/issues/86

- case: language/string-literal-operator-template
  versions: ">=12.0,<=12.1"
  kind: unimplemented
  build:
    error: {says: 'a literal operator template must have a template parameter list equivalent to "<char \.\.\.>"'}
    follow-on:
      - says: user-defined literal operator not found
  reason: This release has no literal operator templates with a parameter of class type.
  report: https://github.com/fmtlib/fmt/issues/3394

- case: language/typename-before-decltype-of-member
  versions: ">=13.3,<=13.4"
  build:
    error: {says: "need 'typename' before 'decltype"}
    follow-on:
      - says: "'item' does not name a type"
      - says: "'nested' does not name a type"
      - says: "'struct Shelf<void>' has no member named 'first'"
      - says: "'struct Shelf<void>' has no member named 'second'"
  reason: >
    The code that nvcc writes for the host compiler drops the typename before a name that begins
    with decltype.
  report: https://github.com/ginkgo-project/ginkgo/issues/2031

- case: language/typename-before-local-decltype-alias
  versions: ">=13.3"
  build:
    error: {says: "need 'typename' before 'Reals::Id' because 'Reals' is a dependent scope"}
    follow-on:
      - says: "'Id' does not name a type"
  reason: >
    The code that nvcc writes for the host compiler drops the typename before a member of the local
    alias.
  report: https://github.com/celeritas-project/celeritas/pull/2415

- case: language/using-declaration-of-dependent-conversion
  versions: ">=11.8,<=13.2"
  build:
    error: {says: "'Target' does not name a type"}
    follow-on:
      - says: '^expected .* (before|at end of) '
      - says: is inaccessible within this context
      - says: "'Reference<int>' is not an accessible base of 'Box<int>'"
  reason: >
    The code that nvcc writes for the host compiler names the conversion by the base's template
    parameter, which is not in scope.
  report: https://github.com/ericniebler/range-v3/pull/1854

- case: language/variable-template-from-nested-lists
  versions: ">=11.8,<=12.4"
  build: {crash: assertion failed at.* in gen_initializer_constant}
  reason: The front end fails an assertion while it writes the initialiser for the host compiler.
  report: https://github.com/DARMA-tasking/vt/issues/384

- case: linkage/inline-constructor-constants-across-units
  variants: [different-sizes]
  versions: ">=12.2"
  build:
    error: {says: "Size doesn't match for '_ZN8ParticleC"}
  reason: >
    Each source file gives a different constant of the inline constructor the same weak name, so
    they clash in the device link.
  report: https://github.com/celeritas-project/celeritas/pull/118

- case: linkage/kernel-argument-of-hidden-class
  versions: ">=11.8"
  build:
    error: {says: insufficient contextual information to determine type}
    follow-on:
      - says: "^template-id '__wrapper__device_stub_test<"
  reason: >
    The kernel's host stub names the class without struct, and so finds the function that hides it.

- case: linkage/kernel-beside-used-unnamed-namespace
  versions: ">=11.8"
  build:
    error: {says: 'reference to ''_GLOBAL__N_\w+'' is ambiguous'}
    follow-on:
      - says: '^expected .* (before|at end of) '
  reason: >
    The kernel's host stub names the unnamed namespace by a generated name, which the
    using-directive makes ambiguous.
  report: https://github.com/pytorch/pytorch/pull/21555

- case: linkage/kernel-namespace-made-ambiguous-later
  versions: ">=11.8"
  build:
    error: {says: "reference to 'detail' is ambiguous"}
  reason: >
    The kernel's host stub is written at the end of the file, where a later using-directive has made
    its namespace's name ambiguous.

- case: linkage/kernel-parameter-namespace-clash
  versions: ">=11.8"
  build:
    error: {says: "reference to 'units' is ambiguous"}
    follow-on:
      - says: '^variable or field .* declared void'
      - says: "'_ZN5units6LengthIfEE' was not declared in this scope"
      - says: '^expected .* (before|at end of) '
      - says: "'__par0' was not declared in this scope"
  reason: >
    The kernel's host stub names the parameter's type from the global scope, where that name is
    ambiguous.
  report: https://github.com/gsl-lite/gsl-lite/issues/245

- case: memory-spaces/predicates-on-pointer-to-struct
  versions: ">=11.8,<=13.1"
  mode: [default, optimized, lto]
  build:
    error: {says: Broken function found}
  reason: >
    The optimiser makes invalid code of an address-space predicate on a pointer to a struct, and
    stops.
  report: https://github.com/NVIDIA/cccl/issues/11028

- case: synchronization/pointer-to-own-or-mapped-shared-memory
  versions: ">=13.1"
  arch: "<100"
  mode: [default, optimized, lto]
  build: {crash: Segmentation fault}
  reason: >
    The compiler crashes on a pointer that is either to the block's own shared memory or to another
    block's.
  report: https://github.com/sgl-project/sglang/pull/32910

# Wrong results.

- case: calling-convention/member-in-tail-padding-of-overlapping-member
  versions: "12.9"
  run:
    stdout: |
      count=70000 flag=3 tail intact=0 after=11
  reason: >
    Device code puts the member after the padding of the nested [[no_unique_address]] member, while
    the host puts it inside.
  report: https://github.com/kokkos/mdspan/issues/65

- case: calling-convention/nested-overlapping-empty-members
  versions: ">=12.9,<=13.1"
  run:
    stdout: |
      same size=1 data=17 extents=3 5 second intact=0 after=11
  reason: >
    Empty [[no_unique_address]] members take room in device code, though not in sizeof, so the kernel
    looks for the second span in the wrong place.
  report: https://github.com/kokkos/mdspan/pull/435

- case: language/kernel-argument-with-decltype-of-class-parameter
  versions: ">=12.0,<=13.4"
  run: &no-kernel
    stdout: |
      launch: cudaErrorInvalidDeviceFunction
  reason: >
    The code that nvcc writes for the host compiler puts the operand of decltype in parentheses, which
    gives a reference. The host then launches an instance that the device does not have.
  report: https://github.com/NVIDIA/cccl/pull/9382

- case: language/kernel-argument-with-decltype-of-class-parameter
  versions: "13.5"
  host: gcc <13
  kind: unimplemented
  run: *no-kernel
  reason: >
    GCC 12 adds a const to the decltype and nvcc's front end does not, so the host launches an instance
    that the device does not have.
  report: https://github.com/NVIDIA/cccl/pull/9382

- case: language/kernel-template-argument-of-class-type
  variants: [computed-member]
  versions: ">=12.1,<=13.5"
  run: *no-kernel
  reason: >
    The kernel's host stub spells a template argument of class type as a list of its members. The
    constructor makes another value of them, so the wrong instance is registered.

- case: language/parenthesized-temporary-in-braces
  versions: ">=11.8,<=13.4"
  run:
    stdout: |
      member=2 assigned=2 constructor=2 new=2 temporary=2 local=2
  reason: &braces >
    The code that nvcc writes for the host compiler turns the temporary's parentheses into braces,
    which choose the list constructor.

- case: language/parenthesized-temporary-in-braces
  versions: "13.5"
  run:
    stdout: |
      member=2 assigned=2 constructor=2 new=2 temporary=2 local=3
  reason: *braces

- case: linkage/lambda-copied-across-units
  versions: ">=11.8,<=13.1"
  mode: [default, optimized, lto]
  run: {crash: signal 11, stdout: ""}
  reason: >
    The lambda's wrapper on the host copies it through function pointers of which each source file
    has its own. The one copy of the template that the linker keeps calls one that was never set.
  report: https://github.com/IPPL-framework/ippl/pull/564

- case: memory-spaces/over-aligned-dynamic-shared-memory
  variants: [rdc+optimized, rdc+unoptimized, whole-program+unoptimized]
  versions: ">=11.8,<=13.0"
  run:
    stdout: |
      misalignment=16 values=5 6
  reason: >
    The PTX asks for an alignment of 128 bytes, but the tools that follow give the array only 16 in
    relocatable code and under -G.
  report: https://github.com/NVIDIA/cccl/pull/5122

- case: synchronization/store-through-own-or-mapped-shared-pointer
  versions: ">=13.1,<=13.5"
  mode: [default, optimized, lto]
  run:
    stdout: |
      primary=100 131 peer=-1 -1
  reason: >
    In a choice between mapped and own shared memory, the PTX has 0 in place of the own address, so
    the store goes elsewhere.
  report: https://github.com/sgl-project/sglang/pull/34167

- case: linkage/static-local-of-constrained-type-is-one-object
  versions: '>=12.0,<=12.2'
  run:
    stdout: |
      value=42 same=0
  reason: >
    Two source files each get their own copy of the function template's static local.
  report: https://github.com/fwyzard/nvidia_bug_4216808

- case: arithmetic/chains-of-minimum-and-maximum
  versions: ">=13.1,<=13.3"
  arch: '>=90'
  mode: optimized
  run:
    stdout: |
      near=20 clamped=61
  reason: >
    ptxas merges two minima or maxima into one instruction of three operands, and drops the negation
    of one.
  report: https://github.com/pytorch/pytorch/issues/190973
