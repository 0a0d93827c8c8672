# Python and a C compiler. The package's own dependencies are declared in pyproject.toml.
name: fusion-workbench
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14
  - c-compiler
  - make
  - pip
  - pip:
      - -e .
