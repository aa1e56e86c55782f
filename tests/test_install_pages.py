"""The manual page and the completions know what the command takes, and the shells can use them."""

import os
import pty
import re
import select
import subprocess
import sys

import pytest
from harness import ROOT, run

PAGES = ROOT / "packaging/generated"
OPTIONS = set(re.findall(r'\{"(-[\w-]+)", OPTION_', (ROOT / "cli/arguments.c").read_text()))

BASH = """
source "$1"
read -ra COMP_WORDS <<< "${2//=/ = }"
[[ $2 == *' ' ]] && COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_swizzle
printf '%s\\n' "${COMPREPLY[@]}"
"""

# Completing needs a terminal. Tab writes the matches to a file, and then ends the shell.
ZSH = """
fpath=($ZDOTDIR $fpath)
autoload compinit && compinit -u -D
compadd() {
  if (( ${@[(I)-[ODA]]} )); then builtin compadd "$@"; return; fi
  local -a found
  builtin compadd -O found "$@"
  print -rl -- $found >> $ZDOTDIR/matches
  builtin compadd "$@"
}
complete-and-leave() { zle complete-word; BUFFER=exit; zle accept-line }
zle -N complete-and-leave
bindkey '^I' complete-and-leave
PROMPT='ready> '
"""


def offers_of_bash(line, folder):
    return run("bash", "-c", BASH, "bash", PAGES / "swizzle.bash", line, cwd=folder).stdout.split()


def offers_of_fish(line, folder):
    script = "source $argv[1]; complete --do-complete $argv[2]"
    environment = {**os.environ, "HOME": str(folder)}
    done = run("fish", "--no-config", "-c", script, PAGES / "swizzle.fish", line, env=environment)
    assert done.stderr == ""
    return [offer.split("\t")[0].split("=")[-1] for offer in done.stdout.splitlines()]


def offers_of_zsh(line, folder):
    (folder / "_swizzle").write_text((PAGES / "swizzle.zsh").read_text())
    (folder / ".zshrc").write_text(ZSH)
    ours, theirs = pty.openpty()
    environment = {**os.environ, "ZDOTDIR": str(folder), "TERM": "xterm"}
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    shell = subprocess.Popen(
        ["zsh", "-d", "-i"], env=environment, start_new_session=True, **streams
    )
    try:
        shown = b""
        while b"ready> " not in shown:
            assert select.select([ours], [], [], 60)[0], shown
            shown += os.read(ours, 4096)
        os.write(ours, line.encode() + b"\t")
        for _ in range(1200):
            if shell.poll() is not None:
                break
            if select.select([ours], [], [], 0.05)[0]:
                os.read(ours, 4096)
    finally:
        shell.kill()
        shell.wait()
        os.close(ours)
        os.close(theirs)
    return (folder / "matches").read_text().split()


def choices_of(swizzle, *arguments):
    """What the command says it takes in place of a wrong word, if it has a list."""
    listed = re.search(r"takes one of: (.*); not", swizzle.run(*arguments, "wrong").stderr)
    return set(listed[1].split()) if listed else set()


def test_the_pages_are_fresh():
    done = run(sys.executable, ROOT / "tools/command_pages.py", "--check")
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_manual_page_has_every_option():
    assert run("mandoc", "-Tlint", "-Werror", PAGES / "swizzle.1").stdout == ""
    text = re.sub(".\b", "", run("mandoc", "-Tascii", PAGES / "swizzle.1").stdout)
    headings = re.findall(r"(?m)^ {5,7}(-[\w-]+(?:, -[\w-]+)*)", text.partition("OPTIONS")[2])
    assert set(", ".join(headings).split(", ")) == OPTIONS


@pytest.mark.parametrize("offers", [offers_of_bash, offers_of_zsh, offers_of_fish])
class TestCompletion:
    def test_options(self, offers, tmp_path):
        assert set(offers("swizzle compile -", tmp_path)) == OPTIONS

    def test_actions(self, offers, swizzle, tmp_path):
        assert choices_of(swizzle) <= set(offers("swizzle ", tmp_path))

    def test_kinds_of_dump(self, offers, swizzle, tmp_path):
        assert set(offers("swizzle dump ", tmp_path)) == choices_of(swizzle, "dump")

    @pytest.mark.parametrize("joint", [" ", "="])
    def test_a_value(self, offers, tmp_path, joint):
        assert set(offers(f"swizzle compile --to{joint}m", tmp_path)) == {"msl"}


def test_every_list_of_values_is_offered(swizzle, tmp_path):
    for option in OPTIONS:
        offered = set(offers_of_bash(f"swizzle compile {option} ", tmp_path))
        assert offered == choices_of(swizzle, "check", "absent.frag", option), option
