from sleigh.cli import main

main()
