from bayesbook.cli import main

main()
