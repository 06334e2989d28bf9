@rem Open Hero Forge, setting up whatever it needs first. Arguments are passed on: try run --help.
@"%~dp0packaging\task.cmd" run %*
