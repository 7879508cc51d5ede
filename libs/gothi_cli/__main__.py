from gothi_cli.main import main

main()
