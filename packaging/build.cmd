@rem Make the bundle and its archive in dist/, setting up whatever that needs first.
@"%~dp0task.cmd" build
