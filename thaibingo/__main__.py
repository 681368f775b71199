from thaibingo.cli import main

main()
