# Tab completion for bash and zsh. Put gridsolve on your PATH, and source this file from ~/.bashrc or ~/.zshrc.
eval "$(gridsolve completion)"
