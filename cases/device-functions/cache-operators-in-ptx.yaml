title: Each load or store with a cache hint uses the cache operator of its name
rule: int-cache-hints
kernel: true
# The patterns look into the callers, so the functions must be inlined.
optimize: true
build:
  ptx:
    has:
      - 'by_stwb[^};]*\{[^}]*\bst[\w.]*\.wb\.'
      - 'by_stcg[^};]*\{[^}]*\bst[\w.]*\.cg\.'
      - 'by_stcs[^};]*\{[^}]*\bst[\w.]*\.cs\.'
      - 'by_stwt[^};]*\{[^}]*\bst[\w.]*\.wt\.'
      - 'by_ldca[^};]*\{[^}]*\bld[\w.]*\.ca\.'
      - 'by_ldcg[^};]*\{[^}]*\bld[\w.]*\.cg\.'
      - 'by_ldcs[^};]*\{[^}]*\bld[\w.]*\.cs\.'
      - 'by_ldlu[^};]*\{[^}]*\bld[\w.]*\.lu\.'
      - 'by_ldcv[^};]*\{[^}]*\bld[\w.]*\.cv\.'
run:
  stdout: |
    11 12 13 14 11
