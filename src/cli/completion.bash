# shellcheck shell=bash
# Completes glproof's subcommands and options from its --help, and the names of checks and scenes.
_glproof() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices=
  if [ "$COMP_CWORD" = 1 ]; then
    choices=$("$1" --help | sed -n '/^Subcommands/,$ s/^  \([a-z]\+\) .*/\1/p')
  elif [[ $word == -* ]]; then
    choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+')
  elif [[ $previous == explain || ($previous == --filter && ${COMP_WORDS[1]} != bench) ]]; then
    choices=$("$1" probe --list)
  elif [[ $previous == render || $previous == view ]]; then
    choices=$("$1" probe --list --filter 'scene/*' | cut -d / -f 2 && compgen -f -- "$word")
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _glproof glproof
