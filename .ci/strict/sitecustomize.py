"""With this folder on the path, the package may use nothing that is deprecated."""

import warnings

# PYTHONWARNINGS can name one module, but not a package with all its modules.
for category in DeprecationWarning, FutureWarning:
    warnings.filterwarnings("error", category=category, module=r"moe_nb\.")
