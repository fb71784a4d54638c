// Nothing here parses a shell's language. It lists the few characters that mean nothing special to
// any common shell, and whatever has another one is left to a person.

const PLAIN = /^[\p{L}\p{N} _.,:=@+/'"-]*$/u

/** A slash that begins a path: alone, after a sign as in --prefix=/etc, or in an option like -C/etc. */
const ABSOLUTE_PATH = /(?:^|[,:=@+])\/|^-[^=]*\//

function closesItsQuotes(text: string): boolean {
  return !/['"]/.test(text.replace(/'[^']*'|"[^"]*"/g, ''))
}

/** Whether a text is one simple command, with no operator, substitution, wildcard or line break. */
export function isPlainCommand(text: string): boolean {
  return PLAIN.test(text) && closesItsQuotes(text)
}

/** zsh reads a leading "=" as the path of a program. */
function mayLeaveFolder(word: string): boolean {
  return word.includes('..') || word.startsWith('=') || ABSOLUTE_PATH.test(word)
}

/** Whether a command is `start`, or `start` with plain arguments that name no other folder. */
export function continuesPlainly(start: string, command: string): boolean {
  if (command === start) return true
  if (!command.startsWith(`${start} `)) return false
  const rest = command.slice(start.length)
  if (!isPlainCommand(start) || !isPlainCommand(rest)) return false
  return !rest.replace(/['"]/g, '').split(' ').some(mayLeaveFolder)
}
