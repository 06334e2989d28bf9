@echo off
rem Find a Python, and hand over to tasks.py. The script named task does the same in a POSIX shell.
setlocal
set candidates=python py "%~dp0..\.venv\Scripts\python.exe"
if defined PYTHON set candidates="%PYTHON:"=%"
for %%p in (%candidates%) do (
    set found="%%~p"
    call "%%~p" -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
    if not errorlevel 1 goto found
)
echo Hero Forge needs Python 3.11 or later. Install it, or set PYTHON to its path. 1>&2
exit /b 1

:found
%found% "%~dp0tasks.py" %*
exit /b %errorlevel%
