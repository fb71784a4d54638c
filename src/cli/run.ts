import { CommanderError } from '@commander-js/extra-typings'
import { badUsage, reportFailure, reportMisuse } from './failure.js'
import { type Invocation, within } from './invocation.js'
import { makeProgram } from './program.js'
import { Output } from './terminal/output.js'
import { wordingOf } from './wording.js'

const NOT_UTF8 =
  'An argument is not valid UTF-8, or holds U+FFFD, the mark of such text. Nothing was done. Set the terminal or script to UTF-8, or give the text on standard input.'

async function parseAndAct(args: string[]): Promise<void> {
  const program = makeProgram()
  const wording = wordingOf(program)
  // The parser may stop before it has read --json.
  const output = new Output(args.includes('--json'))
  // Node has already decoded the arguments, and left U+FFFD for each byte that it could not read.
  if (args.some((argument) => argument.includes('\uFFFD'))) {
    return reportFailure(badUsage(NOT_UTF8), wording, output)
  }
  try {
    await program.parseAsync(args, { from: 'user' })
  } catch (error) {
    if (error instanceof CommanderError) reportMisuse(error, output)
    else reportFailure(error, wording)
  }
}

/**
 * Runs one `guild` command, and returns its exit code. Several can run in one process, except
 * `serve`, `demo` and `mcp`, which use the process's own signals or streams.
 */
export async function runCommand(args: string[], given: Invocation): Promise<number> {
  await within(given, () => parseAndAct(args))
  return Number(given.exitCode ?? 0)
}
