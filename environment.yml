# The Python libraries are declared in pyproject.toml, which pip reads from this folder.
name: bayesbook
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14
  - pip
  - quarto
  - pip:
      - .
