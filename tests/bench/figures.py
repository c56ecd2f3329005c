"""Putting times into words."""

from statistics import median, quantiles


def spread(times):
    return f"{median(times):.1f} ms (95th {quantiles(times, n=20, method='inclusive')[-1]:.1f})"


def against(times, baseline):
    return f"{spread(times)}, {median(times) / median(baseline):.2f}× the baseline"
