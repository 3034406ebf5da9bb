# Lambdas that host code marks __device__ or __host__ __device__, within the Guide's restrictions.

extended-lambda-captures:
  title: An extended lambda copies scalars, classes, references' targets and arrays
  rule: lang-extended-lambda
  std: c++11
  side: launch
  declarations: |
    struct Item { char c; double d; };
  statements: |
    T grid[2][1][2] = {{{1, 2}}, {{N, 4}}};
    const Item items[2] = {{6, 7}, {8, 9}};
    const T& r = x;
    const int kFixed = 2;
    auto a = [=] __device__ { return digits(grid[1][0][0], items[1].d, r, kFixed); };
    auto b = [items, r, grid] __host__ __device__(int i) { return digits(grid[0][0][i], items[i].c, r); };
    grid[1][0][0] = 0;
  values: |
    on_device(a) => 3952
    on_device(b, 1) => 285
    b(0) => 165

extended-lambda-init-captures:
  title: An extended __device__ lambda has init-captures, and may be mutable
  rule: lang-extended-lambda
  std: c++14
  side: launch
  declarations: |
    struct Item { T v; HD T twice() const { return 2 * v; } };
  statements: |
    auto a = [x = x + 1, item = Item{N}, c = '\2'] __device__ { return digits(x, item.twice(), c); };
    auto b = [n = Item{x}.twice(), x] __device__(int i) mutable { n += i; return n + x; };
    auto c = [x] __host__ __device__() mutable { return ++x; };
  values: |
    on_device(a) => 662
    on_device(b, 2) => 17
    c() => 6
    c() => 7

extended-lambda-generic:
  title: An extended __device__ lambda may be generic and variadic
  rule: lang-extended-lambda
  side: launch
  statements: |
    auto a = [=] __device__(auto i, auto&&... r) { return digits(x, sizeof(i), r...); };
    auto b = [x] __device__(auto tag) { if constexpr (decltype(tag)::value > 2) return x; else return -x; };
  values: |
    on_device(a, 'c', 1, N) => 5113
    on_device(a, 1.0) => 58
    on_device(b, Constant<N>()) => 5
    on_device(b, Constant<1>()) => -5

extended-lambda-composed:
  title: Extended lambdas capture one another, and hold plain lambdas
  rule: lang-extended-lambda
  side: launch
  namespace: |
    template <class F> long long doubled(F f) { return on_device([f] __device__(int i) { return 2 * f(i); }, 1); }
  statements: |
    auto a = [x] __host__ __device__(int i) { return x + i; };
    auto b = [a] __host__ __device__(int i) { return a(a(i)); };
    auto c = [=] __device__(int i) { T s = b(i); auto add = [&](auto j) { [&] { s += j + x; }(); }; add(N); return s; };
  values: |
    b(1) => 11
    on_device(c, 0) => 18
    doubled(b) => 22
    doubled(c) => 38

extended-lambda-numbering:
  title: Extended lambdas of one type of signature stay apart in branches, loops and lambdas
  rule: lang-extended-lambda
  side: launch
  statements: |
    long long s = 0;
    if constexpr (N > 3) s = on_device([] __device__ { return 9; }); else s = on_device([] __device__ { return 1; });
    for (int i = 0; i < 2; ++i) s = s * 10 + (i ? on_device([] __device__ { return 2; }) : on_device([] __device__ { return 3; }));
    auto plain = [&] { return [&] { return on_device([] __host__ __device__ { return 4; }); }(); };
    auto unused = [] __device__ { return 8; };
    s = s * 10 + plain();
    s = s * 10 + on_device([] __device__ { return 6; });
  values: |
    s => 13246

extended-lambda-enclosing-functions:
  title: An extended lambda sits in overloads, operators and qualified or static members
  rule: lang-extended-lambda
  side: launch
  namespace: |
    namespace { long long hidden(int a, ...) { return on_device([a] __device__ { return a + 1; }); } }
    struct Runner {
      long long run(char) const& { return on_device([] __device__ { return 1; }); }
      long long run(int a = 0) && noexcept { return on_device([a] __device__ { return a; }); }
      virtual long long operator()(int (&at)[2]) volatile { return on_device([a = at[1]] __device__ { return a; }); }
      operator long long() const { return on_device([] __host__ __device__ { return 7; }); }
      static auto fixed() -> long long { return on_device([] __device__ { return 8; }); }
      friend long long operator-(const Runner&);
    };
    long long operator-(const Runner&) { return on_device([] __device__ { return 9; }); }
  statements: |
    Runner runner;
    T pair[2] = {1, N};
    auto own = [x] __device__ { return x; };
  values: |
    digits(runner.run('c'), Runner().run(x), runner(pair), runner + 0, Runner::fixed(), -runner) => 153789
    hidden(x, 1.0) + on_device(own) => 11

extended-lambda-enclosing-templates:
  title: An extended lambda sits in templates with values, templates, packs and SFINAE
  rule: lang-extended-lambda
  side: launch
  namespace: |
    enum class Mode { kFast = 4 };
    template <Mode M, auto V, template <class...> class C, class... U> long long mixed(C<U...>) { return on_device([] __device__ { return digits(int(M), V, sizeof(U)...); }); }
    template <class U, std::enable_if_t<(sizeof(U) > 1), int> Unused = 0> auto chosen(const U& u) -> decltype(u + 1LL) { return on_device([u] __host__ __device__ { return u; }); }
    template <int (*F)(int)> long long through(int a) { return on_device([a] __device__ { return F(a); }); }
  declarations: |
    FN int twice(int a) { return 2 * a; }
    template <class U> struct Outer { template <int M> static long long run(typename std::decay<U>::type u) { return on_device([u] __device__ { return u * M; }); } };
  statements: |
    auto own = [] __device__ { return N; };
  values: |
    mixed<Mode::kFast, N>(List<T, char>()) => 4341
    chosen(x) + through<twice>(x) => 15
    Outer<T>::template run<N>(x) + on_device(own) => 18

extended-lambda-copies-object:
  title: An extended lambda that captures *this reads members and bases on the device
  rule: [lang-extended-lambda, exec-lambda-star-this]
  side: launch
  declarations: |
    template <class U> struct Base { U a; HD U get() const { return a; } };
    template <class U> struct Cell : Base<U> {
      U b;
      long long device(U c) const { return on_device([=, *this] __device__ { return digits(this->get(), b, c); }); }
      template <int M> long long both() { auto f = [*this] __host__ __device__(int i) { return Base<U>::a * M + b + i; }; b = 0; return f(0) * 100 + on_device(f, 1); }
    };
  statements: |
    Cell<T> cell{{x}, 2};
    auto own = [cell] __device__ { return cell.b; };
  values: |
    cell.device(1) => 521
    cell.template both<N>() => 1718
    on_device(own) => 2

extended-lambda-on-host:
  title: A __host__ __device__ lambda is copied, moved, converted and inspected on the host
  rule: lang-extended-lambda
  side: launch
  namespace: |
    template <class F> struct Stored : F { Stored(const F& f) : F(f) {} };
  declarations: |
    struct Count { int* live; HD Count(int* l) : live(l) { ++*live; } HD Count(const Count& c) : Count(c.live) {} HD ~Count() { --*live; } };
  statements: |
    int live = 0, inside = 0;
    {
      Count count(&live);
      auto a = [count, x] __host__ __device__(T& r) -> T& { return r += x; };
      auto b = a;
      auto c = std::move(b);
      ++c(a(inside));
      Stored<decltype(a)>{a}(inside);
    }
    T (*pointer)(T) = [] __host__ __device__(T v) { return v + N; };
  values: |
    inside => 16
    live + pointer(x) => 8

extended-lambda-return-types:
  title: Host code sees the declared return type of an extended __device__ lambda
  rule: lang-extended-lambda
  side: launch
  requires:
    cuda: ">=12.3"
    because: >-
      Before 12.3, nvcc preserves no such return type for host code (Guide, Extended Lambda
      Restrictions).
  namespace: |
    template <class F, class R = std::invoke_result_t<F, int>> __global__ void sized(F f) { record(sizeof(R) * 10 + f(1).v); }
  declarations: |
    template <class U> struct Box { U v; };
  statements: |
    auto a = [x] __device__(int i) -> Box<short> { return {short(x + i)}; };
    auto b = [] __host__ __device__(int i) { return Box<T>{i + N}; };
    sized<<<1, 1>>>(a);
    sized<<<1, 1>>>(b);
  values: |
    recorded() => 26
    recorded() => 44
    sizeof(std::invoke_result_t<decltype(a), int>) => 2

extended-lambda-in-wrappers:
  title: Extended lambdas are members and bases of deduced kernel arguments
  rule: [lang-extended-lambda, over.match.class.deduct]
  side: launch
  namespace: |
    template <class F> struct Scaled { char by; F f; __device__ int operator()(int i) const { return by * f(i); } };
    template <class F> Scaled(char, F) -> Scaled<F>;
    template <class F, class G> struct Piped { F f; G g; constexpr Piped(const F& a, const G& b) : f(a), g(b) {} __device__ int operator()(int i) const { return g(f(i)); } };
  statements: |
    double half = 0.5;
    auto a = Scaled{N, [x] __device__(int i) { return x + i; }};
    Piped b(a, Scaled{2, [half, x] __host__ __device__(int i) { return int(i * half) + x; }});
  values: |
    on_device(a, 1) => 18
    on_device(b, 1) => 28

extended-lambda-local-names:
  title: An extended lambda uses its function's aliases, constants and statics of templates
  rule: lang-extended-lambda
  side: launch
  declarations: |
    template <class U> struct Traits { using Wide = long long; static constexpr int kRank = sizeof(U); template <int M> HD static int get() { return M; } };
  statements: |
    using Own = Traits<decltype(x)>;
    constexpr int kCount = N + 1;
    typename Own::Wide wide = x;
    auto a = [=] __device__(typename Own::Wide i, Constant<kCount> = {}) -> typename Own::Wide { T at[kCount] = {1}; return digits(wide, i, sizeof at / 4, Own::kRank, Own::template get<kCount>()); };
    auto b = [wide] __host__ __device__(decltype(wide) i) noexcept { struct Local { T v; }; auto [v] = Local{N}; return v + i + wide; };
  values: |
    on_device(a, 2) => 52444
    on_device(b, 1) + b(2) => 19
