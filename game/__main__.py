from multiprocessing import freeze_support

from game.cli import main

if __name__ == "__main__":
    freeze_support()  # Else each worker of the packaged program would start the game again.
    raise SystemExit(main())
