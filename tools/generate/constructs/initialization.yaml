# Aggregates, lists, temporaries and structured bindings.

aggregate-brace-elision:
  title: Inner braces may be left out, and what is not given becomes zero
  rule: dcl.init.aggr
  std: c++11
  declarations: |
    struct Empty {};
    template <class U> struct Grid { U at[2][2]; Empty none; char name[4]; U last; };
    template <class U> FN long long all(const Grid<U>& g) { return digits(g.at[0][0], g.at[0][1], g.at[1][0], g.at[1][1], g.name[1] != 0, g.last); }
  values: |
    all(Grid<T>{x, 1, 2, N, {}, "ab", 7}) => 512317
    all(Grid<T>{{{x}, {N}}}) => 503000
    all<T>({{x, 1, 2}, {}, {'a'}}) => 512000

aggregate-with-bases:
  title: An aggregate initialises its bases, and defaults see earlier members
  rule: dcl.init.aggr
  declarations: |
    struct Tag {};
    struct Built { int v; HD Built(int a = 9) : v(a) {} };
    template <class U> struct Base { U a = 1; U b{a + 1}; };
    template <class U> struct Whole : Tag, Base<U>, Built { U c = this->b + this->v; HD long long all() const { return digits(this->a, this->b, this->v, c % 10); } };
  values: |
    Whole<T>{}.all() => 1291
    Whole<T>{{}, {x}, N}.all() => 5639
    Whole<T>{Tag(), x, 1, {2}, 7}.all() => 5127

designated-initializers:
  title: Designators skip members, nest, and take either = or braces
  rule: dcl.init.aggr
  std: c++20
  declarations: |
    struct Size { T w = 1, h = 2; };
    template <class U> struct Options { U id; Size size; U depth = size.w + 1; U at[2]; };
    template <class U = int> FN long long all(const Options<U>& o = {.id = 9, .size{.h = 8}}) { return digits(o.id, o.size.w, o.size.h, o.depth, o.at[1]); }
  values: |
    all() => 91820
    all(Options<T>{.id = x, .size = {.w = N}}) => 53240
    all<T>({.id{x}, .depth{}, .at = {1, 7}}) => 51207

designated-union-members:
  title: A designator picks a member of a union, an anonymous one too
  rule: [dcl.init.aggr, class.union]
  std: c++20
  declarations: |
    union Number { char small; T whole; double real; };
    struct Size { short w, h; };
    template <class U> struct Event { int kind; union { U key; Size size; }; Number number = {.whole = 7}; unsigned flag : 2; };
  values: |
    Number{.real = x + 0.5}.real * 2 => 11
    Event<T>{.kind = 1, .size = {.h = N}}.size.h => 3
    Event<T>{.key = x, .flag = 2}.number.whole => 7
    Event<T>{.number{.small = 4}}.number.small => 4

aggregate-parentheses:
  title: Parentheses initialise an aggregate or an array, and may narrow
  rule: dcl.init
  std: c++20
  # GCC 12 refuses the array there.
  without: [both/extended-lambda]
  declarations: |
    struct Pair { T a; char b = 7; };
    struct Child : Pair { T c; };
    template <class U, class... A> FN U make(A... a) { return U(a...); }
  statements: |
    Pair pair(x + 0.5, x);
    T at[3](x, N);
    Child child(pair, 2);
  values: |
    digits(pair.a, at[1], at[2], child.c) => 5302
    make<Pair>(x).b + static_cast<Pair>(x).a => 12

initializer-list-overloads:
  title: Braces prefer a list constructor, and parentheses and empty braces do not
  rule: [dcl.init.list, over.match.list]
  std: c++11
  declarations: |
    template <class U> struct Vec { int how; HD Vec() : how(1) {} HD Vec(U, U = 0) : how(2) {} HD Vec(std::initializer_list<U> l) : how(3 + l.size()) {} };
    template <class U> FN Vec<U> braced(U u) { return {u}; }
    template <class U> FN Vec<U> converted(U u) { return u; }
    template <class U> struct Owner { Vec<U> a{1, 2}, b = Vec<U>(1, 2), c, d; HD Owner() : c{1}, d(1) {} HD long long all() const { return digits(a.how, b.how, c.how, d.how); } };
  values: |
    digits(Vec<T>{}.how, Vec<T>(x, 1).how, Vec<T>{x, 1}.how, Vec<T>({x, 1, 2}).how, Vec<T>{{}}.how) => 12564
    digits(braced(x).how, converted(x).how) => 42
    Owner<T>().all() => 5242

initializer-list-nested:
  title: Lists of lists and of pairs keep their shape as arguments and defaults
  rule: dcl.init.list
  std: c++14
  declarations: |
    struct Entry { char key; T value; HD Entry(char k, T v = 9) : key(k), value(v) {} };
    template <class U> FN int shape(std::initializer_list<std::initializer_list<U>> rows) { int s = 0; for (auto r : rows) s = s * 10 + r.size(); return s; }
    FN int values(std::initializer_list<Entry> l = {{'a', 1}, 'b'}) { int s = 0; for (const auto& e : l) s = s * 10 + e.value; return s; }
    template <class U> FN U last(std::initializer_list<U> l) { return l.end()[-1]; }
  values: |
    shape<T>({{x, 1}, {}, {N}}) => 201
    values() => 19
    values({{'a', x}, {'b'}, Entry('c', N)}) => 593
    last({1, x}) => 5

braces-in-expressions:
  title: A braced list is an operand of assignment, a subscript and a default argument
  rule: dcl.init.list
  std: c++14
  declarations: |
    struct Point { T a, b; HD Point& operator+=(Point p) { a += p.a; b += p.b; return *this; } };
    struct Grid { HD int operator[](Point p) const { return p.a * 10 + p.b; } HD int operator()(Point p = {1, 2}, const T (&r)[2] = {}) const { return p.b + r[1]; } };
  statements: |
    Point p{};
    T scalar = {x};
    p = {x, 1};
    p += {1, N};
    scalar = {};
  values: |
    Grid()[{p.a, p.b}] => 64
    Grid{}() + Grid{}({}, {1, x}) => 7
    scalar => 0

value-initialization:
  title: Empty parentheses and braces zero members, bases, arrays and temporaries
  rule: dcl.init
  std: c++11
  declarations: |
    struct Plain { T a; T* p; };
    struct Mixed { Plain plain; T b = 7; Mixed() = default; };
    template <class U> struct Holder : Plain { U one, many[2], grid[2][2]; HD Holder() : Plain(), one(), many(), grid{{}, {U()}} {} };
    template <class U> FN U fresh() { U u = U(); return u; }
  values: |
    Mixed().plain.a + Mixed{}.b => 7
    Holder<Mixed>().many[1].b + Holder<Mixed>().grid[1][1].plain.a => 7
    Holder<T>().many[1] + Holder<T>().a + x => 5
    fresh<T*>() == nullptr && fresh<T Plain::*>() == nullptr => 1

default-member-initializers:
  title: Default member initialisers use this, arrays of classes and templates with commas
  rule: class.base.init
  declarations: |
    template <class A, class B> struct Pair { A a; B b; HD Pair(A c = 1, B d = 2) : a(c), b(d) {} };
    template <class U> struct Node {
      U seed = 4;
      Pair<U, char> one = Pair<U, char>(seed, 3), two{twice()};
      Pair<U, U> many[3]{{7}, Pair<U, U>{this->seed, 6}}, none[2] = {};
      Node() = default;
      HD Node(U u) : seed(u), one() {}
      HD U twice() const { return seed * 2; }
    };
  values: |
    digits(Node<T>().one.a, Node<T>().two.a, Node<T>().none[1].b) => 482
    digits(Node<T>(x).one.a, Node<T>(x).many[1].a, Node<T>(x).many[2].a) => 151

bit-field-initializers:
  title: Bit-fields have dependent widths, enumeration types and default initialisers
  rule: class.bit
  std: c++20
  declarations: |
    enum class Mode : unsigned char { kOff, kOn = 3 };
    template <class U, int M> struct Flags { U low : M = -2; unsigned : 0; unsigned high : (M > 2 ? 4 : 1){9}; Mode mode : 2 = Mode::kOn; bool : 1, set : 1 {true}; };
  statements: |
    Flags<T, N> flags;
    flags.high += x + 4;
  values: |
    flags.low => -2
    digits(flags.high, int(flags.mode), flags.set) => 231
    Flags<T, N>{x}.low => -3

new-expressions:
  title: new takes parenthesised types, bounds, braces, auto and deduced classes
  rule: expr.new
  unsanitized: It meets the stray write that language/array-new-keeps-to-its-allocation judges.
  constant: false
  namespace: |
    template <class U> struct Cell { U v; HD Cell(U u = 9) : v(u) {} };
  statements: |
    auto a = new T[x]{1, 2};
    auto b = new (T* [N])();
    auto c = new Cell<T>[2][2]{{x}, {1, 2}};
    auto d = new Cell{x};
    auto e = new const auto(x + 1);
    long long all = digits(a[1], a[4], !b[2], c[0][0].v, c[0][1].v, d->v, *e);
    delete[] a, delete[] b, delete[] c, delete d, ::delete e;
  values: |
    all => 2015956

class-allocation-functions:
  title: A class's own operator new is used, unless the expression begins with a scope
  rule: [expr.new, class.free]
  include: [new]
  constant: false
  declarations: |
    struct Arena { alignas(8) char room[16]; int used; };
    struct Node { T v; HD static void* operator new(size_t n, Arena& a, int extra = 0) { a.used += n + extra; return a.room; } HD static void* operator new(size_t, void*) = delete; };
  statements: |
    Arena arena{};
    T a = (new (arena) Node{x})->v;
    T b = (new (arena, N) Node())->v;
    T c = (::new (static_cast<void*>(arena.room)) Node{7})->v;
  values: |
    digits(a, b, c) => 507
    arena.used => 11

guaranteed-elision:
  title: A prvalue initialises its target directly, even if it cannot be moved
  rule: dcl.init
  declarations: |
    struct Pinned { const Pinned* self; T v; HD explicit Pinned(T a) : self(this), v(a) {} Pinned(Pinned&&) = delete; HD int get() const { return self == this ? v : -1; } };
    template <class U> FN Pinned make(U u) { return u > 4 ? Pinned(u) : (void(), Pinned{Pinned(-u)}); }
    FN int take(Pinned p) { return p.v; }
    struct Owner { Pinned a, b[1]; };
  constant: false
  values: |
    take(make(x)) => 5
    static_cast<Pinned>(make(N)).v => -3
    Owner{make(x), {make(x + 1)}}.b[0].v => 6

temporary-lifetime:
  title: Temporaries end with their full expression, unless a reference extends them
  rule: class.temporary
  std: c++11
  declarations: |
    struct Mark { T& log; T id; HD Mark(T& l, T i) : log(l), id(i) {} HD ~Mark() { log = log * 10 + id; } };
    struct Holder { const Mark& mark; };
  statements: |
    T log = 0;
    {
      const Mark& a = Mark(log, 1);
      const T& b = Mark(log, 2).id;
      Holder c{Mark(log, N)};
      (void)(Mark(log, 4), x > 9 ? Mark(log, 9).id : Mark(log, x).id);
      (void)a, (void)b, (void)c;
    }
  values: |
    log => 54321

implicit-move:
  title: A returned local or parameter is moved, and a member or a reference is copied
  rule: class.copy.elision
  declarations: |
    struct Trace { int how = 0; Trace() = default; HD Trace(const Trace&) : how(1) {} HD Trace(Trace&&) : how(2) {} };
    struct Wrap { int how; HD Wrap(const Trace&) : how(3) {} HD Wrap(Trace&&) : how(4) {} };
    template <class U> FN U parameter(U u) { return (u); }
    template <class U> FN U reference(const U& u) { return u; }
    template <class U> FN Wrap converted() { U u; return u; }
    template <class U> FN U chosen(U u, int a) { return a ? u : u; }
  values: |
    digits(parameter(Trace()).how, reference(Trace()).how, converted<Trace>().how, chosen(Trace(), x).how) => 2141

bindings-to-members:
  title: Structured bindings name the members of a class, its base or its bit-fields
  rule: dcl.struct.bind
  declarations: |
    template <class U> struct Base { U a; unsigned b : 3; const U& c; };
    struct Child : Base<T> {};
  statements: |
    Child child{{1, 2, x}};
    auto& [a, b, c] = child;
    const auto [d, e, f]{child};
    auto&& [g, h, i](Base<T>{N, 0, x});
    a = 7;
    b += 7;
  values: |
    digits(child.a, child.b, c, d, e, g) => 715123
    same<decltype(d), const T>() + same<decltype(f), const T&>() + same<decltype(g), T>() => 3

bindings-to-arrays:
  title: Structured bindings copy or refer to arrays, in loops and conditions too
  rule: dcl.struct.bind
  statements: |
    T grid[2][2] = {{x, 1}, {2, N}};
    auto [top, bottom] = grid;
    auto& [a, b] = grid[1];
    T sum = 0;
    for (auto&& [key, value] : grid) sum += key * value++;
    if (auto [c, d] = top; c > d) sum += 100;
  values: |
    digits(top[0], bottom[1], a, b) => 5324
    sum => 111

bindings-to-tuples:
  title: Structured bindings use tuple_size and a member or a free get
  rule: dcl.struct.bind
  # GCC 12 gets the type of a binding wrong there.
  without: [both/extended-lambda]
  prelude: |
    namespace kit {
    template <class U> struct Own { U v; template <size_t I> HOST_DEVICE constexpr U get() const { return v + I; } };
    struct Free { int at[2]; };
    template <size_t I> HOST_DEVICE constexpr int& get(Free& f) { return f.at[1 - I]; }
    }
    template <class U> struct std::tuple_size<kit::Own<U>> { static constexpr size_t value = 2; };
    template <size_t I, class U> struct std::tuple_element<I, kit::Own<U>> { using type = U; };
    namespace std {
    template <> struct tuple_size<kit::Free> : integral_constant<size_t, 2> {};
    template <size_t I> struct tuple_element<I, kit::Free> { using type = int; };
    }
  statements: |
    const auto [a, b] = kit::Own<T>{x};
    kit::Free pair{{1, 2}};
    auto& [c, d] = pair;
    [[maybe_unused]] auto [e, f] = kit::Own<char>{N};
    c = 9;
  values: |
    digits(a, b, pair.at[1], d, f) => 56914
    same<decltype(a), const T>() => 1

bindings-captured:
  title: Lambdas capture structured bindings by copy and by reference
  rule: [dcl.struct.bind, expr.prim.lambda.capture]
  std: c++20
  declarations: |
    struct Pair { T a, b; };
  statements: |
    auto [a, b] = Pair{x, N};
    auto copied = [a, &b] { return a * 10 + b; };
    auto implied = [=](auto c) { return a + b + c; };
    [&] { ++a, ++b; }();
  values: |
    copied() => 54
    implied(1) => 9
