project:
  type: website
  output-dir: _docs

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    html-math-method:
      method: katex
      url: https://cdn.jsdelivr.net/npm/katex@0.19.15/dist/
    code-overflow: wrap
    # Wide enough for 100 columns of code, and for the longest name in the reference.
    grid:
      body-width: 920px
      margin-width: 290px

website:
  title: moe_nb
  search: true
  page-navigation: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: Start here
        href: index.ipynb
      - section: Course
        contents: course/*.ipynb
      - section: Guides
        contents: guides/*.ipynb
      - reference.ipynb
      - section: Benchmarks
        contents: benchmarks/*.ipynb
      - section: Library
        contents: library/**/*.ipynb
      - section: Checks
        contents: checks/*.ipynb
      - contributing.ipynb
      - changelog.ipynb
