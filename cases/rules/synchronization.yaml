sync-block-barrier:
  text: __syncthreads waits for each thread of the block that has not exited, and orders their
    memory accesses. It may stand under a condition that is the same for all.
  sources:
    - title: 'CUDA Programming Guide, C/C++ Language Extensions: Thread Block Synchronization Functions'
      url: https://docs.nvidia.com/cuda/cuda-programming-guide/05-appendices/cpp-language-extensions.html

sync-block-vote:
  text: __syncthreads_count, __syncthreads_and and __syncthreads_or are barriers that also count or
    combine a predicate of each thread.
  sources:
    - title: 'CUDA Programming Guide, C/C++ Language Extensions: Thread Block Synchronization Functions'
      url: https://docs.nvidia.com/cuda/cuda-programming-guide/05-appendices/cpp-language-extensions.html

sync-warp:
  text: __syncwarp waits for the lanes in its mask, and orders their memory accesses.
  sources:
    - title: 'CUDA Programming Guide, C/C++ Language Extensions: Warp Synchronization Function'
      url: https://docs.nvidia.com/cuda/cuda-programming-guide/05-appendices/cpp-language-extensions.html

sync-fences:
  text: What a thread writes before a fence is seen before what it writes after, by the threads in
    the fence's scope.
  sources:
    - title: 'CUDA Programming Guide, C/C++ Language Extensions: Memory Fence Functions'
      url: https://docs.nvidia.com/cuda/cuda-programming-guide/05-appendices/cpp-language-extensions.html
    - title: 'CUDA Programming Guide, C++ Language Support: volatile-qualified Variables'
      url: https://docs.nvidia.com/cuda/cuda-programming-guide/05-appendices/cpp-language-support.html

sync-legacy-atomics:
  text: The atomic functions read, change and write a word in global or shared memory in one step,
    for all threads in their scope.
  sources:
    - title: 'CUDA Programming Guide, C/C++ Language Extensions: Legacy Atomic Functions'
      url: https://docs.nvidia.com/cuda/cuda-programming-guide/05-appendices/cpp-language-extensions.html

sync-progress:
  text: From compute capability 7.0, once a thread of a block runs, each of the block's threads
    makes progress, so one may wait for another on an atomic.
  sources:
    - title: 'libcu++: Execution model'
      url: https://nvidia.github.io/cccl/libcudacxx/extended_api/execution_model.html

sync-atomic:
  text: cuda::atomic and cuda::atomic_ref behave as those of the standard do, for the threads in
    their scope, and add fetch_min and fetch_max.
  sources:
    - title: 'libcu++: cuda::atomic'
      url: https://nvidia.github.io/cccl/libcudacxx/extended_api/synchronization_primitives/atomic.html
    - title: 'CUDA Programming Guide, C/C++ Language Extensions: Atomic Functions'
      url: https://docs.nvidia.com/cuda/cuda-programming-guide/05-appendices/cpp-language-extensions.html
    - title: 'C++ working draft, [atomics.types.operations]'
      url: https://eel.is/c++draft/atomics.types.operations

sync-nv-atomic:
  text: From CUDA 12.8 nvcc has the __nv_atomic functions, which follow GCC's built-in ones and take
    a scope too.
  sources:
    - title: 'CUDA Programming Guide, C/C++ Language Extensions: Built-in Atomic Functions'
      url: https://docs.nvidia.com/cuda/cuda-programming-guide/05-appendices/cpp-language-extensions.html

sync-clang-atomic:
  text: clang has GCC's __atomic and __sync functions, and scoped and C11 forms of them. It does not
    exclude them from device code (inferred).
  sources:
    - title: 'Clang Language Extensions: __c11_atomic builtins; __scoped_atomic builtins'
      url: https://clang.llvm.org/docs/LanguageExtensions.html

sync-primitives:
  text: libcu++'s barriers, latches and semaphores behave as those of the standard do, for the
    threads in their scope.
  sources:
    - title: 'libcu++: Synchronization Primitives'
      url: https://nvidia.github.io/cccl/libcudacxx/extended_api/synchronization_primitives.html
    - title: 'C++ working draft, [thread.coord]'
      url: https://eel.is/c++draft/thread.coord
    - title: 'C++ working draft, [thread.sema]'
      url: https://eel.is/c++draft/thread.sema

sync-async-copy:
  text: An asynchronous copy is complete and visible once the barrier, pipeline stage or group that
    it is bound to has been waited for.
  sources:
    - title: 'libcu++: Synchronization Primitives'
      url: https://nvidia.github.io/cccl/libcudacxx/extended_api/synchronization_primitives.html
    - title: 'CUDA C++ Programming Guide, Cooperative Groups: memcpy_async'
      url: https://docs.nvidia.com/cuda/cuda-c-programming-guide/index.html#memcpy-async

sync-barrier-primitives:
  text: The __mbarrier and __pipeline functions are a C interface to barriers in shared memory and
    to asynchronous copies.
  sources:
    - title: 'CUDA Programming Guide, Device-Callable APIs and Intrinsics'
      url: https://docs.nvidia.com/cuda/cuda-programming-guide/05-appendices/device-callable-apis.html

sync-block-group:
  text: The sync of a thread block's group synchronises its threads, and their memory accesses.
  sources:
    - title: CUDA Programming Guide, Cooperative Groups
      url: https://docs.nvidia.com/cuda/cuda-programming-guide/04-special-topics/cooperative-groups.html
    - title: libcu++, Thread Groups
      url: https://nvidia.github.io/cccl/libcudacxx/extended_api/thread_groups.html

sync-tiles:
  text: A tile is a run of adjacent ranks of its parent, and shuffles, votes and synchronises among
    those alone.
  sources:
    - title: 'CUDA C++ Programming Guide, Cooperative Groups: Thread Block Tile'
      url: https://docs.nvidia.com/cuda/cuda-c-programming-guide/index.html#thread-block-tile

sync-partitions:
  text: labeled_partition and binary_partition group the threads that give the same label;
    coalesced_threads groups some of the active ones.
  sources:
    - title: 'CUDA C++ Programming Guide, Cooperative Groups: Group Partitioning'
      url: https://docs.nvidia.com/cuda/cuda-c-programming-guide/index.html#group-partitioning

sync-collectives:
  text: reduce combines the values of a group's threads, and a scan those of the lower ranks, for
    trivially copyable types of up to 32 bytes.
  sources:
    - title: 'CUDA C++ Programming Guide, Cooperative Groups: Data Manipulation'
      url: https://docs.nvidia.com/cuda/cuda-c-programming-guide/index.html#data-manipulation

sync-grid:
  text: In a cooperative launch, a grid's sync is a barrier for all its threads.
  sources:
    - title: 'CUDA C++ Programming Guide, Cooperative Groups: Grid Synchronization'
      url: https://docs.nvidia.com/cuda/cuda-c-programming-guide/index.html#grid-synchronization

sync-clusters:
  text: From compute capability 9.0 the blocks of a cluster can synchronise, and reach each other's
    shared memory through map_shared_rank.
  sources:
    - title: 'CUDA C++ Programming Guide, Cooperative Groups: barrier_arrive and barrier_wait'
      url: https://docs.nvidia.com/cuda/cuda-c-programming-guide/index.html#barrier-arrive-and-barrier-wait
