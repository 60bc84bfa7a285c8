from kernalign_app.cli import run

run()
