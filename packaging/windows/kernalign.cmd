@"%~dp0..\python.exe" -I -B -m kernalign_app %*
