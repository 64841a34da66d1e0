"""From explanations to findings: GAI and GRI, bias, drift and their statistics."""
