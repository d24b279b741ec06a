from whitecell.cli import main

main()
