from dond.cli import main

main()
