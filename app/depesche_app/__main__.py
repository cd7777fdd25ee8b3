from depesche_app.cli import main

main()
