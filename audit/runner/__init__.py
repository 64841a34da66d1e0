"""The work behind each command.

Start at `run.run_audit`, which lists a run's steps. In their order they live in `settings`, `sampling`,
`lineup`, `thresholds`, `claim`, `explaining`, `checking`, `case_studies`, `result` and `alerts`.
"""
