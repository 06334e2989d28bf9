@rem Run every check, setting up whatever they need first. Arguments go to pytest: check tests/storage -x
@"%~dp0packaging\task.cmd" check %*
