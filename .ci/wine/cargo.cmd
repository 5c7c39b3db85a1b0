@echo off
rem A stand-in for cargo. Like a linker, it fails if it cannot write the program.
if "%~1" == "metadata" goto metadata

copy /y lesson.exe target\mine_tic_tac_toe.exe > nul
if errorlevel 1 exit /b 101
echo {"target": {"name": "mine_tic_tac_toe"}, "executable": "target/mine_tic_tac_toe.exe"}
exit /b 0

:metadata
echo {"target_directory": "target"}
