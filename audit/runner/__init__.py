"""The work behind each command.

Start at `run.run_audit`, which lists a run's steps. In their order they live in `settings`, `sampling`,
`lineup`, `claim`, `explaining`, `findings`, `cases` and `delivery`. `scheduling` calls it for each window.
"""
