"""`python -m scopelens`."""

from scopelens.cli.main import main

if __name__ == "__main__":
    main()
