# Each recipe hands its arguments to the runner in scripts/, so `just test tetris` is
# `cargo judge test tetris`. Add --help to a recipe for its flags.
# [no-cd] keeps a relative path relative to where you stand.

set positional-arguments

# Cargo shows its progress on the first build in a terminal, and is quiet after that.
quiet := "$([ -t 2 ] && [ ! -d " + quote(justfile_directory() / "target") + " ] || echo --quiet)"
judge := "cargo run " + quiet + " --manifest-path " + quote(justfile_directory() / "scripts/Cargo.toml") + " --"

[private]
default:
    @{{ quote(just_executable()) }} --justfile {{ quote(justfile()) }} --list --unsorted

# Show the problems with their judge, technique and budgets
[no-cd, no-exit-message]
list *args:
    @{{ judge }} list "$@"

# <problem> [file]: print the answer to a file, or to standard input
[no-cd, no-exit-message]
run *args:
    @{{ judge }} run "$@"

# [problem]: judge the samples and largest inputs; with no problem, all tests
[no-cd, no-exit-message]
test *args:
    @{{ judge }} test "$@"

# <problem> [--node]: print the one file to paste into the judge
[no-cd, no-exit-message]
bundle *args:
    @{{ judge }} bundle "$@"

# <problem>: test the form that the judge takes, and put it on the clipboard
[no-cd, no-exit-message]
copy *args:
    @{{ judge }} copy "$@"

# <problem> [file]: draw the answer
[no-cd, no-exit-message]
explain *args:
    @{{ judge }} explain "$@"

# <problem> <attempt.rs>, or <problem> -- <command>: judge your own attempt
[no-cd, no-exit-message]
try *args:
    @{{ judge }} try "$@"

# <problem> [--count N] [--seed N]: test our solution against the brute force
[no-cd, no-exit-message]
stress *args:
    @{{ judge }} stress "$@"

# [problem] [--write]: time the largest inputs against the budgets
[no-cd, no-exit-message]
bench *args:
    @{{ judge }} bench "$@"

# <judge>-<name>: start a new problem
[no-cd, no-exit-message]
new *args:
    @{{ judge }} new "$@"
