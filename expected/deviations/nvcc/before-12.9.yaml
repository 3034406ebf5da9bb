# Faults of the releases before 12.9, which later ones do not have.

- case:
    - calling-convention/overlapping-members-as-parameters
    - calling-convention/overlapping-members-in-calls
    - calling-convention/overlapping-members-in-memory
    - calling-convention/overlaps-across-units
    - calling-convention/padding-reuse
    - language/empty-members
    - language/kernel-argument-layouts
  versions: ">=12.0,<=12.6"
  build: {crash: 'internal error during structure layout'}
  reason: >
    The compiler crashes as it lays out a struct with [[no_unique_address]] members for the device.

- case:
    - calling-convention/scalars-across-units
    - calling-convention/wide-scalars-as-parameters
    - calling-convention/wide-scalars-in-calls
  versions: ">=11.8,<=12.2"
  build: {crash: 'Segmentation fault'}
  reason: The compilation to PTX crashes on calls that pass __int128, alone or in a struct.

- case: calling-convention/int128-array-in-result
  versions: ">=11.8,<=12.2"
  build:
    error: {says: '^unsupported operation$'}
  reason: The compilation to PTX gives up on a result that holds an array of __int128.

- case: control-flow/alloca
  versions: ">=11.8,<=12.2"
  build: {crash: 'timed out'}
  reason: The compilation to PTX does not end.

- case: debug/aligned-calls
  variants: [full-optimized, lines]
  versions: ">=11.8,<=12.1"
  build: {crash: 'Segmentation fault'}
  reason: ptxas crashes on optimised code that has line information.

- case: debug/lambdas
  variants: [full-optimized, lines]
  versions: ">=11.8,<=12.0"
  build: {crash: 'Segmentation fault'}
  reason: ptxas crashes on optimised code that has line information.

- case: [debug/class-hierarchies, debug/unicode-file-name]
  variants: [full-optimized, lines]
  versions: "12.0"
  build: {crash: 'Segmentation fault'}
  reason: ptxas crashes on optimised code that has line information.

- case: [debug/library-code, headers/libcudacxx-utilities]
  versions: ">=11.8,<=12.1"
  kind: unimplemented
  build:
    error: {says: 'calling a constexpr __device__ function.* from a __host__ __device__ function'}
  reason: The toolkit's cuda::std::apply cannot call a lambda that is defined in device code.

- case: debug/library-code
  versions: ">=12.2,<=12.4"
  kind: unimplemented
  build:
    error: {says: 'ignore" is undefined in device code'}
  reason: The toolkit's cuda::std::ignore is not defined for device code.

- case:
    - debug/asynchronous-copies
    - synchronization/barrier-phases
    - synchronization/memcpy-async-barrier
    - synchronization/pipelines
  versions: ">=12.0,<=12.1"
  kind: unimplemented
  build:
    error: {says: 'no instance of overloaded "operator new" matches'}
  reason: The toolkit's <cuda/barrier> uses placement new without declaring it.

- case: synchronization/std-atomic-types
  versions: ">=11.8,<=12.1"
  apart: [enumeration]
  kind: unimplemented
  build:
    error: {says: 'no instance of constructor "cuda::std::.*__cxx_atomic_base_heterogeneous_impl'}
    follow-on:
      - says: 'cannot be used to initialize an entity of type "Step"'
      - says: 'return value type does not match the function type'
  reason: The toolkit's cuda::std::atomic does not take a small enumeration.

- case: headers/variant
  versions: ">=12.1,<=12.4"
  build:
    error: {says: 'invalid use of incomplete type ''class main\(\)::__T\d'''}
    follow-on:
      - says: 'is not a base type for type ''Overloaded<'
      - says: 'too many initializers for ''Overloaded<'
  reason: >
    The code that nvcc writes for the host compiler names a closure's type as __T0, which declares a
    new class.

- case: headers/variant
  variants: [cxx20]
  versions: "12.2"
  build:
    error: {says: '~_Variadic_union\(\).* it is a deleted function'}
  reason: The front end takes the constrained destructor in GCC's std::variant for deleted.

- case: headers/range-views
  versions: ">=12.0,<=12.2"
  kind: unimplemented
  build:
    error: {says: '_Drop::_S_has_simple_extra_args" is missing'}
    follow-on:
      - says: 'std::ranges'
      - says: 'std::counted_iterator'
      - says: 'template constraint not satisfied'
      - says: 'no instance of'
      - says: 'no operator'
  reason: The front end cannot compile the range adaptors of GCC's library.

- case: [headers/language-support, language/source-location]
  versions: ">=12.0,<=12.1"
  kind: unimplemented
  build:
    error: {says: 'call to consteval function "std::source_location::current" did not produce'}
  reason: This release cannot evaluate std::source_location::current.

- case: language/source-location
  versions: ">=12.2,<=12.4"
  build: {crash: 'Compilation aborted'}
  reason: The compiler aborts on a program that uses std::source_location.

- case: language/abbreviated-template
  versions: "12.0"
  build: {crash: 'Segmentation fault'}
  reason: The compiler crashes on functions with auto parameters.

- case: language/abbreviated-template
  versions: "12.1"
  build:
    error: {says: 'has no member "run"'}
    follow-on:
      - says: 'must be a class or namespace name'
      - says: '^expected an? '
  reason: The front end loses a member of a class template that has functions with auto parameters.

- case: language/aggregate-parentheses
  versions: ">=12.0,<=12.2"
  build:
    error: {says: 'cannot convert ''<brace-enclosed initializer list>'' to ''(int|T)'''}
  reason: >
    The code that nvcc writes for the host compiler adds braces where an array is initialised with
    parentheses.

- case: language/argument-dependent-template
  versions: ">=12.0,<=12.8"
  build:
    error: {says: 'no matching function for call to ''(fetch|as)\('}
    follow-on:
      - says: 'could not convert'
      - says: 'call flows off the end of the function'
      - says: 'no matching function for call to ''(Values::Values|in_signature<)'
  reason: >
    The host compiler no longer finds, in the code that nvcc writes, a function template that is
    called with explicit arguments and found through its operand.

- case: language/argument-fixed-string
  versions: ">=12.0,<=12.1"
  kind: unimplemented
  build:
    error: {says: 'a literal operator template must have a template parameter list equivalent to'}
    follow-on:
      - says: 'user-defined literal operator not found'
      - says: 'expression must have a constant value'
  reason: This release has no literal operator templates with a parameter of class type.

- case: language/argument-floating
  versions: "12.0"
  kind: unimplemented
  build:
    error: {says: 'floating-point template parameter is nonstandard'}
    follow-on:
      - says: 'no instance of function template'
      - says: 'expression must have a constant value'
  reason: This release has no template parameters of floating-point type.

- case: language/closure-type-as-argument
  versions: ">=11.8,<=12.4"
  build:
    error: {says: '''(typedef|decl-specifier)'' invalid in condition'}
    follow-on:
      - says: 'typedef ''__T\d+'' is initialized'
      - says: '^expected .* before '';'' token'
      - says: '''a'' was not declared in this scope'
      - says: 'template argument 1 is invalid'
      - says: 'cannot convert .*::__T\d+\*'''
  reason: >
    The code that nvcc writes for the host compiler puts a typedef of a closure's type into the
    condition of an if.

- case: language/concept-subsumption
  versions: ">=12.0,<=12.1"
  build:
    error: {says: 'template constraint not satisfied'}
  reason: >
    The front end finds a constraint unsatisfied that holds, among overloads that concepts order.

- case: [language/consteval-constructor, language/consteval-function]
  versions: "12.0"
  kind: unimplemented
  build:
    error: {says: 'calling a constexpr __host__ function'}
  reason: This release does not let device code call a consteval host function.

- case: language/constrained-auto-parameter
  versions: ">=12.0,<=12.4"
  build:
    error: {says: 'a template argument list is not allowed in a declaration of a primary template'}
  reason: >
    The front end ignores the constraint on an auto parameter, and so takes the specialisation for
    the primary template.

- case: language/constrained-lambda
  versions: ">=12.0,<=12.6"
  build:
    error: {says: 'no instance of overloaded function "\w+::Overload<'}
  reason: The front end finds no match among the inherited call operators of constrained lambdas.

- case: language/constrained-out-of-line
  versions: "12.0"
  build:
    error: {says: 'no instance of function template "\w+::Cell<U>::any'}
    follow-on:
      - says: 'expression must have a constant value'
      - says: 'no instance of function template "in_signature"'
  reason: >
    The front end finds no match for a constrained member template that is defined outside its
    class.

- case: language/coroutine-await
  versions: ">=12.0,<=12.4"
  build:
    error: {says: 'the operand to this co_await expression resolves to non-class'}
  reason: In a template, the front end rejects a co_await whose operand has a dependent type.

- case: [language/ctad-guides, language/default-member-initializers]
  versions: ">=11.8,<=12.6"
  apart: [both/constant]
  build:
    error: {says: 'expression must have a constant value'}
  reason: The front end cannot evaluate a call that is a constant expression.

- case:
    - language/ctad-alias
    - language/ctad-initializer-list
    - language/ctad-unevaluated
    - language/decltype-as-specifier
    - language/decltype-value-category
    - language/deduced-return-type
    - language/pack-in-noexcept-and-decltype
    - language/pack-size
    - language/typename-after-decltype
  versions: ">=12.6,<=12.8"
  apart: [host/member-initializer]
  build:
    error: {says: '''__T0'' (was not|has not been) declared'}
    follow-on:
      - says: 'could not convert'
      - says: '^expected .* before '
  reason: >
    In a member's initialiser, the code that nvcc writes for the host compiler uses a type __T0 that
    it never declares.

- case: language/defaulted-ordering
  versions: "12.0"
  build: {crash: 'gen_routine_decl: declared_type is NULL'}
  reason: >
    The front end fails an assertion while it writes a defaulted comparison for the host compiler.

- case: language/defaulted-ordering
  versions: ">=12.1,<=12.2"
  build:
    error: {says: 'operator<=>.* it is a deleted function'}
  reason: In a class template, the front end takes a defaulted friend comparison for deleted.

- case: language/dependent-conversion-operator
  versions: ">=12.0,<=12.1"
  build:
    error: {says: 'expected template-name before ''<'' token'}
    follow-on:
      - says: '^expected .* before '
      - says: 'call flows off the end of the function'
      - says: 'is inaccessible within this context'
      - says: 'Caster'
      - says: 'could not convert'
  reason: >
    The host compiler cannot parse the call of a conversion function to a dependent type as nvcc
    writes it.

- case: language/extended-lambda-local-names
  versions: "11.8"
  build:
    error: {says: '''operator\(\)'' is not a member of .* const noexcept'}
    follow-on:
      - says: 'no matching function for call to ''__nv_hdl_create_wrapper_t'
      - says: 'could not convert'
  reason: nvcc's wrapper of a __host__ __device__ lambda does not take one that is noexcept.

- case: language/friend-injection
  versions: ">=12.0,<=12.4"
  build: {crash: 'assertion failed at: .* in scan_function_body'}
  reason: >
    The front end cannot instantiate a friend that another class defines, with a deduced return
    type.

- case: language/friend-injection
  versions: "11.8"
  build:
    error: {says: 'expected a "\{"'}
    follow-on:
      - says: '^expected an? '
  reason: >
    The front end cannot instantiate a friend that another class defines, with a deduced return
    type.

- case: language/if-constexpr-in-lambda
  versions: ">=11.8,<=12.1"
  build:
    error: {says: 'expected an expression'}
    follow-on:
      - says: 'expected a statement'
  reason: The front end cannot parse a lambda in a branch of if constexpr within a generic lambda.

- case: language/inline-ptx-operand-of-128-bits
  versions: ">=12.4,<=12.6"
  kind: unimplemented
  build:
    error: {says: 'asm operand type size\(16\) does not match type/size implied by constraint ''q'''}
  reason: These releases do not bind an __int128 to the constraint q.

- case: language/kernel-constraints
  versions: "12.0"
  build:
    error: {says: '''__T\d'' was not declared in this scope'}
    follow-on:
      - says: 'expected parameter pack before'
  reason: >
    The launch stub that nvcc writes for a kernel with auto parameters names types that it never
    declares.

- case: language/kernel-names-shadowed
  versions: ">=11.8,<=12.6"
  build:
    error: {says: '''void lib::user::plain\(.*\)'' should have been declared inside'}
    follow-on:
      - says: '''__cuda_1'' has incomplete type'
  reason: >
    The kernel's host stub loses the leading :: of a parameter's type, and so finds another type.

- case: language/kernel-parameter-declarators
  versions: ">=11.8,<=12.4"
  build:
    error: {says: '^template-id ''__wrapper__device_stub_qualified<'}
  reason: >
    The launch stub that nvcc writes does not match a kernel template with qualified parameters.

- case: language/lambda-and-packs
  versions: ">=11.8,<=12.6"
  build:
    error: {says: 'expected an expression'}
    follow-on:
      - says: 'pack expansion does not make use of any argument packs'
      - says: 'fold expression does not refer to a parameter pack'
  reason: The front end cannot parse a fold in a lambda that is itself in a pack expansion.

- case: language/lambda-as-template-argument
  versions: ">=12.0,<=12.8"
  build: {crash: 'Segmentation fault'}
  reason: The compiler crashes on lambdas as template arguments.

- case: language/linkage-specifications
  versions: "11.8"
  apart: [host/signature]
  build:
    error: {says: 'no instance of function template "in_signature"'}
  reason: The front end fails to substitute into a function's signature an expression that is valid.

- case: language/pack-not-last
  versions: ">=11.8,<=12.2"
  apart: [host/signature]
  build:
    error: {says: 'no instance of function template "in_signature"'}
  reason: The front end fails to substitute into a function's signature an expression that is valid.

- case: language/range-for
  versions: ">=11.8,<=12.8"
  build:
    error: {says: 'cannot deduce type of range in range-based "for" loop'}
    follow-on:
      - says: 'expression must have a constant value'
  reason: >
    The front end deduces no type for a braced range in which a later element is itself only braces.

- case: calling-convention/over-aligned-in-calls
  versions: ">=12.1,<=12.2"
  mode: optimized
  apart: [bytes-at-16/relayed, member-at-16/own-copy]
  build: {crash: Segmentation fault}
  reason: ptxas crashes when it optimises a call that takes a struct with an alignment of 16.

- case: control-flow/irreducible-loops
  versions: "12.2"
  apart: [graph-3, graph-9]
  build: {crash: Segmentation fault}
  reason: ptxas crashes on loops with several entries, at any level of optimisation.
