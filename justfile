# Each recipe hands its arguments to the runner in scripts/, so `just test tetris` is
# `cargo judge test tetris`. Add --help to a recipe for its flags.
# [no-cd] keeps a relative path relative to where you stand.

set positional-arguments

# Cargo is quiet, but on a terminal it keeps the one line of its progress bar.
progress := "CARGO_TERM_PROGRESS_WIDTH=80 CARGO_TERM_PROGRESS_WHEN=$([ -t 2 ] && echo always || echo never)"
judge := progress + " JUDGE_STARTED_BY=just cargo run --quiet --manifest-path " + quote(justfile_directory() / "scripts/Cargo.toml") + " --"

[private]
default:
    @{{ quote(just_executable()) }} --justfile {{ quote(justfile()) }} --list --unsorted

# <problem> [attempt.rs]: test it, then copy it for the judge
[no-cd, no-exit-message]
copy *args:
    @{{ judge }} copy "$@"

# <problem> [attempt.rs]: print the one file to paste
[no-cd, no-exit-message]
bundle *args:
    @{{ judge }} bundle "$@"

# <judge>-<name>, or --listen: start a new problem
[no-cd, no-exit-message]
new *args:
    @{{ judge }} new "$@"

# [problem] [--all, --watch]: judge on every kind of case
[no-cd, no-exit-message]
test *args:
    @{{ judge }} test "$@"

# <problem> <file>, or -- <command>: judge your own attempt
[no-cd, no-exit-message]
try *args:
    @{{ judge }} try "$@"

# <problem> [file] [--with attempt]: print the answer
[no-cd, no-exit-message]
run *args:
    @{{ judge }} run "$@"

# <problem> [file] [--gen, --brute]: look for a failure
[no-cd, no-exit-message]
stress *args:
    @{{ judge }} stress "$@"

# [problem] [--write]: time the largest inputs
[no-cd, no-exit-message]
bench *args:
    @{{ judge }} bench "$@"

# Show the problems, your progress and what comes next
[no-cd, no-exit-message]
list *args:
    @{{ judge }} list "$@"

# <problem> [--lang py]: judge an attempt at each save
[no-cd, no-exit-message]
practice *args:
    @{{ judge }} practice "$@"

# <problem>: print the whole task, with no hint
[no-cd, no-exit-message]
statement *args:
    @{{ judge }} statement "$@"

# <problem> [n]: print the next hint
[no-cd, no-exit-message]
hint *args:
    @{{ judge }} hint "$@"

# <problem> [case or file]: draw the idea at work
[no-cd, no-exit-message]
explain *args:
    @{{ judge }} explain "$@"

# <problem> [files or a folder]: judge programs side by side
[no-cd, no-exit-message]
compare *args:
    @{{ judge }} compare "$@"
