"""Local explanations: features, perturbations, nPIR and FIS."""
